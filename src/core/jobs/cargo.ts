import type { Mine } from '../sim/mine.ts';
import type { Material } from '../state/content.ts';
import type { Agent } from '../state/world.ts';
import { holds, isEmpty } from '../terrain/rock.ts';

/** What a hauler carries. Ore and waste never share a load. */
export function cargoOf(mine: Mine, hauler: Agent): Material | undefined {
  if (isEmpty(hauler.load)) return undefined;
  return holds(mine.content.geology, hauler.load, 'ore') ? 'ore' : 'waste';
}
