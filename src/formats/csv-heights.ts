import { quoted } from '../core/state/refusal.ts';
import { numberIn, type Row, Table } from './csv-table.ts';
import { isLattice, type Points, surveyOfPoints } from './points.ts';
import { badElevation, badRow, FOOT, type Hints, type Survey, USUAL_NODATA } from './survey.ts';

const MAX_TITLE_ROWS = 50;
/** Up to this many rows of three numbers are a small grid, unless they are plainly points. */
const FEW_ROWS = 8;
/** What a spreadsheet writes for a formula that failed. It begins as a comment does. */
const FORMULA_ERROR = /^#[A-Z/0]+[!?]$/;
/** Names for x, y and z. Where a file has several, the earlier wins. */
const NAMES = [
  ['x', 'easting', 'east', 'e', 'longitude', 'lon', 'long', 'lng'],
  ['y', 'northing', 'north', 'n', 'latitude', 'lat'],
  ['z', 'elevation', 'elev', 'ele', 'height', 'altitude', 'alt', 'rl', 'level', 'h', 'value'],
];

/** The words of a heading such as `Elevation (ft)` or `POINT_X`. */
function wordsIn(heading: string): string[] {
  return heading.toLowerCase().match(/[a-z]+/g) ?? [];
}

/** Where x, y and z are in a row of headings; -1 for one that is not. */
function columnsIn({ line, fields }: Row): number[] {
  const headings = fields.map((field) => (field.length > 40 ? [] : wordsIn(field)));
  const found = NAMES.map((names) => {
    for (const fits of [(words: string[]) => words.slice(0, 1), (words: string[]) => words.slice(1, 2)])
      for (const name of names) {
        const places = headings.flatMap((words, n) => (fits(words)[0] === name ? n : []));
        if (places.length > 0) return places;
      }
    return [-1];
  });
  const twice = found.find((places) => places.length > 1);
  const columns = found.map(([first]) => first);
  if (new Set([-1, ...columns]).size < 4)
    return columns.map((at, n) => (columns.indexOf(at) === n ? at : -1));
  if (twice)
    throw badRow(
      line,
      `${twice
        .slice(0, 2)
        .map((n) => quoted(fields[n]))
        .join(' and ')} name the same thing. Keep one`,
    );
  return columns;
}

function isBlank({ fields }: Row): boolean {
  return fields.every((field) => field === '');
}

/** A row such as `m, m, (ft)` under the headings. */
function isUnits({ fields }: Row, columns: number[]): boolean {
  return columns.every((n) => /^[[(]?(m|met(er|re)s?|ft|feet|deg(rees)?|-|)[\])]?$/i.test(fields[n] ?? ''));
}

function heightIn(table: Table, line: number, field: string): number {
  const value = table.number(line, field, 'a height');
  return value === USUAL_NODATA ? Number.NaN : value;
}

function addPoint(points: Points, table: Table, { line, fields }: Row, columns: number[]): void {
  const [x, y] = [0, 1].map((n) => table.number(line, fields[columns[n]] ?? '', 'a coordinate'));
  if (Number.isNaN(x + y)) throw badRow(line, 'this point has no x or no y');
  points.xs.push(x);
  points.ys.push(y);
  points.zs.push(heightIn(table, line, fields[columns[2]] ?? ''));
  points.lines.push(line);
}

/** The even step between some labels, if they have one. */
function stepOf(labels: readonly number[]): number | undefined {
  const step = labels[1] - labels[0];
  const isEven = labels.every((label, n) => Math.abs(label - labels[0] - n * step) < Math.abs(step) / 100);
  return isEven ? Math.abs(step) : undefined;
}

interface GridRow {
  line: number;
  values: number[];
}

/** Takes off the row and column of labels that a spreadsheet or a data frame puts around a grid. */
function unlabelled(
  given: GridRow[],
  heading: Row | undefined,
): { rows: GridRow[]; cell?: [number, number]; notes: string[] } {
  const [{ values: top }, ...rest] = given;
  const side = (rows: GridRow[]): number | undefined => stepOf(rows.map(({ values }) => values[0]));
  const trimmed = (rows: GridRow[]): GridRow[] =>
    rows.map(({ line, values }) => ({ line, values: values.slice(1) }));
  const isHeaded =
    heading?.fields.length === top.length && heading.fields.slice(1).every((field) => field !== '');
  if (isHeaded && /^(|row|index|id|y)$/i.test(heading.fields[0]) && side(given))
    return { rows: trimmed(given), notes: ['Its first column was taken for labels.'] };
  const [across, down] = [stepOf(top.slice(1)), side(rest)];
  // The first row of a slope with a void corner is even too, but the next row carries on from it.
  const standsApart = (from: number): boolean =>
    rest.length > 1 &&
    top.some((value, n) => n >= from && Math.abs(2 * rest[0].values[n] - rest[1].values[n] - value) > 3);
  if (Number.isNaN(top[0]) && across && down && standsApart(1))
    return {
      rows: trimmed(rest),
      cell: [across, down],
      notes: ['Its first row and column were taken for distances.'],
    };
  if (top.length > 2 && top.every((value, n) => value === n) && standsApart(0))
    return { rows: rest, notes: ['Its first row was taken for column numbers.'] };
  return { rows: given, notes: [] };
}

function surveyOfGrid(given: GridRow[], heading: Row | undefined): Survey {
  const { length } = given[0].values;
  const ragged = given.find(({ values }) => values.length !== length);
  if (ragged)
    throw badRow(
      ragged.line,
      `this row has ${ragged.values.length} values, but line ${given[0].line} has ${length}`,
    );
  const { rows, cell, notes } = unlabelled(given, heading);
  const columns = rows[0].values.length;
  if (columns < 2) throw badElevation('It has one column. Heights come as a grid, or as rows of x, y and z.');
  const values = new Float64Array(columns * rows.length);
  for (const [n, row] of rows.entries()) values.set(row.values, n * columns);
  return { columns, rows: rows.length, values, cell, notes };
}

/** Three columns with no headings may be a narrow grid or a list of points. */
function barePoints(rows: GridRow[], { layout }: Hints): Points | undefined {
  const isThree = rows.every(({ values }) => values.length === 3 && !Number.isNaN(values[0] + values[1]));
  if (layout === 'points' && !isThree)
    throw badRow(rows[0].line, 'points need three columns, or a row of headings that names x, y and z');
  if (layout === 'grid' || !isThree) return undefined;
  const [xs, ys, zs] = [0, 1, 2].map((n) => rows.map(({ values }) => values[n]));
  const points = { xs, ys, zs, lines: rows.map(({ line }) => line) };
  if (layout === 'points' || isLattice(points)) return points;
  if (rows.length <= FEW_ROWS) return undefined;
  throw badRow(
    rows[0].line,
    'three columns with no headings could be points or a narrow grid. Head them x, y and z, or add layout:points or layout:grid',
  );
}

/** A grid of heights with north at the top, or rows of x, y and z with y north. */
export function readCsv(text: string, hints: Hints): Survey {
  const table = new Table(text);
  const points: Points = { xs: [], ys: [], zs: [], lines: [] };
  const grid: (GridRow & { blanks: number })[] = [];
  const titles: Row[] = [];
  let header: (Row & { columns: number[] }) | undefined;
  let units: string[] = [];
  table.each((row) => {
    const { line, fields } = row;
    const isComment =
      fields[0].startsWith('#') && numberIn(fields[0]) === undefined && !FORMULA_ERROR.test(fields[0]);
    if (header) {
      if (isComment || isBlank(row) || fields.join() === header.fields.join()) return;
      if (points.xs.length === 0 && isUnits(row, header.columns)) {
        units = fields;
        return;
      }
      if (fields.slice(header.fields.length).some((field) => field !== ''))
        throw badRow(
          line,
          `this row has ${fields.length} values, but there are ${header.fields.length} headings`,
        );
      return addPoint(points, table, row, header.columns);
    }
    if (grid.length === 0) {
      const words = fields.filter((field) => numberIn(field) === undefined).length;
      const numbers = fields.filter((field) => Number.isFinite(numberIn(field))).length;
      const columns = words >= 3 && hints.layout !== 'grid' ? columnsIn(row) : [-1];
      if (!columns.includes(-1)) header = { ...row, columns };
      // A row that is mostly numbers is data with a mistake in it, not a title.
      const isTitle =
        isComment ||
        (words > 0 && (numbers < words || (numbers === words && numberIn(fields[0]) === undefined)));
      if (isTitle && titles.push(row) > MAX_TITLE_ROWS)
        throw badRow(line, 'no heights have come by this line');
      if (header || isTitle || (isBlank(row) && titles.length > 0)) return;
    }
    if (isComment) return;
    const blanks = fields.length - 1 - fields.findLastIndex((field) => field !== '');
    grid.push({ line, blanks, values: fields.map((field) => heightIn(table, line, field)) });
  });
  table.checkMarks();
  if (header) {
    const [x, y, z] = header.columns.map((n) => wordsIn(`${header?.fields[n]} ${units[n] ?? ''}`));
    const has = (words: string[], pattern: RegExp): boolean => words.some((word) => pattern.test(word));
    const feet = /^(ft|feet|foot|ftus)$/;
    const unit = has([...x, ...y], /^(lat|lon|lng|deg)/)
      ? 'degrees'
      : has(x, feet)
        ? FOOT
        : has(x, /^m$/)
          ? 1
          : undefined;
    const rise = has(z, feet) || (unit === FOOT && !has(z, /^m$/)) ? FOOT : 1;
    if (points.xs.length === 0) throw badRow(header.line, 'no points follow the headings');
    return { ...surveyOfPoints(points, unit, hints), rise };
  }
  // Empty rows and columns around a grid are a spreadsheet's margin.
  const isFilled = ({ blanks, values }: (typeof grid)[number]): boolean => blanks < values.length;
  const filled = grid.slice(grid.findIndex(isFilled), grid.findLastIndex(isFilled) + 1);
  if (filled.length === 0)
    throw badElevation('It holds no heights: neither a grid of numbers, nor rows headed x, y and z.');
  const margin = filled.reduce((least, { blanks }) => Math.min(least, blanks), Number.POSITIVE_INFINITY);
  for (const { values } of filled) values.length -= margin;
  const heading = titles.at(-1);
  const named = heading && hints.layout === undefined && heading.fields.length > 1 ? columnsIn(heading) : [];
  if (
    heading &&
    named.filter((at) => at >= 0).length === 2 &&
    heading.fields.length === filled[0].values.length
  ) {
    const names = NAMES[named.indexOf(-1)];
    throw badRow(heading.line, `no column is headed ${names.join(', ')}. Rename one, or add layout:grid`);
  }
  const bare = barePoints(filled, hints);
  return bare ? surveyOfPoints(bare, undefined, hints) : surveyOfGrid(filled, heading);
}
