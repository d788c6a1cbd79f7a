import { type Body, overhang } from './body.ts';

/** The number of the step from one cell to a neighbour, or to itself: 0 to 8, in reading order. */
export function stepNumber(width: number, from: number, to: number): number {
  const south = to - from > 1 ? 1 : to - from < -1 ? -1 : 0;
  return 4 + 3 * south + (to - from - south * width);
}

/** The cells that a machine's body passes over in each step, as offsets from the cell that the step begins on. */
export interface StepCells {
  /** All of them, in reading order. */
  swept: Int32Array;
  /** Those that it does not stand in before the step. */
  front: Int32Array;
  /** Those that it stands in neither before nor after: two for a diagonal. */
  brushed: Int32Array;
  /** Those that it stands in after the step and did not before. */
  entered: Int32Array;
}

function cellsOfStep(body: Body, width: number, east: number, south: number): StepCells {
  const { cells } = body;
  const [swept, front, brushed]: number[][] = [[], [], []];
  const isUnder = (x: number, y: number): boolean => x >= 0 && x < cells && y >= 0 && y < cells;
  for (let y = Math.min(0, south); y < cells + Math.max(0, south); y++) {
    for (let x = Math.min(0, east); x < cells + Math.max(0, east); x++) {
      const offset = (y - overhang(body)) * width + x - overhang(body);
      swept.push(offset);
      if (!isUnder(x, y) && (y < 0 || y >= cells)) front.push(offset);
      if (!isUnder(x, y) && !isUnder(x - east, y - south)) brushed.push(offset);
    }
  }
  for (let y = 0; east !== 0 && y < cells; y++)
    front.push((y - overhang(body)) * width + (east < 0 ? -1 : cells) - overhang(body));
  return {
    swept: Int32Array.from(swept),
    front: Int32Array.from(front),
    brushed: Int32Array.from(brushed),
    entered: Int32Array.from(front.filter((offset) => !brushed.includes(offset))),
  };
}

/** By `stepNumber`, in a graph of this width. */
export function stepCellsOf(body: Body, width: number): StepCells[] {
  return Array.from({ length: 9 }, (_, n) => cellsOfStep(body, width, (n % 3) - 1, Math.floor(n / 3) - 1));
}
