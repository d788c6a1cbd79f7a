import { noiseField } from '../base/chance.ts';
import { CHUNK } from '../base/limits.ts';
import {
  areaOf,
  cover,
  eachCell,
  grow,
  type Plan,
  type Rect,
  rectAt,
  toMm,
  union,
} from '../geometry/plane.ts';
import { columnIndex, Ground, isSolid, type Terrain } from '../state/terrain.ts';

/** Millimetres of rock under the lowest starting ground. */
export const ROCK_DEPTH = 200_000;

/** Millimetres from the datum, row by row from the north-west; NaN where there is no ground. */
export interface HeightGrid {
  width: number;
  height: number;
  heights: Float64Array;
}

type Relief = (x: number, y: number) => number;

/** The cells that a site of this size starts with, centred on the origin. */
export function startingRect(width: number, height: number): Rect {
  return rectAt([0 - Math.floor(width / 2), 0 - Math.floor(height / 2)], width, height);
}

function seededRelief(seed: number): Relief {
  const noise = noiseField(seed, 1);
  const raw: Relief = (x, y) => {
    const hill = Math.max(0, noise(x / 110 + 40, y / 110));
    // Hills rise away from the centre, which leaves room for the first camp and pit.
    const outskirts = Math.min(1, (x * x + y * y) / 6400);
    const rolling = 2.6 * noise(x / 130, y / 130 + 7) + 0.5 * noise(x / 37 + 90, y / 37);
    return rolling + 13 * hill * hill * outskirts;
  };
  const datum = raw(0, 0);
  return (x, y) => toMm(raw(x, y) - datum);
}

/** What a site's source gives before anything is done to it. Levels store their heights over this, so it must never change. */
export function reliefOf(source: Terrain['source'], seed: number): Relief {
  return source === 'generated' ? seededRelief(seed) : () => 0;
}

/** Land beyond an imported file carries on from the natural ground around it. */
function continuedRelief(terrain: Terrain, around: Rect): Relief {
  const known: [number, number, number][] = [];
  eachCell(grow(around, 2), (x, y) => {
    if (isSolid(terrain, x, y)) known.push([x, y, terrain.natural[columnIndex(terrain, x, y)]]);
  });
  return (x, y) => {
    let sum = 0;
    let weights = 0;
    for (const [kx, ky, height] of known) {
      const squared = (kx - x) * (kx - x) + (ky - y) * (ky - y);
      sum += height / (squared * squared);
      weights += 1 / (squared * squared);
    }
    return weights === 0 ? 0 : Math.round(sum / weights);
  };
}

export function columnsFor(box: Rect): Pick<Terrain, 'box' | 'ground' | 'heights' | 'natural' | 'fill'> {
  const size = areaOf(box);
  return {
    box,
    ground: new Uint8Array(size),
    heights: new Int32Array(size),
    natural: new Int32Array(size),
    fill: new Int32Array(size),
  };
}

function settle(terrain: Terrain, x: number, y: number, height: number): void {
  const index = columnIndex(terrain, x, y);
  const missing = Number.isNaN(height);
  terrain.ground[index] = missing ? Ground.Hollow : Ground.Natural;
  terrain.heights[index] = missing ? 0 : height;
  terrain.natural[index] = terrain.heights[index];
}

function siteOf(rect: Rect, seed: number, source: Terrain['source'], relief: Relief): Terrain {
  const terrain: Terrain = {
    ...columnsFor(cover(rect, CHUNK)),
    base: 0,
    seed,
    source,
    lode: [0, 0],
    ore: 'seeded',
    paint: [],
  };
  eachCell(rect, (x, y) => settle(terrain, x, y, relief(x, y)));
  terrain.base = terrain.heights.reduce((a, b) => Math.min(a, b), 0) - ROCK_DEPTH;
  return terrain;
}

export function flatSite(size: number, seed: number): Terrain {
  return siteOf(startingRect(size, size), seed, 'flat', () => 0);
}

export function generatedSite(size: number, seed: number): Terrain {
  return siteOf(startingRect(size, size), seed, 'generated', seededRelief(seed));
}

export function importedSite(grid: HeightGrid, seed: number): Terrain {
  const rect = startingRect(grid.width, grid.height);
  return siteOf(rect, seed, 'imported', (x, y) => grid.heights[(y - rect.y0) * grid.width + x - rect.x0]);
}

export function chunkAround(cell: Plan): Rect {
  return cover(rectAt(cell), CHUNK);
}

/** Gives the site these cells of one chunk, and grows its box if it must. */
export function claimCells(terrain: Terrain, chunk: Rect, cells: readonly Plan[]): void {
  const relief =
    terrain.source === 'imported' ? continuedRelief(terrain, chunk) : reliefOf(terrain.source, terrain.seed);
  const box = union(terrain.box, chunk);
  if (areaOf(box) > areaOf(terrain.box)) growTo(terrain, box);
  for (const [x, y] of cells) settle(terrain, x, y, relief(x, y));
}

function growTo(terrain: Terrain, box: Rect): void {
  const old = { ...terrain };
  Object.assign(terrain, columnsFor(box));
  for (let y = old.box.y0; y < old.box.y1; y++) {
    const from = columnIndex(old, old.box.x0, y);
    const to = columnIndex(terrain, old.box.x0, y);
    for (const layer of ['ground', 'heights', 'natural', 'fill'] as const) {
      terrain[layer].set(old[layer].subarray(from, from + old.box.x1 - old.box.x0), to);
    }
  }
}
