import type { Point } from '../geometry/plane.ts';
import { overhang, usesDecks } from '../routing/body.ts';
import { enlarged } from '../routing/buffers.ts';
import { Flag, type Graph } from '../routing/graph.ts';
import type { Network } from '../routing/network.ts';
import { type Agent, BERTHED } from '../state/world.ts';

// A space is a node of the graph, thought of as room that one body at a time may take up.

/** Where an agent is in the graph, and the spaces that it holds. All of it follows from the agent. */
export interface Mover {
  readonly agent: Agent;
  readonly slot: number;
  network: Network;
  node: number;
  /** The node that it is stepping to, and the cost of that step; -1 and 0 while it stands. */
  next: number;
  cost: number;
  readonly held: number[];
  /** The spaces in which it will come to rest. */
  readonly bound: number[];
}

function addCells(graph: Graph, corner: number, columns: number, rows: number, out: number[]): void {
  for (let row = 0; row < rows; row++) {
    for (let cell = corner + row * graph.width, end = cell + columns; cell < end; cell++) {
      out.push(cell);
      if (graph.flags[cell] & Flag.Split)
        for (const node of graph.fineIn(cell)) if (!graph.fineNode(node).deck) out.push(node);
    }
  }
}

/** Adds the spaces that a body sweeps in one step; with `from` and `to` the same, those that it stands in. */
export function sweptBy({ graph, body }: Network, from: number, to: number, out: number[]): number[] {
  const dx = graph.quarterX(to) - graph.quarterX(from);
  const dy = graph.quarterY(to) - graph.quarterY(from);
  if (!usesDecks(body)) {
    const corner =
      from + Math.min(0, dx / 4) + Math.min(0, dy / 4) * graph.width - overhang(body) * (graph.width + 1);
    addCells(graph, corner, body.cells + Math.abs(dx / 4), body.cells + Math.abs(dy / 4), out);
    return out;
  }
  out.push(from);
  if (to !== from) out.push(to);
  if (dx === 0 || Math.abs(dx) !== Math.abs(dy)) return out;
  // A diagonal brushes the two nodes beside the vertex that it crosses.
  const reach = from < graph.cellCount ? 2 : 1;
  const i = (graph.quarterX(from) + Math.sign(dx) * reach) / 2;
  const j = (graph.quarterY(from) + Math.sign(dy) * reach) / 2;
  const z = graph.heightOf(from);
  for (let side = 0; side < 2; side++) {
    for (const node of graph.nodesIn(
      dx > 0 === (side === 0) ? i : i - 1,
      dy > 0 === (side === 0) ? j - 1 : j,
    )) {
      if (Math.abs(graph.heightOf(node) - z) < body.height) out.push(node);
    }
  }
  return out;
}

const scratch: number[] = [];

/** Who holds each space. No two bodies ever hold the same one, which is why none passes through another. */
export class Spaces {
  /** Those who found their place taken, or gone. They hold nothing until they have been set down somewhere. */
  readonly unplaced = new Set<Agent>();
  private readonly movers = new Map<Agent, Mover>();
  private readonly slots: (Mover | undefined)[] = [undefined];
  private holders: Int32Array;
  /** By space: how many agents stand there or are bound there. */
  private wanted: Uint16Array;
  private readonly networkOf: (agent: Agent) => Network;

  constructor(graph: Graph, networkOf: (agent: Agent) => Network) {
    this.holders = new Int32Array(graph.cost.length);
    this.wanted = new Uint16Array(graph.cost.length);
    this.networkOf = networkOf;
  }

  of(agent: Agent): Mover {
    return this.movers.get(agent) ?? this.note(agent);
  }

  holderOf(space: number): Mover | undefined {
    return this.slots[this.holders[space] ?? 0];
  }

  /** Whether nobody but `agent` is in the way of a body on a node. */
  isFree(network: Network, node: number, agent?: Agent): boolean {
    scratch.length = 0;
    return sweptBy(network, node, node, scratch).every(
      (space) => (this.holderOf(space)?.agent ?? agent) === agent,
    );
  }

  /** Whether nobody but `agent` stands, or is bound, in a space. */
  isUnwanted(space: number, agent?: Agent): boolean {
    const count = this.wanted[space] ?? 0;
    return count === 0 || (count === 1 && agent !== undefined && this.of(agent).bound.includes(space));
  }

  /** The same for all the spaces of a body on a node. */
  isVacant(network: Network, node: number, agent?: Agent): boolean {
    scratch.length = 0;
    return sweptBy(network, node, node, scratch).every((space) => this.isUnwanted(space, agent));
  }

  /** Works out what an agent holds, after anything but its own walking has changed it. A step that it can no longer take is given up. */
  note(agent: Agent): Mover {
    const network = this.networkOf(agent);
    const mover = this.movers.get(agent) ?? {
      agent,
      slot: this.slots.length,
      network,
      node: -1,
      next: -1,
      cost: 0,
      held: [],
      bound: [],
    };
    this.movers.set(agent, mover);
    this.slots[mover.slot] = mover;
    this.release(agent);
    this.holders = enlarged(this.holders, network.graph.cost.length);
    this.wanted = enlarged(this.wanted, network.graph.cost.length);
    Object.assign(mover, { network, node: network.nodeAt(agent.at), next: -1, cost: 0 });
    const { node } = mover;
    const { trip, person } = agent;
    if (person?.berth?.climb === BERTHED) return mover;
    if (node < 0 || !network.moves.canStand(node) || !this.isFree(network, node, agent)) {
      this.unplaced.add(agent);
      return mover;
    }
    this.hold(mover, node);
    this.bind(mover, trip?.goal ?? agent.at);
    if (!trip?.progress) return mover;
    const next = trip.ahead.length > 0 ? network.nodeAt(trip.ahead[trip.ahead.length - 1]) : -1;
    const cost = next < 0 ? 0 : network.moves.stepCost(node, next);
    scratch.length = 0;
    // Two who change places each hold their own cell, and both take as long as the dearer step.
    const back = cost > 0 && trip.passing > 0 ? network.moves.stepCost(next, node) : 0;
    if (back > 0) return Object.assign(mover, { next, cost: Math.max(cost, back) });
    trip.passing = 0;
    if (
      cost > 0 &&
      sweptBy(network, node, next, scratch).every((space) => (this.holderOf(space) ?? mover) === mover)
    )
      this.begin(mover, next, cost);
    else trip.progress = 0;
    return mover;
  }

  /** Lets go of all that an agent holds. */
  release(agent: Agent): void {
    const mover = this.movers.get(agent);
    this.unplaced.delete(agent);
    if (!mover) return;
    for (const space of mover.held) this.holders[space] = 0;
    for (const space of mover.bound) this.wanted[space]--;
    mover.held.length = mover.bound.length = 0;
  }

  forget(agent: Agent): void {
    this.release(agent);
    this.slots[this.movers.get(agent)?.slot ?? 0] = undefined;
    this.movers.delete(agent);
  }

  /** Starts a step whose spaces are free. */
  begin(mover: Mover, next: number, cost: number): void {
    mover.next = next;
    mover.cost = cost;
    this.hold(mover, next);
  }

  arrive(mover: Mover): void {
    mover.node = mover.next;
    mover.next = -1;
    mover.cost = 0;
    this.hold(mover, mover.node);
  }

  private hold(mover: Mover, to: number): void {
    const { held, network, node, slot } = mover;
    for (const space of held) this.holders[space] = 0;
    held.length = 0;
    for (const space of sweptBy(network, node, to, held)) this.holders[space] = slot;
  }

  private bind({ network, bound }: Mover, goal: Point): void {
    const node = network.nodeAt(goal);
    if (node >= 0 && network.moves.canStand(node))
      for (const space of sweptBy(network, node, node, bound)) this.wanted[space]++;
  }
}
