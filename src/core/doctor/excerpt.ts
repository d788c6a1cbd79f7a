import { CHUNK } from '../base/limits.ts';
import { reachAround } from '../features/walls/window.ts';
import {
  areaOf,
  clip,
  contains,
  cover,
  eachCell,
  grow,
  planOf,
  type Rect,
  rectAt,
  union,
} from '../geometry/plane.ts';
import type { Network } from '../routing/network.ts';
import { ringInside } from '../routing/surroundings.ts';
import type { Mine } from '../sim/mine.ts';
import type { BodyId } from '../state/content.ts';
import { columnIndex, heightAt, isSolid } from '../state/terrain.ts';
import { copyOf, isFullMining, type World } from '../state/world.ts';
import { footprintOf } from '../terrain/ramp-layout.ts';

// Fixes are tried on a copy of only the part of a site that is in use, so that idle land costs nothing.

/** Metres of idle land that are kept around the works, besides the room for a new road. */
const MARGIN = 10;

/** All that the world holds besides its ground. */
function worksOf({ world }: Mine): Rect[] {
  return [
    rectAt(world.rally),
    ...world.agents.map(({ at }) => rectAt(planOf(at))),
    ...[...world.pieces, ...world.patterns, ...world.zones].map(({ rect }) => rect),
    ...world.ramps.flatMap(footprintOf),
    ...[...world.pits, ...world.tips].map(({ surface }) => surface.rect),
    ...world.walls.cracks.map(({ rect }) => rect),
    ...[...world.prospect.cores, ...Object.values(world.rubble)].map(({ at }) => rectAt(at)),
  ];
}

/** Whether a part of the site joins up just as the whole does, with the same main ground. */
function standsForSite(network: Network, part: Rect): boolean {
  const { graph, regions } = network;
  if (!ringInside(network, part)) return false;
  let main = 0;
  eachCell(part, (x, y) => {
    if (regions.regionOf(graph.cellAt(x, y)) === regions.main) main++;
  });
  return 2 * main > areaOf(part);
}

/** Millimetres from the lowest ground in some rects to the highest. */
function reliefOf({ world: { terrain } }: Mine, rects: readonly Rect[]): number {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const rect of rects) {
    eachCell(cover(rect), (x, y) => {
      if (!isSolid(terrain, x, y)) return;
      low = Math.min(low, heightAt(terrain, x, y));
      high = Math.max(high, heightAt(terrain, x, y));
    });
  }
  return Math.max(0, high - low);
}

/** The part of the site that a body's way through some rects can be mended in: the works and their surroundings, or else all of it. */
export function partAround(mine: Mine, body: BodyId, rects: readonly Rect[]): Rect {
  const { box } = mine.world.terrain;
  const road = Math.ceil(reliefOf(mine, rects) / mine.nav.bodyOf(body).rise);
  const wanted = [...worksOf(mine), ...rects.map((rect) => grow(rect, road))].reduce(union);
  const walls = isFullMining(mine.world) ? reachAround(mine, cover(wanted)) : 0;
  const part = clip(cover(grow(wanted, MARGIN + walls), CHUNK), box);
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
  const walls = { ...world.walls, changed: world.walls.changed.filter((corner) => contains(box, ...corner)) };
  return copyOf({ ...world, walls, terrain: { ...terrain, box, ground, heights, natural, fill } });
}
