import { GeoTIFF, type GeoTIFFImage, type Pool, type TypedArray } from 'geotiff';
import { MAX_FILE_BYTES } from '../core/state/limits.ts';
import { Refusal } from '../core/state/refusal.ts';
import { badElevation, checkRaster, FOOT, type Hints, type Survey, steady, USUAL_NODATA } from './survey.ts';
import { damagedTiff, decoderFor } from './tiff-blocks.ts';
import { prepareZstd } from './zstd.ts';

const SURVEY_FOOT = 1200 / 3937;
/** Metres, by EPSG code. */
const LENGTHS: Record<number, number> = { 9001: 1, 9002: FOOT, 9003: SURVEY_FOOT, 9036: 1000 };
/** The same for the vertical systems in feet, which a file may name with no unit. */
const VERTICAL_SYSTEMS: Record<number, number> = { 5702: SURVEY_FOOT, 6360: SURVEY_FOOT, 8228: FOOT };
const GEOGRAPHIC = 2;
const DEGREES = [9102, 9122];
const WEB_MERCATOR = { code: 3857, radius: 6_378_137 };
const PHOTOMETRIC = { whiteIsZero: 0, blackIsZero: 1, rgb: 2 };
const UNSIGNED = 1;
/** Strips or tiles. */
const MAX_BLOCKS = 100_000;
/** The lowest 16-bit integer and 32-bit float mark missing data even where no tag says so. */
const LOWEST = { short: -32_768, float: -1e38 };

type GeoKeys = NonNullable<ReturnType<GeoTIFFImage['getGeoKeys']>>;

async function firstImage(bytes: Uint8Array): Promise<GeoTIFFImage> {
  // Tags and strips may all point at the same bytes, so reading has an allowance.
  let allowance = 2 * MAX_FILE_BYTES;
  const fetchSlice = async ({ offset, length }: { offset: number; length: number }) => {
    const { buffer: data } = new Uint8Array(bytes.subarray(offset, offset + length));
    allowance -= data.byteLength;
    if (allowance < 0) throw damagedTiff();
    return { data, offset, length };
  };
  const tiff = await GeoTIFF.fromSource({
    fetchSlice,
    fetch: (slices) => Promise.all(slices.map(async (slice) => (await fetchSlice(slice)).data)),
    fileSize: bytes.length,
    close: async () => undefined,
  });
  // Tags that are left until later are read as little-endian, whatever the file is.
  tiff.parser.eager = true;
  return tiff.getImage();
}

async function bandsOf(image: GeoTIFFImage, samples: number[]): Promise<TypedArray[]> {
  const [columns, rows, bytesEach] = [image.getWidth(), image.getHeight(), image.getBytesPerPixel()];
  const [across, down] = [image.getTileWidth(), image.getTileHeight()];
  checkRaster(columns, rows, bytesEach);
  const blocks = Math.ceil(columns / across) * Math.ceil(rows / down);
  const blockBytes = across * down * bytesEach;
  if (!(blocks >= 1 && blocks <= MAX_BLOCKS && blocks * blockBytes <= 2 * MAX_FILE_BYTES))
    throw damagedTiff();
  const directory = image.getFileDirectory();
  const decoder = decoderFor(
    directory.getValue('Compression') ?? 1,
    {
      tileWidth: across,
      tileHeight: down,
      planarConfiguration: image.planarConfiguration,
      bitsPerSample: directory.getValue('BitsPerSample') ?? [],
      predictor: (await directory.loadValue('Predictor')) || 1,
    },
    { blockBytes, sampleBytes: image.getSampleByteSize(0), littleEndian: image.littleEndian },
  );
  const pool = { bindParameters: () => decoder } as unknown as Pool;
  return image.readRasters({ samples, pool, interleave: false });
}

/** The step from one column to the next and from one row to the next, with y north; and the y of the middle. */
function placeOf(image: GeoTIFFImage): { across: number[]; down: number[]; middle: number } | undefined {
  const directory = image.getFileDirectory();
  const [scale, matrix] = [directory.getValue('ModelPixelScale'), directory.getValue('ModelTransformation')];
  const [columns, rows] = [image.getWidth(), image.getHeight()];
  if (scale) {
    const [, row, , , y] = directory.getValue('ModelTiepoint') ?? [];
    return { across: [scale[0], 0], down: [0, -scale[1]], middle: y - (rows / 2 - row) * scale[1] };
  }
  if (!matrix) return undefined;
  const middle = matrix[7] + (matrix[4] * columns + matrix[5] * rows) / 2;
  return { across: [matrix[0], matrix[4]], down: [matrix[1], matrix[5]], middle };
}

/** Metres in a unit of the projection. A file that gives a system by its code may only name the unit in its title. */
function lengthOf(keys: GeoKeys, hints: Hints): number {
  const code = keys.ProjLinearUnitsGeoKey;
  const [title] = `${keys.GTCitationGeoKey} ${keys.PCSCitationGeoKey}`.split(' + ');
  if (code === undefined)
    return /ftUS/.test(title) ? SURVEY_FOOT : /\b(ft|foot|feet)\b/i.test(title) ? FOOT : 1;
  const length = LENGTHS[code] ?? keys.ProjLinearUnitSizeGeoKey;
  if (typeof length === 'number' || hints.units || hints.cell) return length ?? 1;
  throw badElevation(`Its unit of length, EPSG ${code}, is not known. Give cell: in metres.`);
}

function planOf(
  image: GeoTIFFImage,
  keys: GeoKeys,
  hints: Hints,
): Pick<Survey, 'cell' | 'unit' | 'latitude'> {
  const place = placeOf(image);
  if (!place) return {};
  const [east, south] = [place.across, place.down].map(([x, y]) => Math.sqrt(x * x + y * y));
  const plan = { cell: [east, south] as const, latitude: place.middle };
  const isToldOtherwise = hints.units || hints.cell;
  if (keys.GTModelTypeGeoKey === GEOGRAPHIC) {
    const code = keys.GeogAngularUnitsGeoKey ?? DEGREES[0];
    if (DEGREES.includes(code) || isToldOtherwise) return { ...plan, unit: 'degrees' };
    throw badElevation(`It is in angles other than degrees (EPSG ${code}). Give cell: in metres.`);
  }
  if (keys.GTModelTypeGeoKey === undefined && east < 0.01 && Math.abs(place.middle) < 90 && !isToldOtherwise)
    throw badElevation(
      `A cell size of ${east} looks like degrees. Add units:degrees to convert it, or units:metres.`,
    );
  // That projection's metres are true only at the equator.
  if (keys.ProjectedCSTypeGeoKey === WEB_MERCATOR.code)
    return { ...plan, unit: steady(1 / Math.cosh(place.middle / WEB_MERCATOR.radius)) };
  return { ...plan, unit: lengthOf(keys, hints) };
}

/** Where nothing gives the unit of height, a plan in feet has heights in feet. */
function riseOf(keys: GeoKeys, named: unknown, plan: Survey['unit']): number {
  const given = LENGTHS[keys.VerticalUnitsGeoKey] ?? VERTICAL_SYSTEMS[keys.VerticalCSTypeGeoKey];
  if (given) return given;
  if (typeof named === 'string') return /\b(ft|foot|feet)/i.test(named) ? FOOT : 1;
  return !keys.VerticalCSTypeGeoKey && (plan === FOOT || plan === SURVEY_FOOT) ? plan : 1;
}

async function surveyOf(image: GeoTIFFImage, hints: Hints): Promise<Survey> {
  const directory = image.getFileDirectory();
  const [columns, rows] = [image.getWidth(), image.getHeight()];
  const photometric = directory.getValue('PhotometricInterpretation') ?? PHOTOMETRIC.blackIsZero;
  const coloured = badElevation(
    'It is a picture in colour, not a grid of heights. Export the elevation as one band.',
  );
  if (photometric > PHOTOMETRIC.rgb) throw coloured;
  const shades = photometric === PHOTOMETRIC.rgb ? [0, 1, 2] : [0];
  const hasAlpha = Number(directory.getValue('ExtraSamples')?.[0]) > 0;
  const bands = await bandsOf(image, hasAlpha ? [...shades, shades.length] : shades);
  const [band] = bands;
  if (shades.slice(1).some((n) => bands[n].some((value, at) => value !== band[at]))) throw coloured;
  const keys = image.getGeoKeys() ?? {};
  const plan = planOf(image, keys, hints);
  const { SCALE = 1, OFFSET = 0, UNITTYPE } = (await image.getGDALMetadata(0)) ?? {};
  const isPicture = image.getSampleFormat() === UNSIGNED && (!plan.cell || hints.range);
  const white = isPicture ? 2 ** image.getBitsPerSample() - 1 : undefined;
  const [factor, offset] =
    white && photometric === PHOTOMETRIC.whiteIsZero ? [-1, white] : [Number(SCALE), Number(OFFSET)];
  const tagged = image.getGDALNoData();
  const missing =
    band instanceof Float32Array ? Math.fround(tagged ?? USUAL_NODATA) : (tagged ?? USUAL_NODATA);
  const { across = [1, 0], down = [0, -1] } = placeOf(image) ?? {};
  const values = band instanceof Float64Array ? new Float64Array(band.length) : new Float32Array(band.length);
  for (let n = 0; n < values.length; n++) {
    const [column, row] = [n % columns, Math.floor(n / columns)];
    const from =
      (down[1] > 0 ? rows - 1 - row : row) * columns + (across[0] < 0 ? columns - 1 - column : column);
    const value = band[from];
    const isLowest = value < LOWEST.float || (tagged === null && value === LOWEST.short);
    const isVoid = value === missing || isLowest || (hasAlpha && bands[shades.length][from] === 0);
    values[n] = isVoid ? Number.NaN : value * factor + offset;
  }
  const notes = across[1] || down[0] ? ['Its grid is turned from north, and was read as it lies.'] : [];
  return { columns, rows, values, white, notes, ...plan, rise: riseOf(keys, UNITTYPE, plan.unit) };
}

/** The first band of the first image. A TIFF of whole numbers that has no place on a map is a picture, like a PNG. */
export async function readGeoTiff(bytes: Uint8Array, hints: Hints): Promise<Survey> {
  await prepareZstd();
  try {
    return await surveyOf(await firstImage(bytes), hints);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw /^(Unsupported|Predictor|When decoding)/.test((error as Error).message)
      ? badElevation('Its kind of number or its predictor cannot be read. Save it as 32-bit floats.')
      : damagedTiff();
  }
}
