import { counted } from '../core/base/wording.ts';
import type { Note } from './question.ts';
import { type Hints, unclear } from './survey.ts';

// Missing data that a file writes as a number, without saying which number.

/** What most programs write for a missing height. */
export const USUAL_NODATA = -9999;
/** Runs of nines, and the ends of the ranges of whole numbers. */
const MARKS = new Set([
  ...[999, 9999, 99_999, 999_999, 32_767, 2 ** 31 - 1].flatMap((mark) => [mark, -mark]),
  ...[-32_768, 65_535, -(2 ** 31), 2 ** 32 - 1],
]);
/** The ends of the ranges of floats lie beyond this, however they are rounded. */
const HUGE = 1e30;
/** How far a value must lie from every other to be doubted: in metres, and in times the relief of the rest. */
const FAR = { metres: 500, reliefs: 3 };
/** The same for zero, with which many programs fill what lies outside the data. */
const FAR_ZERO = { metres: 50, reliefs: 1 };
/** The most values that are tried as marks of missing data. Each costs a pass over the file. */
const MOST_MARKS = 4;

type Values = Float32Array | Float64Array | number[];

interface End {
  value: number;
  /** To the nearest other value. */
  gap: number;
  /** Of all the other values. */
  relief: number;
}

export function isHuge(value: number): boolean {
  return Math.abs(value) >= HUGE;
}

/** The lowest value and the highest; none if all are alike. */
function endsOf(values: Values): End[] {
  let [low, nextLow, nextHigh, high] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let n = 0; n < values.length; n++) {
    const value = values[n];
    if (value < nextLow && value !== low) [low, nextLow] = value < low ? [value, low] : [low, value];
    if (value > nextHigh && value !== high) [high, nextHigh] = value > high ? [value, high] : [high, value];
  }
  if (!(low < high)) return [];
  return [
    { value: low, gap: nextLow - low, relief: high - nextLow },
    { value: high, gap: high - nextHigh, relief: nextHigh - low },
  ];
}

/** Makes void the values that are gaps, and returns how many there were. */
function erase(values: Values, isGap: (value: number) => boolean): number {
  let count = 0;
  for (let n = 0; n < values.length; n++) {
    if (!isGap(values[n])) continue;
    values[n] = Number.NaN;
    count++;
  }
  return count;
}

const shown = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(7)));

/**
 * Makes void, in place, the value that `nodata` names and the well-known marks that lie far from the ground. Asks about
 * any other height that lies far from the rest. `metres` is the height of one unit. A file that `namesItsMark` is asked
 * about well-known marks too.
 */
export function voidGaps(values: Values, hints: Hints, metres = 1, namesItsMark = false): Note[] {
  const { nodata, strays } = hints;
  const notes: Note[] = [];
  if (nodata !== undefined) {
    const stored = values instanceof Float32Array ? Math.fround(nodata) : nodata;
    // The end of a float's range is printed to more digits in one place than in another.
    erase(values, isHuge(nodata) ? isHuge : (value) => value === stored);
  }
  const huge = namesItsMark ? 0 : erase(values, isHuge);
  if (huge > 0) notes.push([`${counted(huge, 'value')} too large to be a height became void`]);
  if (strays === 'keep') return notes;
  const isFar = ({ value, gap, relief }: End): boolean => {
    const far = value === 0 ? FAR_ZERO : FAR;
    return relief > 0 && gap * metres > far.metres && gap > far.reliefs * relief;
  };
  for (let marks = 0; marks < MOST_MARKS; marks++) {
    const ends = endsOf(values);
    const mark = ends.find(({ value, gap }) => isHuge(value) || (MARKS.has(value) && gap > FAR.metres));
    const end = mark ?? ends.find(isFar);
    if (!end) break;
    const value = shown(end.value);
    if (strays !== 'drop' && (!mark || namesItsMark)) {
      if (value === 0)
        return [
          ...notes,
          ['Its zeros lie far from the other heights, and may be gaps', 'if so, add nodata:0'],
        ];
      throw unclear(
        `A height of ${value} lies far from all the others, and may mark missing data.`,
        ['strays'],
        `If it does, add nodata:${value} or name it in the file (NODATA_value in an ESRI grid). If it is real, add strays:keep.`,
        { strays: 'drop' },
      );
    }
    const count = erase(values, (each) => each === end.value);
    notes.push([`${counted(count, 'value')} of ${value} became void`, 'strays:keep changes that']);
  }
  return notes;
}
