import { MAX_HEIGHT, MAX_SITE } from '../core/base/limits.ts';
import { Refusal } from '../core/base/refusal.ts';
import { toMm } from '../core/geometry/plane.ts';
import type { HeightGrid } from '../core/terrain/site.ts';
import { Question, tooLarge } from './question.ts';

/** Heights in metres as a file gives them, row by row from the north-west; NaN where there is no data. */
export interface Elevation {
  columns: number;
  rows: number;
  /** Metres from one value to the next, east and south. */
  cell: readonly [number, number];
  values: Float64Array | Float32Array;
}

interface Resampled extends HeightGrid {
  scale: number;
  /** The file's own height, in metres, that became 0. */
  datum: number;
}

/** Metres a side to which a larger file is shrunk unless a scale is given. */
export const COMFORTABLE_SIDE = 256;

interface Tap {
  nearest: number;
  first: number;
  weights: number[];
}

/** For each metre along an axis, the values that count towards it: a tent, which interpolates when enlarging and averages when shrinking. */
function tapsFor(count: number, metres: number): Tap[] {
  const step = count / metres;
  const radius = Math.max(1, step);
  return Array.from({ length: metres }, (_, n) => {
    const centre = (n + 0.5) * step - 0.5;
    const first = Math.max(0, Math.ceil(centre - radius));
    const length = Math.min(count - 1, Math.floor(centre + radius)) - first + 1;
    const weights = Array.from({ length }, (_unused, k) => 1 - Math.abs(first + k - centre) / radius);
    return { nearest: Math.floor((n + 0.5) * step), first, weights };
  });
}

function sample({ columns, values }: Elevation, across: Tap, down: Tap): number {
  if (Number.isNaN(values[down.nearest * columns + across.nearest])) return Number.NaN;
  let sum = 0;
  let total = 0;
  for (let row = 0; row < down.weights.length; row++) {
    const rowWeight = down.weights[row];
    for (let column = 0; column < across.weights.length; column++) {
      const columnWeight = across.weights[column];
      const value = values[(down.first + row) * columns + across.first + column];
      if (Number.isNaN(value)) continue;
      sum += value * rowWeight * columnWeight;
      total += rowWeight * columnWeight;
    }
  }
  return sum / total;
}

/** One-metre cells about a datum, which is the median height unless one is chosen. Plan and height shrink alike, so every slope keeps its angle. */
export function resample(elevation: Elevation, chosenScale?: number, chosenDatum?: number): Resampled {
  const { columns, rows, cell } = elevation;
  const longest = Math.max(columns * cell[0], rows * cell[1]);
  const scale = chosenScale ?? Math.min(1, COMFORTABLE_SIDE / longest);
  const width = Math.max(1, Math.round(columns * cell[0] * scale));
  const height = Math.max(1, Math.round(rows * cell[1] * scale));
  if (!(Math.max(width, height) <= MAX_SITE)) throw tooLarge(width, height, longest);
  const across = tapsFor(columns, width);
  const down = tapsFor(rows, height);
  const metres = new Float64Array(width * height).map((_, n) =>
    sample(elevation, across[n % width], down[Math.floor(n / width)]),
  );
  const known = metres.filter((value) => !Number.isNaN(value)).sort();
  if (known.length === 0)
    throw new Refusal('bad_elevation', 'Every cell of the file is NODATA or transparent.');
  const datum = chosenDatum ?? (known[(known.length - 1) >> 1] + known[known.length >> 1]) / 2;
  const extreme = [known[0], known[known.length - 1]].find(
    (value) => !(Math.abs(value - datum) * scale <= MAX_HEIGHT),
  );
  if (extreme !== undefined) {
    const problem = `A height of ${extreme} is over ${MAX_HEIGHT} m from the ${chosenDatum === undefined ? 'median' : 'datum'}.`;
    throw new Question(
      'bad_elevation',
      { problem, asks: ['nodata', 'zunits'] },
      'If it marks missing data, name it with nodata: or as NODATA_value. If it is not in metres, give zunits:.',
    );
  }
  return { width, height, heights: metres.map((value) => toMm((value - datum) * scale)), scale, datum };
}
