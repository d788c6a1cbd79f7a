import type Phaser from 'phaser';
import { UNIT } from './units.ts';

const DRAWINGS = import.meta.glob<string>('../../assets/art/*.svg', {
  eager: true,
  query: '?raw',
  import: 'default',
});
/** SVG units to the metre. */
const DRAWN_AT = 64;
/** Powers of two, so that the atlas gets mipmaps. */
const ATLAS_HEIGHT = 2048;
const ATLAS_WIDTH = 4096;
const GUTTER = 16;

export const ATLAS = 'art';
/** A plain white frame, to be tinted and stretched. */
export const BLANK = 'blank';
export const ROOF = 'roof';

/** A drawing is scaled as it goes into the atlas. A canvas goes in pixel for pixel. */
export type Art = ReadonlyMap<string, HTMLImageElement | HTMLCanvasElement>;

export async function loadArt(): Promise<Art> {
  const entries = Object.entries(DRAWINGS).map(async ([path, svg]): Promise<[string, HTMLImageElement]> => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    return [path.replace(/^.*\/|\.svg$/g, ''), image];
  });
  return new Map(await Promise.all(entries));
}

export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Phaser keeps a texture's source, so the canvas is emptied once the GPU has it. After a reset of the GPU, it must be drawn again. */
function addTexture(
  textures: Phaser.Textures.TextureManager,
  key: string,
  drawn: CanvasRenderingContext2D,
): Phaser.Textures.Texture | null {
  if (textures.exists(key)) textures.remove(key);
  // WebGL takes a canvas wherever it takes an image.
  const texture = textures.addImage(key, drawn.canvas as unknown as HTMLImageElement);
  Object.assign(drawn.canvas, { width: 1, height: 1 });
  return texture;
}

/** Draws every picture into one texture, shelf by shelf, as a frame of its own name. */
export function installArt(textures: Phaser.Textures.TextureManager, art: Art): void {
  const atlas = canvasOf(ATLAS_WIDTH, ATLAS_HEIGHT);
  const frames: [string, number, number, number, number][] = [];
  let [x, y, shelf] = [GUTTER, GUTTER, 0];
  const pictures = [...art].map(([name, image]) => {
    const zoom = image instanceof HTMLCanvasElement ? 1 : UNIT / DRAWN_AT;
    return { name, image, width: image.width * zoom, height: image.height * zoom };
  });
  for (const { name, image, width, height } of pictures.sort((a, b) => b.height - a.height)) {
    if (name === ROOF) {
      const sheet = canvasOf(width, height);
      sheet.drawImage(image, 0, 0, width, height);
      addTexture(textures, name, sheet);
      continue;
    }
    if (x + width + GUTTER > ATLAS_WIDTH) [x, y, shelf] = [GUTTER, y + shelf + GUTTER, 0];
    if (y + height > ATLAS_HEIGHT) throw new Error(`The atlas has no room for ${name}.`);
    atlas.drawImage(image, x, y, width, height);
    frames.push([name, x, y, width, height]);
    x += width + GUTTER;
    shelf = Math.max(shelf, height);
  }
  const texture = addTexture(textures, ATLAS, atlas);
  for (const [name, left, top, width, height] of frames) {
    // Only the middle of the blank is used, so that no mipmap blends its edge in.
    if (name === BLANK) texture?.add(name, 0, left + width / 2 - 1, top + height / 2 - 1, 2, 2);
    else texture?.add(name, 0, left, top, width, height);
  }
}
