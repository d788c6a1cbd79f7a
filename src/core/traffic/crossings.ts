import { enlarged } from '../routing/buffers.ts';
import type { Mover } from '../sim/spaces.ts';
import { Sweep } from '../sim/sweep.ts';

/** Nodes ahead of a moving machine that people do not step into. */
const AHEAD = 7;
/** Millimetres beyond which a machine has no part of those near someone. */
const REACH = (AHEAD + 3) * 1000;

/** The ground that moving machines are about to cross, during one step. */
export class Crossings {
  private readonly machines: Mover[] = [];
  /** Their places, two numbers each, close together for searching. */
  private places = new Int32Array(64);
  private count = 0;
  private readonly sweep = new Sweep();

  reset(): void {
    this.count = 0;
  }

  enter(machine: Mover): void {
    const { at } = machine.agent;
    const n = this.count++;
    if (2 * n === this.places.length) this.places = enlarged(this.places, 4 * n);
    this.machines[n] = machine;
    this.places[2 * n] = at[0];
    this.places[2 * n + 1] = at[1];
  }

  /** Whether a step would take someone into the way of a machine. One who is in the way already goes on. */
  bars({ agent: { at }, node }: Mover, next: number): boolean {
    const { places, count, sweep } = this;
    const x = at[0] | 0;
    const y = at[1] | 0;
    let isCrossed = false;
    for (let n = 0; n < count; n++) {
      if (Math.abs(places[2 * n] - x) >= REACH || Math.abs(places[2 * n + 1] - y) >= REACH) continue;
      const { network, agent } = this.machines[n];
      const ahead = agent.trip?.ahead ?? [];
      for (let k = ahead.length - 1; k >= Math.max(0, ahead.length - AHEAD); k--) {
        const anchor = network.standOn(ahead[k]);
        if (anchor < 0) break;
        for (let space = 0, spaces = sweep.step(network, anchor, anchor); space < spaces; space++) {
          if (sweep.spaces[space] === node) return false;
          isCrossed ||= sweep.spaces[space] === next;
        }
      }
    }
    return isCrossed;
  }
}
