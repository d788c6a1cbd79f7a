import { leastFirst, NEVER } from '../base/choosing.ts';
import { apronOf } from '../decks/pad.ts';
import { isOpenTo } from '../features/plans/access.ts';
import { groundOfRamp } from '../features/ramps/room.ts';
import {
  centreOf,
  gapBetween,
  grow,
  overlaps,
  type Plan,
  type Rect,
  rectAt,
  squaredDistance,
} from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import { heightAt, isSolid } from '../state/terrain.ts';
import { isFullMining } from '../state/world.ts';
import { boundsOfCorners } from '../terrain/outline.ts';
import { haulTier } from './fleet.ts';
import { Prospect } from './prospect.ts';

/** What is wanted of a place for a building or a tip. */
export interface Wish {
  size: Plan;
  /** It should be near this, but `gap` metres clear of any digging, to leave room for roads and pushbacks. */
  near: Plan;
  gap: number;
}

/** Metres of haul that each of these is as bad as: a dollar of ore under each square metre, a metre of unevenness, and a metre too near the digging. */
const DISLIKES = { ore: 0.15, unevenness: 4, crowding: 4 };
/** Metres that are left free around it. */
const MARGIN = 3;
/** Metres: the side past which a site is looked for farther from the flag, and how far. */
const LARGE = { side: 50, range: 160 };
/** Metres around the first ore body that a career's pit may come to need. */
const CAREER_PIT = 56;

/** The patterns and the pits. */
export function diggingsOf({ world }: Mine): Rect[] {
  return [
    ...world.patterns.filter(({ shot }) => !shot).map(({ rect }) => rect),
    ...world.pits.map(({ crest }) => boundsOfCorners(crest)),
  ];
}

/** Where loads come from: the latest digging, or the rubble, or else the flag. */
export function workOf(mine: Mine): Plan {
  const [rect, piles] = [diggingsOf(mine).at(-1), Object.values(mine.world.rubble)];
  return rect ? centreOf(rect) : (piles[piles.length >> 1]?.at ?? mine.world.rally);
}

/** Free ground that haulers can get to, the best first. The order that is given there may still be refused. */
export function* sitesFor(mine: Mine, { size, near, gap }: Wish): Generator<Rect> {
  const { world } = mine;
  const tier = haulTier(mine);
  // A large tip lies farther out than any digging.
  const prospect = new Prospect(mine, tier, {}, size[0] > LARGE.side ? LARGE.range : undefined);
  const diggings = diggingsOf(mine);
  const { lode } = world.terrain;
  const room = world.options.career && isFullMining(world) ? CAREER_PIT : 0;
  const used = [
    ...diggings,
    ...mine.structures.plots.map(({ cells }) => apronOf(cells)),
    ...world.tips.map(({ surface }) => surface.rect),
    ...world.ramps.flatMap(groundOfRamp).map((rect) => grow(rect, 2)),
    ...world.pits.map(({ road }) => grow(rectAt(road.path[0]), 6)),
    grow(rectAt(world.rally), 2),
  ];
  const badness = (rect: Rect): number => {
    const around = grow(rect, MARGIN);
    if (used.some((each) => overlaps(each, around)) || prospect.rubble.in(around) > 0) return NEVER;
    const xs = [rect.x0 - 1, Math.floor((rect.x0 + rect.x1) / 2), Math.ceil(rect.x1)];
    const probes = [rect.y0 - 1, Math.floor((rect.y0 + rect.y1) / 2), Math.ceil(rect.y1)].flatMap((y) =>
      xs.map((x): Plan => [x, y]),
    );
    if (!probes.every((at) => isSolid(world.terrain, ...at))) return NEVER;
    if (probes.filter((at) => isOpenTo(mine, tier, at)).length < probes.length / 2) return NEVER;
    const heights = probes.map((at) => heightAt(world.terrain, ...at));
    const nearest = Math.min(gap, ...diggings.map((each) => gapBetween(each, rect)));
    const fromLode = Math.max(rect.x0 - lode[0], lode[0] - rect.x1, rect.y0 - lode[1], lode[1] - rect.y1);
    return (
      Math.sqrt(squaredDistance(centreOf(rect), near)) +
      (DISLIKES.ore * prospect.shallowOre.in(around)) / ((size[0] + 2 * MARGIN) * (size[1] + 2 * MARGIN)) +
      (DISLIKES.unevenness * (Math.max(...heights) - Math.min(...heights))) / 1000 +
      DISLIKES.crowding * (gap - nearest + Math.max(0, room - fromLode))
    );
  };
  const tried: Rect[] = [];
  for (const rect of leastFirst(
    prospect.columns.map(({ at }) => rectAt(at, ...size)),
    badness,
  )) {
    // A place that is refused speaks for those beside it.
    if (tried.some((each) => squaredDistance(centreOf(each), centreOf(rect)) < 25)) continue;
    tried.push(rect);
    yield rect;
  }
}

/** The first of so many sites at which `build` does. */
export function* buildAtFirst(
  sites: Iterable<Rect>,
  most: number,
  build: (rect: Rect) => boolean,
): Generator<void, boolean> {
  let count = 0;
  for (const rect of sites) {
    if (build(rect)) return true;
    if (++count >= most) break;
    yield;
  }
  return false;
}
