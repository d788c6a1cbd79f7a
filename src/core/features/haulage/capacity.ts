import { tippingTime } from '../../jobs/load-times.ts';
import { classOf } from '../../jobs/screening.ts';
import { standsFor } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { CrewKind } from '../../state/content.ts';
import type { Agent, Ramp } from '../../state/world.ts';
import { SETBACK } from '../../traffic/road-map.ts';
import type { Outlet } from './outlets.ts';

// What each link of the haul can take, on paper. All times are seconds. A headway is the time that a link needs for each load.

/** Haulers that go through a single lane together. */
const CONVOY = 12;
/** Metres that a hauler keeps behind another: in a convoy, and where it meets others head on. */
const GAP = { convoy: 3, twoWay: 7 };
/** Metres that a hauler drives to pull in at an outlet and out again, and the most that tip there at once without hindering each other. */
const BAY = { metres: 16, most: 3 };

/** Tonnes in a loose cubic metre of ore, taken low so that an outlet with a rate always has a hauler on the way. */
const LOOSE_ORE = 1.4;

export function isSingleLane(
  { content }: Mine,
  { shape, oneWay }: Pick<Ramp, 'shape' | 'oneWay'>,
  hauler: CrewKind,
): boolean {
  return !oneWay && shape.width < 2 * content.rules.bodies[hauler.body].cells;
}

/** From the place where a hauler waits for a ramp to its far end. */
export function crossingTime({ content }: Mine, { rows }: Pick<Ramp, 'rows'>, hauler: CrewKind): number {
  return (rows * content.rules.cells.costs.ramp + SETBACK) / hauler.speed;
}

/** On a single lane, a convoy has to cross each way for its loads. */
export function rampHeadway(
  mine: Mine,
  ramp: Pick<Ramp, 'shape' | 'oneWay' | 'rows'>,
  hauler: CrewKind,
): number {
  const { bodies, cells } = mine.content.rules;
  const following = (gap: number): number =>
    ((bodies[hauler.body].cells + gap) * cells.costs.ramp) / hauler.speed;
  if (!isSingleLane(mine, ramp, hauler)) {
    const spare = ramp.shape.width - 2 * bodies[hauler.body].cells;
    return following(ramp.oneWay ? GAP.convoy : Math.max(GAP.convoy, GAP.twoWay - spare));
  }
  return (2 * (crossingTime(mine, ramp, hauler) + (CONVOY - 1) * following(GAP.convoy))) / CONVOY;
}

/** By class of hauler, and then by outlet. */
const BAYS = (): { roads: number; counts: Map<number, Map<number, number>> } => ({
  roads: -1,
  counts: new Map(),
});

/** How many such haulers can tip at an outlet at once. */
function baysAt(mine: Mine, outlet: Outlet, hauler: Agent): number {
  const known = mine.caches.get(BAYS);
  if (known.roads !== mine.nav.roads) known.counts.clear();
  known.roads = mine.nav.roads;
  const key = classOf(mine, hauler);
  const counts = known.counts.get(key) ?? new Map<number, number>();
  let bays = counts.get(outlet.id);
  if (bays === undefined) {
    const stands = standsFor(mine, hauler, outlet.site).length;
    bays = Math.max(1, Math.min(BAY.most, Math.floor(stands / (2 * mine.networkOf(hauler).body.cells + 2))));
    known.counts.set(key, counts.set(outlet.id, bays));
  }
  return bays;
}

export function outletHeadway(mine: Mine, outlet: Outlet, hauler: Agent): number {
  const kind = mine.kindOf(hauler);
  const working = outlet.rate ? (60 * kind.capacity * LOOSE_ORE) / outlet.rate : 0;
  return Math.max(working, (tippingTime(kind) + BAY.metres / kind.speed) / baysAt(mine, outlet, hauler));
}
