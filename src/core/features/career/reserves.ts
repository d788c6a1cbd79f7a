import { leastFirst, NEVER } from '../../base/choosing.ts';
import { contains, grow, rectAt } from '../../geometry/plane.ts';
import { ticksToMine } from '../../jobs/estimate.ts';
import { type Design, designedAt, UNTOUCHED } from '../../saves/surface.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Pit } from '../../state/mining.ts';
import { claimedRect, columnIndex, isSolid } from '../../state/terrain.ts';
import type { Rock } from '../../state/world.ts';
import { knownRock, STAIN_DEPTH } from '../../terrain/known.ts';
import { rampLength } from '../../terrain/ramp-path.ts';
import { addRock, litresOf } from '../../terrain/rock.ts';
import { designOf } from '../plans/designs.ts';

// The rock that a mine can get to soon. Only what the player knows counts, so the board gives no hidden ore away.

/** Metres: between the columns that are sampled, and from the first ore body or the flag to the farthest new ground that counts. */
const SAMPLING = { step: 3, range: 40 };
/** The share of a contract's usual time that counts as soon. No offer gives less. */
export const SOON = 0.8;

export interface Reserves {
  /** Rubble, and as much of the pit plans as the present crew will soon have dug. */
  inHand: Rock;
  /** What one blast would break, on open ground. */
  shallow: Rock;
}

/** Adds what is known of a sampled column. Returns all its litres, known or not. */
function addColumn(mine: Mine, into: Rock, x: number, y: number, top: number, bottom: number): number {
  const [rock, unseen] = knownRock(mine, x, y, top, bottom);
  const area = SAMPLING.step * SAMPLING.step;
  for (const id in rock) into[id] = (into[id] ?? 0) + rock[id] * area;
  return (litresOf(rock) + unseen) * area;
}

/** What is left of a plan between two heights. */
function benchOf(mine: Mine, design: Design, upper: number, lower: number): { rock: Rock; litres: number } {
  const { terrain } = mine.world;
  const { x0, y0, x1, y1 } = design.rect;
  const bench = { rock: {}, litres: 0 };
  for (let y = y0; y < y1; y += SAMPLING.step) {
    for (let x = x0; x < x1; x += SAMPLING.step) {
      const floor = designedAt(design, x, y);
      const [top, bottom] = [
        Math.min(upper, terrain.heights[columnIndex(terrain, x, y)]),
        Math.max(lower, floor),
      ];
      if (floor !== UNTOUCHED && bottom < top) bench.litres += addColumn(mine, bench.rock, x, y, top, bottom);
    }
  }
  return bench;
}

/** Adds what the crew would dig of a pit in so many ticks, bench by bench from the top. Returns the ticks that are left. */
function addPlan(mine: Mine, into: Rock, pit: Pit, ticks: number): number {
  const { levels, road } = pit;
  const design = designOf(mine, pit);
  let left = ticks;
  for (let n = 0; n < levels.length && left > 0; n++) {
    const { rock, litres } = benchOf(mine, design, levels[n - 1] ?? NEVER, levels[n]);
    const needed = ticksToMine(mine, litres, road.path[0], rampLength(road) / 2, road.width) ?? NEVER;
    for (const id in rock) into[id] = (into[id] ?? 0) + Math.floor(rock[id] * Math.min(1, left / needed));
    left -= needed;
  }
  return left;
}

export function reservesOf(mine: Mine): Reserves {
  const { terrain, pits, tips, rubble, rally } = mine.world;
  const reserves: Reserves = { inHand: {}, shallow: {} };
  for (const pile of Object.values(rubble)) if (!pile.abandoned) addRock(reserves.inHand, pile.rock);
  const hauling = ticksToMine(mine, litresOf(reserves.inHand), rally, 0) ?? 0;
  let ticks = SOON * mine.content.rules.career.contract.ticks - hauling;
  const open = pits.filter(({ state }) => state === 'mining' || state === 'paused');
  for (const pit of leastFirst(open, ({ state, urgent }) => (state === 'paused' ? 2 : urgent ? 0 : 1)))
    ticks = addPlan(mine, reserves.inHand, pit, ticks);
  const taken = [
    ...[...pits, ...tips].map(({ surface }) => surface.rect),
    ...mine.structures.plots.map(({ cells }) => cells),
  ];
  const near = [terrain.lode, rally].map((at) => grow(rectAt(at), SAMPLING.range));
  const { x0, y0, x1, y1 } = claimedRect(terrain);
  for (let y = y0; y < y1; y += SAMPLING.step) {
    for (let x = x0; x < x1; x += SAMPLING.step) {
      if (!near.some((rect) => contains(rect, x, y)) || !isSolid(terrain, x, y)) continue;
      if (taken.some((rect) => contains(rect, x, y))) continue;
      const top = terrain.heights[columnIndex(terrain, x, y)];
      addColumn(mine, reserves.shallow, x, y, top, Math.max(terrain.base, top - STAIN_DEPTH));
    }
  }
  return reserves;
}
