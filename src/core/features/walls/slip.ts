import { grow, type Plan, type Rect, rectAt, union } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { columnIndex, Ground } from '../../state/terrain.ts';
import { type Level, regrade } from '../../terrain/earthworks.ts';
import { reshaped } from '../../traffic/reshaping.ts';
import { PARCEL, restingPlace } from './settling.ts';
import { slippingWalls, type Wall, widthOf } from './stability.ts';
import { Cell, GroundWindow, reachAround } from './window.ts';

/** The share of a sheer wall's height that breaks from its edge, and the millimetres that any crest loses. */
const SCAR = { share: 0.5, least: 600 };
/** Millimetres above the slope of loose ground at which a scar ends. */
const LIP = 1000;
/** Metres around a built-on toe within which the rock that falls on it is set down. */
const DEFLECTED = 24;

/** A level, and the height of the undisturbed rock under it. */
export interface Slipped extends Level {
  intact: number;
}

/** What walls that are too steep will do. */
export interface Slip {
  /** The cells that give way first, and a rect around them. */
  crests: Plan[];
  rect: Rect;
  /** Each cell that ends up changed, and a rect around them. */
  levels: Slipped[];
  zone: Rect;
  tonnes: number;
}

export function boundsOfCells(cells: readonly Plan[]): Rect {
  return cells.reduce((rect: Rect, cell) => union(rect, rectAt(cell)), rectAt(cells[0]));
}

function isOpen({ flags }: GroundWindow, cell: number): boolean {
  return (flags[cell] & (Cell.Solid | Cell.Built)) === Cell.Solid;
}

/** Where a wall's rock lands: at its toe, or if that is built on, on the nearest low ground that is not. -1 if there is none. */
function landingOf(ground: GroundWindow, { crest, toe }: Wall): number {
  const [x, y] = [ground.xOf(toe), ground.yOf(toe)];
  const most = Math.max(ground.heights[crest] - ground.face, ground.heights[toe] + 1);
  for (let out = 0; out <= DEFLECTED; out++) {
    for (let dy = -out; dy <= out; dy++) {
      for (let dx = -out; dx <= out; dx += Math.abs(dy) === out ? 1 : 2 * out) {
        const cell = ground.cellAt(x + dx, y + dy);
        if (cell >= 0 && isOpen(ground, cell) && ground.heights[cell] < most) return cell;
      }
    }
  }
  return -1;
}

/** Breaks a wedge off each wall, a parcel from each in turn, and lets it roll from the toe. Returns the cells that changed. */
function collapse(ground: GroundWindow, walls: readonly Wall[]): Set<number> {
  const { heights } = ground;
  const { repose } = ground.beds;
  const changed = new Set<number>();
  const takes = (cell: number): boolean => isOpen(ground, cell);
  let scars = walls.map((wall) => {
    const { crest, toe, strain } = wall;
    const gap = widthOf(ground, wall);
    const depth = SCAR.least + (heights[crest] - heights[toe]) * SCAR.share * (1 - 1 / strain);
    return { crest, toe: landingOf(ground, wall), floor: heights[crest] - depth, lead: LIP + gap * repose };
  });
  while (scars.length > 0) {
    scars = scars.filter(({ crest, toe, floor, lead }) => {
      if (toe < 0 || heights[crest] <= floor || heights[crest] - heights[toe] <= lead) return false;
      ground.setHeight(crest, heights[crest] - PARCEL);
      const rest = restingPlace(ground, toe, takes);
      heights[rest] += PARCEL;
      changed.add(crest).add(rest);
      return true;
    });
  }
  return changed;
}

/** Lets the walls near a rect slip in a window, until all that they have touched is stable. `given` go first, in place of those that are too steep. */
export function slipIn(ground: GroundWindow, near: Rect, given?: readonly Wall[]): Slip | undefined {
  const place = (cell: number): Plan => ground.placeOf(cell);
  const [heights, intact] = [ground.heights.slice(), ground.intact.slice()];
  const first = given ?? slippingWalls(ground, near);
  const moved = new Set<number>();
  let zone = near;
  for (
    let changed = collapse(ground, first);
    changed.size > 0;
    changed = collapse(ground, slippingWalls(ground, zone))
  ) {
    for (const cell of changed) moved.add(cell);
    zone = union(zone, boundsOfCells([...changed].map(place)));
  }
  if (moved.size === 0) return undefined;
  let grams = 0;
  for (const cell of moved) {
    if (ground.heights[cell] < heights[cell])
      grams += ground.beds.sum(
        ground.beds.mass,
        ground.columns[cell],
        intact[cell],
        heights[cell],
        ground.heights[cell],
      );
  }
  const crests = first.map(({ crest }) => place(crest));
  const levels = [...moved].map(
    (cell): Slipped => ({
      x: ground.xOf(cell),
      y: ground.yOf(cell),
      height: ground.heights[cell],
      intact: ground.intact[cell],
    }),
  );
  return {
    crests,
    rect: boundsOfCells(crests),
    levels,
    zone: boundsOfCells([...moved].map(place)),
    tonnes: Math.round(grams / 1e6),
  };
}

/** The ground that bears on a rect, with these changes made. Undefined if none of it is high enough to be a wall. */
export function groundAround(
  mine: Mine,
  near: Rect,
  levels: readonly Level[] = [],
  reaches = 1,
): GroundWindow | undefined {
  const reach = reachAround(mine, near, levels);
  return reach > 0 ? new GroundWindow(mine, grow(near, reaches * reach)).suppose(levels) : undefined;
}

/** The same for a slip. A scar is as wide as its wall, and may leave another wall behind it. */
export function groundForSlip(
  mine: Mine,
  near: Rect,
  levels: readonly Level[] = [],
): GroundWindow | undefined {
  return groundAround(mine, near, levels, 2);
}

/** What the walls near a rect would do if these changes were made; undefined if they would stand. It changes nothing. */
export function slipNear(mine: Mine, near: Rect, levels: readonly Level[] = []): Slip | undefined {
  const ground = groundForSlip(mine, near, levels);
  return ground && slipIn(ground, near);
}

/** Every litre that falls comes to rest as fill, so the ledger is as it was. */
export function applySlip(mine: Mine, { levels, zone }: Slip): void {
  const { terrain } = mine.world;
  for (const level of levels) {
    regrade(mine, level, Ground.Cut);
    terrain.fill[columnIndex(terrain, level.x, level.y)] = level.height - level.intact;
  }
  reshaped(mine, zone);
}
