import { columnIndex, Ground } from '../core/state/terrain.ts';
import { Row } from './sheet.ts';
import type { Cell, Surface } from './surface.ts';

// How bright the ground is, apart from cast shadows. 1 leaves a tile as it was drawn.

/** The share of light that is lost far down a pit, and the millimetres of depth at which half of that has gone. */
const GLOOM = { most: 0.52, half: 20_000 };
/** The same for what a tip gains by its height. */
const GLARE = { most: 0.2, half: 12_000 };
/** Cells from a wall within which it hides some of the sky. */
export const TOE_REACH = 2;
/** What a cast shadow leaves of the light, and what a face gets back from the ground. */
export const SHADE = { left: 0.6, onFaces: 0.12 } as const;
/** What is left where there is no light at all: the blue of the sky in a shadow, and what lies beyond the land. */
export const DUSK = 0x14192a;
/** Metres of land that are drawn around the site, and over how many of the last it fades away. */
export const FRINGE = 64;
const FADE = 44;
/** The light on land that has not been claimed. */
const UNCLAIMED = 0.52;

/** The light at a depth in millimetres. */
function skyLight(depth: number): number {
  return depth > 0
    ? 1 - (GLOOM.most * depth) / (depth + GLOOM.half)
    : 1 + (GLARE.most * depth) / (depth - GLARE.half);
}

/** From 0 in the open to 1 at the foot of a wall. */
function toeOf({ terrain }: Surface, x: number, y: number): number {
  const own = columnIndex(terrain, x, y);
  if (own < 0 || terrain.ground[own] <= Ground.Hollow) return 0;
  let sum = 0;
  for (let dy = -TOE_REACH; dy <= TOE_REACH; dy++)
    for (let dx = -TOE_REACH; dx <= TOE_REACH; dx++) {
      const index = columnIndex(terrain, x + dx, y + dy);
      if (index < 0 || terrain.ground[index] <= Ground.Hollow) continue;
      const over = terrain.heights[index] - terrain.heights[own] - 700 * (Math.abs(dx) + Math.abs(dy));
      if (over > 0) sum += Math.min(1, over / 3000);
    }
  return Math.min(1, sum / 12);
}

export function lightOn(surface: Surface, cell: Cell, x: number, y: number, shadow: number): number {
  if (!cell.isClaimed) {
    const { x0, y0, x1, y1 } = surface.terrain.box;
    const beyond = Math.max(x0 - x, x + 1 - x1, y0 - y, y + 1 - y1);
    return UNCLAIMED * Math.max(0, Math.min(1, (FRINGE - 1 - beyond) / FADE));
  }
  const { east, south, depth, paving, ore, rubble } = cell;
  const facing = 0.42 * (east + south) - 0.16 * Math.sqrt(east * east + south * south);
  const slope = 1 + (facing > 0 ? 0.55 * facing : 0.8 * facing) / (0.6 + Math.abs(facing));
  // Roads and ore keep more of their light, so that they can be seen at the bottom of a pit.
  const gleam = Math.max(ore?.amount ?? 0, rubble?.look.ore ? rubble.amount : 0);
  const sky =
    skyLight(depth * (paving?.row === Row.road ? 0.4 : 1 - 0.6 * gleam)) * (1 + 0.14 * gleam * shadow);
  const mottle = 1 + 0.03 * surface.noise(x / 5.3 + 90, y / 5.3) + 0.03 * surface.noise(x / 17, y / 17 + 90);
  return (paving ? 0.5 + 0.5 * slope : slope) * sky * mottle * (1 - 0.2 * toeOf(surface, x, y));
}
