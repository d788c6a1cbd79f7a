import type { Mover } from '../sim/spaces.ts';
import { sweptBy } from '../sim/sweep.ts';
import { nodesAhead } from './routes.ts';

/** Nodes ahead of a moving machine that people do not step into. */
const AHEAD = 7;
/** Millimetres beyond which a machine has no part of those near someone. */
const REACH = (AHEAD + 3) * 1000;

/** The ground that moving machines are about to cross, during one step. */
export class Crossings {
  private readonly machines: Mover[];
  /** Their places, two numbers each, close together for searching. */
  private readonly places: number[] = [];

  constructor(movers: readonly Mover[]) {
    this.machines = movers.filter(({ agent }) => !agent.person && agent.waited === 0);
    for (const { agent } of this.machines) this.places.push(agent.at[0], agent.at[1]);
  }

  /** Whether a step would take someone into the way of a machine. One who is in the way already goes on. */
  bars({ agent: { at }, node }: Mover, next: number): boolean {
    const { machines, places } = this;
    const x = at[0];
    const y = at[1];
    const crossed: number[] = [];
    for (let n = 0; n < machines.length; n++) {
      if (Math.abs(places[2 * n] - x) >= REACH || Math.abs(places[2 * n + 1] - y) >= REACH) continue;
      for (const each of nodesAhead(machines[n], AHEAD)) sweptBy(machines[n].network, each, each, crossed);
    }
    return crossed.includes(next) && !crossed.includes(node);
  }
}
