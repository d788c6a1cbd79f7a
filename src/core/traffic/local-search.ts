import { NEVER } from '../base/choosing.ts';
import { BucketQueue } from '../routing/bucket-queue.ts';
import { enlarged } from '../routing/buffers.ts';
import { METRE } from '../routing/cost.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';

/** What a short search round other bodies is looking for. */
export interface NearSearch {
  /** What it costs to be on a node; infinite if it may not be entered. It is asked once for each. */
  tollAt(node: number): number;
  /** What a step costs on top of its own cost, given that for its two ends; infinite if it may not be taken. */
  toll(from: number, to: number, atFrom: number, atTo: number): number;
  /** What it costs to stop on a node; infinite if that will not do. */
  finish(node: number): number;
  /** A node such that finishing costs at least the distance to it; -1 if there is none. With one, the first finish found will do. */
  aim: number;
  /** Nothing dearer is of use. */
  most: number;
  nodes: number;
}

/** In place of the cost of a node that is settled, or may not be entered. */
const SETTLED = -1;

/** The buffers of a search, which are used again by the next. Nodes are given places in the order that it comes to them. */
class Searcher {
  private readonly queue = new BucketQueue(4096, 2048);
  /** By node. An entry counts only if `nodes` agrees with it, so it is never cleared. */
  private places = new Int32Array(0);
  private count = 0;
  /** The cost of the way to the node in hand. */
  private sofar = 0;
  private nodes = new Int32Array(256);
  private parents = new Int32Array(256);
  private spent = new Float64Array(256);
  private tolls = new Float64Array(256);
  private bounds = new Float64Array(256);

  run({ moves, graph }: Network, start: number, search: NearSearch): number[] {
    const { queue } = this;
    const { aim, most } = search;
    const aimX = aim < 0 ? 0 : graph.quarterX(aim);
    const aimY = aim < 0 ? 0 : graph.quarterY(aim);
    let best = 0;
    let least = most;
    let at = 0;
    const reach = (other: number, cost: number): void => {
      let place = this.places[other];
      if (place >= this.count || this.nodes[place] !== other) {
        const quarters =
          aim < 0
            ? 0
            : Math.max(Math.abs(graph.quarterX(other) - aimX), Math.abs(graph.quarterY(other) - aimY));
        place = this.add(other, (quarters * METRE) / 4);
      }
      const plain = this.sofar + cost;
      if (plain >= this.spent[place] || plain + this.bounds[place] >= least) return;
      if (this.tolls[place] < 0) this.tolls[place] = search.tollAt(other);
      if (this.tolls[place] === NEVER) {
        this.spent[place] = SETTLED;
        return;
      }
      const total = plain + search.toll(this.nodes[at], other, this.tolls[at], this.tolls[place]);
      if (total >= this.spent[place] || total >= least) return;
      this.spent[place] = total;
      this.parents[place] = at;
      queue.push(total + this.bounds[place], place);
    };
    if (this.places.length < graph.cost.length) this.places = new Int32Array(graph.cost.length);
    this.count = 0;
    this.add(start, 0);
    this.spent[0] = 0;
    this.tolls[0] = search.tollAt(start);
    queue.reset(0);
    queue.push(0, 0);
    for (let settled = 0; queue.size > 0 && settled < search.nodes; ) {
      at = queue.pop();
      if (queue.key >= least) break;
      if (this.spent[at] === SETTLED) continue;
      this.sofar = this.spent[at];
      this.spent[at] = SETTLED;
      settled++;
      const total = at === 0 ? most : this.sofar + search.finish(this.nodes[at]);
      if (total < least) {
        best = at;
        least = total;
        if (aim >= 0) break;
      }
      moves.eachOut(this.nodes[at], reach);
    }
    const path: number[] = [];
    for (let place = best; place > 0; place = this.parents[place]) path.push(this.nodes[place]);
    return path;
  }

  private add(node: number, bound: number): number {
    const place = this.count++;
    if (place === this.nodes.length) {
      this.nodes = enlarged(this.nodes, 2 * place);
      this.parents = enlarged(this.parents, 2 * place);
      this.spent = enlarged(this.spent, 2 * place);
      this.tolls = enlarged(this.tolls, 2 * place);
      this.bounds = enlarged(this.bounds, 2 * place);
    }
    this.places[node] = place;
    this.nodes[place] = node;
    this.spent[place] = NEVER;
    this.tolls[place] = -1;
    this.bounds[place] = bound;
    return place;
  }
}

const SEARCHER = (): Searcher => new Searcher();

/** The nodes of the cheapest way, without the start and with the first step last; none if there is no way. */
export function searchNear(mine: Mine, network: Network, start: number, search: NearSearch): number[] {
  return mine.caches.get(SEARCHER).run(network, start, search);
}
