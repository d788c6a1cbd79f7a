import { needArray, needObject } from '../core/base/arguments.ts';
import { sweepFits } from '../core/geometry/clearance.ts';
import { CorridorCursor, type Corridor as Way } from '../core/geometry/corridor.ts';
import { type Portal, admits as portalAdmits } from '../core/geometry/portal.ts';
import type { Prism } from '../core/geometry/prism.ts';
import type { Box } from '../core/geometry/segment.ts';
import { emptySpan, type Span } from '../core/geometry/span.ts';
import { sweepHitsBox } from '../core/geometry/sweep.ts';
import { traverse } from '../core/geometry/traversal.ts';
import { portalBetween } from './cells.ts';
import {
  type Body,
  type Move,
  needBody,
  needCell,
  needHeight,
  needPlan,
  needPoint,
  needPortal,
  sweepOf,
} from './input.ts';

export type Corridor = Omit<Way, 'maxCost'>;

/** `length` is in space, with each leg rounded up to a millimetre. `cell` and `leg` say where it fails, counted from 0. */
export type CorridorCheck = { clear: true; length: number } | { clear: false; cell: number; leg: number };

export function admits(portal: Portal, body: Body): boolean {
  const { radius, height } = needBody(body);
  return portalAdmits(needPortal('portal', portal), radius, height);
}

/** Whether a body penetrates a box, which may be flat like a wall or a floor. Touching is no hit. */
export function hitsBox(move: Move, box: Box): boolean {
  needObject('A box', box);
  const [x0, y0, x1, y1] = (['x0', 'y0', 'x1', 'y1'] as const).map((side) => needPlan(side, box[side]));
  const [bottom, top] = [needHeight('bottom', box.bottom), needHeight('top', box.top)];
  if (x1 < x0 || y1 < y0 || top < bottom)
    throw new RangeError("A box's x1, y1 and top must be no less than its x0, y0 and bottom.");
  return sweepHitsBox(sweepOf(move), x0, y0, x1, y1, bottom, top);
}

/** Whether a body stays inside a cell, apart from reaching through up to two of its portals. */
export function fitsIn(move: Move, cell: Prism, portals: readonly Portal[] = []): boolean {
  if (needArray('portals', portals).length > 2)
    throw new RangeError(`fitsIn takes two portals at most, not ${portals.length}.`);
  const [first = null, second = null] = portals.map((portal, n) => needPortal(`portals[${n}]`, portal));
  return sweepFits(needCell('cell', cell), sweepOf(move), first, second, 'none');
}

/** When a body goes through the face between two cells, or null if it does not. Whether it clears the jambs is for `checkCorridor`. */
export function crossingOf(move: Move, from: Prism, to: Prism): Span | null {
  const [sweep, portal, span] = [sweepOf(move), portalBetween(from, to), emptySpan()];
  return portal && traverse(portal, from, to, sweep, span) ? span : null;
}

/** Whether a body can follow waypoints through a list of cells, each of which shares a face with the next. */
export function checkCorridor(corridor: Corridor): CorridorCheck {
  const { cells, waypoints, flanks } = needObject('A corridor', corridor, [
    'cells',
    'waypoints',
    'radius',
    'height',
    'flanks',
  ]);
  needBody(corridor);
  for (const [n, cell] of needArray('cells', cells).entries()) needCell(`cells[${n}]`, cell);
  for (const [n, cell] of needArray('flanks', flanks ?? []).entries()) needCell(`flanks[${n}]`, cell);
  for (const [n, point] of needArray('waypoints', waypoints).entries()) needPoint(`waypoints[${n}]`, point);
  if (cells.length < 1 || waypoints.length < 2)
    throw new RangeError('A corridor needs at least one cell and two waypoints.');
  const cursor = new CorridorCursor();
  cursor.begin({ ...corridor, maxCost: Number.MAX_SAFE_INTEGER });
  return cursor.advance(Infinity) === 'complete'
    ? { clear: true, length: cursor.cost }
    : { clear: false, cell: cursor.cell, leg: cursor.leg };
}
