import { contains, grow, rectAt, toMm } from '../../geometry/plane.ts';
import { type Design, designedAt, UNTOUCHED, unpackDesign } from '../../saves/surface.ts';
import type { Mine } from '../../sim/mine.ts';
import { claimedRect, columnIndex, isSolid } from '../../state/terrain.ts';
import type { Rock } from '../../state/world.ts';
import { knownRock, STAIN_DEPTH } from '../../terrain/known.ts';
import { addRock } from '../../terrain/rock.ts';

// The rock that a mine can get to soon. Only what the player knows counts, so the board gives no hidden ore away.

/** Metres: between the columns that are sampled, and from the first ore body or the flag to the farthest new ground that counts. */
const SAMPLING = { step: 3, range: 40 };
/** Benches of a plan that count, from the highest that is left. */
const NEXT_BENCHES = 2;

export interface Reserves {
  /** Rubble, and the next benches of the pit plans. */
  inHand: Rock;
  /** What one blast would break, on open ground. */
  shallow: Rock;
}

function addColumn(mine: Mine, into: Rock, x: number, y: number, top: number, bottom: number): void {
  const [rock] = knownRock(mine, x, y, top, bottom);
  for (const id in rock) into[id] = (into[id] ?? 0) + rock[id] * SAMPLING.step * SAMPLING.step;
}

function addPlan(mine: Mine, into: Rock, design: Design): void {
  const { terrain } = mine.world;
  const { x0, y0, x1, y1 } = design.rect;
  const depth = NEXT_BENCHES * toMm(mine.content.rules.bench);
  for (let y = y0; y < y1; y += SAMPLING.step) {
    for (let x = x0; x < x1; x += SAMPLING.step) {
      const [floor, top] = [designedAt(design, x, y), terrain.heights[columnIndex(terrain, x, y)]];
      if (floor !== UNTOUCHED && floor < top) addColumn(mine, into, x, y, top, Math.max(floor, top - depth));
    }
  }
}

export function reservesOf(mine: Mine): Reserves {
  const { terrain, pits, tips, rubble, rally } = mine.world;
  const reserves: Reserves = { inHand: {}, shallow: {} };
  for (const pile of Object.values(rubble)) if (!pile.abandoned) addRock(reserves.inHand, pile.rock);
  for (const { surface } of pits.filter(({ state }) => state === 'mining' || state === 'paused'))
    addPlan(mine, reserves.inHand, unpackDesign(surface) as Design);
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
