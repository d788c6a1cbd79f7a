import { decimal } from '../core/base/decimal.ts';
import type { Refusal } from '../core/base/refusal.ts';
import { counted, quoted } from '../core/base/wording.ts';
import { toMetres } from '../core/geometry/plane.ts';
import { claimedRect, heightAt, isSolid, type Terrain } from '../core/state/terrain.ts';
import type { Elevation } from './elevation.ts';
import { USUAL_NODATA, voidGaps } from './gaps.ts';
import { type Line, linesOf } from './lines.ts';
import { badRow, chosenRise, doubtOfDegrees, type Hints, type Survey } from './survey.ts';

const KEYS = [
  'ncols',
  'nrows',
  'xllcorner',
  'yllcorner',
  'xllcenter',
  'yllcenter',
  'cellsize',
  'dx',
  'dy',
  'nodata_value',
];
/** The format has no place for a comment, so this NODATA is what marks a grid as in a site's own coordinates. */
const OWN_NODATA = -77_077;
const MAX_TITLE_LINES = 20;

type Header = Map<string, { value: number; line: number }>;

function numberOf(token: string): number | undefined {
  if (/^[+-]?(nan|inf)$/i.test(token)) return Number.NaN;
  const value = decimal(token.replace(',', '.'));
  return Number.isFinite(value) ? value : undefined;
}

function unquoted(line: Line): string {
  return line.text.replaceAll('"', '');
}

/** Reads up to the first row of heights, and returns that row too. Lines above the header are a title. */
function readHeader(lines: Iterator<Line>): { header: Header; first?: Line } {
  const header: Header = new Map();
  let titles = 0;
  for (let next = lines.next(); !next.done; next = lines.next()) {
    const line = next.value;
    if (/^[\s,;]*$/.test(line.text) || line.text.startsWith('#')) continue;
    const [, word = '', rest = ''] = /^([a-z_]+)[\s,;:=]*(.*)/i.exec(unquoted(line)) ?? [];
    const key = word.toLowerCase().replace(/^nodata(value)?$/, 'nodata_value');
    if (KEYS.includes(key)) {
      const value = numberOf(rest.split(/[\s;]|,(?!\d)/, 1)[0]);
      if (value === undefined) throw badRow(line.number, `${key} must be a number, not ${quoted(rest)}`);
      if (header.has(key)) throw badRow(line.number, `${key} is given twice`);
      header.set(key, { value, line: line.number });
    } else if (header.size > 0) {
      if (word === '' || numberOf(key) !== undefined) return { header, first: line };
      throw badRow(line.number, `${quoted(word)} is neither a height nor a header key (${KEYS.join(', ')})`);
    } else if (++titles > MAX_TITLE_LINES) break;
  }
  if (header.size === 0)
    throw badRow(1, 'this is not an ESRI ASCII grid, which starts with ncols, nrows and cellsize');
  return { header };
}

function positive(header: Header, key: string, end: number, whole: boolean): number {
  const entry = header.get(key) ?? (key === 'dx' || key === 'dy' ? header.get('cellsize') : undefined);
  const name = header.has(key) || whole ? key : 'cellsize';
  if (!entry) throw badRow(end, `the header ends without ${name}`);
  if (!(entry.value > 0) || (whole && !Number.isInteger(entry.value))) {
    throw badRow(entry.line, `${name} must be a ${whole ? 'whole ' : ''}number above 0, not ${entry.value}`);
  }
  return entry.value;
}

/** Where the grid lies. The format does not name its unit, so one that looks like degrees is refused until it is told. */
function placeOf(
  header: Header,
  { columns, rows, cell }: Omit<Elevation, 'values'>,
  hints: Hints,
): Partial<Survey> {
  const [x, y] = ['x', 'y'].map(
    (axis) => (header.get(`${axis}llcorner`) ?? header.get(`${axis}llcenter`))?.value ?? 0,
  );
  const isOwn = header.get('nodata_value')?.value === OWN_NODATA && cell.every((side) => side === 1);
  if (isOwn && Number.isInteger(x) && Number.isInteger(y))
    return { corner: [x + 0, 0 - y - rows], isToScale: true };
  const latitude = y + (header.has('yllcenter') ? rows - 1 : rows) * (cell[1] / 2);
  const line = (header.get('cellsize') ?? header.get('dx'))?.line;
  return { latitude, notes: doubtOfDegrees([x, y], cell[0], columns, hints, line) };
}

/** A comma is a decimal mark where something else parts the values, and parts them where nothing else does. */
function tokensOf(line: Line, columns: number): string[] {
  const text = unquoted(line);
  const tokens = text.split(/[\s;]+/).filter((token) => token !== '');
  const decimalCommas =
    tokens.every((token) => /^[^,]*(,\d[^,.]*)?$/.test(token)) && (tokens.length > 1 || columns === 1);
  return decimalCommas ? tokens : text.split(/[\s;,]+/).filter((token) => token !== '');
}

/** An ESRI ASCII grid. Rows may wrap over lines, as the format allows. */
export function readEsriAscii(text: string, hints: Hints = {}): Survey {
  const lines = linesOf(text);
  const { header, first } = readHeader(lines);
  const end = first?.number ?? Math.max(...[...header.values()].map(({ line }) => line));
  const columns = positive(header, 'ncols', end, true);
  const rows = positive(header, 'nrows', end, true);
  const cell = [positive(header, 'dx', end, false), positive(header, 'dy', end, false)] as const;
  const place = placeOf(header, { columns, rows, cell }, hints);
  const promised = `${columns} columns by ${rows} rows`;
  if (!first) throw badRow(end, `the header promises ${promised}, but no heights follow`);
  const noData = header.get('nodata_value')?.value ?? USUAL_NODATA;
  // No file holds more values than characters, whatever its header says.
  const values = new Float64Array(Math.min(columns * rows, text.length));
  let count = 0;
  let last = end;
  let ragged: Refusal | undefined;
  let maybeThousands: Refusal | undefined;
  let surelyDecimal = false;
  for (let line: Line | undefined = first; line; line = lines.next().value) {
    const tokens = line.text.startsWith('#') ? [] : tokensOf(line, columns);
    if (tokens.length === 0) continue;
    last = line.number;
    if (tokens.length !== columns)
      ragged ??= badRow(last, `this row has ${counted(tokens.length, 'value')}, but ncols is ${columns}`);
    for (const token of tokens) {
      const value = numberOf(token);
      if (value === undefined) throw badRow(last, `${quoted(token)} is not a height`);
      if (count === columns * rows)
        throw ragged ?? badRow(last, `there are more rows than nrows, which is ${rows}`);
      // Writers round the lowest 32-bit float, a common NODATA, to different lengths.
      values[count++] = value === noData || (value < -1e38 && noData < -1e38) ? Number.NaN : value;
      if (!token.includes(',')) continue;
      if (line.text.includes(';') || !/^-?[1-9]\d{0,2},\d{3}$/.test(token)) surelyDecimal = true;
      else
        maybeThousands ??= badRow(
          last,
          `the comma in ${quoted(token)} could mark decimals or thousands. Use a point for decimals, and nothing for thousands`,
        );
    }
  }
  if (count < columns * rows) {
    throw (
      ragged ??
      badRow(
        last,
        `the file ends after ${counted(Math.floor(count / columns), 'row')}, but the header promises ${promised}`,
      )
    );
  }
  if (maybeThousands && !surelyDecimal) throw maybeThousands;
  const gaps = place.corner ? [] : voidGaps(values, hints, chosenRise(hints), header.has('nodata_value'));
  return { columns, rows, cell, values, ...place, notes: [...(place.notes ?? []), ...gaps] };
}

/** The claimed ground, to the millimetre. The format's y is north, so it is the site's y negated. */
export function writeEsriAscii(terrain: Terrain): string {
  const { x0, y0, x1, y1 } = claimedRect(terrain);
  const rows = Array.from({ length: y1 - y0 }, (_, row) =>
    Array.from({ length: x1 - x0 }, (_unused, column) =>
      isSolid(terrain, x0 + column, y0 + row)
        ? toMetres(heightAt(terrain, x0 + column, y0 + row))
        : OWN_NODATA,
    ).join(' '),
  );
  const header = {
    ncols: x1 - x0,
    nrows: y1 - y0,
    xllcorner: x0,
    yllcorner: -y1,
    cellsize: 1,
    NODATA_value: OWN_NODATA,
  };
  return `${[...Object.entries(header).map((entry) => entry.join(' ')), ...rows].join('\n')}\n`;
}
