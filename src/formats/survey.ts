import type { Plan } from '../core/geometry/plane.ts';
import { MAX_FILE_BYTES } from '../core/state/limits.ts';
import { Refusal } from '../core/state/refusal.ts';
import type { Elevation } from './elevation.ts';
import { badLine } from './lines.ts';

export const FOOT = 0.3048;
/** What most programs write for a missing height. */
export const USUAL_NODATA = -9999;
/** Metres from black to white, which is 0.1 m a shade in 8 bits. */
const USUAL_RELIEF = 25.5;
const WGS84 = { radius: 6_378_137, eccentricitySquared: 0.00669437999 };

/** Metres in one, or degrees. */
export type Unit = number | 'degrees';

/** What a designer knows that a file does not say, or says wrongly. */
export interface Hints {
  /** Metres from one value to the next. */
  cell?: number;
  /** The heights of black and white, or of white alone. */
  range?: readonly number[];
  units?: 'metres' | 'feet' | 'degrees';
  zunits?: 'metres' | 'feet';
  nodata?: number;
  layout?: 'grid' | 'points';
  colours?: 'grey' | 'mapbox' | 'terrarium';
}

/** A grid in its file's own units, row by row from the north-west; NaN where there is no data. */
export interface Survey extends Omit<Elevation, 'cell'> {
  cell?: readonly [number, number];
  /** Of `cell`. */
  unit?: Unit;
  /** Of the middle of the grid, if `cell` is in degrees. */
  latitude?: number;
  /** Metres in one unit of height. */
  rise?: number;
  /** In a picture, whose values are shades and not heights: the value of white. */
  white?: number;
  /** It was drawn for metre cells, and is never shrunk unasked. */
  isToScale?: boolean;
  /** If it was exported from a site: the cell of its top-left corner there. Its heights are from that site's datum. */
  corner?: Plan;
  /** What was assumed, as sentences for the reply. */
  notes?: string[];
}

export function badElevation(problem: string): Refusal {
  return new Refusal('bad_elevation', problem);
}

export function badRow(line: number, problem: string): Refusal {
  return badLine('bad_elevation', line, problem);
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

export function chosenUnit({ units }: Hints): Unit | undefined {
  return units && { metres: 1, feet: FOOT, degrees: 'degrees' as const }[units];
}

/** Rounds away the digits in which one engine's trigonometry may differ from another's. */
export function steady(value: number): number {
  return Number(value.toPrecision(7));
}

/** Metres in one unit, east and north. */
export function metresIn(unit: Unit, latitude = Number.NaN): [number, number] {
  if (unit !== 'degrees') return [unit, unit];
  if (!(Math.abs(latitude) < 90))
    throw badElevation('It is in degrees, but gives no latitude between the poles. Give cell: in metres.');
  const angle = (latitude * Math.PI) / 180;
  const squash = 1 - WGS84.eccentricitySquared * Math.sin(angle) ** 2;
  const arc = (WGS84.radius * Math.PI) / 180 / Math.sqrt(squash);
  return [steady(arc * Math.cos(angle)), steady((arc * (1 - WGS84.eccentricitySquared)) / squash)];
}

function noteOn(unit: Unit, latitude = 0): string[] {
  if (unit === 'degrees') return [`Degrees were converted to metres at latitude ${latitude.toFixed(2)}.`];
  return unit === 1 ? [] : [`Distances were converted at ${Number(unit.toPrecision(4))} m to the unit.`];
}

function cellOf({ cell, latitude, unit: own = 1 }: Survey, hints: Hints, notes: string[]): Elevation['cell'] {
  if (hints.cell) return [hints.cell, hints.cell];
  if (!cell) {
    notes.push('Its values were taken to be 1 m apart; cell: changes that.');
    return [1, 1];
  }
  const unit = chosenUnit(hints) ?? own;
  const [east, north] = metresIn(unit, latitude);
  notes.push(...noteOn(unit, latitude));
  return [cell[0] * east, cell[1] * north];
}

/** Puts a survey in metres. Its values are changed in place, since there may be millions. */
export function inMetres(survey: Survey, hints: Hints): Elevation & { notes: string[] } {
  const { columns, rows, values, white, notes = [] } = survey;
  const { range, nodata, zunits, units } = hints;
  const cell = cellOf(survey, hints, notes);
  if (!cell.every((side) => side > 1e-9 && side < 1e9))
    throw badElevation(`Its cells cannot be ${cell.join(' by ')} m. Give cell: in metres.`);
  if (range && !white)
    throw new Refusal('bad_argument', 'range is for the shades of a picture, and this file holds heights.');
  const [low, high] = range?.length === 2 ? range : [0, range?.[0] ?? USUAL_RELIEF];
  const named = zunits ?? (units === 'degrees' ? undefined : units);
  const rise = named ? (named === 'feet' ? FOOT : 1) : (survey.rise ?? 1);
  if (white && !range) notes.push(`Black to white was taken as ${USUAL_RELIEF} m; range: changes that.`);
  if (!white && rise !== 1) notes.push('Heights were converted from feet; zunits: changes that.');
  const [offset, factor] = white ? [low, (high - low) / white] : [0, rise];
  const missing = values instanceof Float32Array && nodata !== undefined ? Math.fround(nodata) : nodata;
  for (let n = 0; n < values.length; n++)
    values[n] = values[n] === missing ? Number.NaN : offset + values[n] * factor;
  return { columns, rows, cell, values, notes };
}
