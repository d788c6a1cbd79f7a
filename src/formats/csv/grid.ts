import { counted } from '../../core/base/wording.ts';
import { USUAL_NODATA, voidGaps } from '../gaps.ts';
import type { Note } from '../question.ts';
import { badElevation, badRow, chosenRise, type Hints, type Survey } from '../survey.ts';
import { isBlank, isComment, type Row, type Table } from './table.ts';
import type { Top } from './top.ts';

// A table that is a grid of heights, with north at the top.

/** Whether headings only count their columns, as `V1, V2, V3` and `A, B, C` do. */
export function isSeries(headings: readonly string[]): boolean {
  const stems = headings.map((heading) => heading.replace(/[\d.]+/g, '0').replace(/^[A-Z]{1,2}$/i, 'A'));
  return stems.every((stem) => stem === stems[0]);
}

/** The even step between some labels, if they have one. */
function stepOf(labels: readonly number[]): number | undefined {
  const step = labels[1] - labels[0];
  const isEven = labels.every((label, n) => Math.abs(label - labels[0] - n * step) < Math.abs(step) / 100);
  return isEven ? Math.abs(step) : undefined;
}

export interface GridRow {
  line: number;
  values: number[];
}

/** Takes off the row and column of labels that a spreadsheet or a data frame puts around a grid. */
export function unlabelled(
  given: GridRow[],
  heading: Row | undefined,
): { rows: GridRow[]; cell?: [number, number]; notes: Note[] } {
  const [{ values: top }, ...rest] = given;
  const side = (rows: GridRow[]): number | undefined => stepOf(rows.map(({ values }) => values[0]));
  const trimmed = (rows: GridRow[]): GridRow[] =>
    rows.map(({ line, values }) => ({ line, values: values.slice(1) }));
  const isHeaded =
    heading?.fields.length === top.length && heading.fields.slice(1).every((field) => field !== '');
  if (isHeaded && /^(|row|index|id|y)$/i.test(heading.fields[0]) && side(given))
    return { rows: trimmed(given), notes: [['Its first column was taken for labels']] };
  const [across, down] = [stepOf(top.slice(1)), side(rest)];
  // The first row of a slope with a void corner is even too, but the next row carries on from it.
  const standsApart = (from: number): boolean =>
    rest.length > 1 &&
    top.some((value, n) => n >= from && Math.abs(2 * rest[0].values[n] - rest[1].values[n] - value) > 3);
  if (Number.isNaN(top[0]) && across && down && standsApart(1))
    return {
      rows: trimmed(rest),
      cell: [across, down],
      notes: [['Its first row and column were taken for distances']],
    };
  if (top.length > 2 && top.every((value, n) => value === n) && standsApart(0))
    return { rows: rest, notes: [['Its first row was taken for column numbers']] };
  return { rows: given, notes: [] };
}

/** The rows of numbers, less the empty rows and columns that are a spreadsheet's margin. */
function rowsOf(table: Table, { sample }: Top): GridRow[] {
  const rows: GridRow[] = [];
  let [filled, margin] = [0, Infinity];
  table.each((row) => {
    const { line, fields } = row;
    if (line < sample[0].line || isComment(row)) return;
    const values = fields.map((field) => table.number(line, field, 'a height'));
    rows.push({ line, values: values.map((value) => (value === USUAL_NODATA ? Number.NaN : value)) });
    if (isBlank(row)) return;
    filled = rows.length;
    margin = Math.min(margin, fields.length - 1 - fields.findLastIndex((field) => field !== ''));
  });
  table.checkMarks();
  rows.length = filled;
  for (const { values } of rows) values.length = Math.max(0, values.length - margin);
  return rows;
}

export function readGrid(table: Table, top: Top, hints: Hints): Survey {
  const given = rowsOf(table, top);
  const { length } = given[0].values;
  const ragged = given.find(({ values }) => values.length !== length);
  if (ragged)
    throw badRow(
      ragged.line,
      `this row has ${counted(ragged.values.length, 'value')}, but line ${given[0].line} has ${length}`,
    );
  const { rows, cell, notes } = unlabelled(given, top.titles.at(-1));
  const columns = rows[0].values.length;
  if (columns < 2) throw badElevation('It has one column. Heights come as a grid, or as rows of x, y and z.');
  const values = new Float64Array(columns * rows.length);
  for (const [n, row] of rows.entries()) values.set(row.values, n * columns);
  const rise = top.unit === 'degrees' ? undefined : top.unit;
  notes.unshift([`It was read as a grid of ${columns} columns and ${rows.length} rows`]);
  notes.push(...voidGaps(values, hints, chosenRise(hints) ?? rise));
  return { columns, rows: rows.length, values, cell, unit: rise, rise, notes };
}
