import { DX, DY, squaredDistance } from '../geometry/plane.ts';
import type { Content } from '../state/content.ts';
import { columnIndex, Ground } from '../state/terrain.ts';
import type { Rock, World } from '../state/world.ts';
import type { Layer, Strata } from './strata.ts';

// What a player may see of the rock, where ore is hidden. Each column is known from its top down to one height.

/** Stands for the rock of a layer that is not known. */
export const UNKNOWN = 'unknown';
/** Millimetres under bare ground within which ore shows, as a stain. */
export const STAIN_DEPTH = 6000;
/** Metres behind a face within which it shows the rock. */
export const BEHIND_FACE = 3;

interface Site {
  world: World;
  content: Content;
  strata: Strata;
}

/** The designer sees it all. */
export function isOreHidden({ prospect, options }: World): boolean {
  return prospect.hidden && options.mode !== 'edit' && options.mode !== 'trial';
}

/** The height down to which a column is known: from the stain on it, a face beside it, or a core near it. */
export function knownTo({ world, content }: Omit<Site, 'strata'>, x: number, y: number): number {
  if (!isOreHidden(world)) return Number.NEGATIVE_INFINITY;
  const { terrain } = world;
  const { heights, fill, ground } = terrain;
  const own = columnIndex(terrain, x, y);
  let known = heights[own] - fill[own] - STAIN_DEPTH;
  for (let dir = 0; dir < 8; dir++) {
    for (let out = 1; out <= BEHIND_FACE; out++) {
      const other = columnIndex(terrain, x + out * DX[dir], y + out * DY[dir]);
      if (other >= 0 && ground[other] > Ground.Hollow) known = Math.min(known, heights[other] - fill[other]);
    }
  }
  const { reach } = content.rules.core;
  for (const { at, bottom, left } of world.prospect.cores)
    if (left === 0 && bottom < known && squaredDistance(at, [x, y]) <= reach * reach) known = bottom;
  return known;
}

/** The layers of a column from `top` down to `bottom`. The last is `UNKNOWN` if it goes below what is known. */
export function knownLayers(site: Site, x: number, y: number, top: number, bottom: number): Layer[] {
  const known = Math.min(top, Math.max(bottom, knownTo(site, x, y)));
  const layers = site.strata.layers(x, y, top, known);
  return known > bottom ? [...layers, { rock: UNKNOWN, top: known, bottom }] : layers;
}

/** The rock of that part of a column which is known, and the litres of the rest. */
export function knownRock(
  site: Site,
  x: number,
  y: number,
  top: number,
  bottom: number,
): [rock: Rock, unknown: number] {
  const known = Math.min(top, Math.max(bottom, knownTo(site, x, y)));
  return [site.strata.rockBetween(x, y, top, known), Math.max(0, known - bottom)];
}

/** The most tonnes that some litres of unknown rock could weigh. */
export function unknownTonnes({ geology }: Content, litres: number): number {
  return Math.ceil((litres * Math.max(...Object.values(geology.rocks).map(({ density }) => density))) / 1000);
}
