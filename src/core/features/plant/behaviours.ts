import { STEPS_PER_TICK } from '../../base/limits.ts';
import type { Mine } from '../../sim/mine.ts';
import type { BehaviourOf } from '../../sim/rulebook.ts';
import type { Material } from '../../state/content.ts';
import type { Building } from '../../state/world.ts';

const BY_MATERIAL: Record<Material, string> = { ore: 'crusher', waste: 'dump' };

/** The one that its blueprint names. If that only says what it takes, it is a plain crusher or dump. */
export function behaviourOf({ content, pack }: Mine, building: Building): BehaviourOf<Mine> | undefined {
  const { takes, behaviour = takes && BY_MATERIAL[takes] } = content.blueprints[building.blueprint];
  return behaviour === undefined ? undefined : pack.rulebook.behaviours.get(behaviour);
}

export function stepBuildings(mine: Mine): void {
  if (mine.world.step % STEPS_PER_TICK !== 0) return;
  for (const building of mine.world.buildings) behaviourOf(mine, building)?.tick?.(mine, building);
}
