import { expect, test } from 'vitest';
import { sampleBench } from '../../scenes/features/land/slice.ts';
import { acrossRoad } from '../../scenes/terrain/road-marks.ts';
import { ambience, place } from '../../src/hud/sound/soundscape.ts';
import { rockLooks } from '../../src/look/rock-looks.ts';
import { daylightAt, daylightOf } from '../../src/tools/play/daylight.ts';
import { Play } from '../../src/tools/play/play.ts';
import { EMPTY, play } from '../support/play.ts';

const LIFE = { dayTicks: 1200, shiftTicks: 900 };
const EAR = { centre: [0, 0], scale: 24, size: [960, 480] };

test('the grades of an ore share a mark that no other ore has', async () => {
  const looks = rockLooks((await play(EMPTY)).mine.content.geology);
  expect(['lean-copper', 'copper', 'rich-copper'].map((id) => looks[id].ore)).toEqual(
    [0, 1, 2].map((grade) => ({ family: 0, grade })),
  );
  expect(new Set(['copper', 'cobalt', 'rich-gold'].map((id) => looks[id].ore.family)).size).toBe(3);
  expect(looks.shale.ore).toBeUndefined();
});

test('a slice shows the ore of one bench, and nothing where that has been dug', async () => {
  const { mine } = await play(`${EMPTY}
    paint gold rect:0,0;8,8 bench:2
    paint shale rect:0,0;8,8 bench:3
    terrain rect:0,0;4,4 height:-7.5`);
  const at = (bench, x, y) => sampleBench(mine, rockLooks(mine.content.geology), bench, x, y);
  expect(at(2, 6, 6)).toEqual({ rock: 'gold', share: 1 });
  expect(at(2, 1, 1)).toEqual({ rock: 'gold', share: 0.5 });
  expect(at(3, 1, 1)).toEqual({ rock: 'shale', share: 0 });
  expect([at(1, 1, 1), at(0, 6, 6), at(2, 500, 0)]).toEqual([undefined, undefined, undefined]);
});

test('wheel tracks run unbroken round a landing', async () => {
  const { mine } = await play(`${EMPTY}
    terrain rect:-10,10;10,25 height:-5
    build_ramp path:14,-8;0,-8;0,10 width:5`);
  for (let lane = -2; lane <= 2; lane++) {
    expect(acrossRoad(mine, 2, -8 + lane)).toBeCloseTo(acrossRoad(mine, 3, -8 + lane), 0);
    expect(acrossRoad(mine, lane, -6)).toBeCloseTo(acrossRoad(mine, lane, -5), 0);
  }
});

test('light changes smoothly through the day, and night is never under half as bright', () => {
  const day = Array.from({ length: 1201 }, (_, tick) => daylightAt(tick, LIFE));
  expect([day[0].lamps, day[1000].lamps, day[1200].tint]).toEqual([0, 1, 0xffffff]);
  for (const shift of [0, 8, 16]) {
    const levels = day.map(({ tint }) => (tint >> shift) & 0xff);
    expect(Math.min(...levels)).toBeGreaterThanOrEqual(128);
    expect(Math.max(...levels.slice(1).map((level, n) => Math.abs(level - levels[n])))).toBeLessThan(4);
  }
  expect(daylightAt(1000, { dayTicks: 1200, shiftTicks: 1200 }).lamps).toBe(0);
});

test('crickets sing at night, a crusher stops with the clock, and the slice is seen by day', async () => {
  const game = new Play((await play(`${EMPTY}\nplace crusher at:6,0\ntick 1000`)).mine);
  expect(ambience(game, EAR, true)).toMatchObject({ night: { level: 1 }, crusher: { level: 0 } });
  game.clock.paused = false;
  expect(ambience(game, EAR, true).crusher.level).toBeGreaterThan(ambience(game, EAR, false).crusher.level);
  game.levels.toggleOre();
  expect(daylightOf(game).lamps).toBe(0);
});

test('a sound comes from its side of the screen, and fades with distance and zoom', () => {
  expect(place(EAR, [0, 0])).toEqual({ level: 1, pan: 0 });
  expect(place(EAR, [-20, 0])).toEqual({ level: 0.5, pan: -0.8 });
  expect(place(EAR, [60, 0]).level).toBeLessThan(0.02);
  expect(place({ ...EAR, scale: 6 }, [0, 0]).level).toBe(0.5);
});
