import type { Terrain } from '../../core/state/terrain.ts';
import type { World } from '../../core/state/world.ts';

/** A world at one moment. Text and typed arrays go to another thread far quicker than its many small records would. */
export interface FrozenWorld {
  terrain: Terrain;
  /** All but the terrain, as JSON. */
  rest: string;
}

export function frozen({ terrain, ...rest }: World): FrozenWorld {
  const { ground, heights, natural, fill } = terrain;
  const columns = {
    ground: ground.slice(),
    heights: heights.slice(),
    natural: natural.slice(),
    fill: fill.slice(),
  };
  return { terrain: { ...terrain, ...columns }, rest: JSON.stringify(rest) };
}

/** The world shares its terrain with the frozen one. */
export function thawed({ terrain, rest }: FrozenWorld): World {
  return { ...JSON.parse(rest), terrain };
}
