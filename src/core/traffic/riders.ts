import type { Mine } from '../sim/mine.ts';
import type { Mover } from '../sim/spaces.ts';
import { type Agent, BERTHED } from '../state/world.ts';

/** Whoever is in a machine's cab, or is climbing in or out. */
export function riderOf({ roster }: Mine, machine: Mover): Agent | undefined {
  if (machine.rider?.person?.berth?.machine === machine.agent.id) return machine.rider;
  const claimant = roster.claimantOf(machine.agent);
  machine.rider = claimant?.person?.berth ? claimant : undefined;
  return machine.rider;
}

/** Whether a person is half way into or out of a berth, or someone is doing so at a machine. Neither may move meanwhile. */
export function isAtClimb(mine: Mine, mover: Mover): boolean {
  const berth = (mover.agent.person ?? riderOf(mine, mover)?.person)?.berth;
  return (berth?.climb ?? BERTHED) < BERTHED;
}
