import { columnIndex, Ground } from '../core/state/terrain.ts';
import { Row } from './sheet.ts';
import type { Cell, Surface } from './surface.ts';

// How bright the ground is, apart from cast shadows. 1 leaves a tile as it was drawn.

/** The share of light that is lost far down a pit, and the millimetres of depth at which half of that has gone. */
const GLOOM = { most: 0.56, half: 20_000 };
/** The same for what a tip gains by its height. */
const GLARE = { most: 0.2, half: 12_000 };
/** Cells from a wall within which it hides some of the sky. */
export const TOE_REACH = 2;
/** What a cast shadow leaves of the light, and the blue that the sky adds there. */
export const SHADE = { left: 0.6, added: [0.012, 0.022, 0.062] } as const;

/** The light at a depth in millimetres. */
export function skyLight(depth: number): number {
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

export function lightOn(surface: Surface, cell: Cell, x: number, y: number): number {
  const { east, south, depth, paving, ore, rubble } = cell;
  const facing = 0.42 * (east + south) - 0.16 * Math.sqrt(east * east + south * south);
  const slope = 1 + (facing > 0 ? 0.3 * facing : 0.62 * facing) / (0.6 + Math.abs(facing));
  // A road keeps more of its light, so that it can be followed to the bottom.
  const sky = skyLight(paving?.row === Row.road ? depth / 3 : depth);
  const mottle = 1 + 0.03 * surface.noise(x / 5.3 + 90, y / 5.3) + 0.03 * surface.noise(x / 17, y / 17 + 90);
  const stain = 1 - 0.1 * (rubble?.amount ?? 0) - 0.08 * Math.min(1, 3 * (ore?.amount ?? 0));
  return (paving ? 0.5 + 0.5 * slope : slope) * sky * mottle * stain * (1 - 0.2 * toeOf(surface, x, y));
}
