import { CHUNK } from '../base/limits.ts';
import { areaOf, clip, cover, eachCell, grow, planOf, type Rect, rectAt, union } from '../geometry/plane.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';
import type { BodyId } from '../state/content.ts';
import { columnIndex } from '../state/terrain.ts';
import { copyOf, type World } from '../state/world.ts';
import { footprintOf } from '../terrain/ramp-layout.ts';

// Fixes are tried on a copy of only the part of a site that is in use, so that idle land costs nothing.

/** Metres of idle land that are kept around the works, as room for new roads. */
const MARGIN = 32;
/** Metres in from the edge at which any body has room to drive along it. */
const INSET = 2;

/** All that the world holds besides its ground. */
function worksOf({ world }: Mine): Rect[] {
  return [
    rectAt(world.rally),
    ...world.agents.map(({ at }) => rectAt(planOf(at))),
    ...[...world.pieces, ...world.patterns, ...world.zones].map(({ rect }) => rect),
    ...world.ramps.flatMap(footprintOf),
    ...Object.values(world.rubble).map(({ at }) => rectAt(at)),
  ];
}

/**
 * Whether a part of the site joins up just as the whole does. It does if a body can go along each side at which it was cut
 * off, for that stands in for any way that leaves it; and if the main ground is still the largest.
 */
function standsForSite({ graph, moves, regions }: Network, part: Rect): boolean {
  const { box, width } = graph;
  const ring = grow(part, -INSET);
  const sides: [isCut: boolean, cells: Rect, along: number][] = [
    [part.y0 > box.y0, { ...ring, y1: ring.y0 + 1, x1: ring.x1 - 1 }, 1],
    [part.y1 < box.y1, { ...ring, y0: ring.y1 - 1, x1: ring.x1 - 1 }, 1],
    [part.x0 > box.x0, { ...ring, x1: ring.x0 + 1, y1: ring.y1 - 1 }, width],
    [part.x1 < box.x1, { ...ring, x0: ring.x1 - 1, y1: ring.y1 - 1 }, width],
  ];
  let [isRound, main] = [true, 0];
  for (const [isCut, cells, along] of sides) {
    eachCell(cells, (x, y) => {
      const cell = graph.cellAt(x, y);
      isRound &&= !isCut || moves.stepCost(cell, cell + along) > 0;
    });
  }
  eachCell(part, (x, y) => {
    if (isRound && regions.regionOf(graph.cellAt(x, y)) === regions.main) main++;
  });
  return 2 * main > areaOf(part);
}

/** The part of the site that a body's way through some rects can be mended in: the works and their surroundings, or else all of it. */
export function partAround(mine: Mine, body: BodyId, rects: readonly Rect[]): Rect {
  const { box } = mine.world.terrain;
  const part = clip(cover(grow([...worksOf(mine), ...rects].reduce(union), MARGIN), CHUNK), box);
  return areaOf(part) < areaOf(box) && standsForSite(mine.nav.network(body), part) ? part : box;
}

/** A copy of the world, with only the ground inside a box of whole chunks. */
export function excerptOf(world: World, box: Rect): World {
  const { terrain } = world;
  const width = box.x1 - box.x0;
  const cut = <T extends Uint8Array | Int32Array>(column: T, into: T): T => {
    for (let y = box.y0; y < box.y1; y++) {
      const first = columnIndex(terrain, box.x0, y);
      into.set(column.subarray(first, first + width), (y - box.y0) * width);
    }
    return into;
  };
  const [heights, natural, fill] = [terrain.heights, terrain.natural, terrain.fill].map((column) =>
    cut(column, new Int32Array(areaOf(box))),
  );
  const ground = cut(terrain.ground, new Uint8Array(areaOf(box)));
  return copyOf({ ...world, terrain: { ...terrain, box, ground, heights, natural, fill } });
}
