import { counted, quoted } from '../../core/base/wording.ts';
import { USUAL_NODATA, voidGaps } from '../gaps.ts';
import { type Points, surveyOfPoints, unwrapped } from '../points.ts';
import type { Note } from '../question.ts';
import { straysIn } from '../strays.ts';
import { badRow, chosenUnit, type Hints, type Survey } from '../survey.ts';
import { unitsOf } from './headings.ts';
import { isBlank, isComment, numberIn, type Row, type Table } from './table.ts';
import type { Top } from './top.ts';

// A table that is a list of points, with y north.

/** The label of a row that a spreadsheet has worked out from the others. */
const SUMMARY = /^((grand |sub-?)?totals?|sum|average|avg|mean|median|min(imum)?|max(imum)?|count):?$/i;
const LINES_LISTED = 5;

export interface List {
  /** Of x, y and z, from 0. */
  columns: number[];
  points: Points;
  /** The lines of totals and the like. */
  summaries: number[];
}

/** More values than headings most likely means that a decimal comma parted a number. A last column of text may run on. */
function checkWidth({ line, fields }: Row, { length }: readonly string[]): void {
  if (fields.length <= length || numberIn(fields[length - 1]) === undefined) return;
  if (fields.slice(length).some((field) => field !== ''))
    throw badRow(line, `this row has ${counted(fields.length, 'value')}, but there are ${length} headings`);
}

export function readList(table: Table, { titles, heading, sample }: Top, columns: number[]): List {
  const points: Points = { xs: [], ys: [], zs: [], lines: [] };
  const summaries: number[] = [];
  const repeated = titles.find(({ line }) => line === heading?.line)?.fields;
  // A first point with more text fields than numbers may have been taken for a title.
  const isPoint = (row: Row): boolean =>
    row.line > (heading?.line ?? 0) &&
    !isComment(row) &&
    columns.filter((column) => Number.isFinite(numberIn(row.fields[column] ?? ''))).length >=
      (heading ? 2 : 3);
  const first = titles.find(isPoint) ?? sample[0];
  table.each((row) => {
    const { line, fields } = row;
    if (!first || line < first.line || isComment(row) || isBlank(row)) return;
    if (repeated?.every((field, n) => field === fields[n])) return;
    if (SUMMARY.test(fields.find((field) => field !== '') ?? '')) {
      summaries.push(line);
      return;
    }
    // A peg that was never surveyed, or a row of dashes in place of units.
    if (columns.every((column) => column < fields.length && Number.isNaN(numberIn(fields[column])))) return;
    if (heading && !table.isSpaced) checkWidth(row, heading.fields);
    const [x, y] = [0, 1].map((axis) => table.number(line, fields[columns[axis]] ?? '', 'a coordinate'));
    if (Number.isNaN(x + y)) throw badRow(line, 'this point has no x or no y');
    const z = table.number(line, fields[columns[2]] ?? '', 'a height');
    points.xs.push(x);
    points.ys.push(y);
    points.zs.push(z === USUAL_NODATA ? Number.NaN : z);
    points.lines.push(line);
  });
  table.checkMarks();
  if (points.xs.length === 0) throw badRow(heading?.line ?? 1, 'no points follow the headings');
  return { columns, points, summaries };
}

function linesText(lines: readonly number[]): string {
  const more = lines.length > LINES_LISTED ? ' and more' : '';
  return `line${lines.length > 1 ? 's' : ''} ${lines.slice(0, LINES_LISTED).join(', ')}${more}`;
}

/** Takes the stray points out of `points`, and returns a note if there were any. */
function dropStrays(points: Points): Note[] {
  const strays = straysIn(points);
  if (strays.length === 0) return [];
  const where = linesText(strays.map((n) => points.lines[n]));
  for (const n of strays.reverse()) for (const list of Object.values(points)) list.splice(n, 1);
  return [
    [
      `Left out ${counted(strays.length, 'point')} far from the rest, on ${where}`,
      'strays:keep changes that',
    ],
  ];
}

/** `headings` are those of x, y and z. */
export function surveyOfList(list: List, headings: readonly string[], top: Top, hints: Hints): Survey {
  const { columns, points, summaries } = list;
  const { unit, rise } = unitsOf(headings, top.unit, hints);
  const [x, y, z] = columns.map((column, axis) =>
    headings[axis] ? quoted(headings[axis]) : `column ${column + 1}`,
  );
  const notes: Note[] = [
    [
      `Points were read with east from ${x}, north from ${y} and height from ${z}`,
      hints.columns ? '' : 'columns: changes that',
    ],
  ];
  if (summaries.length > 0) notes.push([`Left out the totals on ${linesText(summaries)}`]);
  if ((chosenUnit(hints) ?? unit) === 'degrees') points.xs = unwrapped(points.xs);
  if (hints.strays !== 'keep') notes.push(...dropStrays(points));
  notes.push(...voidGaps(points.zs, hints, rise));
  const survey = surveyOfPoints(points, unit, hints);
  return { ...survey, rise, notes: [...notes, ...(survey.notes ?? [])] };
}
