import { CHUNK, MAX_HEIGHT, MAX_PAINT, MAX_SITE } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { counted } from '../../base/wording.ts';
import { clipToSite, defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { groupName } from '../../decks/naming.ts';
import { nearestDeck } from '../../decks/pieces.ts';
import {
  areaOf,
  clip,
  contains,
  cover,
  eachCell,
  grow,
  overlaps,
  type Plan,
  type Rect,
  sizeOf,
  toMm,
  union,
} from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { columnIndex, Ground, groundAt, heightAt, isSolid, type Paint } from '../../state/terrain.ts';
import { type Level, regrade, remould } from '../../terrain/earthworks.ts';
import { footprintOf } from '../../terrain/ramp-layout.ts';
import { rocksIn } from '../../terrain/rock.ts';
import { claimCells } from '../../terrain/site.ts';
import { reshaped } from '../../traffic/reshaping.ts';
import { riskOf, riskWarnings } from '../walls/risk.ts';

// A designer's orders on the ground.

export const SCULPTS = ['raise', 'lower', 'flatten', 'terrace', 'pit'] as const;
/** Metres across each bench of a stamped pit, and of the rounding at the edge of a hill. */
const BERM = 6;

/** Metres in from the edge of a rect, or of the ellipse inside it, to the middle of a cell. Negative outside. */
function inset(rect: Rect, x: number, y: number, isRound: boolean): number {
  const [a, b] = sizeOf(rect).map((side) => side / 2);
  const [dx, dy] = [Math.abs(x + 0.5 - rect.x0 - a), Math.abs(y + 0.5 - rect.y0 - b)];
  if (!isRound) return Math.min(a - dx, b - dy);
  return (1 - Math.sqrt((dx * dx) / (a * a) + (dy * dy) / (b * b))) * Math.min(a, b);
}

export const sculpt = defineOrder({
  name: 'sculpt',
  summary:
    'Editing: raises or lowers ground by some metres, flattens it to a height or its mean, cuts it into benches, or stamps a pit so many metres deep. It goes round buildings and ramps.',
  params: {
    how: param.bare(param.oneOf(SCULPTS)),
    rect: param.rect,
    by: param.optional(param.number(0.01, 200, 'D')),
    height: param.optional(param.height),
    round: param.flag,
  },
  needs: 'editing',
  plan(mine, { how, rect: given, by, height, round = false }) {
    const { world, content, structures } = mine;
    const { terrain } = world;
    const [whole, rect] = [cover(given), clipToSite(mine, given)];
    const bench = toMm(content.rules.bench);
    const depth = by === undefined ? (how === 'pit' ? bench : 1000) : toMm(by);
    const kept = [
      ...world.ramps.flatMap(footprintOf),
      ...structures.plots.filter(({ cells }) => overlaps(cells, rect)).map(({ cells }) => cells),
    ].filter((each) => overlaps(each, rect));
    const isKept = new Uint8Array(areaOf(rect));
    const slot = (x: number, y: number): number => (y - rect.y0) * (rect.x1 - rect.x0) + x - rect.x0;
    for (const each of kept) eachCell(clip(each, rect), (x, y) => isKept.fill(1, slot(x, y), slot(x, y) + 1));
    const cells: Level[] = [];
    eachCell(rect, (x, y) => {
      if (isSolid(terrain, x, y) && inset(whole, x, y, round) > 0 && !isKept[slot(x, y)])
        cells.push({ x, y, height: heightAt(terrain, x, y) });
    });
    const mean = cells.reduce((sum, cell) => sum + cell.height, 0) / Math.max(1, cells.length);
    const level = height === undefined ? nearestDeck(mean) : toMm(height);
    const shaped = ({ x, y, height: now }: Level): number => {
      const within = inset(whole, x, y, round);
      if (how === 'flatten') return level;
      if (how === 'terrace') return Math.round(now / bench) * bench;
      if (how === 'pit') return Math.min(now, level - Math.min(depth, Math.ceil(within / BERM) * bench));
      const share = round ? within / (Math.min(...sizeOf(whole)) / 2) : 1;
      return now + (how === 'raise' ? 1 : -1) * Math.round(depth * share * share * (3 - 2 * share));
    };
    const levels = cells
      .map((cell) => ({ ...cell, height: shaped(cell) + 0 }))
      .filter((cell, n) => cell.height !== cells[n].height);
    if (levels.length === 0) throw new Refusal('no_change', 'That leaves the ground as it is.', rect);
    if (levels.some((cell) => cell.height <= terrain.base || Math.abs(cell.height) > toMm(MAX_HEIGHT)))
      throw new Refusal(
        'bad_depth',
        `The ground stays between ${terrain.base / 1000} and ${MAX_HEIGHT} m.`,
        rect,
      );
    const isDug = how === 'pit' || how === 'terrace';
    const slip = riskOf(
      mine,
      isDug ? levels.filter(({ x, y, height: z }) => z < heightAt(terrain, x, y)) : [],
    );
    return { cost: 0, warnings: riskWarnings(slip), slip, rect, levels, isDug };
  },
  apply(mine, { rect, levels, isDug }) {
    const { world } = mine;
    for (const level of levels) {
      // A pit lays bare the rock that was under the surface. Any other change takes the soil and the ore with it.
      if (isDug && level.height < heightAt(world.terrain, level.x, level.y)) regrade(mine, level, Ground.Cut);
      else remould(world, level);
    }
    reshaped(mine, rect);
    return { message: `Changed ${counted(levels.length, 'cell')}.`, cells: levels.length };
  },
});

/** By bench: how many cells of a rect have their topmost rock in it. Bench 1 is the first under the datum. */
function surfaceBenches({ world: { terrain }, content }: Mine, rect: Rect): Map<number, number> {
  const counts = new Map<number, number>();
  eachCell(rect, (x, y) => {
    if (!isSolid(terrain, x, y)) return;
    const bench = 1 + Math.floor(-heightAt(terrain, x, y) / toMm(content.rules.bench));
    counts.set(bench, (counts.get(bench) ?? 0) + 1);
  });
  return counts;
}

/** Square metres in which a bench has rock. */
function rockIn(surfaces: ReadonlyMap<number, number>, bench: number): number {
  return [...surfaces].reduce((sum, [top, cells]) => sum + (top <= bench ? cells : 0), 0);
}

/** Bench 1, or over a pit the first bench that has rock under most of the ground. */
export function topBench(mine: Mine, rect: Rect): number {
  const surfaces = surfaceBenches(mine, rect);
  const all = rockIn(surfaces, Number.POSITIVE_INFINITY);
  const benches = [...surfaces.keys()].sort((a, b) => a - b);
  return Math.max(1, benches.find((bench) => 2 * rockIn(surfaces, bench) > all) ?? 1);
}

export const paint = defineOrder({
  name: 'paint',
  summary:
    'Editing: fills one bench of a rect with a rock or an ore, or with none, takes the paint off. Bench 1 is the first 5 m under the datum. With no bench it takes the first that has rock under most of the rect.',
  params: {
    rock: param.bare(param.keyOf(({ content }) => [...rocksIn(content.geology), 'none'])),
    rect: param.rect,
    bench: param.optional(param.whole(-2000, 2000)),
  },
  needs: 'editing',
  plan(mine, { rock, rect: given, bench: wanted }) {
    const rect = clipToSite(mine, given);
    const bench = wanted ?? topBench(mine, rect);
    const area = rockIn(surfaceBenches(mine, rect), bench);
    const outside = (old: Paint): Paint[] => {
      if (old.bench !== bench || !overlaps(old.rect, rect)) return [old];
      const middle = clip(old.rect, { ...old.rect, y0: rect.y0, y1: rect.y1 });
      const parts = [
        { ...old.rect, y1: rect.y0 },
        { ...middle, x1: rect.x0 },
        { ...middle, x0: rect.x1 },
        { ...old.rect, y0: rect.y1 },
      ];
      return parts
        .filter((part) => sizeOf(part).every((side) => side > 0))
        .map((part) => ({ ...old, rect: part }));
    };
    const rects = [
      ...mine.world.terrain.paint.flatMap(outside),
      ...(rock === 'none' ? [] : [{ rock, bench, rect }]),
    ];
    if (rects.length > MAX_PAINT)
      throw new Refusal('too_many', `A site has ${MAX_PAINT} rects of paint at most.`);
    const isErased = rock === 'none';
    const warnings =
      area > 0 || isErased ? [] : [`Bench ${bench} is only air there, unless the ground is raised.`];
    return { cost: 0, warnings, rect, rects, bench, area, isErased };
  },
  apply(mine, { rect, rects, bench, area, isErased }) {
    mine.world.terrain.paint = rects;
    mine.emit({ kind: 'changed', rect });
    const message = isErased ? `Took the paint off bench ${bench}.` : `Painted ${area} m² of bench ${bench}.`;
    return { message, bench, area };
  },
});

export const land = defineOrder({
  name: 'land',
  summary: 'Editing: makes a rect part of the claim, or with none, takes it out.',
  params: { rect: param.rect, none: param.flag },
  needs: 'editing',
  plan(mine, { rect: given, none = false }) {
    const { world, content, structures } = mine;
    const rect = none ? clipToSite(mine, given) : cover(given);
    if (sizeOf(union(world.terrain.box, cover(rect, CHUNK))).some((side) => side > MAX_SITE))
      throw new Refusal('too_large', `A site is ${MAX_SITE} m a side at most.`, rect);
    const cells: Plan[] = [];
    eachCell(rect, (x, y) => {
      if ((groundAt(world.terrain, x, y) === Ground.Unclaimed) !== none) cells.push([x, y]);
    });
    if (cells.length === 0)
      throw new Refusal('no_change', `All of it is ${none ? 'unclaimed' : 'claimed'} already.`, rect);
    const piece = structures.plots.find((plot) => overlaps(plot.cells, rect))?.piece;
    const isWorked = [
      ...world.ramps.flatMap(footprintOf),
      ...world.patterns.map((pattern) => pattern.rect),
      ...[...world.pits, ...world.tips].map(({ surface }) => surface.rect),
    ].some((each) => overlaps(each, rect));
    const held = piece
      ? groupName(content, piece)
      : isWorked
        ? 'a ramp, a pattern, a pit plan or a tip'
        : contains(rect, ...world.rally) && 'the flag';
    if (none && held) throw new Refusal('overlap', `It has ${held} on it.`, rect);
    return { cost: 0, rect, cells, none };
  },
  apply(mine, { rect, cells, none }) {
    const { world } = mine;
    const { terrain } = world;
    if (!none) claimCells(terrain, cover(rect, CHUNK), cells);
    for (const [x, y] of none ? cells : []) {
      const index = columnIndex(terrain, x, y);
      regrade(mine, { x, y, height: terrain.base }, Ground.Hollow);
      world.ledger.imported += terrain.natural[index] - terrain.heights[index];
      for (const layer of [terrain.ground, terrain.heights, terrain.natural, terrain.fill]) layer[index] = 0;
    }
    mine.become();
    reshaped(mine, rect);
    return { message: `${none ? 'Gave up' : 'Claimed'} ${cells.length} m².`, cells: cells.length };
  },
});

export const terrain = defineOrder({
  name: 'terrain',
  summary: 'Editing: sets the height of the claimed ground in a rect, or with void, removes it.',
  needs: 'editing',
  params: { rect: param.rect, height: param.optional(param.height), void: param.flag },
  plan(mine, args) {
    const { world } = mine;
    if ((args.height === undefined) === !args.void) {
      throw new Refusal('missing_argument', 'terrain needs either a height or void.');
    }
    const rect = clip(cover(args.rect), world.terrain.box);
    const cells: Plan[] = [];
    eachCell(rect, (x, y) => {
      if (groundAt(world.terrain, x, y) !== Ground.Unclaimed) cells.push([x, y]);
    });
    if (cells.length === 0) throw new Refusal('outside_area', 'None of that rect is on the site.');
    const height = args.height === undefined ? world.terrain.base : toMm(args.height);
    const plan = [...world.pits, ...world.tips].find(({ surface }) => overlaps(surface.rect, rect));
    if (plan && height <= world.terrain.base)
      throw new Refusal(
        'overlap',
        `It takes ground from ${'crest' in plan ? 'pit' : 'tip'} ${plan.id}. Cancel that first.`,
        rect,
      );
    const piece = mine.structures.standingOn(rect, height);
    if (piece)
      throw new Refusal(
        'under_building',
        `It is under ${groupName(mine.content, piece)}.`,
        grow(piece.rect, 0.125),
      );
    const isDug = ([x, y]: Plan): boolean => !args.void && height < heightAt(world.terrain, x, y);
    const slip = riskOf(
      mine,
      cells.filter(isDug).map(([x, y]) => ({ x, y, height })),
    );
    return { cost: 0, warnings: riskWarnings(slip), slip, rect, cells, height };
  },
  apply(mine, { rect, cells, height }) {
    const { world } = mine;
    const { natural } = world.terrain;
    for (const [x, y] of cells) {
      const index = columnIndex(world.terrain, x, y);
      // Raised ground becomes natural ground, with soil on top.
      const raised = Math.max(0, height - natural[index]);
      regrade(mine, { x, y, height }, height < natural[index] ? Ground.Cut : Ground.Natural);
      world.terrain.fill[index] = 0;
      natural[index] += raised;
      world.ledger.imported -= raised;
    }
    reshaped(mine, rect);
    return { message: `Changed ${counted(cells.length, 'cell')}.`, cells: cells.length };
  },
});
