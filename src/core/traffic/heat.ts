import { STEPS_PER_TICK } from '../base/limits.ts';
import type { Mine } from '../sim/mine.ts';
import type { Mover } from '../sim/spaces.ts';
import { byId } from '../state/world.ts';
import type { Lanes } from './lanes.ts';
import { QUEUE_LENGTH } from './road-map.ts';

/** Ticks in which heat fades by half. */
const HALF_LIFE = 240;
/** Steps between two looks at one mover. */
export const SAMPLE = 7;

/** By cell: the seconds that bodies have lately spent on it, on the move and held up. It is only drawn, and never saved. */
interface Heat {
  moving: Float32Array;
  waiting: Float32Array;
}

const HEAT = ({ nav: { graph } }: Mine): Heat => ({
  moving: new Float32Array(graph.cellCount),
  waiting: new Float32Array(graph.cellCount),
});

export function heatOf({ caches }: Mine): Heat {
  return caches.get(HEAT);
}

/** Notes the movers whose turn it is to be looked at, on the map and against the ramps at which machines wait. */
export function recordHeat(mine: Mine, movers: readonly Mover[], lanes: Lanes): void {
  const { graph } = mine.nav;
  const { ramps, step } = mine.world;
  const heat = heatOf(mine);
  for (const mover of movers) {
    const { agent, held, holds, next } = mover;
    const layer = next < 0 && agent.waited > 0 ? heat.waiting : heat.moving;
    for (let n = 0; n < holds; n++) layer[graph.cellOfNode(held[n])] += SAMPLE / STEPS_PER_TICK;
    if (layer === heat.moving || agent.person || !agent.trip) continue;
    const id = Math.abs(lanes.ahead.within(mover, agent.trip, QUEUE_LENGTH) || agent.trip.lane);
    const ramp = id > 0 ? byId(ramps, id) : undefined;
    if (ramp) ramp.queued += SAMPLE;
  }
  // A slice of the site fades at each step.
  const period = HALF_LIFE * STEPS_PER_TICK;
  const to = Math.floor((((step % period) + 1) * graph.cellCount) / period);
  for (let cell = Math.floor(((step % period) * graph.cellCount) / period) | 0; cell < to; cell++) {
    heat.moving[cell] /= 2;
    heat.waiting[cell] /= 2;
  }
}
