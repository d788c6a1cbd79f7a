import type { GeoTIFF, GeoTIFFImage, TypedArray } from 'geotiff';
import { Refusal } from '../../core/base/refusal.ts';
import { isHuge, USUAL_NODATA, voidGaps } from '../gaps.ts';
import type { Note } from '../question.ts';
import { badElevation, type Hints, type Survey } from '../survey.ts';
import { prepareZstd } from '../zstd.ts';
import { damagedTiff } from './blocks.ts';
import { heightMeasuresOf, placeOf, planMeasuresOf } from './measures.ts';
import { absentPixels, alphaBandOf, bandsOf, maskOf, openTiff } from './pixels.ts';

const PHOTOMETRIC = { whiteIsZero: 0, blackIsZero: 1, rgb: 2 };
const FORMAT = { unsigned: 1, float: 3 };

function photometricOf(image: GeoTIFFImage): number {
  return image.getFileDirectory().getValue('PhotometricInterpretation') ?? PHOTOMETRIC.blackIsZero;
}

/** The first band, and the alpha band if there is one. Red, green and blue will do only if they are all alike. */
async function greyBandOf(image: GeoTIFFImage): Promise<[band: TypedArray, alpha?: TypedArray]> {
  const coloured = badElevation(
    'It is a picture in colour, not a grid of heights. Export the elevation as one band.',
  );
  if (photometricOf(image) > PHOTOMETRIC.rgb) throw coloured;
  const shades = photometricOf(image) === PHOTOMETRIC.rgb ? [0, 1, 2] : [0];
  const alpha = alphaBandOf(image);
  const bands = await bandsOf(image, alpha === undefined ? shades : [...shades, alpha]);
  const [band] = bands;
  if (shades.slice(1).some((n) => bands[n].some((value, at) => value !== band[at]))) throw coloured;
  return [band, bands[shades.length]];
}

/** The numbers as they are stored, from the north-west; NaN wherever the file says that there is none. */
async function valuesOf(tiff: GeoTIFF, image: GeoTIFFImage): Promise<Survey['values']> {
  const [columns, rows] = [image.getWidth(), image.getHeight()];
  const [band, alpha] = await greyBandOf(image);
  const mask = await maskOf(tiff, image);
  const tagged = image.getGDALNoData();
  const missing =
    band instanceof Float32Array ? Math.fround(tagged ?? USUAL_NODATA) : (tagged ?? USUAL_NODATA);
  const absent = await absentPixels(image);
  // With no NODATA, a block of zeros is left out too. If the file stores zeros elsewhere, that is what these are.
  const isZeros = absent && tagged === null && band.some((value, n) => value === 0 && !absent(n));
  const isAbsent = isZeros ? undefined : absent;
  const { across = [1, 0], down = [0, -1] } = placeOf(image) ?? {};
  const fitsFloat = band instanceof Float32Array || band.BYTES_PER_ELEMENT < 4;
  const values = fitsFloat ? new Float32Array(band.length) : new Float64Array(band.length);
  for (let n = 0; n < values.length; n++) {
    const [column, row] = [n % columns, Math.floor(n / columns)];
    const from =
      (down[1] > 0 ? rows - 1 - row : row) * columns + (across[0] < 0 ? columns - 1 - column : column);
    const value = band[from];
    const isHidden = alpha?.[from] === 0 || mask?.[from] === 0 || isAbsent?.(from);
    values[n] = value === missing || isHuge(value) || isHidden ? Number.NaN : value;
  }
  return values;
}

/** The value of white, if the numbers could be shades: unsigned whole numbers, or floats from 0 to 1. */
function whiteOf(image: GeoTIFFImage, values: Survey['values']): number | undefined {
  if (image.getSampleFormat() === FORMAT.unsigned) return 2 ** image.getBitsPerSample() - 1;
  const isFractions =
    image.getSampleFormat() === FORMAT.float && !values.some((value) => value < 0 || value > 1);
  return isFractions ? 1 : undefined;
}

async function surveyOf(tiff: GeoTIFF, hints: Hints): Promise<Survey> {
  const image = await tiff.getImage();
  const values = await valuesOf(tiff, image);
  const plan = planMeasuresOf(image, hints);
  const grid = { columns: image.getWidth(), rows: image.getHeight(), values, ...plan };
  const { factor, offset, rise, isStated, notes: onHeights } = await heightMeasuresOf(image, plan, hints);
  const white = whiteOf(image, values);
  const isRgb = photometricOf(image) === PHOTOMETRIC.rgb;
  if (white && (hints.range || (!isStated && (isRgb || !plan.cell)))) {
    if (photometricOf(image) === PHOTOMETRIC.whiteIsZero)
      for (let n = 0; n < values.length; n++) values[n] = white - values[n];
    return { ...grid, white };
  }
  const gaps = voidGaps(values, hints, Math.abs(factor) * rise, image.getGDALNoData() !== null);
  const notes: Note[] = [...(plan.notes ?? []), ...gaps, ...onHeights];
  const bands = image.getSamplesPerPixel() - (alphaBandOf(image) === undefined ? 0 : 1);
  if (bands > 1 && !isRgb) notes.push([`The first of its ${bands} bands was read`]);
  if (white && white <= 255 && !isStated)
    notes.push([`Its values lie from 0 to ${white}, and may be shades`, 'if so, give range:']);
  for (let n = 0; n < values.length; n++) values[n] = values[n] * factor + offset;
  return { ...grid, rise, notes, options: white ? ['range'] : [] };
}

/** The first band of the first image. One that says nothing of heights and has no place on a map is a picture, like a PNG. */
export async function readGeoTiff(bytes: Uint8Array, hints: Hints): Promise<Survey> {
  await prepareZstd();
  try {
    return await surveyOf(await openTiff(bytes), hints);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw /^(Unsupported|Predictor|When decoding)/.test((error as Error).message)
      ? badElevation('Its kind of number or its predictor cannot be read. Save it as 32-bit floats.')
      : damagedTiff();
  }
}
