import { emptyPrism, hexagonTip, type Prism, setHexagon, setSquare } from './prism.ts';
import { type Box, HEIGHT_LIMIT, isOnSite, PLAN_LIMIT } from './segment.ts';

/** A cell's place in its grid, each counted from 0. */
export interface Address {
  column: number;
  row: number;
  layer: number;
}

/** Lengths are whole millimetres. Odd rows of hexagons are set half a cell to the east. */
export interface GridSpec {
  readonly shape: 'square' | 'hexagon';
  /** The low corner of the box around the first cell. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** Between opposite sides of a cell. */
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly columns: number;
  readonly rows: number;
  readonly layers: number;
  /** Makes the grid sparse. It is asked only about addresses in the grid, and must not run a trace. */
  readonly isPresent?: (column: number, row: number, layer: number) => boolean;
}

/** Where a grid's cells lie. As a box, it is the bounds of them all. */
export interface Grid extends Box {
  readonly spec: GridSpec;
  /** A cell's extent from north to south, the distance between rows, and the shift of the odd ones. */
  readonly cellDepth: number;
  readonly pitch: number;
  readonly stagger: number;
}

function setCell(out: Prism, spec: GridSpec, x0: number, y0: number, bottom: number): Prism {
  return spec.shape === 'square'
    ? setSquare(out, x0, y0, spec.cellWidth, bottom, bottom + spec.cellHeight)
    : setHexagon(out, x0, y0, spec.cellWidth, bottom, bottom + spec.cellHeight);
}

/** Throws a RangeError for a cell that cannot be halved exactly, or a grid that is empty or off the site. */
export function layOut(spec: GridSpec): Grid {
  const { x, y, z, cellWidth, cellHeight, columns, rows, layers } = spec;
  if (!(cellHeight > 0 && cellHeight % 2 === 0))
    throw new RangeError(
      `A cell's height must be a positive, even number of millimetres, not ${cellHeight}.`,
    );
  if (![columns, rows, layers].every((count) => Number.isInteger(count) && count > 0))
    throw new RangeError(
      `A grid needs a whole number of cells each way, not ${columns} x ${rows} x ${layers}.`,
    );
  const cellDepth = setCell(emptyPrism(), spec, 0, 0, 0).y1;
  const pitch = spec.shape === 'square' ? cellDepth : cellDepth - hexagonTip(cellWidth);
  const stagger = spec.shape === 'square' || rows === 1 ? 0 : cellWidth / 2;
  const x1 = x + columns * cellWidth + stagger;
  const y1 = y + (rows - 1) * pitch + cellDepth;
  const top = z + layers * cellHeight;
  if (!isOnSite(x, y, z) || !isOnSite(x1, y1, top))
    throw new RangeError(
      `A grid from ${x},${y},${z} to ${x1},${y1},${top} is not on whole millimetres within ${PLAN_LIMIT} of the origin in plan, and ${HEIGHT_LIMIT} in height.`,
    );
  return { x0: x, y0: y, x1, y1, bottom: z, top, spec: { ...spec }, cellDepth, pitch, stagger };
}

export function prismAt(grid: Grid, address: Address, out: Prism): Prism {
  const { spec } = grid;
  const x0 = grid.x0 + address.column * spec.cellWidth + (address.row & 1) * grid.stagger;
  return setCell(
    out,
    spec,
    x0,
    grid.y0 + address.row * grid.pitch,
    grid.bottom + address.layer * spec.cellHeight,
  );
}

export function isPresentAt(grid: Grid, address: Address): boolean {
  const { isPresent } = grid.spec;
  return isPresent === undefined || isPresent(address.column, address.row, address.layer);
}
