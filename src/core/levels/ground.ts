import { CHUNK, MAX_HEIGHT, MAX_SITE } from '../base/limits.ts';
import { quoted } from '../base/wording.ts';
import { cover, type Rect, sizeOf, toMetres, toMm } from '../geometry/plane.ts';
import { columnIndex, Ground, type Terrain } from '../state/terrain.ts';
import { columnsFor, ROCK_DEPTH, reliefOf } from '../terrain/site.ts';
import { type Level, LevelFault } from './schema.ts';

// Terrain as rows of words, a cell each, in which `word*n` stands for n of them.

type Rows = Level['terrain'];
type Layer = 'heights' | 'dug' | 'fill' | 'surface';

const UNCLAIMED = '.';
const VOID = 'x';
const SURFACES: Record<string, Ground> = { n: Ground.Natural, c: Ground.Cut, r: Ground.Road, p: Ground.Pad };

export function boxOf({ x0, y0, x1, y1 }: Rect): [number, number, number, number] {
  return [x0, y0, x1, y1];
}

export function rectOf([x0, y0, x1, y1]: readonly number[]): Rect {
  return { x0, y0, x1, y1 };
}

function packed(words: readonly string[]): string {
  const runs: string[] = [];
  for (let start = 0, end = 1; start < words.length; start = end++) {
    while (words[end] === words[start]) end++;
    runs.push(end - start > 1 ? `${words[start]}*${end - start}` : words[start]);
  }
  return runs.join(' ');
}

export function rowsOfTerrain(terrain: Terrain): Rows {
  const { box, source, seed, ore, lode, base, ground, heights, natural, fill, paint } = terrain;
  const relief = reliefOf(source, seed);
  const [width, depth] = sizeOf(box);
  const layer = (wordAt: (index: number, x: number, y: number) => string): string[] =>
    Array.from({ length: depth }, (_, row) =>
      packed(
        Array.from({ length: width }, (_, column) =>
          wordAt(row * width + column, box.x0 + column, box.y0 + row),
        ),
      ),
    );
  /** Left out if it is all the usual word. */
  const sparse = (usual: string, wordAt: (index: number) => string): string[] | undefined => {
    const rows = layer((index) => (ground[index] > Ground.Hollow ? wordAt(index) : usual));
    return rows.some((row) => row !== `${usual}*${width}`) ? rows : undefined;
  };
  const letters = Object.fromEntries(Object.entries(SURFACES).map(([letter, kind]) => [kind, letter]));
  return {
    box: boxOf(box),
    source,
    seed,
    ore,
    lode,
    base: toMetres(base),
    heights: layer((index, x, y) =>
      ground[index] > Ground.Hollow
        ? `${toMetres(heights[index] - relief(x, y))}`
        : ground[index] === Ground.Hollow
          ? VOID
          : UNCLAIMED,
    ),
    dug: sparse('0', (index) => `${toMetres(natural[index] - heights[index])}`),
    fill: sparse('0', (index) => `${toMetres(fill[index])}`),
    surface: sparse('n', (index) => letters[ground[index]]),
    paint: paint.map(({ rock, bench, rect }) => ({ rock, bench, box: boxOf(rect) })),
  };
}

/** Visits the words of a layer. `read` returns false for one that it does not know. */
function eachWord(
  given: Rows,
  layer: Layer,
  expected: string,
  read: (word: string, x: number, y: number) => boolean,
): void {
  const [x0, y0, x1, y1] = given.box;
  const rows = given[layer];
  if (rows && rows.length !== y1 - y0)
    throw new LevelFault(['terrain', layer], `expected ${y1 - y0} rows, not ${rows.length}`);
  for (const [row, text] of rows?.entries() ?? []) {
    const fault = (problem: string): LevelFault => new LevelFault(['terrain', layer, row], problem);
    let x = x0;
    for (const [run] of text.toLowerCase().matchAll(/\S+/g)) {
      const [, word, count = '1'] = /^([^*]+)(?:\*([1-9]\d{0,3}))?$/.exec(run) ?? [];
      if (word === undefined) throw fault(`expected ${expected}, not ${quoted(run)}`);
      if (x + Number(count) > x1) throw fault(`expected ${x1 - x0} cells, and there are more`);
      for (const end = x + Number(count); x < end; x++)
        if (!read(word, x, y0 + row)) throw fault(`expected ${expected}, not ${quoted(word)}`);
    }
    if (x < x1) throw fault(`expected ${x1 - x0} cells, not ${x - x0}`);
  }
}

export function terrainOfRows(given: Rows): Terrain {
  const { source, seed, ore, lode } = given;
  const box = cover(rectOf(given.box), CHUNK);
  if (sizeOf(rectOf(given.box)).some((side) => side <= 0) || sizeOf(box).some((side) => side > MAX_SITE))
    throw new LevelFault(
      ['terrain', 'box'],
      `expected west, north, east and south, from 1 to ${MAX_SITE} m a side`,
    );
  const paint = given.paint.map(({ rock, bench, box: sides }) => ({ rock, bench, rect: rectOf(sides) }));
  const terrain: Terrain = { ...columnsFor(box), base: 0, seed, source, ore, lode, paint };
  const { ground, heights, natural, fill } = terrain;
  const relief = reliefOf(source, seed);
  const lengths = (
    layer: Layer,
    least: number,
    put: (index: number, mm: number, x: number, y: number) => void,
    other = (_word: string, _index: number): boolean => false,
  ): void =>
    eachWord(given, layer, 'a height in metres', (word, x, y) => {
      const [index, metres] = [columnIndex(terrain, x, y), Number(word)];
      if (!(metres >= least && metres <= 2 * MAX_HEIGHT)) return other(word, index);
      put(index, toMm(metres), x, y);
      return true;
    });
  lengths(
    'heights',
    -2 * MAX_HEIGHT,
    (index, mm, x, y) => {
      heights[index] = natural[index] = mm + relief(x, y);
      ground[index] = Ground.Natural;
    },
    (word, index) => {
      if (word === VOID) ground[index] = Ground.Hollow;
      return word === VOID || word === UNCLAIMED;
    },
  );
  const isSolid = (index: number): boolean => ground[index] > Ground.Hollow;
  lengths('dug', -2 * MAX_HEIGHT, (index, mm) => {
    if (isSolid(index)) natural[index] += mm;
  });
  lengths('fill', 0, (index, mm) => {
    if (isSolid(index)) fill[index] = mm;
  });
  eachWord(given, 'surface', `one of ${Object.keys(SURFACES).join(', ')}`, (word, x, y) => {
    const index = columnIndex(terrain, x, y);
    if (isSolid(index) && Object.hasOwn(SURFACES, word)) ground[index] = SURFACES[word];
    return Object.hasOwn(SURFACES, word);
  });
  const lowest = heights.reduce(
    (least, height, index) => (isSolid(index) ? Math.min(least, height) : least),
    0,
  );
  terrain.base = given.base === undefined ? lowest - ROCK_DEPTH : toMm(given.base);
  if (terrain.base >= lowest && heights.some((height, index) => isSolid(index) && height <= terrain.base))
    throw new LevelFault(['terrain', 'base'], 'expected a height under all of the ground');
  return terrain;
}
