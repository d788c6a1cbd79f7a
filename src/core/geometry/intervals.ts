import { type CellId, compareKeys, emptyCellId } from './grid-set.ts';
import { compareMoments, END, type Moment, START } from './moment.ts';
import { emptySpan, type Span } from './span.ts';

/** The closed stretch of a segment that lies in one cell. */
export interface Interval extends Span {
  readonly cell: CellId;
  /** The set's stamp when the cell's grid last changed. */
  changed: number;
  /** Shared by intervals that cover the segment at the same time. It does not make their cells neighbours. */
  group: number;
}

export function emptyInterval(): Interval {
  const { first, last } = emptySpan();
  return { first, last, cell: emptyCellId(), changed: 0, group: 0 };
}

function compareSpans(a: Span, b: Span): number {
  return compareMoments(a.first, b.first) || compareMoments(a.last, b.last);
}

function compareCells(a: CellId, b: CellId): number {
  return compareKeys(a.key, b.key) || a.layer - b.layer || a.row - b.row || a.column - b.column;
}

function isBefore(a: Interval, b: Interval): boolean {
  return (compareSpans(a, b) || compareCells(a.cell, b.cell)) < 0;
}

/** Puts an interval in a heap at `from`, or as far below that as it belongs. */
function sink(heap: Interval[], size: number, from: number, interval: Interval): void {
  let at = from;
  for (let child = 2 * at + 1; child < size; child = 2 * at + 1) {
    if (child + 1 < size && isBefore(heap[child], heap[child + 1])) child++;
    if (!isBefore(interval, heap[child])) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = interval;
}

/** A heap sort, because the built-in one allocates and cannot stop at `count`. */
export function sortIntervals(intervals: Interval[], count: number): void {
  for (let n = (count >> 1) - 1; n >= 0; n--) sink(intervals, count, n, intervals[n]);
  for (let size = count - 1; size > 0; size--) {
    const moved = intervals[size];
    intervals[size] = intervals[0];
    sink(intervals, size, 0, moved);
  }
}

/** Numbers sorted intervals. One that begins just as all before it end starts a new group, unless it repeats the last. */
export function groupIntervals(intervals: readonly Interval[], count: number): void {
  let reach: Moment = START;
  let group = 0;
  for (let n = 0; n < count; n++) {
    const interval = intervals[n];
    if (n > 0 && compareMoments(interval.first, reach) >= 0 && compareSpans(interval, intervals[n - 1]) !== 0)
      group++;
    if (compareMoments(interval.last, reach) > 0) reach = interval.last;
    interval.group = group;
  }
}

/** Whether sorted intervals leave no gap from one end of the segment to the other. */
export function coversSegment(intervals: readonly Interval[], count: number, onlyPresent: boolean): boolean {
  let reach: Moment = START;
  for (let n = 0; n < count; n++) {
    const interval = intervals[n];
    if (onlyPresent && !interval.cell.present) continue;
    if (compareMoments(interval.first, reach) > 0) return false;
    if (compareMoments(interval.last, reach) > 0) reach = interval.last;
  }
  return compareMoments(reach, END) === 0;
}
