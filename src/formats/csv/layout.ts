import { quoted } from '../../core/base/wording.ts';
import { isHuge } from '../gaps.ts';
import { Question } from '../question.ts';
import { type Hints, unclear } from '../survey.ts';
import { isSeries, unlabelled } from './grid.ts';
import { AXES, columnsCalled, headedAs } from './headings.ts';
import { numberIn } from './table.ts';
import { startsWithIds, type Top } from './top.ts';

// Whether a table is a list of points, and if so which of its columns are x, y and z.

const FIRST_THREE = [0, 1, 2];
const BY_NAME = 'Name x, y and z by heading or by number, as in columns:2,3,4';
/** A list has seldom more columns than this. */
const NARROW = 12;
/** The difference between neighbouring heights beyond which they may be unrelated, and beyond which they surely are. */
const STEP = { plain: 3, cliff: 500 };

/** The first three columns of numbers after any ids. */
function likelyColumns({ sample, width }: Top): string {
  const numeric = Array.from({ length: Math.min(width, NARROW) }, (_, column) => column).filter((column) =>
    sample.slice(0, 5).some(({ fields }) => Number.isFinite(numberIn(fields[column] ?? ''))),
  );
  const skipped = numeric.length > 3 && numeric[0] === 0 && startsWithIds(sample) ? 1 : 0;
  return `${numeric.slice(skipped, skipped + 3).map((column) => column + 1)}`;
}

export function whichColumns(top: Top, line: number, problem: string, mayBeGrid = false): Question {
  const asks = mayBeGrid ? (['layout', 'columns'] as const) : (['columns'] as const);
  const advice = `${BY_NAME}${mayBeGrid ? ', or add layout:points or layout:grid' : ''}.`;
  return unclear(`Line ${line}: ${problem}.`, [...asks], advice, { columns: likelyColumns(top) });
}

function namedColumns(given: string, top: Top): number[] {
  const headings = top.heading?.fields ?? [];
  const wrong = (problem: string): Question =>
    new Question('bad_argument', { problem, asks: ['columns'] }, `${BY_NAME}.`);
  const names = given.split(/[,;]/).map((name) => name.trim());
  if (names.length !== 3 || names.includes('')) throw wrong('Points need three columns.');
  const width = top.sample.reduce((most, { fields }) => Math.max(most, fields.length), 0);
  const columns = names.map((name) => {
    const found = /^#?\d+$/.test(name) ? [Number(name.replace('#', '')) - 1] : columnsCalled(name, headings);
    if (found.length > 1) throw wrong(`Several columns are headed ${quoted(name)}.`);
    if (found[0] >= 0 && found[0] < width) return found[0];
    const known = headings.filter(Boolean).slice(0, NARROW).map(quoted).join(', ');
    throw wrong(
      `It has no column ${quoted(name)}. It has ${width}${known ? `: ${known}` : ', with no headings'}.`,
    );
  });
  if (new Set(columns).size < 3) throw wrong('East, north and height need a column each.');
  return columns;
}

/** The columns of x, y and z, from 0, if an option or the headings give them all. */
export function knownColumns(top: Top, hints: Hints): number[] | undefined {
  if (hints.columns) return namedColumns(hints.columns, top);
  const { heading } = top;
  const headed = headedAs(heading?.fields ?? []);
  if (!heading || headed.some(({ length }) => length === 0)) return undefined;
  const rivals = headed.find(({ length }) => length > 1)?.map((column) => quoted(heading.fields[column]));
  if (!rivals) return headed.flat();
  const problem = `${rivals[0]} and ${rivals[1]} name the same thing`;
  const columns = `${headed.map(([first]) => first + 1)}`;
  throw whichColumns(top, heading.line, problem).with({ suggested: { columns } });
}

/** For a file that is known to list points: the first three columns, unless something speaks against them. */
export function leadingColumns(top: Top): number[] {
  const { sample, heading, width } = top;
  const [{ line }] = sample;
  if (width < 3)
    throw unclear(`Line ${line}: points need three columns.`, ['layout'], 'Add layout:grid for a grid.');
  if (headedAs(heading?.fields ?? []).some((columns, axis) => columns.some((column) => column !== axis)))
    throw whichColumns(top, heading?.line ?? line, 'its headings do not say which columns are x, y and z');
  if (width > 3 && startsWithIds(sample))
    throw whichColumns(
      top,
      line,
      'the first column looks like point ids, and the rest could be in any order',
    );
  return FIRST_THREE;
}

/** In a grid, a column rises and falls with the next. In a list they measure different things. */
function areUnrelated(rows: readonly number[][], column: number): { isLikely: boolean; isSure: boolean } {
  const pairs = rows
    .map((values) => [values[column], values[column + 1]])
    .filter(([a, b]) => Number.isFinite(a + b) && !isHuge(a) && !isHuge(b));
  const steps = pairs.map(([a, b]) => Math.abs(b - a));
  let [together, apart] = [0, 0];
  for (let n = 1; n < pairs.length; n++) {
    const [left, right] = [0, 1].map((side) => pairs[n][side] - pairs[n - 1][side]);
    together += Math.max(Math.abs(left), Math.abs(right));
    apart += Math.abs(left - right);
  }
  const isStepped = steps.filter((step) => step > STEP.plain).length * 2 > steps.length;
  return {
    isLikely: isStepped && apart > 0.8 * together,
    isSure: steps.length > 1 && steps.every((step) => step > STEP.cliff),
  };
}

/** Refuses a table that would be read as a grid, if it has the look of a list. */
export function checkIsGrid(top: Top, isSpaced: boolean): void {
  const { sample, heading, width } = top;
  if (width < 3) return;
  const headed = headedAs(heading?.fields ?? []).map(({ length }) => length > 0);
  if (heading && headed.filter(Boolean).length === 2)
    throw whichColumns(
      top,
      heading.line,
      `no column is headed ${AXES[headed.indexOf(false)]} or the like`,
      true,
    );
  const names = heading?.fields.slice(1, width) ?? [];
  if (heading && !isSpaced && names.length === width - 1 && !names.includes('') && !isSeries(names))
    throw whichColumns(top, heading.line, 'its headings do not say which columns are x, y and z', true);
  const given = sample.map(({ line, fields }) => ({
    line,
    values: fields.slice(0, width).map((field) => numberIn(field) ?? Infinity),
  }));
  const rows = unlabelled(given, top.titles.at(-1)).rows.map(({ values }) => values);
  const hasText =
    rows.length > 1 && rows[0].some((_, column) => rows.every((values) => values[column] === Infinity));
  const pairs = FIRST_THREE.map((column) => areUnrelated(rows, column));
  const isLong = width <= NARROW && rows.length > width;
  const isNumbered = rows.length > 3 && rows.every(([id], n) => id === rows[0][0] + n) && pairs[0].isLikely;
  const count = (kind: 'isLikely' | 'isSure'): number => pairs.filter((pair) => pair[kind]).length;
  const isRough = count('isLikely') >= 2 && (isLong || count('isSure') > 0);
  if (hasText || isNumbered || isRough || count('isSure') >= 2)
    throw whichColumns(
      top,
      sample[0].line,
      'it looks more like a list of points than a grid, and no headings say which columns are x, y and z',
      true,
    );
}
