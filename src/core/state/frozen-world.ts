import { copyOfTerrain, type Terrain } from './terrain.ts';
import type { World } from './world.ts';

/** A world at one moment. Text and typed arrays are far quicker to keep, or to send to another thread, than its many small records. */
export interface FrozenWorld {
  terrain: Terrain;
  /** All but the terrain, as JSON. */
  rest: string;
}

export function frozen({ terrain, ...rest }: World): FrozenWorld {
  return { terrain: copyOfTerrain(terrain), rest: JSON.stringify(rest) };
}

/** The world shares its terrain with the frozen one. */
export function thawed({ terrain, rest }: FrozenWorld): World {
  return { ...JSON.parse(rest), terrain };
}
