import { contains, eachCell, type Plan, type Rect, rectAt, union } from '../geometry/plane.ts';

/** What the top of a column is. Saves hold these numbers. */
export const Ground = {
  Unclaimed: 0,
  /** Owned, with nothing to stand on: no data, or dug through. */
  Hollow: 1,
  Natural: 2,
  Cut: 3,
  Road: 4,
  Pad: 5,
} as const;
export type Ground = (typeof Ground)[keyof typeof Ground];

export const SOURCES = ['flat', 'generated', 'imported'] as const;

/** In `graded` ground the seeded bodies have a rich core and a lean fringe. `deep` ground is graded too, and its first body has others under it. */
export const ORE_SOURCES = ['seeded', 'graded', 'deep', 'painted'] as const;

/** Rock that a designer has put in one bench: what is dug out to get down to that bench's floor. */
export interface Paint {
  rock: string;
  bench: number;
  rect: Rect;
}

/** One-metre columns, row by row, over a box of whole chunks. Heights are millimetres from the datum. */
export interface Terrain {
  box: Rect;
  ground: Uint8Array;
  heights: Int32Array;
  /** The surface before any digging, from which the depth of soil and ore is measured. */
  natural: Int32Array;
  /** How much of the top of each column was tipped there, and holds no ore. */
  fill: Int32Array;
  /** A column cut to this height is dug through. */
  base: number;
  seed: number;
  /** Where the heights of newly claimed land come from. */
  source: (typeof SOURCES)[number];
  /** The centre of the shallow ore body that every site starts with. */
  lode: Plan;
  /** Whether there is any ore but what is painted. */
  ore: (typeof ORE_SOURCES)[number];
  /** The later covers the earlier. The list is replaced, and never changed. */
  paint: readonly Paint[];
}

/** The column's place in the arrays, or -1 outside the box. */
export function columnIndex(terrain: Terrain, x: number, y: number): number {
  const { box } = terrain;
  return contains(box, x, y) ? (y - box.y0) * (box.x1 - box.x0) + (x - box.x0) : -1;
}

export function groundAt(terrain: Terrain, x: number, y: number): Ground {
  const index = columnIndex(terrain, x, y);
  return index < 0 ? Ground.Unclaimed : (terrain.ground[index] as Ground);
}

export function isSolid(terrain: Terrain, x: number, y: number): boolean {
  return groundAt(terrain, x, y) > Ground.Hollow;
}

/** The surface height of a column; 0 outside the box. */
export function heightAt(terrain: Terrain, x: number, y: number): number {
  const index = columnIndex(terrain, x, y);
  return index < 0 ? 0 : terrain.heights[index];
}

/** The least rect that holds all the claimed land; the box, if there is none. */
export function claimedRect(terrain: Terrain): Rect {
  let claim: Rect | undefined;
  eachCell(terrain.box, (x, y) => {
    if (groundAt(terrain, x, y) !== Ground.Unclaimed) claim = union(claim ?? rectAt([x, y]), rectAt([x, y]));
  });
  return claim ?? terrain.box;
}

export function copyOfTerrain(terrain: Terrain): Terrain {
  const { ground, heights, natural, fill } = terrain;
  return {
    ...terrain,
    ground: ground.slice(),
    heights: heights.slice(),
    natural: natural.slice(),
    fill: fill.slice(),
  };
}
