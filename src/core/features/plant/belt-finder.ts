import { MAX_CONVEYOR_LENGTH } from '../../base/limits.ts';
import type { Resumable } from '../../base/resumable.ts';
import { conveyorFault, conveyorThrough, legsOf, runBetween } from '../../decks/conveyors.ts';
import { DX, DY, type Plan, toMetres, toMm } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { priceOf } from '../camp/prices.ts';
import { type BeltProfile, type Gap, OPEN, type Stop } from './profile.ts';

// A way for a belt. The search runs on a coarse lattice and carries the range of heights that the belt could have got to,
// so it takes a longer way where a straight one would be too steep. Lengths are millimetres.

/** The distance between two points of the lattice. */
const PITCH = 2000;
/** Within this of the goal, a straight run to it is tried. */
const HOMING = 7000;
/** Heights in one band of this size count as the same. */
const BAND = 1500;
/** The most points that are looked at, the most ways that are tried exactly, and the points in one slice of work. */
const MOST = { points: 60_000, tries: 60, slice: 150 };
/** How much the distance to go is overrated, which finds a nearly cheapest way much sooner. */
const GREED = 1.6;

interface Node {
  at: Plan;
  /** The direction in which it came; -1 at the start. */
  dir: number;
  least: number;
  most: number;
  /** Dollars so far. */
  cost: number;
  length: number;
  from?: Node;
}

function freeStop(at: Plan): Stop {
  return { at, ...OPEN };
}

function placeKey([x, y]: Plan): number {
  return Math.floor(y / PITCH) * 4096 + Math.floor(x / PITCH);
}

/** Bands repeat after 32. No trestle is that high, so two with one number are never over the same place. */
function bandOf(height: number): number {
  return Math.floor(height / BAND) & 31;
}

export class BeltFinder {
  private readonly mine: Mine;
  private readonly profile: BeltProfile;
  private readonly steps = new Map<number, Gap>();

  constructor(mine: Mine, profile: BeltProfile) {
    this.mine = mine;
    this.profile = profile;
  }

  /** Dollars; infinite if no belt can be laid through the stops. */
  private priceThrough(stops: readonly Stop[]): number {
    const { content, structures } = this.mine;
    // Two stops in one place would lose the heights of the second.
    if (legsOf(stops).some(([a, b]) => runBetween(a.at, b.at) === 0)) return Number.POSITIVE_INFINITY;
    const path = this.profile.fit(stops);
    const belt = path && conveyorThrough('belt', path);
    if (!belt || conveyorFault(content.plant.conveyors.belt, belt)) return Number.POSITIVE_INFINITY;
    return priceOf(content, belt, structures.drawings);
  }

  private gapBetween(a: Plan, b: Plan): Gap {
    const key = 2 * placeKey([a[0] + b[0], a[1] + b[1]]) + Number((b[0] - a[0]) * (b[1] - a[1]) > 0);
    const known = this.steps.get(key);
    if (known) return known;
    const all = {
      ...OPEN,
      bearing: Number.POSITIVE_INFINITY,
      wanted: 0,
    };
    this.profile.eachGap(a, b, ({ least, most, bearing }) => {
      all.least = Math.max(all.least, least);
      all.most = Math.min(all.most, most);
      all.bearing = Math.min(all.bearing, bearing);
    });
    this.steps.set(key, all);
    return all;
  }

  private stepFrom(node: Node, dir: number): Node | undefined {
    const { price, trestlePrice, transferPrice } = this.mine.content.plant.conveyors.belt;
    const at: Plan = [node.at[0] + DX[dir] * PITCH, node.at[1] + DY[dir] * PITCH];
    const run = runBetween(node.at, at);
    const gap = this.gapBetween(node.at, at);
    if (gap.least > Math.min(node.most, gap.most) || node.least > gap.most) return undefined;
    const least = Math.max(gap.least, node.least - this.profile.down * run);
    const most = Math.min(gap.most, node.most + this.profile.up * run);
    const turn = node.dir < 0 || node.dir === dir ? 0 : transferPrice;
    const cost =
      node.cost + turn + toMetres(run) * (price + trestlePrice * toMetres(Math.max(0, least - gap.bearing)));
    return { at, dir, least, most, cost, length: node.length + run, from: node };
  }

  /** The shortest run in which a belt could get from a node to the head. */
  private runLeft({ at, least, most }: Node, head: Stop): number {
    const { up, down } = this.profile;
    return Math.max(runBetween(at, head.at), (head.least - most) / up || 0, (least - head.most) / down || 0);
  }

  /** Leaves out each turn that the belt is no dearer without. */
  private *straightened(way: Stop[]): Resumable<Stop[]> {
    let [stops, price] = [way, this.priceThrough(way)];
    for (let n = 1; n < stops.length - 1; n++) {
      const fewer = stops.toSpliced(n, 1);
      const less = this.priceThrough(fewer);
      if (less <= price) [stops, price, n] = [fewer, less, Math.max(0, n - 2)];
      yield;
    }
    return stops;
  }

  /** The stops of a way from one to another, those two included; undefined if none is found. */
  *between(tail: Stop, head: Stop): Resumable<Stop[] | undefined> {
    if (Number.isFinite(this.priceThrough([tail, head]))) return [tail, head];
    const price = Math.max(1, this.mine.content.plant.conveyors.belt.price);
    /** By the metres of plain belt that a way through them would cost. */
    const open: Node[][] = [[{ ...tail, dir: -1, cost: 0, length: 0 }]];
    const seen = new Set<number>();
    let tries = 0;
    for (let rank = 0; rank < open.length && seen.size < MOST.points && tries < MOST.tries; ) {
      const node = open[rank]?.pop();
      if (!node) {
        rank++;
        continue;
      }
      const key =
        ((placeKey(node.at) * 8 + node.dir) * 32 + bandOf(node.most)) * 16 + (bandOf(node.least) >> 1);
      if (seen.has(key)) continue;
      if (seen.add(key).size % MOST.slice === 0) yield;
      const apart = runBetween(node.at, head.at);
      if (apart <= HOMING && this.runLeft(node, head) <= apart) {
        const turns: Stop[] = apart > 0 && node.from ? [freeStop(node.at)] : [];
        for (let each = node; each.from?.from; each = each.from)
          if (each.dir !== each.from.dir) turns.unshift(freeStop(each.from.at));
        const way = [tail, ...turns, head];
        if (Number.isFinite(this.priceThrough(way))) return yield* this.straightened(way);
        tries++;
        yield;
      }
      for (let dir = 0; dir < 8; dir++) {
        const next = node.dir < 0 || (dir - node.dir + 10) % 8 <= 4 ? this.stepFrom(node, dir) : undefined;
        const left = next ? this.runLeft(next, head) : Number.POSITIVE_INFINITY;
        if (!next || next.length + left > toMm(MAX_CONVEYOR_LENGTH)) continue;
        const own = Math.max(rank, Math.floor(next.cost / price + GREED * toMetres(left)));
        open[own] ??= [];
        open[own].push(next);
      }
    }
    return undefined;
  }
}
