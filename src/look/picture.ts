import { chance } from '../core/base/chance.ts';
import { type Rect, sizeOf } from '../core/geometry/plane.ts';
import { bakeFaces, FACE_SPAN } from './faces.ts';
import { DUSK, lightOn, SHADE } from './light.ts';
import type { Shadows } from './shadows.ts';
import { COLUMNS, Row, type Sheet } from './sheet.ts';
import type { Cell, Surface } from './surface.ts';
import { heapPaint } from './tiles.ts';
import { NEUTRAL, type Paint } from './tileset.ts';

// The ground as plain pixels, for wherever there is no WebGL: the minimap, cards, the time-lapse and Tiled.

/** What is known at each point of the coarse grid between which pixels are blended: a colour, light, shadow and opacity. */
const FIELDS = 6;

/** Paints the colours of a cell into a grid. */
type Colouring = (cell: Cell, into: Float32Array, at: number) => void;

/** Each tile's mean colour. */
export function flatColours(sheet: Sheet): Colouring {
  const means = sheet.pixelsAt(1);
  const blendIn = (into: Float32Array, at: number, { row, tint }: Paint, share: number): void => {
    const first = 4 * (row * COLUMNS + COLUMNS - 1);
    for (let channel = 0; channel < 3; channel++) {
      const tinting = tint === undefined ? 1 : ((tint >> (16 - 8 * channel)) & 255) / NEUTRAL;
      const own = (255 * tinting * means[first + channel]) / Math.max(1, means[first + 3]);
      into[at + channel] += share * (own - into[at + channel]);
    }
  };
  return ({ ground, paving, ore, rubble }, into, at) => {
    blendIn(into, at, paving ?? ground, 1);
    if (ore) blendIn(into, at, { row: Row.rock, tint: ore.look.colour }, 0.75 * Math.sqrt(ore.amount));
    if (rubble) blendIn(into, at, heapPaint(rubble), rubble.amount);
    if (rubble) blendIn(into, at, { row: Row.rock, tint: rubble.look.colour }, 0.35 * rubble.amount);
  };
}

/** Paints parts of a site, at any number of pixels to the metre. */
export class Painter {
  private readonly surface: Surface;
  private readonly shadows: Shadows;
  private readonly density: number;
  private readonly colouring?: Colouring;
  /** Metres between the cells that are looked at. */
  private readonly step: number;

  /** Without `colouring` it paints only the light and the faces, to be laid over tiles. */
  constructor(surface: Surface, shadows: Shadows, density: number, colouring?: Colouring) {
    [this.surface, this.shadows, this.density, this.colouring] = [surface, shadows, density, colouring];
    this.step = Math.max(1, Math.floor(1 / density));
  }

  /** RGBA, not multiplied by the opacity. The rect's sides are whole pixels. */
  paint(rect: Rect): Uint8ClampedArray<ArrayBuffer> {
    const { density, step, colouring } = this;
    const [width, height] = sizeOf(rect).map((metres) => Math.round(metres * density));
    const [i0, j0] = [rect.x0, rect.y0].map((metres) => Math.floor((metres - 0.5) / step));
    const [across, down] = sizeOf(rect).map((metres) => Math.ceil(metres / step) + 3);
    const grid = this.sample(i0, j0, across, down);
    const faces = bakeFaces(this.surface, rect, density);
    const pixels = new Uint8ClampedArray(4 * width * height);
    const own = new Float32Array(FIELDS);
    for (let n = 0; n < width * height; n++) {
      const x = rect.x0 + ((n % width) + 0.5) / density;
      const y = rect.y0 + (Math.floor(n / width) + 0.5) / density;
      const [u, v] = [(x - 0.5) / step - i0, (y - 0.5) / step - j0];
      const [s, t, at] = [u % 1, v % 1, FIELDS * (Math.floor(v) * across + Math.floor(u))];
      for (let field = 0, below = FIELDS * across; field < FIELDS; field++) {
        const k = at + field;
        const north = grid[k] + s * (grid[k + FIELDS] - grid[k]);
        own[field] = north + t * (grid[k + below] + s * (grid[k + below + FIELDS] - grid[k + below]) - north);
      }
      const shadow = Math.max(0, Math.min(1, (own[4] - 0.36) / 0.24));
      const bright = own[3] * (1 - shadow * (1 - SHADE.left));
      const inside = faces?.[4 * n + 3] ? ((faces[4 * n + 3] - 128) / 127) * FACE_SPAN : -FACE_SPAN;
      const faced = faces?.[4 * n + 3] ? Math.max(0, Math.min(1, 0.5 + inside * Math.max(density, 0.8))) : 0;
      const grain = 0.97 + 0.06 * chance(1, Math.floor(x * density), Math.floor(y * density));
      const kept = (1 - faced) * (colouring ? bright * grain : Math.min(1, bright));
      const alpha = colouring ? 1 : Math.max(1 - kept, 0.004);
      for (let channel = 0; channel < 3; channel++) {
        const wall = faced * (faces?.[4 * n + channel] ?? 0) * Math.min(1, bright + SHADE.onFaces);
        pixels[4 * n + channel] =
          (own[channel] * kept + wall + ((DUSK >> (16 - 8 * channel)) & 255) * Math.max(0, 1 - bright)) /
          alpha;
      }
      pixels[4 * n + 3] = 255 * alpha * Math.max(0, Math.min(1, 0.5 + (own[5] - 0.5) * step * density));
    }
    return pixels;
  }

  private sample(i0: number, j0: number, across: number, down: number): Float32Array {
    const { surface, step } = this;
    const grid = new Float32Array(FIELDS * across * down);
    for (let n = 0; n < across * down; n++) {
      const [x, y] = [step * (i0 + (n % across)), step * (j0 + Math.floor(n / across))];
      const [cell, at] = [surface.at(x, y), FIELDS * n];
      this.colouring?.(cell, grid, at);
      grid[at + 4] = this.shadows.at(x, y);
      grid[at + 3] = lightOn(surface, cell, x, y, grid[at + 4]);
      grid[at + 5] = Number(cell.isClaimed);
    }
    return grid;
  }
}
