import { apronOf } from '../decks/pad.ts';
import { groundOfRamp } from '../features/ramps/room.ts';
import {
  clip,
  contains,
  grow,
  type Plan,
  type Rect,
  rectAt,
  sizeOf,
  toMm,
  union,
} from '../geometry/plane.ts';
import { homeOf } from '../jobs/parking.ts';
import type { Mine } from '../sim/mine.ts';
import type { Tier } from '../state/mining.ts';
import { claimedRect, heightAt, isSolid } from '../state/terrain.ts';
import { knownLayers, UNKNOWN } from '../terrain/known.ts';
import { materialOf } from '../terrain/rock.ts';
import type { Demand } from './demands.ts';

/** Metres around the flag, and around the first ore body and any paint, within which ore is looked for. A career's pit grows wider. */
const RANGE = { flag: 80, ore: 40, career: 60 };
/** The most columns that are looked at, and the fewest metres between two. */
const SAMPLES = { most: 5000, step: 2 };
/** Metres under the ground to which they are. */
const DEEPEST = 60;

/** A figure for each place of a lattice, which can be summed over any rect at once. */
export class Tally {
  private readonly area: Rect;
  private readonly step: number;
  private readonly width: number;
  private readonly height: number;
  private readonly sums: Float64Array;
  private isSummed = false;

  constructor(area: Rect, step: number) {
    [this.area, this.step] = [area, step];
    [this.width, this.height] = sizeOf(area).map((metres) => Math.ceil(metres / step) + 1);
    this.sums = new Float64Array(this.width * this.height);
  }

  /** Only before the first sum is asked for. */
  add(x: number, y: number, value: number): void {
    this.sums[this.rowOf(y + 1) * this.width + this.columnOf(x + 1)] += value;
  }

  in({ x0, y0, x1, y1 }: Rect): number {
    const { sums, width } = this;
    if (!this.isSummed)
      for (let row = 1; row < this.height; row++)
        for (let n = row * width + 1; n < (row + 1) * width; n++)
          sums[n] += sums[n - 1] + sums[n - width] - sums[n - width - 1];
    this.isSummed = true;
    const [west, east] = [this.columnOf(x0), this.columnOf(x1)];
    const [north, south] = [this.rowOf(y0) * width, this.rowOf(y1) * width];
    return sums[south + east] - sums[south + west] - sums[north + east] + sums[north + west];
  }

  private columnOf(x: number): number {
    return Math.max(0, Math.min(this.width - 1, Math.ceil((x - this.area.x0) / this.step)));
  }

  private rowOf(y: number): number {
    return Math.max(0, Math.min(this.height - 1, Math.ceil((y - this.area.y0) / this.step)));
  }
}

/** What is in one bench: units of the demand, tonnes of ore and of waste, dollars, and places at which a machine can get on to its floor. */
type Bench = Record<'wanted' | 'ore' | 'waste' | 'worth' | 'floor', Tally>;

/** One of the columns that were looked at. */
export interface Column {
  at: Plan;
  /** Millimetres. */
  top: number;
  /** The benches in which it has some of what is wanted, from the top down. */
  benches: number[];
}

function areaFor({ world: { terrain, rally, options } }: Mine, range: number): Rect {
  const ore = [rectAt(terrain.lode), ...terrain.paint.map(({ rect }) => rect)];
  const all = ore.reduce(
    (sum, rect) => union(sum, grow(rect, options.career ? RANGE.career : RANGE.ore)),
    grow(rectAt(rally), range),
  );
  return clip(all, claimedRect(terrain));
}

/** What the ore view shows a player: the rock of the site, bench by bench. Bench 1 is the first under the datum. */
export class Prospect {
  readonly area: Rect;
  readonly columns: Column[] = [];
  /** Places that cannot be dug: no ground, a building or a tip. */
  readonly taken: Tally;
  /** Places with a road on them, and with rubble. */
  readonly roads: Tally;
  readonly rubble: Tally;
  /** Dollars of ore in the two benches under the ground. */
  readonly shallowOre: Tally;
  readonly step: number;
  private readonly benches = new Map<number, Bench>();

  constructor(mine: Mine, tier: Tier, weights: Demand['weights'], range = RANGE.flag) {
    const { world, content } = mine;
    const { terrain } = world;
    this.area = areaFor(mine, range);
    const [width, height] = sizeOf(this.area);
    this.step = Math.max(SAMPLES.step, Math.ceil(Math.sqrt((width * height) / SAMPLES.most)));
    const { area, step } = this;
    [this.taken, this.roads, this.rubble, this.shallowOre] = [0, 1, 2, 3].map(() => new Tally(area, step));
    const taken = [
      ...mine.structures.plots.map(({ cells }) => grow(apronOf(cells), step)),
      ...world.tips.map(({ surface }) => grow(surface.rect, 2 * step)),
    ];
    const roads = world.ramps.flatMap(groundOfRamp);
    const network = mine.nav.network(tier);
    const home = homeOf(mine, network);
    const thickness = toMm(content.rules.bench);
    for (let y = area.y0; y < area.y1; y += step) {
      for (let x = area.x0; x < area.x1; x += step) {
        if (!isSolid(terrain, x, y) || taken.some((rect) => contains(rect, x, y))) this.taken.add(x, y, 1);
        if (!isSolid(terrain, x, y)) continue;
        if (roads.some((rect) => contains(rect, x, y))) this.roads.add(x, y, 1);
        if (mine.piles.at([x, y])) this.rubble.add(x, y, 1);
        const top = heightAt(terrain, x, y);
        const level = Math.round(-top / thickness);
        const cell = network.graph.cellAt(x, y);
        if (Math.abs(top + level * thickness) < 300 && home >= 0 && network.regions.reaches(home, cell))
          this.bench(level).floor.add(x, y, 1);
        this.columns.push({ at: [x, y], top, benches: this.tallyColumn(mine, x, y, weights) });
      }
    }
  }

  bench(number: number): Bench {
    let bench = this.benches.get(number);
    if (!bench) {
      const [wanted, ore, waste, worth, floor] = [0, 1, 2, 3, 4].map(() => new Tally(this.area, this.step));
      bench = { wanted, ore, waste, worth, floor };
      this.benches.set(number, bench);
    }
    return bench;
  }

  /** Adds a column to the tallies, and returns the benches in which it has what is wanted. */
  private tallyColumn(mine: Mine, x: number, y: number, weights: Demand['weights']): number[] {
    const { world, content } = mine;
    const { rocks, strata } = content.geology;
    const thickness = toMm(content.rules.bench);
    const surface = heightAt(world.terrain, x, y);
    const found = new Set<number>();
    for (const layer of knownLayers(
      mine,
      x,
      y,
      surface,
      Math.max(world.terrain.base, surface - toMm(DEEPEST)),
    )) {
      // What is not known is taken for waste.
      const kind = rocks[layer.rock === UNKNOWN ? strata.rocks[0] : layer.rock];
      const weight = weights[layer.rock] ?? 0;
      for (let top = layer.top; top > layer.bottom; ) {
        const number = Math.floor(-top / thickness) + 1;
        const bottom = Math.max(layer.bottom, -number * thickness);
        const mass = ((top - bottom) * kind.density * this.step * this.step) / 1000;
        const bench = this.bench(number);
        bench[materialOf(kind)].add(x, y, mass);
        bench.worth.add(x, y, mass * kind.price);
        bench.wanted.add(x, y, mass * weight);
        if (surface - top < 2 * thickness) this.shallowOre.add(x, y, mass * kind.price);
        if (weight > 0) found.add(number);
        top = bottom;
      }
    }
    return [...found];
  }
}
