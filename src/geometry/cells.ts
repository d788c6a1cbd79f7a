import { needObject } from '../core/base/arguments.ts';
import { type Contact, emptyContact, findContact } from '../core/geometry/contact.ts';
import { compilePortal, emptyPortal, type Portal } from '../core/geometry/portal.ts';
import { emptyPrism, type Prism, setHexagon, setSquare } from '../core/geometry/prism.ts';
import { needCell, needHeight, needPlan, needWidth } from './input.ts';

/** (x, y) is the north-west corner of the box around the cell, and `width` is from its west side to its east. */
export interface CellSpec {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly bottom: number;
  readonly top: number;
}

function cellOf(shape: typeof setSquare, spec: CellSpec): Prism {
  const { x, y, width, bottom, top } = needObject('A cell', spec, ['x', 'y', 'width', 'bottom', 'top']);
  const cell = shape(
    emptyPrism(),
    needPlan('x', x),
    needPlan('y', y),
    needWidth('width', width),
    needHeight('bottom', bottom),
    needHeight('top', top),
  );
  needPlan("The cell's east side", cell.x1);
  needPlan("The cell's south side", cell.y1);
  return cell;
}

/** Its width must be even. */
export function square(spec: CellSpec): Prism {
  return cellOf(setSquare, spec);
}

/** Its points are north and south, and its width must be a multiple of 4. */
export function hexagon(spec: CellSpec): Prism {
  return cellOf(setHexagon, spec);
}

/** In plan, clockwise from above. */
export function cornersOf(cell: Prism): [x: number, y: number][] {
  const { corners, xs, ys } = needCell('cell', cell);
  return Array.from({ length: corners }, (_, n) => [xs[n], ys[n]]);
}

/** What two cells share, or null if they do not touch. */
export function contactOf(a: Prism, b: Prism): Contact | null {
  const contact = emptyContact();
  return findContact(needCell('a', a), needCell('b', b), contact) === 'separated' ? null : contact;
}

/** The way from one cell into another, or null unless they share a face. */
export function portalBetween(from: Prism, to: Prism): Portal | null {
  const portal = emptyPortal();
  return compilePortal(needCell('from', from), needCell('to', to), portal) ? portal : null;
}
