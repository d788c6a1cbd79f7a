import { areaOf, overlaps, type Plan, type Rect } from '../../../src/core/geometry/plane.ts';
import { columnIndex } from '../../../src/core/state/terrain.ts';
import type { Dust } from '../../effects/dust.ts';
import { shakeCamera } from '../../effects/shake.ts';
import { FRESH_STEPS, type Layer, type Stage } from '../../layer.ts';

const SLIP_MS = 1600;
/** CSS pixels. */
const SHAKE = 7;
/** Particles for a whole slip, and the square metres for each cloud of a small one. */
const MOST = { cloud: 60, spill: 160 };
const CLOUD_AREA = 12;
/** Places that are tried, to find one where loose ground lies. */
const TRIES = 6;

/** A wall coming down: dust boils off the loose ground, and the picture shakes. */
export function slipLayer(stage: Stage, dust: Dust): Layer {
  const { play } = stage;
  let slips: { rect: Rect; step: number; ms: number }[] = [];

  const looseIn = ({ x0, y0, x1, y1 }: Rect): Plan | undefined => {
    const { terrain } = play.mine.world;
    return Array.from(
      { length: TRIES },
      (): Plan => [x0 + Math.random() * (x1 - x0), y0 + Math.random() * (y1 - y0)],
    ).find(([x, y]) => terrain.fill[columnIndex(terrain, Math.floor(x), Math.floor(y))] > 0);
  };

  const scatter = (kind: keyof typeof MOST, rect: Rect, count: number): void => {
    for (let left = count; left > 0; left--) {
      const at = looseIn(rect);
      if (at) dust.raise(kind, ...at, Math.min(1, left));
    }
  };

  return {
    hear(event) {
      if (event.kind === 'slip' && overlaps(event.rect, play.decks.drawn))
        slips.push({ rect: event.rect, step: play.mine.world.step, ms: 0 });
    },
    draw({ realMs, rest }) {
      slips = slips.filter(
        ({ ms, step }) => ms < SLIP_MS && (ms > 0 || play.mine.world.step - step <= FRESH_STEPS),
      );
      if (slips.length === 0) rest();
      for (const slip of slips) {
        // Most of the dust comes at once, to hide the change in the ground.
        const share = Math.sqrt(Math.min(1, (slip.ms + realMs) / SLIP_MS)) - Math.sqrt(slip.ms / SLIP_MS);
        scatter('cloud', slip.rect, share * Math.min(MOST.cloud, areaOf(slip.rect) / CLOUD_AREA));
        scatter('spill', slip.rect, share * MOST.spill);
        slip.ms += realMs;
        const left = play.settings.reducedMotion ? 0 : Math.max(0, 1 - slip.ms / SLIP_MS);
        shakeCamera(stage, SHAKE * left, [slip.ms / 29, slip.ms / 19]);
      }
    },
  };
}
