import type { Point, Rect } from '../geometry/plane.ts';
import { usesDecks } from '../routing/body.ts';
import { enlarged } from '../routing/buffers.ts';
import type { Graph } from '../routing/graph.ts';
import type { MineNetwork } from '../routing/mine-network.ts';
import { stepNumber } from '../routing/step-cells.ts';
import type { CrewKind } from '../state/content.ts';
import { type Agent, BERTHED, type Trip } from '../state/world.ts';
import { Occupancy } from './occupancy.ts';
import { BusySweep, Sweep, sweptBy, writeFront, writeSwept } from './sweep.ts';
import { Stage, Whereabouts } from './whereabouts.ts';

/** Where an agent is in the graph, and the spaces that it holds. All of it follows from the agent. */
export interface Mover {
  readonly agent: Agent;
  readonly slot: number;
  network: MineNetwork;
  kind: CrewKind;
  node: number;
  /** The node that it is stepping to, and the cost of that step; -1 and 0 while it stands. */
  next: number;
  cost: number;
  /** The first `holds` of these. */
  readonly held: number[];
  holds: number;
  /** The spaces in which it will come to rest. */
  readonly bound: number[];
  /** A machine and whoever has been found right in its cab, each to the other, until the rider is next noted. */
  mate: Mover | undefined;
}

interface Crew {
  kindOf(agent: Agent): CrewKind;
  networkOf(agent: Agent): MineNetwork;
}

export function heldBy({ held, holds }: Mover): number[] {
  return held.slice(0, holds);
}

/** Who holds each space. No two bodies ever hold the same one, which is why none passes through another. */
export class Spaces {
  /** Those who found their place taken, or gone. They hold nothing until they have been set down somewhere. */
  readonly unplaced = new Set<Agent>();
  /** Goes up whenever a machine comes to be on a node other than by driving there. */
  placings = 0;
  readonly occupancy: Occupancy;
  /** Shared, so its spaces must be read before anything else sweeps with it. */
  readonly busy: BusySweep;
  private readonly movers = new Map<Agent, Mover>();
  private readonly slots: (Mover | undefined)[] = [undefined];
  private readonly whereabouts = new Whereabouts();
  private readonly sweep = new Sweep();
  /** By space: how many agents stand there or are bound there. */
  private wanted: Uint16Array;
  private readonly crew: Crew;

  constructor(graph: Graph, crew: Crew) {
    this.occupancy = new Occupancy(graph);
    this.busy = new BusySweep(this.occupancy);
    this.wanted = new Uint16Array(graph.cost.length);
    this.crew = crew;
  }

  /** More than any slot. */
  get slotCount(): number {
    return this.slots.length;
  }

  of(agent: Agent): Mover {
    return this.movers.get(agent) ?? this.note(agent);
  }

  holderOf(space: number): Mover | undefined {
    return this.slots[this.slotIn(space)];
  }

  /** The slot of whoever holds a space; 0 if nobody does. */
  slotIn(space: number): number {
    return this.occupancy.slotIn(space);
  }

  inSlot(slot: number): Mover | undefined {
    return this.slots[slot];
  }

  /** The first of those who have a trip, in the world's order, after the one in a slot. */
  travellerAfter(slot: number): Mover | undefined {
    return this.slots[this.whereabouts.after(slot, Stage.Travelling)];
  }

  /** The same among those whose route has not come yet. */
  awaitingAfter(slot: number): Mover | undefined {
    return this.slots[this.whereabouts.after(slot, Stage.AwaitingRoute)];
  }

  /** In the world's order: all whose place, route or goal is in a rect, and some others. A driver in a cab may be left out. */
  around(rect: Rect): Agent[] {
    const agents: Agent[] = [];
    for (const slot of this.whereabouts.around(rect)) {
      const mover = this.slots[slot];
      if (mover) agents.push(mover.agent);
    }
    return agents;
  }

  /** To be called when a mover's route has come or been changed. Going along it needs no call. */
  track({ slot, agent }: Mover): void {
    this.whereabouts.note(slot, agent);
  }

  /** Whoever else holds a space that a mover would come to in one step. */
  metBetween(mover: Mover, from: number, to: number): Mover | undefined {
    const { busy } = this;
    for (let n = 0, count = busy.front(mover.network, from, to); n < count; n++) {
      const slot = this.slotIn(busy.spaces[n]);
      if (slot > 0 && slot !== mover.slot) return this.slots[slot];
    }
    return undefined;
  }

  /** The first other whom a mover would come upon in so many steps of its route. */
  firstMet(mover: Mover, { ahead }: Trip, steps: number): Mover | undefined {
    const { network } = mover;
    for (let n = ahead.length - 1, from = mover.node; n >= Math.max(0, ahead.length - steps); n--) {
      const to = network.nodeOn(ahead[n]);
      if (to < 0) return undefined;
      const other = this.metBetween(mover, from, to);
      // It is not met if the way to it has gone.
      for (let k = n; other && k < ahead.length; k++) if (network.standOn(ahead[k]) < 0) return undefined;
      if (other) return other;
      from = to;
    }
    return undefined;
  }

  /** Whether nobody but `agent` is in the way of a body on a node. */
  isFree(network: MineNetwork, node: number, agent?: Agent): boolean {
    const { busy } = this;
    for (let n = 0, count = busy.step(network, node, node); n < count; n++)
      if ((this.holderOf(busy.spaces[n])?.agent ?? agent) !== agent) return false;
    return true;
  }

  /** Whether anyone stands or is bound in a space, but for the one whose own spaces are `bound`. */
  isWanted(space: number, bound: readonly number[]): boolean {
    const count = space < 0 ? 0 : this.wanted[space];
    return count > 1 || (count === 1 && !bound.includes(space));
  }

  /** Whether nobody but `agent` stands, or is bound, in a space. */
  isUnwanted(space: number, agent?: Agent): boolean {
    return !this.wanted[space] || !this.isWanted(space, agent ? this.of(agent).bound : []);
  }

  /** The same for all the spaces of a body on a node. */
  isVacant(network: MineNetwork, node: number, agent?: Agent): boolean {
    const { sweep } = this;
    const bound = agent ? this.of(agent).bound : [];
    for (let n = 0, count = sweep.step(network, node, node); n < count; n++)
      if (this.isWanted(sweep.spaces[n], bound)) return false;
    return true;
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
      holds: 0,
      bound: [],
      mate: undefined,
    };
    if (mover.slot === this.slots.length) {
      this.movers.set(agent, mover);
      this.slots.push(mover);
    }
    this.track(mover);
    this.letGo(mover);
    this.occupancy.fitGraph();
    this.wanted = enlarged(this.wanted, network.graph.cost.length);
    const { next: wasNext, cost: wasCost, kind: wasKind } = mover;
    mover.network = network;
    mover.kind = kind;
    const node = network.nodeAt(agent.at);
    if (!agent.person && (node !== mover.node || kind !== wasKind)) this.placings++;
    mover.node = node;
    mover.next = -1;
    mover.cost = 0;
    const { trip, person } = agent;
    if (person?.berth?.climb === BERTHED) return mover;
    if (node < 0 || !network.moves.canStand(node) || !this.isFree(network, node, agent)) {
      this.unplaced.add(agent);
      return mover;
    }
    this.stand(mover);
    this.bind(mover, trip?.goal ?? agent.at);
    if (!trip?.progress) return mover;
    const next = trip.ahead.length > 0 ? network.nodeOn(trip.ahead[trip.ahead.length - 1]) : -1;
    const cost = next < 0 ? 0 : network.moves.stepCost(node, next);
    // Two who change places each hold their own cell, and both take as long as the dearer step.
    const back = cost > 0 && trip.passing > 0 ? network.moves.stepCost(next, node) : 0;
    if (back > 0) return Object.assign(mover, { next, cost: Math.max(cost, back) });
    // A step that has become dearer or cheaper is as far along as it was.
    if (next === wasNext && cost > 0) trip.progress = Math.ceil((trip.progress * cost) / wasCost);
    trip.passing = 0;
    if (cost > 0 && !this.metBetween(mover, node, next)) this.begin(mover, next, cost);
    else trip.progress = 0;
    return mover;
  }

  /** Lets go of all that an agent holds. */
  release(agent: Agent): void {
    const mover = this.movers.get(agent);
    if (mover) this.letGo(mover);
  }

  private letGo(mover: Mover): void {
    if (this.unplaced.size > 0) this.unplaced.delete(mover.agent);
    if (mover.mate && mover.agent.person) mover.mate = mover.mate.mate = undefined;
    this.occupancy.give(mover.held, 0, mover.holds, 0);
    for (const space of mover.bound) this.wanted[space]--;
    mover.holds = mover.bound.length = 0;
  }

  forget(agent: Agent): void {
    this.release(agent);
    const slot = this.movers.get(agent)?.slot ?? 0;
    this.slots[slot] = undefined;
    this.whereabouts.forget(slot);
    this.movers.delete(agent);
  }

  /** Starts a step whose spaces are free. */
  begin(mover: Mover, next: number, cost: number): void {
    const { held, holds } = mover;
    mover.next = next;
    mover.cost = cost;
    mover.holds = writeFront(mover.network, mover.node, next, held, holds);
    this.occupancy.give(held, holds, mover.holds, mover.slot);
  }

  arrive(mover: Mover): void {
    const { network, node, next, held } = mover;
    const { graph, body, stepCells } = network;
    mover.node = next;
    mover.next = -1;
    mover.cost = 0;
    const back = usesDecks(body) ? undefined : stepCells[stepNumber(graph.width, next, node)];
    if (back?.swept.length !== mover.holds) {
      this.stand(mover);
      return;
    }
    // It is a machine on whole cells, and lets go only of those that it would come to in stepping back.
    this.occupancy.freeCells(next, back.front);
    const { swept } = stepCells[stepNumber(graph.width, next, next)];
    for (let n = 0; n < swept.length; n++) held[n] = next + swept[n];
    mover.holds = swept.length;
  }

  private stand(mover: Mover): void {
    const { occupancy } = this;
    const { held, network, node, slot } = mover;
    occupancy.give(held, 0, mover.holds, 0);
    mover.holds = writeSwept(network, node, node, held, 0);
    occupancy.give(held, 0, mover.holds, slot);
  }

  private bind({ network, bound }: Mover, goal: Point): void {
    const node = network.nodeAt(goal);
    if (node >= 0 && network.moves.canStand(node))
      for (const space of sweptBy(network, node, node, bound)) this.wanted[space]++;
  }
}
