import { needArray, needObject, needWhole, wrong } from '../core/base/arguments.ts';
import type { Point } from '../core/geometry/plane.ts';
import type { Portal } from '../core/geometry/portal.ts';
import type { Prism } from '../core/geometry/prism.ts';
import { HEIGHT_LIMIT, PLAN_LIMIT, type Segment } from '../core/geometry/segment.ts';
import type { Sweep } from '../core/geometry/sweep.ts';

// Checks of a caller's input. The core's geometry only answers "no" for a number that is out of its range; these throw an error that names it.

/** An upright cylinder. */
export interface Body {
  readonly radius: number;
  readonly height: number;
}

/** A body whose foot goes in a straight line. With no `to`, it stands still. */
export interface Move extends Body {
  readonly from: Point;
  readonly to?: Point;
}

const MM = 'millimetres';

export const needPlan = (name: string, value: number): number =>
  needWhole(name, value, -PLAN_LIMIT, PLAN_LIMIT, MM);
export const needHeight = (name: string, value: number): number =>
  needWhole(name, value, -HEIGHT_LIMIT, HEIGHT_LIMIT, MM);
export const needWidth = (name: string, value: number): number =>
  needWhole(name, value, 1, 2 * PLAN_LIMIT, MM);
export const needTallness = (name: string, value: number): number =>
  needWhole(name, value, 1, 2 * HEIGHT_LIMIT, MM);

export function needPoint(name: string, point: Point): Point {
  if (needArray(name, point).length !== 3) throw new TypeError(`${name} must be [x, y, z].`);
  return [
    needPlan(`The x of ${name}`, point[0]),
    needPlan(`The y of ${name}`, point[1]),
    needHeight(`The z of ${name}`, point[2]),
  ];
}

export function needBody(body: Body): Body {
  const { radius, height } = needObject('A body', body);
  return { radius: needWidth('radius', radius), height: needTallness('height', height) };
}

export function segmentOf(from: Point, to: Point): Segment {
  const [[x0, y0, z0], [x1, y1, z1]] = [needPoint('from', from), needPoint('to', to)];
  return { x0, y0, z0, x1, y1, z1 };
}

export function sweepOf(move: Move): Sweep {
  const { from, to = from } = needObject('A move', move);
  return { ...segmentOf(from, to), ...needBody(move) };
}

export function needCell(name: string, cell: Prism): Prism {
  if (!(cell?.xs instanceof Int32Array)) throw wrong(name, 'a cell from square, hexagon or cellAt', cell);
  return cell;
}

export function needPortal(name: string, portal: Portal): Portal {
  if (typeof portal?.maxRadius !== 'number') throw wrong(name, 'a portal from portalBetween', portal);
  return portal;
}
