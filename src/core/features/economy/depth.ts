import { toMetres } from '../../geometry/plane.ts';
import { homeOf } from '../../jobs/parking.ts';
import type { Mine } from '../../sim/mine.ts';
import { Ground } from '../../state/terrain.ts';

// Depth is counted from the natural ground over each cell, so that it means the same on a hill.

type Known = { key?: string; metres: number };
const DUG = (): Known => ({ metres: 0 });
const DRIVEN = (): Known => ({ metres: 0 });

/** Metres of the deepest cut whose cell passes a test. It is kept for as long as the ground and the flag stay as they are. */
function deepest({ nav, world }: Mine, known: Known, counts: (x: number, y: number) => boolean): number {
  const key = `${nav.layout} ${world.rally}`;
  if (known.key === key) return known.metres;
  const { box, ground, heights, natural } = world.terrain;
  const width = box.x1 - box.x0;
  let most = 0;
  for (let n = 0; n < heights.length; n++) {
    const depth = natural[n] - heights[n];
    if (
      depth > most &&
      ground[n] > Ground.Hollow &&
      counts(box.x0 + (n % width), box.y0 + Math.floor(n / width))
    )
      most = depth;
  }
  return Object.assign(known, { key, metres: toMetres(most) }).metres;
}

export function depthDug(mine: Mine): number {
  return deepest(mine, mine.caches.get(DUG), () => true);
}

/** Only where the smallest truck can drive from the flag, so that a shaft with no road does not count. */
export function depthDriven(mine: Mine): number {
  const network = mine.nav.network('t1');
  const home = homeOf(mine, network);
  return deepest(mine, mine.caches.get(DRIVEN), (x, y) =>
    network.regions.reaches(home, network.graph.cellAt(x, y)),
  );
}
