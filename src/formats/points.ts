import Delaunator from 'delaunator';
import { MAX_SITE } from '../core/base/limits.ts';
import type { Question } from './question.ts';
import { chosenUnit, type Hints, isOnGlobe, metresIn, type Survey, unclear } from './survey.ts';
import type { Unit } from './units.ts';

/** Surveyed points, with y north, and the line that each came from. */
export interface Points {
  xs: number[];
  ys: number[];
  zs: number[];
  lines: number[];
}

/** The share of a step by which a rounded coordinate may miss its line of a lattice. */
const SLACK = 0.1;
/** The least share of a lattice that must have points. */
const FILLED = 0.5;
/** Points that all lie within this of each other, at what could be a longitude and latitude, are in degrees. */
const DEGREE_SPAN = 1;

interface Axis {
  low: number;
  high: number;
  /** Zero unless the values lie on evenly spaced lines. */
  count: number;
  step: number;
}

/** Points that make no ground have most likely been read from the wrong columns. */
function noGround(problem: string): Question {
  return unclear(problem, ['columns'], 'If the wrong columns were read, name x, y and z with columns:.');
}

function axisOf(values: readonly number[]): Axis {
  const sorted = Float64Array.from(new Set(values)).sort();
  const [low, high] = [sorted[0], sorted[sorted.length - 1]];
  const gaps = sorted.subarray(1).map((value, n) => value - sorted[n]);
  const usual = gaps.slice().sort()[(gaps.length - 1) >> 1];
  const steps = gaps.reduce((sum, gap) => sum + Math.round(gap / usual), 0);
  const step = (high - low) / steps;
  const isEven = sorted.every(
    (value) => Math.abs((value - low) / step - Math.round((value - low) / step)) < SLACK,
  );
  return { low, high, step, count: isEven ? steps + 1 : 0 };
}

/** Whether there is just one point at each crossing of a lattice. */
export function isLattice({ xs, ys }: Points): boolean {
  const crossings = axisOf(xs).count * axisOf(ys).count;
  return crossings === xs.length && new Set(xs.map((x, n) => `${x} ${ys[n]}`)).size === crossings;
}

/** A site on the 180th meridian has longitudes of both signs. */
export function unwrapped(longitudes: number[]): number[] {
  const wraps = longitudes.some((x) => x > 170) && longitudes.some((x) => x < -170);
  return wraps ? longitudes.map((x) => (x < 0 ? x + 360 : x)) : longitudes;
}

function latticeOf({ xs, ys, zs, lines }: Points, east: Axis, north: Axis): Float64Array {
  const values = new Float64Array(east.count * north.count).fill(Number.NaN);
  for (const [n, z] of zs.entries()) {
    const at =
      Math.round((north.high - ys[n]) / north.step) * east.count + Math.round((xs[n] - east.low) / east.step);
    if (Number.isNaN(z)) continue;
    if (!Number.isNaN(values[at]) && values[at] !== z)
      throw noGround(
        `Line ${lines[n]}: the point ${xs[n]}, ${ys[n]} has two heights, ${values[at]} and ${z}.`,
      );
    values[at] = z;
  }
  return values;
}

/** Flat triangles between the points, whose places are counted in cells. Outside their hull is void. */
function triangulated(
  places: Float64Array,
  zs: readonly number[],
  columns: number,
  rows: number,
): Float64Array {
  const { triangles } = new Delaunator(places);
  if (triangles.length === 0) throw noGround('Its points lie in one line, and ground needs an area.');
  const values = new Float64Array(columns * rows).fill(Number.NaN);
  const slack = 1e-6;
  for (let n = 0; n < triangles.length; n += 3) {
    const [a, b, c] = [...triangles.subarray(n, n + 3)]
      .map((at) => ({ x: places[2 * at], y: places[2 * at + 1], z: zs[at] }))
      .sort((p, q) => p.y - q.y);
    for (let y = Math.max(0, Math.ceil(a.y - slack)); y <= c.y + slack && y < rows; y++) {
      const crossing = (p: typeof a, q: typeof a): { x: number; z: number } => {
        const along = q.y > p.y ? Math.min(1, Math.max(0, (y - p.y) / (q.y - p.y))) : 0;
        return { x: p.x + (q.x - p.x) * along, z: p.z + (q.z - p.z) * along };
      };
      const [left, right] = [crossing(a, c), y < b.y ? crossing(a, b) : crossing(b, c)].sort(
        (p, q) => p.x - q.x,
      );
      const slope = right.x - left.x > slack ? (right.z - left.z) / (right.x - left.x) : 0;
      for (let x = Math.max(0, Math.ceil(left.x - slack)); x <= right.x + slack && x < columns; x++)
        values[y * columns + x] = left.z + (x - left.x) * slope;
    }
  }
  return values;
}

function unitOf(named: Unit | undefined, east: Axis, north: Axis, hints: Hints): Unit {
  const unit = chosenUnit(hints) ?? named;
  const mayBeDegrees = isOnGlobe([east.low, north.low]) && isOnGlobe([east.high, north.high]);
  if (unit === 'degrees' && !mayBeDegrees)
    throw unclear(
      'Its longitudes and latitudes are off the globe.',
      ['columns', 'units'],
      'Swap them with columns:, or add units:metres.',
    );
  if (
    unit === undefined &&
    mayBeDegrees &&
    !hints.cell &&
    Math.max(east.high - east.low, north.high - north.low) < DEGREE_SPAN
  )
    throw unclear(
      'Its x and y look like degrees.',
      ['units'],
      'Add units:degrees to convert them, or units:metres.',
      { units: 'degrees' },
    );
  return unit ?? 1;
}

/** Points on a lattice are its values, and any that are missing are void. Scattered points are joined by triangles. */
export function surveyOfPoints(points: Points, named: Unit | undefined, hints: Hints): Survey {
  const [east, north] = [axisOf(points.xs), axisOf(points.ys)];
  if (east.low === east.high || north.low === north.high)
    throw noGround('Its points lie in one line, and ground needs an area.');
  const unit = unitOf(named, east, north, hints);
  const latitude = (north.low + north.high) / 2;
  const crossings = east.count * north.count;
  if (crossings > 0 && points.xs.length >= crossings * FILLED) {
    const values = latticeOf(points, east, north);
    return { columns: east.count, rows: north.count, values, cell: [east.step, north.step], unit, latitude };
  }
  if (hints.cell)
    throw unclear(
      'Its points are scattered, so it has no cell size to set.',
      ['cell'],
      'Use scale: or units: in place of cell:.',
    );
  const [eastward, northward] = metresIn(unit, latitude);
  const [width, height] = [(east.high - east.low) * eastward, (north.high - north.low) * northward];
  if (!(Math.max(width, height) < 1e8)) throw noGround('Its points are further apart than any two on Earth.');
  const metres = Math.max(1, Math.max(width, height) / MAX_SITE);
  const [columns, rows] = [width, height].map((side) => Math.max(1, Math.round(side / metres)));
  const cell = [(east.high - east.low) / columns, (north.high - north.low) / rows] as const;
  const known = points.zs.flatMap((z, n) => (Number.isNaN(z) ? [] : n));
  const places = Float64Array.from(
    known.flatMap((n) => [
      (points.xs[n] - east.low) / cell[0] - 0.5,
      (north.high - points.ys[n]) / cell[1] - 0.5,
    ]),
  );
  const values = triangulated(
    places,
    known.map((n) => points.zs[n]),
    columns,
    rows,
  );
  return {
    columns,
    rows,
    values,
    cell,
    unit,
    latitude,
    notes: [[`Its ${known.length} scattered points were joined by triangles`]],
  };
}
