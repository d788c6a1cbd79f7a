import { Refusal } from '../base/refusal.ts';
import { counted } from '../base/wording.ts';
import * as param from '../commands/params.ts';
import { defineSum } from '../commands/query.ts';
import {
  clearanceFor,
  coarsestCell,
  erodeHeadroom,
  erodeStep,
  erodeWidth,
  inferCells,
  shiftsOf,
  survivors,
  sweepWidths,
} from './erosion.ts';

/** In any unit. */
const length = (sample: string): param.Param<number> => param.number(0, 1e6, sample);
const CELL = param.number(0.0001, 1e6, 'C');

const erosion = defineSum({
  name: 'erosion',
  summary:
    'Works out what a voxel navmesh leaves of a width, or of a headroom for a height, or of a rise for a step. Any unit will do.',
  params: {
    width: param.optional(length('W')),
    radius: param.optional(length('R')),
    headroom: param.optional(length('H')),
    height: param.optional(length('H')),
    rise: param.optional(length('H')),
    step: param.optional(length('H')),
    cell: CELL,
  },
  work({ cell, ...given }) {
    const pairs = [
      ['width', 'radius', erodeWidth],
      ['headroom', 'height', erodeHeadroom],
      ['rise', 'step', erodeStep],
    ] as const;
    const [pair, another] = pairs.filter(([a, b]) => given[a] !== undefined || given[b] !== undefined);
    const [size, body] = [given[pair?.[0]], given[pair?.[1]]];
    if (another || size === undefined || body === undefined)
      throw new Refusal(
        another ? 'bad_argument' : 'missing_argument',
        'erosion needs one pair: width and radius, headroom and height, or rise and step.',
      );
    const eroded = pair[2](size, body, cell);
    const message = `${eroded.remaining} is left, which is ${counted(Number(eroded.cells.toFixed(2)), 'cell')}: ${eroded.verdict}.`;
    if (pair[0] !== 'width') return { message, ...eroded };
    const [clearance, coarsest] = [clearanceFor(body, cell), coarsestCell(size, body)];
    const advice = `It is open from a width of ${clearance.opensAt}${coarsest === null ? '' : `, or with a cell of ${coarsest}`}.`;
    return { message: `${message} ${advice}`, ...eroded, ...clearance, coarsestCell: coarsest };
  },
});

const widthSweep = defineSum({
  name: 'width_sweep',
  summary:
    'Widens an opening until a connection appears, and infers the cell size. With closed and open in place of cell, it infers it from a sweep of your own.',
  params: {
    radius: param.number(0.0001, 1e6, 'R'),
    cell: param.optional(CELL),
    from: param.optional(length('W')),
    step: param.optional(param.number(0.0001, 1e6, 'S')),
    closed: param.optional(length('W')),
    open: param.optional(length('W')),
  },
  work({ radius, cell, from = 2 * radius, step = Math.max(0.0001, radius / 1000), ...seen }) {
    const { closed, open } = cell === undefined ? seen : sweepWidths(radius, cell, from, step);
    if (closed === undefined || open === undefined)
      throw new Refusal(
        'missing_argument',
        'width_sweep needs a cell, or the widths at which it was seen closed and open.',
      );
    if (closed !== null && closed >= open)
      throw new Refusal('bad_argument', 'closed must be a smaller width than open.');
    const cells = closed === null ? [] : inferCells(radius, closed, open);
    const [first, ...rest] = cells.map(({ likely }) => likely);
    const inferred =
      first === undefined
        ? 'That does not tell the cell.'
        : `That puts the cell at ${first}${rest.length > 0 ? `, or at a finer ${rest.join(' or ')}` : ''}.`;
    return {
      message: `The connection appears at a width of ${open}. ${inferred}`,
      appears: open,
      closed,
      cell: first ?? null,
      cells,
    };
  },
});

const latticeShift = defineSum({
  name: 'lattice_shift',
  summary:
    'Proves that an opening survives wherever the lattice falls, or names a shift at which it does not.',
  params: { width: length('W'), radius: length('R'), cell: CELL },
  work({ width, radius, cell }) {
    const shifts = shiftsOf(width, cell).map((shift) => ({
      shift,
      cells: survivors(width, radius, cell, shift),
    }));
    const worst = shifts.reduce((a, b) => (b.cells < a.cells ? b : a));
    const fails = shifts.some(({ cells }) => cells > 0)
      ? `It closes when the lattice is shifted by ${worst.shift}.`
      : 'It is closed at every shift.';
    const message =
      worst.cells > 0 ? `It holds at every shift, with ${counted(worst.cells, 'cell')} at least.` : fails;
    return { message, holds: worst.cells > 0, least: worst.cells, shifts };
  },
});

export const LATTICE_SUMS = [erosion, widthSweep, latticeShift];
