import { MAX_BODY_SIDE } from '../base/limits.ts';
import { quarterXOf, quarterYOf } from '../geometry/waypoint.ts';
import { enlarged } from '../routing/buffers.ts';
import type { Mover } from '../sim/spaces.ts';
import { Sweep } from '../sim/sweep.ts';

/** Nodes ahead of a moving machine that people do not step into. */
const AHEAD = 7;
/** Millimetres beyond which a machine has no part of those near someone. */
const REACH = (AHEAD + 3) * 1000;

/** A tile is 2 to this power millimetres a side. So many a side are laid over the site again and again. */
const TILE = { bits: 14, count: 32 };
/** Bits that say that a machine will cross the node that someone is on, and the one that they would step to. */
const HERE = 1;
const THERE = 2;
/** Quarter metres from a machine's anchor beyond which no step takes someone into it. */
const BODY = 2 * MAX_BODY_SIDE + 4;

function tileOf(column: number, row: number): number {
  return (row & (TILE.count - 1)) * TILE.count + (column & (TILE.count - 1));
}

/** The ground that moving machines are about to cross, during one step. */
export class Crossings {
  private readonly machines: Mover[] = [];
  /** Three numbers for each: its place, and one more than the entry before it in its tile. */
  private entries = new Int32Array(3 * 32);
  /** By tile: one more than its last entry. */
  private readonly lasts = new Int16Array(TILE.count * TILE.count);
  private count = 0;
  private readonly sweep = new Sweep();

  reset(): void {
    this.count = 0;
    this.lasts.fill(0);
  }

  enter(machine: Mover): void {
    const { graph } = machine.network;
    const x = graph.quarterX(machine.node) * 250;
    const y = graph.quarterY(machine.node) * 250;
    const n = this.count++;
    if (3 * n === this.entries.length) this.entries = enlarged(this.entries, 6 * n);
    const { entries, lasts } = this;
    const tile = tileOf(x >> TILE.bits, y >> TILE.bits);
    this.machines[n] = machine;
    entries[3 * n] = x;
    entries[3 * n + 1] = y;
    entries[3 * n + 2] = lasts[tile];
    lasts[tile] = n + 1;
  }

  /** Whether a step would take someone into the way of a machine. One who is in the way already goes on. */
  bars(person: Mover, next: number): boolean {
    const { entries, lasts } = this;
    const x = person.agent.at[0] | 0;
    const y = person.agent.at[1] | 0;
    let found = 0;
    for (let row = (y - REACH) >> TILE.bits; row <= (y + REACH) >> TILE.bits; row++)
      for (let column = (x - REACH) >> TILE.bits; column <= (x + REACH) >> TILE.bits; column++)
        for (let n = lasts[tileOf(column, row)] - 1; n >= 0; n = entries[3 * n + 2] - 1)
          if (Math.abs(entries[3 * n] - x) < REACH && Math.abs(entries[3 * n + 1] - y) < REACH)
            found |= this.crossedBy(this.machines[n], person, next);
    return found === THERE;
  }

  private crossedBy({ network, agent }: Mover, { node, agent: { at } }: Mover, next: number): number {
    const { sweep } = this;
    const ahead = agent.trip?.ahead ?? [];
    const x = at[0] / 250;
    const y = at[1] / 250;
    let found = 0;
    for (let k = ahead.length - 1; k >= Math.max(0, ahead.length - AHEAD); k--) {
      const anchor = network.standOn(ahead[k]);
      if (anchor < 0) break;
      if (Math.abs(quarterXOf(ahead[k]) - x) > BODY || Math.abs(quarterYOf(ahead[k]) - y) > BODY) continue;
      for (let n = 0, count = sweep.step(network, anchor, anchor); n < count; n++)
        found |= sweep.spaces[n] === node ? HERE : sweep.spaces[n] === next ? THERE : 0;
    }
    return found;
  }
}
