// What a voxel navmesh baker leaves of an opening. It works in any unit of length, in whole millionths of it.

type Verdict = 'closed' | 'marginal' | 'open';

export interface Erosion {
  /** Negative by as much as the two sides overlap. */
  remaining: number;
  /** The same in cells. */
  cells: number;
  verdict: Verdict;
}

const FINE = 1e6;
const fine = (length: number): number => Math.round(length * FINE);

/** One cell survives only by where it falls on the lattice, so it takes two to be open. */
function judged(remaining: number, cell: number): Erosion {
  const verdict = remaining < cell ? 'closed' : remaining < 2 * cell ? 'marginal' : 'open';
  return { remaining: remaining / FINE + 0, cells: remaining / cell + 0, verdict };
}

/** The cells that are taken off each side. */
function erodedCells(radius: number, cell: number): number {
  return Math.ceil(fine(radius) / fine(cell));
}

export function erodeWidth(width: number, radius: number, cell: number): Erosion {
  return judged(fine(width) - 2 * erodedCells(radius, cell) * fine(cell), fine(cell));
}

export function erodeHeadroom(headroom: number, height: number, cell: number): Erosion {
  return judged(fine(headroom) - erodedCells(height, cell) * fine(cell), fine(cell));
}

/** A baker rounds the body's step down. */
export function erodeStep(rise: number, step: number, cell: number): Erosion {
  return judged(Math.floor(fine(step) / fine(cell)) * fine(cell) - fine(rise), fine(cell));
}

/** The least width that a body should be given, and the least that is open once its radius has been rounded up. */
export function clearanceFor(radius: number, cell: number): { needs: number; opensAt: number } {
  return {
    needs: (2 * (fine(radius) + fine(cell))) / FINE,
    opensAt: (2 * (erodedCells(radius, cell) + 1) * fine(cell)) / FINE,
  };
}

/** The coarsest cell, in thousandths, at which a width is open; null if there is none. Not every finer one is, as the rounding of the radius comes and goes. */
export function coarsestCell(width: number, radius: number): number | null {
  const spare = fine(width) - 2 * fine(radius);
  for (let cell = Math.floor(spare / 2000); cell > 0; ) {
    if (erodeWidth(width, radius, cell / 1000).verdict === 'open') return cell / 1000;
    cell = Math.min(cell - 1, Math.floor(fine(width) / (2000 * (erodedCells(radius, cell / 1000) + 1))));
  }
  return null;
}

/** Lays an opening on a lattice, its near side `shift` past a line, and counts the cells that survive. A cell that a side cuts is solid. */
export function survivors(width: number, radius: number, cell: number, shift: number): number {
  const whole = Math.floor((fine(shift) + fine(width)) / fine(cell)) - Math.ceil(fine(shift) / fine(cell));
  return Math.max(0, whole - 2 * erodedCells(radius, cell));
}

/** The count changes only where a side crosses a line. So these shifts, on each crossing and between, stand for them all. */
export function shiftsOf(width: number, cell: number): number[] {
  const size = fine(cell);
  const crossing = (size - (fine(width) % size)) % size;
  const shifts = new Set(
    [0, crossing / 2, crossing, (crossing + size) / 2].map((shift) => Math.floor(shift) / FINE),
  );
  return [...shifts].sort((a, b) => a - b);
}

/** The first of the widths `from`, `from + step` and so on at which a connection appears. */
export function sweepWidths(
  radius: number,
  cell: number,
  from: number,
  step: number,
): { closed: number | null; open: number } {
  const widthAt = (n: number): number => (fine(from) + n * fine(step)) / FINE;
  let [low, high] = [-1, 1];
  while (survivors(widthAt(high), radius, cell, 0) === 0) high *= 2;
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (survivors(widthAt(middle), radius, cell, 0) > 0) high = middle;
    else low = middle;
  }
  return { closed: low < 0 ? null : widthAt(low), open: widthAt(high) };
}

/** The most sizes that are inferred. */
const MOST_INFERRED = 4;

/**
 * The cell sizes with which a connection would appear over `closed` and by `open`, coarsest first. With n cells taken off each side
 * it appears at 2n + 1 cells, so there is a range for each n. `likely` is the roundest number in it.
 */
export function inferCells(
  radius: number,
  closed: number,
  open: number,
): { from: number; to: number; likely: number }[] {
  const ranges = [];
  const first =
    open > 2 * radius ? Math.max(1, Math.floor(radius / (open - 2 * radius))) : Number.POSITIVE_INFINITY;
  for (let n = first; n < first + 1000 && ranges.length < MOST_INFERRED; n++) {
    const from = Math.max(Math.floor(fine(closed) / (2 * n + 1)) + 1, Math.ceil(fine(radius) / n));
    const to = Math.min(
      Math.floor(fine(open) / (2 * n + 1)),
      n > 1 ? Math.ceil(fine(radius) / (n - 1)) - 1 : Number.POSITIVE_INFINITY,
    );
    let unit = 1e12;
    while (unit > 1 && Math.floor(to / unit) * unit < from) unit /= 10;
    if (from <= to)
      ranges.push({ from: from / FINE, to: to / FINE, likely: (Math.floor(to / unit) * unit) / FINE });
  }
  return ranges;
}
