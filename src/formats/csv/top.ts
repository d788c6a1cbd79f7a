import type { Preview } from '../question.ts';
import { badRow } from '../survey.ts';
import { type Unit, unitIn } from '../units.ts';
import { headedAs } from './headings.ts';
import { COMMENT, isBlank, isComment, numberIn, type Row, type Table } from './table.ts';

// The first rows of a table, parted into titles, headings and data. They decide how the rest is read.

const MAX_TITLE_ROWS = 50;
/** A title with more fields than this, or a first field of more characters, heads no list of points. */
const MAX_HEADINGS = 1000;
const SAMPLE_ROWS = 200;
const PREVIEW = { rows: 5, columns: 40, characters: 40 };

export interface Top {
  /** The rows above the data, with comments. */
  titles: Row[];
  /** The first rows of data. */
  sample: Row[];
  /** Columns of data. */
  width: number;
  /** The title that heads the columns, with a field for each, and any units from the row below it. */
  heading?: Row;
  /** What a title such as `Units: feet` says. */
  unit?: Unit;
}

const isNumber = (field = ''): boolean => Number.isFinite(numberIn(field));
const filledWidth = ({ fields }: Row): number => fields.findLastIndex((field) => field !== '') + 1;

function isTitle(row: Row, next: Row | undefined): boolean {
  if (isComment(row)) return true;
  const { fields } = row;
  const words = fields.filter((field) => numberIn(field) === undefined).length;
  const numbers = fields.filter(isNumber).length;
  // A point may have more names and codes than coordinates, but then so has the next.
  const isLikeNext = (field: string, n: number): boolean =>
    isNumber(field) === isNumber(next?.fields[n]) || (n > 0 && !isNumber(field));
  if (numbers >= 3 && fields.every(isLikeNext)) return false;
  // A row that is mostly numbers is data with a mistake in it, not a title.
  return words > 0 && (numbers < words || (numbers === words && numberIn(fields[0]) === undefined));
}

/** Whether the first column holds the names of its rows, or whole numbers that only rise. */
export function startsWithIds(sample: readonly Row[]): boolean {
  const [first, second] = [0, 1].map((column) => sample.map(({ fields }) => numberIn(fields[column] ?? '')));
  if (first.filter((value) => value === undefined).length * 2 > first.length) return true;
  const rises = (id: number | undefined, n: number): boolean =>
    id === undefined || (Number.isInteger(id) && id > (first[n - 1] ?? -1));
  // Along one line of a lattice, x only rises too.
  return first.length > 2 && first.every(rises) && second.some((value) => value !== second[0]);
}

/** A title's fields without a comment's mark or a label such as `Columns:`, and with each unit joined to its heading. */
function headingsIn(row: Row, isSpaced: boolean): string[] {
  const [first, ...rest] = row.fields;
  const fields = [first.replace(COMMENT, '').replace(/^\s*(columns|fields|format)\s*[:=]/i, ''), ...rest];
  if (!isSpaced && rest.length > 0) return fields.map((field) => field.trim());
  const words = isSpaced ? fields.flatMap((field) => field || []) : fields[0].split(/\s+/);
  const headings: string[] = [];
  for (const word of words.flatMap((each) => each.split(/[,;]/)).filter((each) => /[^:]/.test(each))) {
    if (headings.length > 0 && /^[([]/.test(word)) headings[headings.length - 1] += ` ${word}`;
    else if (headings.length > 0 || !word.endsWith(':')) headings.push(word);
  }
  return headings;
}

/** A title as headings, if it is sure which column each stands over. */
function linedUp(title: Row, { sample, width }: Top, isSpaced: boolean): Row | undefined {
  if (title.fields.length > MAX_HEADINGS || title.fields[0].length > MAX_HEADINGS) return undefined;
  const fields = headingsIn(title, isSpaced);
  const row = { line: title.line, fields };
  const count = filledWidth(row);
  if (count < 3) return undefined;
  // R writes no heading over its row names, and `#` may be the heading of the ids.
  if (count === width - 1 && startsWithIds(sample) && fields[0] !== '')
    if (sample.every((each) => isNumber(each.fields[count]))) return { ...row, fields: ['', ...fields] };
  const isParted = !isSpaced && title.fields.length > 1;
  if (count === width || (isParted && !isComment(title))) return row;
  // The words of a heading, a comment or a description may have been parted. Those further left are still in place.
  const named = headedAs(fields).flat();
  const isInPlace =
    named.length === 3 &&
    (count < width || named.every((column) => column < 3 && !startsWithIds(sample))) &&
    named.every((column) => isNumber(sample[0]?.fields[column]));
  return isInPlace ? row : undefined;
}

function isUnits({ fields }: Row): boolean {
  const isUnit = (field: string): boolean => !/\s/.test(field) && unitIn(field) !== undefined;
  return (
    fields.some(isUnit) && fields.every((field) => field.length < 16) && headedAs(fields).flat().length < 2
  );
}

/** The title that names the most of x, y and z, and of those the nearest to the data. */
function headingOf(top: Top, isSpaced: boolean): Row | undefined {
  const rows = top.titles.flatMap((title) => linedUp(title, top, isSpaced) ?? []);
  const scored = rows
    .filter((row) => !isUnits(row))
    .map((row) => ({ row, names: headedAs(row.fields).filter(({ length }) => length > 0).length }));
  const heading = scored.sort((a, b) => a.names - b.names).at(-1)?.row;
  const below = heading && top.titles.find(({ line }) => line > heading.line);
  if (!below || !isUnits(below)) return heading;
  const units = isSpaced ? below.fields.filter((field) => !COMMENT.test(field)) : below.fields;
  const joined = (field: string, n: number): string =>
    unitIn(units[n] ?? '') ? `${field} (${units[n].replace(/[^\p{L}]/gu, '')})` : field;
  return { ...heading, fields: heading.fields.map(joined) };
}

export function topOf(table: Table): Top {
  const rows = table.first(MAX_TITLE_ROWS + SAMPLE_ROWS).filter((row) => !isBlank(row));
  const found = rows.findIndex((row, n) => !isTitle(row, rows[n + 1]));
  const titles = found < 0 ? rows : rows.slice(0, found);
  const sample = rows.slice(titles.length).filter((row) => !isComment(row));
  const widths = sample.map(filledWidth).sort((a, b) => a - b);
  const top: Top = { titles, sample, width: widths[widths.length >> 1] ?? 0 };
  top.heading = headingOf(top, table.isSpaced);
  if (titles.length > MAX_TITLE_ROWS && !top.heading)
    throw badRow(titles[MAX_TITLE_ROWS].line, 'no heights have come by this line');
  for (const { fields } of titles)
    top.unit ??= unitIn(/\bunits?\b[\s:=]+(.{1,24})/i.exec(fields.join(' '))?.[1] ?? '');
  return top;
}

export function previewOf({ sample, heading }: Top): Preview {
  const shown = sample.slice(0, PREVIEW.rows);
  const length = Math.min(PREVIEW.columns, Math.max(0, ...shown.map(filledWidth)));
  const cut = (row?: Row): string[] =>
    Array.from({ length }, (_, n) => row?.fields[n]?.slice(0, PREVIEW.characters) ?? '');
  return { headings: cut(heading), rows: shown.map(cut) };
}
