import { AddressRange } from './address-range.ts';
import { prismAt } from './grid.ts';
import { type GridSet, identify, type Member } from './grid-set.ts';
import { coversSegment, emptyInterval, groupIntervals, type Interval, sortIntervals } from './intervals.ts';
import { emptyPrism, keepOver } from './prism.ts';
import { boundsOver, emptyBox, isSegment, keepInBox, type Segment } from './segment.ts';
import { copySpan, emptySpan, keepBetween, WHOLE } from './span.ts';

/** The most that a trace may take on; NaN allows nothing. `work` bounds grids and addresses added together. */
export interface TraceLimits {
  readonly grids: number;
  readonly addresses: number;
  readonly work: number;
  readonly intervals: number;
}

export type TraceStatus =
  'complete' | 'invalid' | 'grid_limit' | 'address_limit' | 'work_limit' | 'interval_limit';

/** Finds the cells that a segment passes through or touches. It holds the answer until the next trace. */
export class Tracer {
  /** The first `count`, in order along the segment. There are none unless the trace was complete. */
  readonly intervals: Interval[] = [];
  count = 0;
  /** Whether every point of the segment is in some address, and whether in some cell that is present. */
  isAddressed = false;
  isCovered = false;
  /** The work done, also by a trace that was stopped. */
  grids = 0;
  addresses = 0;
  /** The set's stamp at the time. */
  stamp = 0;
  private readonly candidates: number[] = [];
  private readonly inGrid = emptySpan();
  private readonly inLayer = emptySpan();
  private readonly inRow = emptySpan();
  private readonly inCell = emptySpan();
  private readonly box = emptyBox();
  private readonly range = new AddressRange();
  private readonly prism = emptyPrism();

  trace(set: GridSet, segment: Segment, limits: TraceLimits): TraceStatus {
    const { members } = set;
    const { intervals } = this;
    this.count = this.grids = this.addresses = 0;
    this.stamp = set.stamp;
    let status = isSegment(segment) ? this.findGrids(members, segment, limits) : 'invalid';
    for (let n = 0; n < this.grids && status === 'complete'; n++) {
      status = this.traceGrid(members[this.candidates[n]], segment, limits);
    }
    if (status !== 'complete') this.count = 0;
    sortIntervals(intervals, this.count);
    groupIntervals(intervals, this.count);
    this.isAddressed = coversSegment(intervals, this.count, false);
    this.isCovered = coversSegment(intervals, this.count, true);
    return status;
  }

  private findGrids(members: readonly Member[], segment: Segment, limits: TraceLimits): TraceStatus {
    for (let n = 0; n < members.length; n++) {
      if (!keepInBox(copySpan(this.inGrid, WHOLE), segment, members[n].grid)) continue;
      if (!(this.grids < limits.grids)) return 'grid_limit';
      if (!(this.grids < limits.work)) return 'work_limit';
      this.candidates[this.grids++] = n;
    }
    return 'complete';
  }

  /** Narrows to a layer and then to a row, so that the work follows the segment and not the box around it. */
  private traceGrid(member: Member, segment: Segment, limits: TraceLimits): TraceStatus {
    const { inGrid, inLayer, inRow, box, range } = this;
    const { grid } = member;
    const { cellHeight } = grid.spec;
    keepInBox(copySpan(inGrid, WHOLE), segment, grid);
    range.cover(grid, boundsOver(box, inGrid, segment));
    const { lastLayer } = range;
    for (let { layer } = range; layer <= lastLayer; layer++) {
      const bottom = grid.bottom + layer * cellHeight;
      if (!keepBetween(copySpan(inLayer, inGrid), segment.z0, segment.z1, bottom, bottom + cellHeight, false))
        continue;
      range.cover(grid, boundsOver(box, inLayer, segment));
      const { lastRow } = range;
      for (let { row } = range; row <= lastRow; row++) {
        const north = grid.y0 + row * grid.pitch;
        if (
          !keepBetween(copySpan(inRow, inLayer), segment.y0, segment.y1, north, north + grid.cellDepth, false)
        )
          continue;
        range.cover(grid, boundsOver(box, inRow, segment));
        range.layer = layer;
        range.row = row;
        const status = this.traceRow(member, segment, limits);
        if (status !== 'complete') return status;
      }
    }
    return 'complete';
  }

  private traceRow(member: Member, segment: Segment, limits: TraceLimits): TraceStatus {
    const { range, inCell, intervals } = this;
    for (; range.column <= range.lastColumn; range.column++) {
      if (!(this.addresses < limits.addresses)) return 'address_limit';
      if (!(this.grids + this.addresses < limits.work)) return 'work_limit';
      this.addresses++;
      if (!keepOver(copySpan(inCell, this.inRow), segment, prismAt(member.grid, range, this.prism))) continue;
      if (!(this.count < limits.intervals)) return 'interval_limit';
      if (this.count === intervals.length) intervals.push(emptyInterval());
      const interval = intervals[this.count++];
      copySpan(interval, inCell);
      identify(interval.cell, member, range);
      interval.changed = member.changed;
    }
    return 'complete';
  }
}
