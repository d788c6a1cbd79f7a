import type { Intake } from '../decks/intakes.ts';
import type { Mine } from '../sim/mine.ts';
import type { Material } from '../state/content.ts';
import type { Agent } from '../state/world.ts';
import { holds, isEmpty } from '../terrain/rock.ts';

/** What a hauler carries. Ore and waste never share a load. */
export function cargoOf(mine: Mine, hauler: Agent): Material | undefined {
  if (isEmpty(hauler.load)) return undefined;
  return holds(mine.content.geology, hauler.load, 'ore') ? 'ore' : 'waste';
}

/** The crushers and hoppers, or the dumps, whether or not they are working. */
export function takersOf({ structures }: Mine, material: Material): Intake[] {
  return structures.intakes.filter(({ takes }) => takes === material);
}
