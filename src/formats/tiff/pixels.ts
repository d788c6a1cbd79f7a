import { GeoTIFF, type GeoTIFFImage, type Pool, type TypedArray } from 'geotiff';
import { MAX_FILE_BYTES } from '../../core/base/limits.ts';
import { checkRaster } from '../survey.ts';
import { damagedTiff, decoderFor } from './blocks.ts';

// The numbers in a TIFF, and the ways besides NODATA in which it says that a pixel has none.

/** Strips or tiles. */
const MAX_BLOCKS = 100_000;
/** Images that are searched for a mask. The chain of a damaged file may have no end. */
const MAX_IMAGES = 64;
/** The NewSubfileType of a mask at full size. */
const MASK = 4;
/** The values of ExtraSamples that mean alpha. */
const ALPHAS = [1, 2];

export async function openTiff(bytes: Uint8Array): Promise<GeoTIFF> {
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
  return tiff;
}

export async function bandsOf(image: GeoTIFFImage, samples: number[]): Promise<TypedArray[]> {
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

export function alphaBandOf(image: GeoTIFFImage): number | undefined {
  const extras = Array.from(image.getFileDirectory().getValue('ExtraSamples') ?? []);
  const at = extras.findIndex((kind) => ALPHAS.includes(kind));
  return at < 0 ? undefined : image.getSamplesPerPixel() - extras.length + at;
}

/** A later image that is 0 wherever the first has no data. */
export async function maskOf(tiff: GeoTIFF, image: GeoTIFFImage): Promise<TypedArray | undefined> {
  for (let n = 1; n < MAX_IMAGES && (await tiff.requestIFD(n - 1)).nextIFDByteOffset !== 0; n++) {
    const other = await tiff.getImage(n);
    const isSameSize = other.getWidth() === image.getWidth() && other.getHeight() === image.getHeight();
    if (isSameSize && other.getFileDirectory().getValue('NewSubfileType') === MASK)
      return (await bandsOf(other, [0]))[0];
  }
  return undefined;
}

/** For a sparse file: whether a pixel is in a strip or a tile that was left out. */
export async function absentPixels(image: GeoTIFFImage): Promise<((pixel: number) => boolean) | undefined> {
  const tag = image.isTiled ? 'TileByteCounts' : 'StripByteCounts';
  const isAbsent = Array.from((await image.getFileDirectory().loadValue(tag)) ?? [], (size) => !size);
  if (!isAbsent.includes(true)) return undefined;
  const [columns, across, down] = [image.getWidth(), image.getTileWidth(), image.getTileHeight()];
  const blocksAcross = Math.ceil(columns / across);
  return (pixel) =>
    isAbsent[Math.floor(pixel / columns / down) * blocksAcross + Math.floor((pixel % columns) / across)];
}
