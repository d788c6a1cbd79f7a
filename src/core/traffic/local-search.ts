import { BucketQueue } from '../routing/bucket-queue.ts';
import type { Network } from '../routing/network.ts';
import { Marks } from './marks.ts';

/** What a short search round other bodies is looking for. */
export interface NearSearch {
  /** What a step costs on top of its own cost; infinite if it may not be taken. */
  toll(from: number, to: number): number;
  /** What it costs to stop on a node; infinite if that will not do. */
  finish(node: number): number;
  /** No more than the cost from a node to the finish. */
  bound?(node: number): number;
  /** Nothing dearer is of use. */
  most: number;
  nodes: number;
  /** Whether the first finish that is found will do. */
  takesFirst?: boolean;
}

const queue = new BucketQueue(4096, 2048);
/** By node: its place among those that the search has come to. */
const seen = new Marks();
/** In place of the cost of a node that is settled. */
const SETTLED = -1;

/** The nodes of the cheapest way, without the start and with the first step last; none if there is no way. */
export function searchNear({ moves, graph }: Network, start: number, search: NearSearch): number[] {
  const nodes = [start];
  const spent = [0];
  const parents = [0];
  let best = 0;
  let least = search.most;
  let at = 0;
  let sofar = 0;
  const reach = (other: number, cost: number): void => {
    let place = seen.get(other, -1);
    const known = place < 0 ? least : spent[place];
    const bound = sofar + cost < known ? (search.bound?.(other) ?? 0) : least;
    if (sofar + cost + bound >= least) return;
    const total = sofar + cost + search.toll(nodes[at], other);
    if (!(total < known)) return;
    if (place < 0) {
      place = nodes.push(other) - 1;
      seen.set(other, place);
    }
    spent[place] = total;
    parents[place] = at;
    queue.push(total + bound, place);
  };
  seen.reset(graph.cost.length);
  seen.set(start, 0);
  queue.reset(0);
  queue.push(0, 0);
  for (let settled = 0; queue.size > 0 && settled < search.nodes; ) {
    at = queue.pop();
    sofar = spent[at];
    if (queue.key >= least) break;
    if (sofar === SETTLED) continue;
    spent[at] = SETTLED;
    settled++;
    const total = at === 0 ? search.most : sofar + search.finish(nodes[at]);
    if (total < least) [best, least] = [at, total];
    if (total < search.most && search.takesFirst) break;
    moves.eachOut(nodes[at], reach);
  }
  const path: number[] = [];
  for (let place = best; place > 0; place = parents[place]) path.push(nodes[place]);
  return path;
}
