import type { GeoTIFFImage } from 'geotiff';
import { quoted } from '../../core/base/wording.ts';
import type { Note } from '../question.ts';
import { chosenRise, doubtOfDegrees, type Hints, type Survey, unclear } from '../survey.ts';
import { isMuchLike, LENGTHS, nameOfUnit, unitIn } from '../units.ts';
import { angleOf, kindOf, lengthOf, stretchOf, verticalOf } from './system.ts';

// From a GeoTIFF's pixels and numbers to distances and heights.

/** Where a grid lies, with y north. */
interface Place {
  /** The step from one column to the next, and from one row to the next. */
  across: number[];
  down: number[];
  middle: [number, number];
  /** The factor on heights and what is added to them. A factor of 0 means that the file gives neither. */
  z: [number, number];
}

export function placeOf(image: GeoTIFFImage): Place | undefined {
  const directory = image.getFileDirectory();
  const [scale, m] = [directory.getValue('ModelPixelScale'), directory.getValue('ModelTransformation')];
  const [column, row] = [image.getWidth() / 2, image.getHeight() / 2];
  if (scale) {
    const [i, j, k = 0, x, y, z = 0] = directory.getValue('ModelTiepoint') ?? [];
    const [east, south, up = 0] = scale;
    const middle: Place['middle'] = [x + (column - i) * east, y - (row - j) * south];
    return { across: [east, 0], down: [0, -south], middle, z: [up, z - k * up] };
  }
  if (!m) return undefined;
  const middle: Place['middle'] = [m[3] + m[0] * column + m[1] * row, m[7] + m[4] * column + m[5] * row];
  return { across: [m[0], m[4]], down: [m[1], m[5]], middle, z: [m[10], m[11]] };
}

type PlanMeasures = Pick<Survey, 'cell' | 'unit' | 'latitude' | 'stretch' | 'notes'>;

export function planMeasuresOf(image: GeoTIFFImage, hints: Hints): PlanMeasures {
  const place = placeOf(image);
  if (!place) return {};
  const keys = image.getGeoKeys() ?? {};
  const kind = kindOf(keys);
  const size = kind === 'geographic' ? angleOf(keys) : lengthOf(keys);
  if (size === undefined && !hints.units && !hints.cell) {
    const code = kind === 'geographic' ? keys.GeogAngularUnitsGeoKey : keys.ProjLinearUnitsGeoKey;
    throw unclear(`Its unit, EPSG ${code}, is not known.`, ['cell'], 'Give cell: in metres.');
  }
  const [east, south] = [place.across, place.down].map(([x, y]) => Math.sqrt(x * x + y * y));
  const [, y] = place.middle;
  const notes: Note[] =
    place.across[1] || place.down[0] ? [['Its grid is turned from north, and was read as it lies']] : [];
  if (kind === 'geographic') {
    const degrees = hints.units ? 1 : (size ?? 1);
    return { cell: [east * degrees, south * degrees], unit: 'degrees', latitude: y * degrees, notes };
  }
  if (kind === 'unknown') notes.push(...doubtOfDegrees(place.middle, east, image.getWidth(), hints));
  return { cell: [east, south], unit: size, latitude: y, stretch: stretchOf(keys, y, size ?? 1), notes };
}

/** A height is `value * factor + offset`, in units of `rise` metres. */
interface HeightMeasures {
  factor: number;
  offset: number;
  rise: number;
  /** Whether the file says any of this, and so holds heights and not shades. */
  isStated: boolean;
  notes: Note[];
}

/** GDAL's notes on the whole file and on its first band, by their names in lower case. */
async function metadataOf(image: GeoTIFFImage): Promise<Record<string, string | undefined>> {
  const items = { ...(await image.getGDALMetadata()), ...(await image.getGDALMetadata(0)) };
  return Object.fromEntries(Object.entries(items).map(([name, value]) => [name.toLowerCase(), `${value}`]));
}

/** `label` is the unit of the band, and `system` that of the vertical system. */
function statedRise(label: string | undefined, system: number | undefined): number | undefined {
  if (!label) return system;
  const unit = unitIn(label);
  const ask = (problem: string): Error => unclear(problem, ['zunits'], 'Say which unit with zunits:.');
  if (typeof unit !== 'number') {
    if (system || /^(unknown|unspecified|none|1)$/i.test(label)) return system;
    throw ask(`Its heights are in ${quoted(label)}, which is not a known unit.`);
  }
  if (system && !isMuchLike(unit, system))
    throw ask(`It gives its heights both in ${nameOfUnit(unit)} and in ${nameOfUnit(system)}.`);
  return system ?? unit;
}

export async function heightMeasuresOf(
  image: GeoTIFFImage,
  plan: PlanMeasures,
  hints: Hints,
): Promise<HeightMeasures> {
  const { scale, offset: added, unittype, units, unit } = await metadataOf(image);
  const vertical = verticalOf(image.getGeoKeys() ?? {});
  const [up, lift] = placeOf(image)?.z ?? [0, 0];
  const notes: Note[] = [];
  let [factor, offset] = [Number(scale ?? 1), Number(added ?? 0)];
  if (factor === 1 && offset === 0 && up !== 0) {
    // Without a vertical system, programs leave anything in the z of a pixel's size, such as its width again.
    if (vertical) [factor, offset] = [up, lift];
    else if (up !== 1)
      notes.push([
        `It gives a vertical scale of ${up} but no vertical system, so that was not used`,
        `zscale:${up} uses it`,
      ]);
  }
  if (factor !== 1 || offset !== 0)
    notes.push([`Its values were multiplied by ${factor} and raised by ${offset}, as it says`]);
  const stated = chosenRise(hints) ?? statedRise(unittype ?? units ?? unit, vertical?.rise);
  const isStated = factor !== 1 || offset !== 0 || Boolean(unittype || vertical);
  // Where nothing gives the unit of height, a plan in feet has heights in feet.
  const inFeet = typeof plan.unit === 'number' && isMuchLike(plan.unit, LENGTHS.feet) ? plan.unit : undefined;
  const sign = vertical?.isDepth ? -1 : 1;
  if (sign < 0) notes.push(['It holds depths, which were turned into heights', 'zscale:-1 turns them back']);
  return { factor: factor * sign, offset: offset * sign, rise: stated ?? inFeet ?? 1, isStated, notes };
}
