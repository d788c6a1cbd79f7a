import type { Resumable } from '../../base/resumable.ts';
import { apronOf } from '../../decks/pad.ts';
import { clip, DX, DY, eachCell, grow, overlaps, type Plan, type Rect, toMm } from '../../geometry/plane.ts';
import type { Graph } from '../../routing/graph.ts';
import type { Mine } from '../../sim/mine.ts';
import { heightAt, isSolid } from '../../state/terrain.ts';
import { isFullMining } from '../../state/world.ts';
import { legCell, legRect, legsOfPath, type RampLine, rampLength } from '../../terrain/ramp-path.ts';
import { groundOfRamp, isInPlan, unfinishedPits } from './room.ts';

/** Partial roads carried from one leg to the next. */
const BEAM = 240;
const MAX_LEGS = 16;
/** The search goes on for one more leg after it has this many roads. */
const ENOUGH = 60;
/** Ends kept from one straight run: the first, and then one every few metres. */
const ENDS_PER_RUN = 3;
const END_SPACING = 4;

export interface RoadSpec {
  width: RampLine['width'];
  /** The steepest the road may be, as rise over run. */
  slope: number;
  /** Cells on the edge of the floor, each with the direction that leads off it. */
  feet: readonly { at: Plan; dir: number }[];
  /** Whether a road may start on a cell. */
  isHead(cell: number): boolean;
}

/** A road in the making, from its foot up to a corner that it is about to leave. */
interface PartialRoad {
  corners: Plan[];
  rects: Rect[];
  legs: number[];
  dir: number;
  length: number;
}

/** Where no road may go, as running totals, so that any rect is judged at once. */
export function* obstacleTest(mine: Mine, graph: Graph): Resumable<(rect: Rect) => boolean> {
  const { world, structures } = mine;
  const { box, width, cellCount } = graph;
  const shut = new Uint8Array(cellCount);
  const kept = [
    ...structures.plots.filter((plot) => !plot.aloft).map((plot) => apronOf(plot.cells)),
    ...world.patterns.map(({ rect }) => rect),
    ...world.ramps.flatMap(groundOfRamp),
    ...world.tips.map(({ surface }) => surface.rect),
  ];
  for (const rect of kept) {
    eachCell(clip(rect, box), (x, y) => {
      shut[graph.cellAt(x, y)] = 1;
    });
  }
  for (const pit of unfinishedPits(mine)) {
    eachCell(clip(pit.surface.rect, box), (x, y) => {
      if (isInPlan(mine, pit, x, y)) shut[graph.cellAt(x, y)] = 1;
    });
  }
  const totals = new Int32Array((width + 1) * (cellCount / width + 1));
  for (let y = 0; y < cellCount / width; y++) {
    for (let x = 0, sum = 0; x < width; x++) {
      sum += graph.cost[y * width + x] === 0 ? 1 : shut[y * width + x];
      totals[(y + 1) * (width + 1) + x + 1] = totals[y * (width + 1) + x + 1] + sum;
    }
    if (y % 64 === 63) yield;
  }
  const total = (x: number, y: number): number => totals[(y - box.y0) * (width + 1) + x - box.x0];
  return ({ x0, y0, x1, y1 }) =>
    x0 < box.x0 ||
    y0 < box.y0 ||
    x1 > box.x1 ||
    y1 > box.y1 ||
    total(x1, y1) - total(x0, y1) - total(x1, y0) + total(x0, y0) > 0;
}

/** All that a plan for a road depends on, as text. */
export function siteKey({ world, nav, structures }: Mine): string {
  const mining = isFullMining(world) && [
    world.patterns.map(({ id, holes }) => [id, holes.length]),
    world.pits.map(({ id, state, crest, levels, road }) => [id, state, crest, levels, road.path, road.width]),
    world.tips.map(({ id }) => id),
    world.walls.bolts,
  ];
  const ramps = world.ramps.map(({ id, rows, work }) => [id, rows, work?.shape]);
  return JSON.stringify([nav.layout, structures.revision, world.rally, ramps, mining]);
}

/** A quick test that rules out most roads whose walls would not stand: at an even grade between two heights, it would have a sheer side. */
export function hasSheerSide(mine: Mine, { path, width }: RampLine, from: number, to: number): boolean {
  const { terrain } = mine.world;
  if (!isFullMining(mine.world)) return false;
  const face = toMm(mine.content.rules.walls.face);
  const legs = legsOfPath(path);
  const length = rampLength({ path });
  for (const leg of legs) {
    for (let along = 0; along <= leg.length; along += 2) {
      const height = from + ((to - from) * (leg.start + along)) / length;
      for (const side of [-1, 1]) {
        const cell = legCell(leg, along, side * ((width >> 1) + 1));
        if (isSolid(terrain, ...cell) && Math.abs(heightAt(terrain, ...cell) - height) > face) return true;
      }
    }
  }
  return false;
}

/** The longest partial roads first, since length is what a road lacks; but one from each part of the site before a second from any. */
function thinned(partials: PartialRoad[]): PartialRoad[] {
  const seen = new Map<string, number>();
  const ranked = partials
    .sort((a, b) => b.length - a.length)
    .map((partial) => {
      const [x, y] = partial.corners[partial.corners.length - 1];
      const key = `${x >> 3},${y >> 3},${partial.dir}`;
      seen.set(key, (seen.get(key) ?? 0) + 1);
      return { partial, rank: seen.get(key) as number };
    });
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, BEAM)
    .map(({ partial }) => partial);
}

/**
 * One search over all layouts, leg by leg from the floor outwards. Each leg may stop short (a switchback's
 * turn), match the last leg but one (its next run), pass that by a road's width (a spiral's next lap), or go as
 * far as it can. It gives centrelines from foot to head that are long enough for their drop, and a count
 * of those that it left out for their sheer sides.
 */
export function* layouts(
  mine: Mine,
  graph: Graph,
  isObstructed: (rect: Rect) => boolean,
  spec: RoadSpec,
): Resumable<{ paths: Plan[][]; sheer: number }> {
  const { width, slope, isHead } = spec;
  const half = width >> 1;
  const found: Plan[][] = [];
  let sheer = 0;
  let beam = spec.feet.map(
    ({ at, dir }): PartialRoad => ({ corners: [at], rects: [], legs: [], dir, length: 0 }),
  );
  for (let depth = 0, last = MAX_LEGS; depth < last && beam.length > 0; depth++) {
    const next: PartialRoad[] = [];
    for (const [n, { corners, rects, legs, dir, length }] of beam.entries()) {
      const leg = { from: corners[depth], dx: DX[dir], dy: DY[dir] };
      const floor = graph.heights[graph.cellAt(...corners[0])];
      const earlier = rects.slice(0, -1).map((rect) => grow(rect, 1));
      let reach = depth > 0 ? half : 0;
      let ends = 0;
      for (
        let nextEnd = width;
        length + reach < mine.content.rules.ramp.maxLength && ends < ENDS_PER_RUN;
        reach++
      ) {
        const row = legRect(leg, width, reach + 1, reach + 2);
        if (isObstructed(row) || (reach >= width && earlier.some((rect) => overlaps(rect, row)))) break;
        const head = legCell(leg, reach + 1);
        const cell = graph.cellAt(...head);
        if (
          reach + 1 < nextEnd ||
          Math.abs(graph.heights[cell] - floor) > 1000 * slope * (length + reach + 1) ||
          !isHead(cell)
        )
          continue;
        const path = [...corners, head];
        if (hasSheerSide(mine, { path, width }, floor, graph.heights[cell])) sheer++;
        else found.push(path);
        ends++;
        nextEnd = reach + 1 + END_SPACING;
      }
      const lastButOne = legs.at(-2) ?? 2 * width;
      for (const run of new Set([
        width + 1,
        width + 3,
        lastButOne,
        lastButOne + width + 1,
        reach >> 1,
        reach - half,
      ])) {
        if (run <= width || run > reach - half) continue;
        const partial = {
          corners: [...corners, legCell(leg, run)],
          rects: [...rects, legRect(leg, width, 1, run + half + 1)],
          legs: [...legs, run],
          length: length + run,
        };
        next.push({ ...partial, dir: (dir + 2) & 7 }, { ...partial, dir: (dir + 6) & 7 });
      }
      if (n % 16 === 15) yield;
    }
    if (found.length >= ENOUGH) last = Math.min(last, depth + 2);
    beam = thinned(next);
  }
  return { paths: found, sheer };
}
