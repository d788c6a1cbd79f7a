import type { Rect } from '../../geometry/plane.ts';
import { slopeOf } from '../../geometry/slope.ts';
import { enlarged } from '../../routing/buffers.ts';
import { carryCells } from '../../routing/carry-over.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Paint } from '../../state/terrain.ts';

/** Millimetres of a column that are read at a time. */
const SOUNDING = 45_000;
/** The most numbers that are kept, at about 30 a column. */
const KEPT = 4_000_000;
/** The steepest that bolting makes any wall. */
const STEEPEST = 88;

/** Micrometres of run for each millimetre of height. */
function runOf(degrees: number): number {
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
  /** The millimetres that loose ground can rise in a metre. */
  readonly repose: number;
  private readonly mine: Mine;
  private readonly ids: string[];
  private readonly fill: number;
  private box: Rect;
  private natural: Int32Array;
  private paint: readonly Paint[];
  /** By column: where its record starts in `records`; 0 if it has none. */
  private starts: Int32Array;
  /** For each column: its natural height when it was read, the bottom and the top of what was read, and then the rock and the bottom of each bed. */
  private records = new Int32Array(0);
  private length = 1;
  /** By the level of a bench, and then by column: the run of that bench's rock; 0 if it is not known yet. */
  private readonly benches = new Map<number, Int32Array>();

  constructor(mine: Mine) {
    const { geology, rules } = mine.content;
    const rocks = Object.values(geology.rocks);
    this.mine = mine;
    this.box = mine.world.terrain.box;
    this.natural = mine.world.terrain.natural;
    this.starts = new Int32Array(mine.world.terrain.heights.length);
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
    this.repose = 1e6 / this.looseRun;
  }

  /** The run of the weakest rock that can lie more than a bench down, where nothing has been tipped. */
  weakestBedrock(): number {
    const { fill, topsoil } = this.mine.content.geology;
    const isDeep = (id: string): boolean =>
      (id !== fill && id !== topsoil.rock) || this.paint.some(({ rock }) => rock === id);
    return Math.max(...this.run.filter((_, n) => isDeep(this.ids[n])));
  }

  /** Drops what no longer holds. */
  refresh(): this {
    const { paint, natural, box } = this.mine.world.terrain;
    if (natural !== this.natural) {
      // The site's box has grown.
      const starts = new Int32Array(natural.length);
      carryCells(this.mine.nav.graph, this.box, this.starts, starts);
      Object.assign(this, { box, natural, starts });
      this.benches.clear();
    }
    if (paint !== this.paint || this.length > KEPT) {
      this.starts.fill(0);
      this.benches.clear();
      this.length = 1;
    }
    this.paint = paint;
    return this;
  }

  /** The sum of a figure over each millimetre of a column from `top` down to `bottom`. Above `intact` it is all fill. */
  sum(figures: Int32Array, column: number, intact: number, top: number, bottom: number): number {
    let from = Math.min(top, Math.max(intact, bottom));
    let sum = (top - from) * figures[this.fill];
    for (let n = this.firstBed(column, intact, bottom); from > bottom; n += 2) {
      const to = Math.max(bottom, this.records[n + 1]);
      if (to >= from) continue;
      sum += (from - to) * figures[this.records[n]];
      from = to;
    }
    return sum;
  }

  /** Adds the litres of each rock in the same part of a column to a tally. */
  tally(litres: Float64Array, column: number, intact: number, top: number, bottom: number): void {
    let from = Math.min(top, Math.max(intact, bottom));
    litres[this.fill] += top - from;
    for (let n = this.firstBed(column, intact, bottom); from > bottom; n += 2) {
      const to = Math.min(from, Math.max(bottom, this.records[n + 1]));
      litres[this.records[n]] += from - to;
      from = to;
    }
  }

  /** Where a planner keeps the run of each column's undisturbed rock in the bench over a level. A column must have been summed first. */
  benchRuns(level: number): Int32Array {
    const runs = this.benches.get(level) ?? new Int32Array(this.starts.length);
    this.benches.set(level, runs);
    return runs;
  }

  private firstBed(column: number, intact: number, bottom: number): number {
    const start = this.starts[column];
    const { records } = this;
    const isKnown =
      start > 0 &&
      records[start] === this.natural[column] &&
      records[start + 1] <= bottom &&
      records[start + 2] >= intact;
    return (isKnown ? start : this.read(column, intact, bottom)) + 3;
  }

  private read(column: number, intact: number, bottom: number): number {
    const { world, strata } = this.mine;
    const { box, natural, heights, fill } = world.terrain;
    const width = box.x1 - box.x0;
    const top = Math.max(intact, heights[column] - fill[column]);
    const depth = Math.min(top - SOUNDING, bottom - SOUNDING / 3);
    const layers = strata.layers(box.x0 + (column % width), box.y0 + Math.floor(column / width), top, depth);
    const start = this.length;
    const end = start + 3 + 2 * layers.length;
    if (end > this.records.length) this.records = enlarged(this.records, 2 * end);
    this.records[this.length++] = natural[column];
    this.records[this.length++] = depth;
    this.records[this.length++] = top;
    for (const layer of layers) {
      this.records[this.length++] = this.ids.indexOf(layer.rock);
      this.records[this.length++] = layer.bottom;
    }
    if (this.starts[column] > 0) for (const runs of this.benches.values()) runs[column] = 0;
    this.starts[column] = start;
    return start;
  }
}

export const BEDS = (mine: Mine): Beds => new Beds(mine);

export function bedsOf(mine: Mine): Beds {
  return mine.caches.get(BEDS).refresh();
}
