import { quoted } from '../../core/base/wording.ts';
import { chosenRise, type Hints, unclear } from '../survey.ts';
import { isMuchLike, LENGTHS, nameOfUnit, type Unit, unitIn, wordsIn } from '../units.ts';

// What the headings of a list of points say: which columns are x, y and z, and in what units.

/** Names for x and for y that go together. Where a file has several pairs, the earlier wins. */
const PAIRS = [
  [['x'], ['y']],
  [
    ['easting', 'eastings', 'east', 'e'],
    ['northing', 'northings', 'north', 'n'],
  ],
  [
    ['longitude', 'lon', 'long', 'lng'],
    ['latitude', 'lat'],
  ],
];
const HEIGHTS = 'z elevation elev ele height ht hgt altitude alt rl level h value'.split(' ');
const ANGLES = PAIRS[2].flat();
/** Words that make a column something other than a place on the ground, as in `Antenna height` and `Easting RMS`. */
const ASIDES = new Set(
  `rms sd std stdev sdev dev sigma error err accuracy acc precision uncertainty residual quality dop delta diff offset
  antenna ant instrument inst target rod pole prism geoid undulation base normal velocity speed`.split(/\s+/),
);
const LONGEST = 60;

export const AXES = ['x', 'y', 'z'];

/** 0 for the name alone, with or without a unit; more, the later it comes among other words. */
function looseness(words: readonly string[], name: string): number {
  const at = words.indexOf(name);
  if (at < 0 || at > (name.length === 1 ? 1 : 2) || words.some((word) => ASIDES.has(word))) return Infinity;
  return words.every((word) => word === name || unitIn(word)) ? 0 : 1 + at;
}

/** The columns that fit a list of names best. There are several only if nothing tells them apart. */
function bestFits(headings: readonly string[][], names: readonly string[], taken: number[] = []): number[] {
  const scores = headings.map((words, column) =>
    taken.includes(column)
      ? Infinity
      : Math.min(...names.map((name, rank) => looseness(words, name) * names.length + rank)),
  );
  const best = scores.reduce((least, score) => Math.min(least, score), Infinity);
  return best === Infinity ? [] : scores.flatMap((score, column) => (score === best ? column : []));
}

/** For each of x, y and z, the columns that are headed as it: none, one, or rivals. */
export function headedAs(headings: readonly string[]): number[][] {
  const words = headings.map((heading) => (heading.length > LONGEST ? [] : wordsIn(heading)));
  const mixed = [0, 1].map((axis) => PAIRS.flatMap((pair) => pair[axis]));
  const pairs = [...PAIRS, mixed].map(([east, north]) => {
    const xs = bestFits(words, east);
    return [xs, bestFits(words, north, xs)];
  });
  const plan = pairs.find((pair) => pair.every(({ length }) => length > 0)) ?? pairs[PAIRS.length];
  return [...plan, bestFits(words, HEIGHTS, plan.flat())];
}

/** The columns that someone means by a heading, which they may give without its unit. */
export function columnsCalled(name: string, headings: readonly string[]): number[] {
  const plain = (text: string): string => text.trim().toLowerCase();
  const readings = [plain, (text: string) => plain(text.slice(0, LONGEST).split(/[([]/)[0])];
  const found = readings.map((read) =>
    headings.flatMap((heading, column) => (read(heading) === plain(name) ? column : [])),
  );
  return found.find(({ length }) => length > 0) ?? [];
}

/** From the headings of x, y and z. `stated` is the unit that a title gives for the whole file. */
export function unitsOf(
  headings: readonly string[],
  stated: Unit | undefined,
  hints: Hints,
): { unit?: Unit; rise: number } {
  const [x, y, z] = headings.map(
    (heading): Unit | undefined =>
      unitIn(heading) ?? (wordsIn(heading).some((word) => ANGLES.includes(word)) ? 'degrees' : undefined),
  );
  if (x && y && x !== y && !hints.units)
    throw unclear(
      `${quoted(headings[0])} and ${quoted(headings[1])} are in different units.`,
      ['columns', 'units'],
      'Choose others with columns:X,Y,Z, or give units: for both.',
    );
  const unit = x ?? y ?? stated;
  const rise = chosenRise(hints) ?? [z, stated].find((each) => typeof each === 'number');
  if (rise) return { unit, rise };
  if (typeof unit !== 'number') return { unit, rise: 1 };
  if (unit === 1 || isMuchLike(unit, LENGTHS.feet)) return { unit, rise: unit };
  throw unclear(
    `Its x and y are in ${nameOfUnit(unit)}, and its heights name no unit.`,
    ['zunits'],
    `Add zunits:metres or zunits:${nameOfUnit(unit)}.`,
  );
}
