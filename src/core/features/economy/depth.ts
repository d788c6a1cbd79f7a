import { toMetres } from '../../geometry/plane.ts';
import { homeOf } from '../../jobs/parking.ts';
import type { Mine } from '../../sim/mine.ts';
import { Ground, type Terrain } from '../../state/terrain.ts';

// Depth is counted from the natural ground over each cell, so that it means the same on a hill.

/** Metres of the deepest cut. */
export function depthDug({ ground, heights, natural }: Terrain): number {
  let deepest = 0;
  for (let n = 0; n < heights.length; n++)
    if (natural[n] - heights[n] > deepest && ground[n] > Ground.Hollow) deepest = natural[n] - heights[n];
  return toMetres(deepest);
}

const DRIVEN = (): { key?: string; metres: number } => ({ metres: 0 });

/** Metres of the deepest cut that the smallest truck can drive to from the flag. A shaft with no road does not count. */
export function depthDriven(mine: Mine): number {
  const { nav, world } = mine;
  const known = mine.caches.get(DRIVEN);
  const key = `${nav.layout} ${world.rally}`;
  if (known.key === key) return known.metres;
  const { box, ground, heights, natural } = world.terrain;
  const network = nav.network('t1');
  const home = homeOf(mine, network);
  const width = box.x1 - box.x0;
  let deepest = 0;
  for (let n = 0; n < heights.length; n++) {
    if (natural[n] - heights[n] <= deepest || ground[n] <= Ground.Hollow) continue;
    const cell = nav.graph.cellAt(box.x0 + (n % width), box.y0 + Math.floor(n / width));
    if (network.regions.reaches(home, cell)) deepest = natural[n] - heights[n];
  }
  return Object.assign(known, { key, metres: toMetres(deepest) }).metres;
}
