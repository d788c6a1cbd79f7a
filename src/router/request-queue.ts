import type { Network } from '../core/routing/network.ts';
import { type Journey, routeNow, searchFor } from './journeys.ts';
import type { Networks } from './networks.ts';
import type { Route, RouteRequest } from './types.ts';

/** Frames with a change to the map that a request waits through before it may be finished outside the budget. */
const PATIENCE = 4;
/** Nodes in one slice of a search, by which a budget may be overrun. */
const SLICE = 250;

/** Deriving the steps of a node on or beside a structure takes about as long as searching this many. */
const LINKED_WEIGHT = 100;
/** Times the map's width, this is the budget that derives the steps of two rows of tiles. */
const TWO_ROWS = 6;

interface Waiting extends Journey {
  answer: (route: Route) => void;
  /** The queue's `changedFrames` when it was asked for. */
  since: number;
}

/** Derives a network's steps for about `budget` nodes, and returns how many. Among structures it goes two rows at a time, to stop in time. */
function derive({ graph, moves }: Network, budget: number): number {
  const slice = graph.decks.isEmpty ? Infinity : TWO_ROWS * graph.width;
  let spent = 0;
  while (spent < budget && !moves.isBuilt) {
    const linked = moves.links.count;
    spent += moves.build(Math.min(slice, budget - spent)) + LINKED_WEIGHT * (moves.links.count - linked);
  }
  return spent;
}

/** Requests, answered in the order in which they were made, a budget at a time. */
export class RequestQueue {
  private readonly networks: Networks;
  private readonly waiting = new Set<Waiting>();
  /** Counts the frames that found the map changed. */
  private changedFrames = 0;
  private revision = 0;

  constructor(networks: Networks) {
    this.networks = networks;
  }

  get size(): number {
    return this.waiting.size;
  }

  add(journey: Journey, answer: (route: Route) => void): RouteRequest {
    const request = { ...journey, answer, since: this.changedFrames };
    this.waiting.add(request);
    return { cancel: () => this.waiting.delete(request) };
  }

  work(budget: number): void {
    const { networks, waiting } = this;
    networks.catchUp();
    const isChanged = networks.revision !== this.revision;
    if (isChanged) this.changedFrames++;
    this.revision = networks.revision;
    let left = budget;
    // Counted first, so that a callback which asks again cannot keep this from returning.
    let turns = waiting.size;
    let isFirst = true;
    for (const request of waiting) {
      if (turns-- === 0 || left <= 0) break;
      const { spent, isReady } = this.advance(request, left);
      left -= spent;
      // A change makes a search begin again, so a map that changes in every frame could hold it up for ever.
      if (!isReady && !(isFirst && isChanged && this.changedFrames - request.since > PATIENCE)) return;
      const route = routeNow(networks, request);
      left -= route.found ? route.path.length : 1;
      isFirst = false;
      waiting.delete(request);
      request.answer(route);
    }
    for (const network of networks.all()) {
      left -= derive(network, left);
      if (left > 0) left -= network.prepare(left);
    }
  }

  private advance(journey: Journey, budget: number): { spent: number; isReady: boolean } {
    const { searches } = this.networks;
    const network = this.networks.of(journey.body);
    let spent = derive(network, budget);
    if (network.moves.isBuilt) spent += network.regions.work(Math.max(1, budget - spent));
    if (!network.moves.isBuilt || !network.regions.isCurrent) return { spent, isReady: false };
    const request = searchFor(network, journey);
    if (typeof request === 'string') return { spent, isReady: true };
    // An infinite budget is made finite, so that the nodes searched can be found by subtraction.
    const allowance = Math.min(Math.max(1, budget - spent), Number.MAX_SAFE_INTEGER);
    const searched = allowance - searches.advance([request], allowance, Math.min(SLICE, allowance));
    spent += searched;
    if (!searches.isReady(request)) return { spent, isReady: false };
    // While requests keep coming, no budget is left over for the distance tables. So each search gives them as many nodes as it used.
    return { spent: spent + network.landmarks.work(Math.min(searched, budget - spent)), isReady: true };
  }
}
