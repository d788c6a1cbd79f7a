import { clip, contains, type Rect } from '../../geometry/plane.ts';
import { Cell, type GroundWindow, WIDEST_WALL } from './window.ts';

// The wall rule. Two cells make a wall if one is more than a face above the other, and more than a face of that is the work of
// cutting or filling. The wall stands if the ground between them is at least as wide as the higher one's rock must be stepped back.

/** A crest, and the toe from which it is steepest. Its strain is the width that it needs over the width that it has. */
export interface Wall {
  crest: number;
  toe: number;
  strain: number;
}

/** Metres between the two cells of a sheer face, so that its strain is a number. */
const SHEER = 0.001;
const NOWHERE = 2 ** 31 - 1;

/** The metres of ground between two cells that are so far apart, middle to middle. */
export function gapOf(dx: number, dy: number): number {
  return Math.max(SHEER, Math.sqrt(dx * dx + dy * dy) - 1);
}

/** Finds the worst toe for a crest. It keeps the lowest ground and the deepest cut in squares of 1, 2, 4… metres, so that a search can skip most of a rect. */
export class Toes {
  private readonly ground: GroundWindow;
  private readonly rect: Rect;
  private readonly tiers: { across: number; down: number; low: Int32Array; cut: Int32Array }[] = [];
  private wall: Wall = { crest: -1, toe: -1, strain: 0 };

  constructor(ground: GroundWindow, wanted: Rect) {
    const rect = clip(wanted, ground.rect);
    this.ground = ground;
    this.rect = rect;
    let [across, down] = [Math.max(1, rect.x1 - rect.x0), Math.max(1, rect.y1 - rect.y0)];
    let tier = this.addTier(across, down);
    for (let y = rect.y0, n = 0; y < rect.y1; y++) {
      for (let cell = ground.cellAt(rect.x0, y), x = rect.x0; x < rect.x1; x++, cell++, n++) {
        if (!ground.isSolid(cell)) continue;
        tier.low[n] = ground.heights[cell];
        tier.cut[n] = ground.natural[cell] - ground.heights[cell];
      }
    }
    while (across > 1 || down > 1) {
      const finer = tier;
      [across, down] = [(across + 1) >> 1, (down + 1) >> 1];
      tier = this.addTier(across, down);
      for (let row = 0, n = 0; row < finer.down; row++) {
        for (let column = 0; column < finer.across; column++, n++) {
          const above = (row >> 1) * across + (column >> 1);
          tier.low[above] = Math.min(tier.low[above], finer.low[n]);
          tier.cut[above] = Math.max(tier.cut[above], finer.cut[n]);
        }
      }
    }
  }

  private addTier(across: number, down: number): Toes['tiers'][number] {
    const size = across * down;
    const tier = {
      across,
      down,
      low: new Int32Array(size).fill(NOWHERE),
      cut: new Int32Array(size).fill(-NOWHERE),
    };
    this.tiers.push(tier);
    return tier;
  }

  /** The most strained wall that has a cell for its crest, if its strain is over `least`. */
  wallUnder(crest: number, least: number): Wall | undefined {
    const { ground, tiers } = this;
    if (!ground.isSolid(crest) || ground.heights[crest] - tiers[tiers.length - 1].low[0] <= ground.face)
      return undefined;
    this.wall = { crest, toe: -1, strain: least };
    this.look(ground.xOf(crest) - this.rect.x0, ground.yOf(crest) - this.rect.y0, tiers.length - 1, 0, 0);
    return this.wall.toe < 0 ? undefined : this.wall;
  }

  private look(x: number, y: number, bits: number, column: number, row: number): void {
    const { ground, wall } = this;
    const { across, down, low, cut } = this.tiers[bits];
    if (column >= across || row >= down) return;
    const top = ground.heights[wall.crest];
    const toe = low[row * across + column];
    const worked = cut[row * across + column] + top - ground.natural[wall.crest];
    if (top - toe <= ground.face || worked <= ground.face) return;
    const dx = Math.max(0, (column << bits) - x, x + 1 - ((column + 1) << bits));
    const dy = Math.max(0, (row << bits) - y, y + 1 - ((row + 1) << bits));
    const gap = gapOf(dx, dy);
    if (gap > WIDEST_WALL || ((top - ground.bench - toe) * ground.beds.longestRun) / 1e6 / gap <= wall.strain)
      return;
    const strain = ground.setback(wall.crest, toe) / gap;
    if (strain <= wall.strain) return;
    if (bits === 0) {
      wall.toe = ground.cellAt(this.rect.x0 + column, this.rect.y0 + row);
      wall.strain = strain;
      return;
    }
    // The nearest quarter first, since what it finds rules out most of the rest.
    const east = Number(x >= (2 * column + 1) << (bits - 1));
    const south = Number(y >= (2 * row + 1) << (bits - 1));
    for (let n = 0; n < 4; n++)
      this.look(x, y, bits - 1, 2 * column + ((n & 1) ^ east), 2 * row + ((n >> 1) ^ south));
  }
}

/** The walls that are too steep, of those with a crest or a toe in a rect: one for each crest, in reading order. */
export function failingWalls(ground: GroundWindow, near: Rect): Wall[] {
  const [all, own] = [new Toes(ground, ground.rect), new Toes(ground, near)];
  const walls: Wall[] = [];
  for (let cell = 0; cell < ground.heights.length; cell++) {
    const wall = (contains(near, ground.xOf(cell), ground.yOf(cell)) ? all : own).wallUnder(cell, 1);
    if (wall) walls.push(wall);
  }
  return walls;
}

/** Ground that is built on is held, and never gives way. */
export function canSlip(ground: GroundWindow, { crest }: Wall): boolean {
  return (ground.flags[crest] & Cell.Built) === 0;
}

/** The failing walls near a rect that can give way. */
export function slippingWalls(ground: GroundWindow, near: Rect): Wall[] {
  return failingWalls(ground, near).filter((wall) => canSlip(ground, wall));
}

/** The metres of ground between a wall's crest and its toe. */
export function widthOf(ground: GroundWindow, { crest, toe }: Wall): number {
  return gapOf(ground.xOf(crest) - ground.xOf(toe), ground.yOf(crest) - ground.yOf(toe));
}
