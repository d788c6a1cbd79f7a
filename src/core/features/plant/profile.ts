import { CONVEYOR_DEPTH, eachSubCellAlong, legsOf, pointAlong, runBetween } from '../../decks/conveyors.ts';
import { DECK_CLEARANCE } from '../../decks/pieces.ts';
import { bearingUnder } from '../../decks/surfaces.ts';
import { grow, type Plan, type Point, rectAt, toMm } from '../../geometry/plane.ts';
import { slopeOf } from '../../geometry/slope.ts';
import { haulMapOf } from '../../jobs/haul-map.ts';
import type { Mine } from '../../sim/mine.ts';
import { Ground, groundAt } from '../../state/terrain.ts';
import { roadMapOf } from '../../traffic/road-map.ts';
import { drivingLevel, isDugDown, roadTest } from '../camp/plant-rules.ts';
import { Workings } from '../camp/workings.ts';

// The heights of a belt along a given line: as low as the ground, the roads, what is built and its own slope allow. Lengths are millimetres.

/** The distance between two places whose heights are worked out. */
const STEP = 250;
/** How far over those heights a straight stretch may lie, so that the belt needs fewer bends. */
const SLACK = 1200;
/** The share of the slope limit that is used, so that rounding never takes a stretch past it. */
const SLOPE_SHARE = 0.995;
/** A sub-cell within this of a belt's middle counts as under it. It errs on the wide side. */
const HALF_WIDTH = 500;
const ROUNDING = 0.01;

/** The heights between which a belt's underside may be over a sub-cell. */
export interface Gap {
  least: number;
  most: number;
  /** The height of what it stands on. */
  bearing: number;
  /** The height that it keeps to if its slope allows. In a pit or where haulers drive, that leaves them room to pass under. */
  wanted: number;
}

/** A place on the line, and the heights between which the belt must pass it. */
export interface Stop {
  at: Plan;
  least: number;
  most: number;
}

interface Place extends Stop, Gap {
  along: number;
  isStop: boolean;
}

/** Any height. */
export const OPEN = { least: Number.NEGATIVE_INFINITY, most: Number.POSITIVE_INFINITY };

/** Finds the heights at which a belt can pass over a site, and fits a path to them. */
export class BeltProfile {
  /** Rise over run, up and down. */
  readonly up: number;
  readonly down: number;
  private readonly mine: Mine;
  private readonly under: number;
  private readonly isRoad: (x: number, y: number) => boolean;
  private readonly workings: Workings;
  private readonly gaps = new Map<number, Gap>();

  /** It goes under whatever is wholly over the height `under`, and over all else. */
  constructor(mine: Mine, under: number) {
    const [least, most] = mine.content.plant.conveyors.belt.degrees;
    this.up = SLOPE_SHARE * slopeOf(most);
    this.down = SLOPE_SHARE * slopeOf(Math.min(89, -least));
    this.mine = mine;
    this.under = under;
    this.isRoad = roadTest(mine);
    this.workings = new Workings(mine.world);
  }

  private survey(i: number, j: number): Gap {
    const { mine } = this;
    const { drawings } = mine.structures;
    const { conveyors, clearance, trestle } = mine.content.plant;
    const [x, y] = [i >> 1, j >> 1];
    const ground = drawings.groundAt(i, j);
    if (
      groundAt(mine.world.terrain, x, y) <= Ground.Hollow ||
      this.workings.objectionTo(grow(rectAt([x, y]), 1))
    )
      return { least: Number.POSITIVE_INFINITY, most: Number.NEGATIVE_INFINITY, bearing: 0, wanted: 0 };
    const bed = mine.piles.at([x, y]) ? DECK_CLEARANCE : -toMm(conveyors.belt.bed) / 2;
    const isThroat = roadMapOf(mine).throats[mine.nav.graph.cellAt(x, y)] === 1;
    const overTrucks = (): number => drivingLevel(mine, x, y) + toMm(clearance);
    let least = this.isRoad(x, y) ? overTrucks() : ground + bed;
    let most = Number.POSITIVE_INFINITY;
    const walls = drawings.isNear(x, y) ? [...drawings.bandsOn(0, i, j), ...drawings.bandsOn(1, i, j)] : [];
    for (const { role, bottom, top } of [...drawings.bandsAt(i, j), ...walls].sort(
      (a, b) => a.bottom - b.bottom,
    )) {
      if (role === 'rug') continue;
      if (bottom >= Math.max(least, this.under) + CONVEYOR_DEPTH)
        most = Math.min(most, bottom - CONVEYOR_DEPTH);
      else least = Math.max(least, top);
    }
    const bearing = bearingUnder(drawings, i, j, least);
    const isDriven = isThroat || haulMapOf(mine).isNear(x, y) || isDugDown(mine, rectAt([x, y]));
    const wanted = Math.max(least, isDriven ? overTrucks() : ground);
    return { least, most: Math.min(most, bearing + toMm(trestle)), bearing, wanted };
  }

  gapAt(i: number, j: number): Gap {
    const key = j * 16384 + i;
    const gap = this.gaps.get(key) ?? this.survey(i, j);
    this.gaps.set(key, gap);
    return gap;
  }

  /** Visits the gaps along a leg, each with the shares of the leg that are over it. */
  eachGap(a: Plan, b: Plan, visit: (gap: Gap, enters: number, leaves: number) => void): void {
    eachSubCellAlong(a, b, (i, j, enters, leaves) => visit(this.gapAt(i, j), enters, leaves), HALF_WIDTH);
  }

  /** Every `STEP` along some stops: what the ground asks of the belt there. */
  private placesAlong(stops: readonly Stop[]): Place[] {
    const open = { ...OPEN, bearing: Number.NEGATIVE_INFINITY, wanted: Number.NEGATIVE_INFINITY };
    const places: Place[] = [{ ...open, ...stops[0], along: 0, isStop: true }];
    for (const [a, b] of legsOf(stops)) {
      const run = runBetween(a.at, b.at);
      const [first, count] = [places.length - 1, Math.ceil(run / STEP)];
      for (let n = 1; n <= count; n++) {
        const [x, y] = pointAlong([...a.at, 0], [...b.at, 0], n / count);
        const along = places[first].along + (run * n) / count;
        places.push({ ...open, ...(n === count && b), at: [x, y], along, isStop: n === count });
      }
      this.eachGap(a.at, b.at, (gap, enters, leaves) => {
        for (let n = Math.floor(enters * count); n <= Math.ceil(leaves * count); n++) {
          const place = places[first + n];
          place.most = Math.min(place.most, gap.most);
          place.least = Math.max(place.least, gap.least);
          place.bearing = Math.max(place.bearing, gap.bearing);
          place.wanted = Math.max(place.wanted, gap.wanted);
        }
      });
    }
    return places;
  }

  /** The lowest heights within the belt's slope that are nowhere under the given ones (1), or the highest that are nowhere over them (-1). */
  private envelope(
    places: readonly Place[],
    sign: 1 | -1,
    heightAt: (place: Place, n: number) => number,
  ): number[] {
    const heights = places.map(heightAt);
    const [ahead, back] = sign > 0 ? [this.down, this.up] : [this.up, this.down];
    const limit = (n: number, from: number, slope: number): void => {
      const reach = heights[from] - sign * slope * Math.abs(places[n].along - places[from].along);
      if (sign * reach > sign * heights[n]) heights[n] = reach;
    };
    for (let n = 1; n < heights.length; n++) limit(n, n - 1, ahead);
    for (let n = heights.length - 2; n >= 0; n--) limit(n, n + 1, back);
    return heights;
  }

  /** The path through some stops, with bends wherever its slope changes. Undefined if no heights fit. */
  fit(stops: readonly Stop[]): Point[] | undefined {
    const places = this.placesAlong(stops);
    const last = places.length - 1;
    const highest = this.envelope(places, -1, ({ most }) => most);
    if (last < 1 || places.some(({ least }, n) => least > highest[n])) return undefined;
    // An end with no height of its own stays on the ground if it can, and the belt rises from there.
    const lowest = this.envelope(places, 1, ({ least }) => least);
    const free = [0, last].filter((_, end) => !Number.isFinite(stops[end * (stops.length - 1)].most));
    const ceiling = this.envelope(places, -1, ({ bearing }, n) =>
      free.includes(n) ? Math.min(highest[n], Math.max(lowest[n], bearing)) : highest[n],
    );
    const heights = this.envelope(places, 1, ({ least, wanted }, n) =>
      Math.max(least, Math.min(wanted, ceiling[n])),
    );
    return bendsOf(places, heights).map((n) => [...places[n].at, Math.ceil(heights[n] - 2 * ROUNDING) + 0]);
  }
}

/** The places at which a belt must bend to stay on some heights or a little over them. Each stop is one. */
function bendsOf(places: readonly Place[], heights: readonly number[]): number[] {
  const isStraight = (from: number, to: number): boolean => {
    const slope = (heights[to] - heights[from]) / (places[to].along - places[from].along);
    for (let n = from + 1; n < to; n++) {
      const z = heights[from] + slope * (places[n].along - places[from].along);
      if (z < heights[n] - ROUNDING || z > Math.min(places[n].most, heights[n] + SLACK) + ROUNDING)
        return false;
    }
    return true;
  };
  const bends = [0];
  for (let from = 0; from < places.length - 1; from = bends[bends.length - 1]) {
    let to = places.findIndex(({ isStop }, n) => isStop && n > from);
    while (!isStraight(from, to)) to--;
    bends.push(to);
  }
  return bends;
}
