// Costs are whole numbers, so that they add exactly and two routes of equal cost really tie.
// A step costs its length in LENGTH units times the cost of the node entered, which in a mine is in tenths.

/** One metre. 6726 / 4756 is the square root of two to 7e-8, and both halve exactly. */
export const STRAIGHT = 4756;
export const DIAGONAL = 6726;
/** The cost of one metre of level ground. */
export const METRE = STRAIGHT * 10;

/** A cost for each node. A mine's fit in a byte, which keeps its searches in the processor's cache. */
export type Costs = Uint8Array | Int32Array;

export function tenths(cost: number): number {
  return Math.round(cost * 10);
}

/** The length of a step whose offsets are given in quarter metres. */
export function stepLength(dx: number, dy: number): number {
  if (Math.abs(dx) === Math.abs(dy)) return Math.ceil((Math.abs(dx) * DIAGONAL) / 4);
  return Math.ceil((Math.sqrt(dx * dx + dy * dy) * STRAIGHT) / 4);
}
