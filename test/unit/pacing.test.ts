import { describe, expect, it } from 'vitest';
import { RateCap } from '../../src/tools/play/frame-rate.ts';
import { Resolution } from '../../src/tools/play/resolution.ts';

const FRAME = 1000 / 60;

describe('the cap on the frame rate', () => {
  /** The times of the frames that are drawn in ten seconds, on a screen whose times are a little uneven. */
  function drawnAt(hertz: number): number[] {
    const cap = new RateCap();
    const times = Array.from(
      { length: Math.round(10 * hertz) },
      (_, n) => 500 + (1000 * n) / hertz + 0.4 * Math.sin(n),
    );
    return times.filter((now) => cap.allows(now));
  }

  it.each([30, 59.9, 60, 60.1])('draws every frame of a screen of %s Hz', (hertz) => {
    expect(drawnAt(hertz)).toHaveLength(Math.round(10 * hertz));
  });

  it.each([75, 90, 120, 144, 240])('draws about 60 a second on a screen of %s Hz', (hertz) => {
    expect(Math.abs(drawnAt(hertz).length / 10 - 60)).toBeLessThan(1.5);
  });

  it('draws every second frame at 120 Hz', () => {
    const times = drawnAt(120).slice(1);
    for (let n = 1; n < times.length; n++) expect(Math.abs(times[n] - times[n - 1] - FRAME)).toBeLessThan(1);
  });
});

describe('the resolution', () => {
  /** Plays on a 60 Hz screen whose GPU takes `fullMs` for a frame at a ratio of 2. Returns the ratio of each frame. */
  function play(
    resolution: Resolution,
    seconds: number,
    fullMs: number,
    scriptMs = 4,
    leastMs = FRAME,
  ): number[] {
    const ratios: number[] = [];
    for (let ms = 0; ms < 1000 * seconds; ) {
      const ratio = resolution.ratioFor(3);
      const frameMs =
        Math.ceil(Math.max(leastMs, scriptMs, fullMs * (ratio / 2) ** 2) / FRAME - 1e-6) * FRAME;
      resolution.note(frameMs, scriptMs);
      ratios.push(ratio);
      ms += frameMs;
    }
    return ratios;
  }
  const changesIn = (ratios: number[]): number =>
    ratios.filter((ratio, n) => n > 0 && ratio !== ratios[n - 1]).length;

  it('stays full while frames are on time, and through a single long one', () => {
    const resolution = new Resolution();
    play(resolution, 2.5, 10);
    resolution.note(5000, 0);
    expect(new Set(play(resolution, 10, 10))).toEqual(new Set([2]));
  });

  it('falls only as far as it must, and is full again once the GPU has less to do', () => {
    const resolution = new Resolution();
    expect(play(resolution, 4, 35).at(-1)).toBe(1.3);
    expect(play(resolution, 15, 10).at(-1)).toBe(2);
  });

  it('tries a step that was too slow less and less often', () => {
    const resolution = new Resolution();
    play(resolution, 240, 20);
    expect(changesIn(play(resolution, 240, 20))).toBeLessThanOrEqual(6);
  });

  it('stays full when scripts are what is slow', () => {
    expect(new Set(play(new Resolution(), 20, 10, 30))).toEqual(new Set([2]));
  });

  it('goes back to full and stays there on a screen that is held to 30 Hz', () => {
    const resolution = new Resolution();
    play(resolution, 10, 10, 4, 2 * FRAME);
    expect(new Set(play(resolution, 60, 10, 4, 2 * FRAME))).toEqual(new Set([2]));
  });

  it('stays at its lowest on a GPU that is late even then, but never under half a pixel to a CSS pixel', () => {
    const resolution = new Resolution();
    play(resolution, 30, 900);
    expect(new Set(play(resolution, 60, 900))).toEqual(new Set([0.8]));
    expect([1, 0.25].map((ratio) => resolution.ratioFor(ratio))).toEqual([0.5, 0.25]);
  });
});
