import type { Mine } from '../sim/mine.ts';
import type { Mover } from '../sim/spaces.ts';
import { type Agent, BERTHED } from '../state/world.ts';

/** Whoever is in a machine's cab, or is climbing in or out. */
export function riderOf({ roster, spaces }: Mine, machine: Mover): Agent | undefined {
  if (machine.mate) return machine.mate.agent;
  const claimant = roster.claimantOf(machine.agent);
  if (!claimant?.person?.berth) return undefined;
  if (claimant.person.berth.climb === BERTHED) {
    machine.mate = spaces.of(claimant);
    machine.mate.mate = machine;
  }
  return claimant;
}

/** Whether a person is half way into or out of a berth, or someone is doing so at a machine. Neither may move meanwhile. */
export function isAtClimb(mine: Mine, mover: Mover): boolean {
  if (mover.mate) return false;
  const berth = (mover.agent.person ?? riderOf(mine, mover)?.person)?.berth;
  return (berth?.climb ?? BERTHED) < BERTHED;
}
