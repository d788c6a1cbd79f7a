import type Phaser from 'phaser';
import { UNIT } from './units.ts';

const DRAWINGS = import.meta.glob<string>('../assets/art/*.svg', {
  eager: true,
  query: '?raw',
  import: 'default',
});
/** SVG units to the metre. */
const DRAWN_AT = 64;
/** A power of two, so that the atlas gets mipmaps. */
const ATLAS_SIDE = 2048;
const GUTTER = 16;

export const ATLAS = 'art';
export const DECK_TILES = 'deck-tiles';

export type Art = ReadonlyMap<string, HTMLImageElement>;

export async function loadArt(): Promise<Art> {
  const entries = Object.entries(DRAWINGS).map(async ([path, svg]): Promise<[string, HTMLImageElement]> => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    return [path.replace(/^.*\/|\.svg$/g, ''), image];
  });
  return new Map(await Promise.all(entries));
}

function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

/** Draws every picture into one texture, shelf by shelf, as a frame of its own name. */
export function installArt(textures: Phaser.Textures.TextureManager, art: Art): void {
  const zoom = UNIT / DRAWN_AT;
  const atlas = canvasOf(ATLAS_SIDE, ATLAS_SIDE);
  const frames: [string, number, number, number, number][] = [];
  let [x, y, shelf] = [GUTTER, GUTTER, 0];
  for (const [name, image] of [...art].sort(([, a], [, b]) => b.height - a.height)) {
    const [width, height] = [image.width * zoom, image.height * zoom];
    if (name === DECK_TILES) {
      const tiles = canvasOf(width, height);
      tiles.drawImage(image, 0, 0, width, height);
      textures.addCanvas(name, tiles.canvas);
      continue;
    }
    if (x + width + GUTTER > ATLAS_SIDE) [x, y, shelf] = [GUTTER, y + shelf + GUTTER, 0];
    if (y + height > ATLAS_SIDE) throw new Error(`The atlas has no room for ${name}.`);
    atlas.drawImage(image, x, y, width, height);
    frames.push([name, x, y, width, height]);
    x += width + GUTTER;
    shelf = Math.max(shelf, height);
  }
  const texture = textures.addCanvas(ATLAS, atlas.canvas);
  for (const [name, ...box] of frames) texture?.add(name, 0, ...box);
}
