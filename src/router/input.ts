import {
  isBetween,
  needArray,
  needNumber,
  needObject,
  needOneOf,
  needWhole,
  wrong,
} from '../core/base/arguments.ts';
import { MAX_HEIGHT, MAX_SITE } from '../core/base/limits.ts';
import { AMPLE_HEADROOM } from '../core/decks/surfaces.ts';
import { toMetres, toMm } from '../core/geometry/plane.ts';
import { gradeOf } from '../core/geometry/slope.ts';
import type { Body } from '../core/routing/body.ts';
import type { Mover, Rows } from './types.ts';

// Checks a caller's numbers, and turns them into the graph's whole ones. A tile is a metre of the graph.

/** The graph's costs are in hundredths. */
export const UNIT = 100;
/** A step, and a lower bound, must fit in 32 bits. */
const MAX_COST = 1000;
/** In place of a cost: nothing can stand there. */
export const SHUT = 0;
const MAX_SIZE = 8;
const MAX_MOVER_HEIGHT = 50;
/** Millimetres: the step on or off a deck, and the radius of a mover that uses them. */
export const DECK_STEP = 300;
const WALKER_RADIUS = 225;

/** How one sort of number is checked and stored. */
export interface Reader {
  must: string;
  /** Undefined for a value that it cannot take. */
  read(value: unknown): number | undefined;
}

export const KIND: Reader = {
  must: 'a whole number of 32 bits',
  // Tiled's ids are unsigned, and Phaser's empty tile is -1.
  read: (value) => (isBetween(value, -(2 ** 31), 2 ** 32 - 1) && Number.isInteger(value) ? value : undefined),
};

export const HEIGHT: Reader = {
  must: `a number from ${-MAX_HEIGHT} to ${MAX_HEIGHT}`,
  read: (value) => (isBetween(value, -MAX_HEIGHT, MAX_HEIGHT) ? toMm(value) : undefined),
};

export const COST: Reader = {
  must: `a number from ${1 / UNIT} to ${MAX_COST}, or Infinity`,
  read: (value) =>
    value === Infinity ? SHUT : isBetween(value, 1 / UNIT, MAX_COST) ? Math.round(value * UNIT) : undefined,
};

export function need(name: string, value: unknown, { must, read }: Reader): number {
  const number = read(value);
  if (number === undefined) throw wrong(name, must, value);
  return number;
}

/** Rows that have been checked, one after another. */
export interface Block {
  width: number;
  depth: number;
  values: Float64Array;
}

export function readRows(name: string, rows: Rows, reader: Reader): Block {
  const lengthOf = (y: number): number => {
    if (typeof rows[y]?.length !== 'number') throw wrong(`${name}[${y}]`, 'a row of numbers', rows[y]);
    return rows[y].length;
  };
  const depth = needArray(name, rows).length;
  const width = depth > 0 ? lengthOf(0) : 0;
  if (width === 0) throw new RangeError(`${name} is empty.`);
  if (Math.max(width, depth) > MAX_SITE)
    throw new RangeError(`${name} is ${width} x ${depth} tiles, and the limit is ${MAX_SITE} a side.`);
  const values = new Float64Array(width * depth);
  for (let y = 0; y < depth; y++) {
    if (lengthOf(y) !== width)
      throw new RangeError(
        `${name}[${y}] has a length of ${rows[y].length}, but the first row has ${width}.`,
      );
    for (let x = 0; x < width; x++)
      values[y * width + x] = reader.read(rows[y][x]) ?? need(`${name}[${y}][${x}]`, rows[y][x], reader);
  }
  return { width, depth, values };
}

const OPTIONS = ['size', 'height', 'climb', 'decks', 'diagonals', 'cornerCutting'];

/** What `mover` leaves out is taken from `usual`. */
export function bodyOf(mover: Mover, usual: Mover): Body {
  needObject('A mover', mover, OPTIONS);
  const flag = (name: 'decks' | 'diagonals' | 'cornerCutting', otherwise: boolean): boolean =>
    needOneOf(name, mover[name] ?? usual[name] ?? otherwise, [true, false]);
  const cells = needWhole('size', mover.size ?? usual.size ?? 1, 1, MAX_SIZE);
  const height = toMm(needNumber('height', mover.height ?? usual.height ?? 1.8, 0.1, MAX_MOVER_HEIGHT));
  const decks = flag('decks', height <= AMPLE_HEADROOM);
  if (decks && height > AMPLE_HEADROOM)
    throw wrong(
      'The height of a mover that uses decks',
      `${toMetres(AMPLE_HEADROOM)} or less`,
      toMetres(height),
    );
  const climb = needNumber('climb', mover.climb ?? usual.climb ?? 0.5, 0, Infinity);
  const rise = toMm(Math.min(climb, 2 * MAX_HEIGHT));
  return {
    cells,
    radius: decks ? WALKER_RADIUS : 500,
    height,
    degrees: gradeOf(rise, 1000),
    rise,
    diagonalRise: rise,
    twist: rise,
    deckStep: decks ? DECK_STEP : -1,
    weaves: true,
    diagonals: flag('diagonals', false),
    cutsCorners: flag('cornerCutting', false),
  };
}
