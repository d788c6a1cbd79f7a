import { slopeOf } from '../../geometry/slope.ts';
import type { Mine } from '../../sim/mine.ts';
import { columnIndex, type Paint } from '../../state/terrain.ts';

/** Millimetres of a column that are read at a time. */
const SOUNDING = 45_000;
/** The most columns that are kept. */
const KEPT = 100_000;
/** The steepest that bolting makes any wall. */
const STEEPEST = 88;

/** Micrometres of run for each millimetre of height. */
export function runOf(degrees: number): number {
  return Math.round(1000 / slopeOf(degrees));
}

/** The undisturbed rock of each column, kept so that the walls and the tonnes of a whole pit can be summed within a frame. */
export class Beds {
  /** By rock: its run, without bolts and with them; and its grams a litre. */
  readonly run: Int32Array;
  readonly boltedRun: Int32Array;
  readonly mass: Int32Array;
  /** The run of the weakest rock, and that of loose ground. */
  readonly longestRun: number;
  readonly looseRun: number;
  private readonly mine: Mine;
  private readonly ids: string[];
  private readonly fill: number;
  private paint: readonly Paint[];
  /** By column: its natural height when it was read, and then the rock and the bottom of each bed. */
  private readonly columns = new Map<number, number[]>();

  constructor(mine: Mine) {
    const { geology, rules } = mine.content;
    const rocks = Object.values(geology.rocks);
    this.mine = mine;
    this.ids = Object.keys(geology.rocks);
    this.fill = this.ids.indexOf(geology.fill);
    this.paint = mine.world.terrain.paint;
    this.run = Int32Array.from(rocks, ({ angle }) => runOf(angle));
    this.boltedRun = Int32Array.from(rocks, ({ angle }) =>
      runOf(Math.min(STEEPEST, angle + rules.walls.boltDegrees)),
    );
    this.mass = Int32Array.from(rocks, ({ density }) => Math.round(density * 1000));
    this.longestRun = Math.max(...this.run);
    this.looseRun = this.run[this.fill];
  }

  /** Drops what no longer holds. */
  refresh(): this {
    const { paint } = this.mine.world.terrain;
    if (paint !== this.paint || this.columns.size > KEPT) this.columns.clear();
    this.paint = paint;
    return this;
  }

  /** The sum of a figure over each millimetre of a column from `top` down to `bottom`. Above `intact` it is all fill. */
  sum(figures: Int32Array, x: number, y: number, intact: number, top: number, bottom: number): number {
    let from = Math.min(top, Math.max(intact, bottom));
    let sum = (top - from) * figures[this.fill];
    if (from <= bottom) return sum;
    const beds = this.column(x, y, bottom);
    for (let n = 1; from > bottom; n += 2) {
      const to = Math.max(bottom, beds[n + 1]);
      if (to >= from) continue;
      sum += (from - to) * figures[beds[n]];
      from = to;
    }
    return sum;
  }

  /** Adds the litres of each rock in the same part of a column to a tally. */
  tally(litres: Float64Array, x: number, y: number, intact: number, top: number, bottom: number): void {
    let from = Math.min(top, Math.max(intact, bottom));
    litres[this.fill] += top - from;
    const beds = from > bottom ? this.column(x, y, bottom) : [];
    for (let n = 1; from > bottom; n += 2) {
      const to = Math.min(from, Math.max(bottom, beds[n + 1]));
      litres[beds[n]] += from - to;
      from = to;
    }
  }

  private column(x: number, y: number, bottom: number): number[] {
    const { world, strata } = this.mine;
    const { natural, heights, fill } = world.terrain;
    const index = columnIndex(world.terrain, x, y);
    const known = this.columns.get(index);
    if (known && known[0] === natural[index] && known[known.length - 1] <= bottom) return known;
    const top = heights[index] - fill[index];
    const beds = [natural[index]];
    for (const layer of strata.layers(x, y, top, Math.min(top - SOUNDING, bottom - SOUNDING / 3)))
      beds.push(this.ids.indexOf(layer.rock), layer.bottom);
    this.columns.set(index, beds);
    return beds;
  }
}

const BEDS = (mine: Mine): Beds => new Beds(mine);

export function bedsOf(mine: Mine): Beds {
  return mine.caches.get(BEDS).refresh();
}
