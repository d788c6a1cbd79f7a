import type { Mine } from '../../../core/sim/mine.ts';
import { type Agent, BERTHED } from '../../../core/state/world.ts';

function isInCab({ person }: Agent): boolean {
  return Boolean(person?.berth?.machine) && person?.berth?.climb === BERTHED;
}

/** Who can be seen: all but the drivers in their cabs. Those are half of a crew, so only their cabs are looked at until one climbs out. */
export class Crowd {
  private outside: Agent[] = [];
  private cabs: { climb: number }[] = [];
  private listed?: { agents: readonly Agent[]; count: number; orders: number };

  /** In the world's order. */
  of({ world: { agents }, journal: { orders } }: Mine): readonly Agent[] {
    const { listed } = this;
    const isSameCrew =
      listed?.agents === agents && listed.count === agents.length && listed.orders === orders;
    if (isSameCrew && this.cabs.every(({ climb }) => climb === BERTHED) && !this.outside.some(isInCab))
      return this.outside;
    this.listed = { agents, count: agents.length, orders };
    this.outside = agents.filter((agent) => !isInCab(agent));
    this.cabs = agents.filter(isInCab).flatMap(({ person }) => person?.berth ?? []);
    return this.outside;
  }
}
