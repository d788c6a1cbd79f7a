import { CARDINALS, contains, DX, DY, grow, type Plan, type Rect, rectAt } from '../../geometry/plane.ts';
import { type Design, designedAt } from '../../saves/surface.ts';
import type { Level } from '../../terrain/earthworks.ts';
import type { GroundWindow } from '../walls/window.ts';

// A bench is blasted outwards from the foot of its road. Each shot opens on to the floor that is there already, so its rubble can be
// got at; and what is left of the bench still meets the berm above, so it can be drilled.

/** Millimetres that count as a step on the same floor. */
const STEP = 600;
/** Metres across the thinnest rock that a shot leaves for the next. */
const THINNEST = 4;

/** One bench of a pit, on the ground as the shots that are marked already will leave it. */
export class Bench {
  private readonly ground: GroundWindow;
  private readonly design: Design;
  private readonly level: number;

  constructor(ground: GroundWindow, design: Design, level: number) {
    this.ground = ground;
    this.design = design;
    this.level = level;
  }

  private floorAt(x: number, y: number): number {
    return Math.max(this.level, designedAt(this.design, x, y));
  }

  private isLeft(x: number, y: number): boolean {
    const cell = this.ground.cellAt(x, y);
    return cell >= 0 && this.ground.heights[cell] > this.floorAt(x, y);
  }

  /** The rock that is nearest a cell by way of the floor, and the way in which it faces away from that floor. Failing that, any. */
  private nearestFace(from: Plan): { at: Plan; dir?: number } | undefined {
    const { ground, level } = this;
    const any = ground.heights.findIndex(
      (height, cell) => height > level && this.isLeft(ground.xOf(cell), ground.yOf(cell)),
    );
    if (any < 0) return undefined;
    const queue = new Set([ground.cellAt(...from)]);
    for (const cell of queue) {
      const [x, y] = [ground.xOf(cell), ground.yOf(cell)];
      for (const dir of CARDINALS) {
        const at: Plan = [x + DX[dir], y + DY[dir]];
        const next = ground.cellAt(...at);
        if (this.isLeft(...at) && Math.abs(ground.heights[cell] - level) <= STEP) return { at, dir };
        if (ground.isSolid(next) && Math.abs(ground.heights[next] - ground.heights[cell]) <= STEP)
          queue.add(next);
      }
    }
    return { at: [ground.xOf(any), ground.yOf(any)] };
  }

  /** Whether a cell is in no square of rock that is left outside a rect. */
  private isThin(x: number, y: number, taken: Rect): boolean {
    const isSolid = (west: number, north: number): boolean => {
      for (let n = 0; n < THINNEST * THINNEST; n++) {
        const [i, j] = [west + (n % THINNEST), north + Math.floor(n / THINNEST)];
        if (contains(taken, i, j) || !this.isLeft(i, j)) return false;
      }
      return true;
    };
    for (let n = 0; n < THINNEST * THINNEST; n++)
      if (isSolid(x - (n % THINNEST), y - Math.floor(n / THINNEST))) return false;
    return true;
  }

  /** The rock that is left in a square and joined to some of these cells, with any slivers that the square would leave. */
  rockIn(square: Rect, seeds: readonly Plan[]): Level[] {
    const { ground } = this;
    const fringe = grow(square, 2 * THINNEST);
    const takes = (x: number, y: number): boolean =>
      this.isLeft(x, y) && (contains(square, x, y) || (contains(fringe, x, y) && this.isThin(x, y, square)));
    const cells = new Set(seeds.filter((seed) => takes(...seed)).map((seed) => ground.cellAt(...seed)));
    for (const cell of cells) {
      for (let dir = 0; dir < 8; dir++) {
        const [x, y] = [ground.xOf(cell) + DX[dir], ground.yOf(cell) + DY[dir]];
        if (!cells.has(ground.cellAt(x, y)) && takes(x, y)) cells.add(ground.cellAt(x, y));
      }
    }
    return [...cells].map((cell) => ({
      x: ground.xOf(cell),
      y: ground.yOf(cell),
      height: this.floorAt(ground.xOf(cell), ground.yOf(cell)),
    }));
  }

  /** The next shot, of about so many metres a side; none if the bench is all marked. */
  nextShot(from: Plan, side: number): Level[] {
    const face = this.nearestFace(from);
    if (!face) return [];
    const { at, dir } = face;
    const ahead = dir === undefined ? 0 : (side >> 1) - 2;
    const middle: Plan = [at[0] + DX[dir ?? 0] * ahead, at[1] + DY[dir ?? 0] * ahead];
    return this.rockIn(grow(rectAt(middle), side >> 1), [at]);
  }
}
