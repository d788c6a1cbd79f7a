import { needObject, needOneOf, needWhole, shown, wrong } from '../core/base/arguments.ts';
import { ContactCursor, type GridContact } from '../core/geometry/contact-cursor.ts';
import { type Address, type GridSpec, prismAt } from '../core/geometry/grid.ts';
import { type CellId, GridSet, type Member } from '../core/geometry/grid-set.ts';
import type { Point } from '../core/geometry/plane.ts';
import { emptyPrism, type Prism } from '../core/geometry/prism.ts';
import type { Span } from '../core/geometry/span.ts';
import { Tracer } from '../core/geometry/tracer.ts';
import { needHeight, needPlan, needTallness, needWidth, segmentOf } from './input.ts';

export type { GridContact };

export interface Trace {
  /** Every cell that the line touches, in order along it, with the span for which it is in that cell. */
  cells: (CellId & Span)[];
  /** Whether the whole line lies in cells that are present. */
  isCovered: boolean;
}

/** The most cells in one trace, and contacts in one list. */
const MOST = 100_000;
const LIMITS = { grids: Infinity, addresses: Infinity, work: Infinity, intervals: MOST };
const OPTIONS = ['shape', 'x', 'y', 'z', 'cellWidth', 'cellHeight', 'columns', 'rows', 'layers', 'isPresent'];

/** Grids of squares or hexagons, each under a key of the caller's. No answer depends on the order in which they were added. */
export class Grids {
  readonly #set = new GridSet();

  /** Replaces any grid under the same key. */
  add(key: string, spec: GridSpec): void {
    if (typeof key !== 'string') throw wrong('key', 'a string', key);
    needOneOf('shape', needObject('A grid', spec, OPTIONS).shape, ['square', 'hexagon']);
    needPlan('x', spec.x);
    needPlan('y', spec.y);
    needHeight('z', spec.z);
    needWidth('cellWidth', spec.cellWidth);
    needTallness('cellHeight', spec.cellHeight);
    if (spec.isPresent !== undefined && typeof spec.isPresent !== 'function')
      throw wrong('isPresent', 'a function', spec.isPresent);
    this.#set.add(key, spec);
  }

  /** Returns false if there was no such grid. */
  remove(key: string): boolean {
    return this.#set.remove(key);
  }

  /** It takes the cells of a trace or a contact as they are. */
  cellAt(address: Address & { key: string }): Prism {
    const { grid } = this.#member(needObject('An address', address).key);
    needWhole('column', address.column, 0, grid.spec.columns - 1);
    needWhole('row', address.row, 0, grid.spec.rows - 1);
    needWhole('layer', address.layer, 0, grid.spec.layers - 1);
    return prismAt(grid, address, emptyPrism());
  }

  trace(from: Point, to: Point): Trace {
    const tracer = new Tracer();
    if (tracer.trace(this.#set, segmentOf(from, to), LIMITS) !== 'complete')
      throw new RangeError(`That line touches more than the limit of ${MOST} cells.`);
    return {
      cells: tracer.intervals.map(({ cell, first, last }) => ({ ...cell, first, last })),
      isCovered: tracer.isCovered,
    };
  }

  /** The cells of different grids that touch or overlap: all, or those of one grid. */
  contacts(key?: string): GridContact[] {
    const cursor = new ContactCursor();
    cursor.begin(this.#set, key === undefined ? key : this.#member(key).key);
    cursor.advance(Infinity, MOST + 1);
    if (cursor.count > MOST)
      throw new RangeError(`Those grids have more than the limit of ${MOST} contacts.`);
    return cursor.contacts.slice(0, cursor.count);
  }

  #member(key: string): Member {
    const member = this.#set.get(key);
    if (!member) throw new RangeError(`There is no grid ${shown(key)}.`);
    return member;
  }
}
