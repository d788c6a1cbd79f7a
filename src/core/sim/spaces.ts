import type { Point } from '../geometry/plane.ts';
import { overhang, usesDecks } from '../routing/body.ts';
import { enlarged } from '../routing/buffers.ts';
import { Flag, type Graph } from '../routing/graph.ts';
import type { Network } from '../routing/network.ts';
import type { CrewKind } from '../state/content.ts';
import { type Agent, BERTHED } from '../state/world.ts';

// A space is a node of the graph, thought of as room that one body at a time may take up.

/** Where an agent is in the graph, and the spaces that it holds. All of it follows from the agent. */
export interface Mover {
  readonly agent: Agent;
  readonly slot: number;
  network: Network;
  kind: CrewKind;
  node: number;
  /** The node that it is stepping to, and the cost of that step; -1 and 0 while it stands. */
  next: number;
  cost: number;
  readonly held: number[];
  /** The spaces in which it will come to rest. */
  readonly bound: number[];
}

function addCells(graph: Graph, first: number, count: number, out: number[]): void {
  for (let cell = first; cell < first + count; cell++) {
    out.push(cell);
    if (graph.flags[cell] & Flag.Split)
      for (const node of graph.fineIn(cell)) if (!graph.fineNode(node).deck) out.push(node);
  }
}

/** Adds the spaces beside the vertex that a diagonal crosses, which are under the body neither before nor after it. */
function addBrushed({ graph, body }: Network, from: number, to: number, out: number[]): void {
  const { width } = graph;
  if (!usesDecks(body)) {
    const south = to - from > 1 ? 1 : to - from < -1 ? -1 : 0;
    const east = to - from - south * width;
    if (east === 0 || south === 0) return;
    const corner = from + Math.min(0, east) - (south < 0 ? width : 0) - overhang(body) * (width + 1);
    const top = east === south ? body.cells : 0;
    addCells(graph, corner + top, 1, out);
    addCells(graph, corner + body.cells * (width + 1) - top, 1, out);
    return;
  }
  const dx = graph.quarterX(to) - graph.quarterX(from);
  const dy = graph.quarterY(to) - graph.quarterY(from);
  if (dx === 0 || Math.abs(dx) !== Math.abs(dy)) return;
  const reach = from < graph.cellCount ? 2 : 1;
  const i = (graph.quarterX(from) + Math.sign(dx) * reach) >> 1;
  const j = (graph.quarterY(from) + Math.sign(dy) * reach) >> 1;
  const z = graph.heightOf(from);
  for (let side = 0; side < 2; side++) {
    for (const node of graph.nodesIn(
      dx > 0 === (side === 0) ? i : i - 1,
      dy > 0 === (side === 0) ? j - 1 : j,
    )) {
      if (Math.abs(graph.heightOf(node) - z) < body.height) out.push(node);
    }
  }
}

/** Adds the spaces that a body sweeps in one step; with `from` and `to` the same, those that it stands in. */
export function sweptBy(network: Network, from: number, to: number, out: number[]): number[] {
  const { graph, body } = network;
  if (usesDecks(body)) {
    out.push(from);
    if (to === from) return out;
    out.push(to);
    addBrushed(network, from, to, out);
    return out;
  }
  const { width } = graph;
  const south = to - from > 1 ? 1 : to - from < -1 ? -1 : 0;
  const east = to - from - south * width;
  const corner = from + Math.min(0, east) - (south < 0 ? width : 0) - overhang(body) * (width + 1);
  for (let row = 0; row < body.cells + Math.abs(south); row++)
    addCells(graph, corner + row * width, body.cells + Math.abs(east), out);
  return out;
}

const scratch: number[] = [];

/** The same in a list that is good only until the next call. */
export function sweptOnce(network: Network, from: number, to: number): readonly number[] {
  while (scratch.length > 0) scratch.pop();
  return sweptBy(network, from, to, scratch);
}

/** What a step sweeps besides the places at its two ends, in the same list. */
export function brushedBy(network: Network, from: number, to: number): readonly number[] {
  while (scratch.length > 0) scratch.pop();
  addBrushed(network, from, to, scratch);
  return scratch;
}

interface Crew {
  kindOf(agent: Agent): CrewKind;
  networkOf(agent: Agent): Network;
}

/** Who holds each space. No two bodies ever hold the same one, which is why none passes through another. */
export class Spaces {
  /** Those who found their place taken, or gone. They hold nothing until they have been set down somewhere. */
  readonly unplaced = new Set<Agent>();
  private readonly movers = new Map<Agent, Mover>();
  private readonly slots: (Mover | undefined)[] = [undefined];
  private holders: Int32Array;
  /** By space: how many agents stand there or are bound there. */
  private wanted: Uint16Array;
  private readonly crew: Crew;

  constructor(graph: Graph, crew: Crew) {
    this.holders = new Int32Array(graph.cost.length);
    this.wanted = new Uint16Array(graph.cost.length);
    this.crew = crew;
  }

  of(agent: Agent): Mover {
    return this.movers.get(agent) ?? this.note(agent);
  }

  holderOf(space: number): Mover | undefined {
    return this.slots[this.holders[space] ?? 0];
  }

  /** The first other whom a mover would come upon, were it to go along these nodes. */
  firstMet(mover: Mover, nodes: readonly number[]): Mover | undefined {
    for (let n = 0; n < nodes.length; n++) {
      for (const space of sweptOnce(mover.network, n > 0 ? nodes[n - 1] : mover.node, nodes[n])) {
        const slot = this.holders[space];
        if (slot > 0 && slot !== mover.slot) return this.slots[slot];
      }
    }
    return undefined;
  }

  /** Whether nobody but `agent` is in the way of a body on a node. */
  isFree(network: Network, node: number, agent?: Agent): boolean {
    return sweptOnce(network, node, node).every((space) => (this.holderOf(space)?.agent ?? agent) === agent);
  }

  /** Whether anyone stands or is bound in a space, but for the one whose own spaces are `bound`. */
  isWanted(space: number, bound: readonly number[]): boolean {
    const count = this.wanted[space];
    return count > 1 || (count === 1 && !bound.includes(space));
  }

  /** Whether nobody but `agent` stands, or is bound, in a space. */
  isUnwanted(space: number, agent?: Agent): boolean {
    return !this.wanted[space] || !this.isWanted(space, agent ? this.of(agent).bound : []);
  }

  /** The same for all the spaces of a body on a node. */
  isVacant(network: Network, node: number, agent?: Agent): boolean {
    return sweptOnce(network, node, node).every((space) => this.isUnwanted(space, agent));
  }

  /** Works out what an agent holds, after anything but its own walking has changed it. A step that it can no longer take is given up. */
  note(agent: Agent): Mover {
    const network = this.crew.networkOf(agent);
    const kind = this.crew.kindOf(agent);
    const mover = this.movers.get(agent) ?? {
      agent,
      slot: this.slots.length,
      network,
      kind,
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
    const { next: wasNext, cost: wasCost } = mover;
    mover.network = network;
    mover.kind = kind;
    mover.node = network.nodeAt(agent.at);
    mover.next = -1;
    mover.cost = 0;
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
    // Two who change places each hold their own cell, and both take as long as the dearer step.
    const back = cost > 0 && trip.passing > 0 ? network.moves.stepCost(next, node) : 0;
    if (back > 0) return Object.assign(mover, { next, cost: Math.max(cost, back) });
    // A step that has become dearer or cheaper is as far along as it was.
    if (next === wasNext && cost > 0) trip.progress = Math.ceil((trip.progress * cost) / wasCost);
    trip.passing = 0;
    if (
      cost > 0 &&
      sweptOnce(network, node, next).every((space) => (this.holderOf(space) ?? mover) === mover)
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
    const { holders } = this;
    const { held, network, node, slot } = mover;
    // Popping keeps the list's room, which setting its length would give up.
    while (held.length > 0) holders[held.pop() as number] = 0;
    sweptBy(network, node, to, held);
    for (let n = 0; n < held.length; n++) holders[held[n]] = slot;
  }

  private bind({ network, bound }: Mover, goal: Point): void {
    const node = network.nodeAt(goal);
    if (node >= 0 && network.moves.canStand(node))
      for (const space of sweptBy(network, node, node, bound)) this.wanted[space]++;
  }
}
