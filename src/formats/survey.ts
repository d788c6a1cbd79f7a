import { CHUNK, MAX_FILE_BYTES } from '../core/base/limits.ts';
import { Refusal } from '../core/base/refusal.ts';
import type { Plan } from '../core/geometry/plane.ts';
import type { Elevation } from './elevation.ts';
import { badLine } from './lines.ts';
import { type Asked, type ImportOption, type Note, type Preview, Question } from './question.ts';
import { degreeAt, LENGTHS, type LengthName, nameOfUnit, spoken, type Unit, unitNamed } from './units.ts';

/** Metres from black to white, which is 0.1 m a shade in 8 bits. */
const USUAL_RELIEF = 25.5;
/** A cell this small, at a place that could be a longitude and latitude, is in degrees. */
const DEGREE_CELL = 0.01;
/** So is a larger one, up to `cell`, if in metres the whole grid would be narrower than `span`: too small for any site. */
const COARSE_DEGREES = { cell: 0.1, span: 4 };

/** What a designer knows that a file does not say, or says wrongly. */
export interface Hints {
  /** Metres from one value to the next. */
  cell?: number;
  /** The heights of black and white, or of white alone. */
  range?: readonly number[];
  units?: LengthName | 'degrees';
  zunits?: LengthName;
  /** A factor on heights alone. */
  zscale?: number;
  nodata?: number;
  strays?: 'drop' | 'keep';
  layout?: 'grid' | 'points';
  /** The headings or numbers of x, y and z, parted by commas. */
  columns?: string;
  colours?: 'grey' | 'mapbox' | 'terrarium';
}

/** How a table of text was read. */
export interface TableReading {
  layout: 'grid' | 'points';
  /** Of x, y and z, from 1. */
  columns?: number[];
  /** Of those columns; blank where there is none. */
  headings?: string[];
  preview: Preview;
}

/** A grid in its file's own units, row by row from the north-west; NaN where there is no data. */
export interface Survey extends Omit<Elevation, 'cell'> {
  cell?: readonly [number, number];
  /** Of `cell`. */
  unit?: Unit;
  /** Of the middle of the grid, if `cell` is in degrees. */
  latitude?: number;
  /** Metres on the ground in a metre of the file's projection, east and north. */
  stretch?: readonly [number, number];
  /** Metres in one unit of height. */
  rise?: number;
  /** In a picture, whose values are shades and not heights: the value of white. */
  white?: number;
  /** It was drawn for metre cells, and is never shrunk unasked. */
  isToScale?: boolean;
  /** If it was exported from a site: the cell of its top-left corner there. Its heights are from that site's datum. */
  corner?: Plan;
  table?: TableReading;
  /** The options that suit this file, besides those that suit every one. */
  options?: ImportOption[];
  notes?: Note[];
}

export function badElevation(problem: string): Refusal {
  return new Refusal('bad_elevation', problem);
}

export function badRow(line: number, problem: string): Refusal {
  return badLine('bad_elevation', line, problem);
}

export function unclear(
  problem: string,
  asks: ImportOption[],
  advice: string,
  suggested?: Asked['suggested'],
): Question {
  return new Question('bad_elevation', { problem, asks, ...(suggested && { suggested }) }, advice);
}

/** Refuses from a header alone, before anything is decompressed. */
export function checkRaster(columns: number, rows: number, bytesEach: number): void {
  if (!(columns >= 1 && rows >= 1 && Number.isInteger(columns) && Number.isInteger(rows)))
    throw badElevation('Its header gives it no pixels.');
  if (columns * rows * Math.max(1, bytesEach) <= MAX_FILE_BYTES) return;
  throw new Refusal(
    'too_large',
    `At ${columns} by ${rows} pixels it is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB a file once decompressed. Crop or shrink it.`,
  );
}

export function isOnGlobe([x, y]: Plan): boolean {
  return Math.abs(x) <= 360 && Math.abs(y) <= 90;
}

/** For a grid that names no unit: refuses if it is surely in degrees, and gives a note if it may be. */
export function doubtOfDegrees(at: Plan, cell: number, columns: number, hints: Hints, line?: number): Note[] {
  if (hints.units || hints.cell || !isOnGlobe(at)) return [];
  if (cell < DEGREE_CELL || (cell < COARSE_DEGREES.cell && columns * cell < COARSE_DEGREES.span))
    throw unclear(
      `${line ? `Line ${line}: a` : 'A'} cell size of ${Number(cell.toPrecision(6))} looks like degrees.`,
      ['units'],
      'Add units:degrees to convert it, or units:metres.',
      { units: 'degrees' },
    );
  return cell < 1 && columns * cell < CHUNK
    ? [['Its cells are so small that they may be in degrees', 'if so, add units:degrees']]
    : [];
}

export function chosenUnit({ units }: Hints): Unit | undefined {
  return units && unitNamed(units);
}

/** Metres in one unit of height, if an option says. */
export function chosenRise({ zunits, units }: Hints): number | undefined {
  const name = zunits ?? units;
  return name && name !== 'degrees' ? LENGTHS[name] : undefined;
}

/** Metres in one unit, east and north. */
export function metresIn(unit: Unit, latitude = Number.NaN): [number, number] {
  if (unit !== 'degrees') return [unit, unit];
  if (Math.abs(latitude) < 90) return degreeAt(latitude);
  throw unclear(
    'It is in degrees, but gives no latitude between the poles.',
    ['cell'],
    'Give cell: in metres.',
  );
}

function cellSizeOf(survey: Survey, hints: Hints): { cell: Elevation['cell']; units: string; notes: Note[] } {
  const { cell, latitude = Number.NaN } = survey;
  if (hints.cell || !cell) {
    const side = hints.cell ?? 1;
    const note: Note = [
      `Its values were taken to be ${side} m apart`,
      hints.cell ? '' : 'cell: changes that',
    ];
    return { cell: [side, side], units: 'metres', notes: [note] };
  }
  const unit = chosenUnit(hints) ?? survey.unit ?? 1;
  const units = nameOfUnit(unit);
  const [east, north] = metresIn(unit, latitude);
  const stretch = hints.units ? undefined : survey.stretch;
  const [wider, deeper] = stretch ?? [1, 1];
  const fact =
    unit === 'degrees'
      ? `Degrees were converted to metres at latitude ${latitude.toFixed(2)}`
      : `Distances were read as ${spoken(units)}${stretch ? ", and corrected for its projection's stretch" : ''}`;
  return { cell: [cell[0] * east * wider, cell[1] * north * deeper], units, notes: [[fact]] };
}

/** A height in metres is `offset + value * factor`. */
function heightsOf(
  { white, rise: own = 1 }: Survey,
  hints: Hints,
): { offset: number; factor: number; zunits: string; notes: Note[] } {
  const { range } = hints;
  if (white) {
    const [low, high] = range?.length === 2 ? range : [0, range?.[0] ?? USUAL_RELIEF];
    const note: Note = range
      ? [`Black was taken as ${low} m and white as ${high} m`]
      : [`Black to white was taken as ${USUAL_RELIEF} m`, 'range: changes that'];
    return { offset: low, factor: (high - low) / white, zunits: 'shades', notes: [note] };
  }
  if (range)
    throw new Refusal(
      'bad_argument',
      'range is for the shades of a picture, and this file holds heights. zscale: multiplies them.',
    );
  const rise = chosenRise(hints) ?? own;
  const zunits = nameOfUnit(rise);
  const advice = rise !== 1 && !chosenRise(hints) ? 'zunits: changes that' : '';
  return { offset: 0, factor: rise, zunits, notes: [[`Heights were read as ${spoken(zunits)}`, advice]] };
}

/** Puts a survey in metres, and says from what. Its values are changed in place, since there may be millions. */
export function inMetres(
  survey: Survey,
  hints: Hints,
): Elevation & { units: string; zunits: string; notes: Note[] } {
  const { columns, rows, values } = survey;
  const { nodata, zscale = 1 } = hints;
  const { cell, units, notes: onPlan } = cellSizeOf(survey, hints);
  if (!cell.every((side) => side > 1e-9 && side < 1e9))
    throw unclear(`Its cells cannot be ${cell.join(' by ')} m.`, ['cell'], 'Give cell: in metres.');
  const { offset, factor, zunits, notes: onHeights } = heightsOf(survey, hints);
  const missing = values instanceof Float32Array && nodata !== undefined ? Math.fround(nodata) : nodata;
  for (let n = 0; n < values.length; n++)
    values[n] = values[n] === missing ? Number.NaN : (offset + values[n] * factor) * zscale;
  const notes = [...(survey.notes ?? []), ...onPlan, ...onHeights];
  if (zscale !== 1) notes.push([`Heights were multiplied by ${zscale}`]);
  return { columns, rows, cell, values, units, zunits, notes };
}
