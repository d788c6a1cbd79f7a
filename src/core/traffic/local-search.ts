import FlatQueue from 'flatqueue';
import { NEVER } from '../base/choosing.ts';
import { DX, DY } from '../geometry/plane.ts';
import { enlarged } from '../routing/buffers.ts';
import { DIAGONAL, METRE, STRAIGHT } from '../routing/cost.ts';
import { LINK } from '../routing/links.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';

/** In place of a toll or a cost of finishing, for what may not be done. */
export const BARRED = -1;

/** What a short search round other bodies is looking for. Its costs are whole numbers. */
export interface NearSearch {
  /** What it costs to be on a node, whose middle is at `x`, `y` in quarter metres. It is asked once for each. `from` is the node before it, or for the start the start itself. */
  tollAt(node: number, x: number, y: number, from: number): number;
  /** What a step costs on top of its own cost, given that for its two ends. */
  toll(from: number, to: number, atFrom: number, atTo: number): number;
  /** What it costs to stop on a node. */
  finish(node: number): number;
  /** A node such that finishing costs at least the distance to it; -1 if there is none. With one, the search heads for it, and the first finish found will do. */
  aim: number;
  /** Nothing dearer is of use. */
  most: number;
  nodes: number;
}

/** The distance left to an aim counts this many times over, so that a search presses on and does not weigh every way round. */
const EAGERNESS = 2;
const BEND = Math.floor((METRE / 4) * (Math.SQRT2 - 1));

/** In place of the cost of a node that is settled or may not be entered, and of one that has not been got to. */
const SETTLED = -1;
const UNREACHED = 2 ** 30 - 1;
/** In place of a toll. */
const UNASKED = -2;

/** The numbers that are kept of each node that a search comes to. `done` has a bit for each direction in which the next cell is settled. */
const FIELD = {
  node: 0,
  parent: 1,
  spent: 2,
  toll: 3,
  bound: 4,
  x: 5,
  y: 6,
  sharer: 7,
  done: 8,
  size: 9,
} as const;

/** Sub-cells a side of a window that is laid over the site again and again. A search seldom comes to two nodes in one slot of it. */
const WINDOW = 64;

function slotOf(x: number, y: number): number {
  return ((y >> 1) & (WINDOW - 1)) * WINDOW + ((x >> 1) & (WINDOW - 1));
}

/** The buffers of a search, which are used again by the next. */
class Searcher {
  private readonly queue = new FlatQueue<number>();
  /** By slot: where the numbers of its last node are, whose `sharer` is the one before. The first place is left empty, so that 0 can mean none. */
  private readonly places = new Int32Array(WINDOW * WINDOW);
  private data = new Int32Array(256 * FIELD.size);
  private end = 0;
  private aimX = 0;
  private aimY = 0;
  /** The least that a quarter metre towards the aim costs, and what it adds to make that a diagonal; 0 without an aim. */
  private straight = 0;
  private bend = 0;
  /** The cost of the best way that has been found. */
  private least = 0;

  run({ moves, graph }: Network, start: number, search: NearSearch): number[] {
    const { queue } = this;
    const { aim } = search;
    const { out, offsets, links } = moves;
    const { cost, cellCount } = graph;
    this.aimX = aim < 0 ? 0 : graph.quarterX(aim);
    this.aimY = aim < 0 ? 0 : graph.quarterY(aim);
    this.straight = aim < 0 ? 0 : METRE / 4;
    this.bend = aim < 0 ? 0 : BEND;
    this.least = search.most === NEVER ? UNREACHED : Math.ceil(search.most) | 0;
    for (let at = FIELD.size; at < this.end; at += FIELD.size)
      this.places[slotOf(this.data[at + FIELD.x], this.data[at + FIELD.y])] = 0;
    this.end = FIELD.size;
    const first = this.add(start, graph.quarterX(start), graph.quarterY(start));
    this.data[first + FIELD.spent] = 0;
    this.data[first + FIELD.toll] = search.tollAt(start, graph.quarterX(start), graph.quarterY(start), start);
    queue.clear();
    queue.push(first, 0);
    let best = first;
    for (let settled = 0; queue.length > 0 && settled < search.nodes; ) {
      const at = queue.pop() as number;
      const { data } = this;
      const spent = data[at + FIELD.spent];
      if (spent === SETTLED) continue;
      if (spent >= this.least) break;
      data[at + FIELD.spent] = SETTLED;
      settled++;
      const node = data[at];
      const rest = at === first ? BARRED : search.finish(node);
      if (rest !== BARRED && spent + rest < this.least) {
        best = at;
        this.least = spent + rest;
        if (aim >= 0) break;
      }
      const x = data[at + FIELD.x];
      const y = data[at + FIELD.y];
      for (
        let mask = node < cellCount ? out[node] & ~data[at + FIELD.done] : 0;
        mask !== 0;
        mask &= mask - 1
      ) {
        const dir = 31 - Math.clz32(mask & -mask);
        const other = node + offsets[dir];
        const plain = spent + (dir & 1 ? DIAGONAL : STRAIGHT) * cost[other];
        const place = this.placeOf(other, x + 4 * DX[dir], y + 4 * DY[dir]);
        this.data[place + FIELD.done] |= 1 << (dir ^ 4);
        if (plain < this.data[place + FIELD.spent]) this.reach(search, at, place, plain);
      }
      if (links.count === 0 || !moves.hasLinks(node)) continue;
      for (let link = links.startOf(node), end = links.endOf(node); link < end; link += LINK.size) {
        const other = links.data[link];
        const step = links.data[link + LINK.out];
        if (step === 0) continue;
        const place = this.placeOf(other, graph.quarterX(other), graph.quarterY(other));
        if (spent + step < this.data[place + FIELD.spent]) this.reach(search, at, place, spent + step);
      }
    }
    const path: number[] = [];
    for (let place = best; place !== first; place = this.data[place + FIELD.parent])
      path.push(this.data[place]);
    return path;
  }

  private placeOf(node: number, x: number, y: number): number {
    let place = this.places[slotOf(x, y)];
    while (place !== 0 && this.data[place] !== node) place = this.data[place + FIELD.sharer];
    return place || this.add(node, x, y);
  }

  /** Takes a step from the node at one place to that at another, which with its own cost comes to `plain`. */
  private reach(search: NearSearch, from: number, place: number, plain: number): void {
    const { data, least } = this;
    const node = data[place];
    if (plain + data[place + FIELD.bound] >= least) return;
    if (data[place + FIELD.toll] === UNASKED)
      data[place + FIELD.toll] = search.tollAt(
        node,
        data[place + FIELD.x],
        data[place + FIELD.y],
        data[from],
      );
    if (data[place + FIELD.toll] === BARRED) {
      data[place + FIELD.spent] = SETTLED;
      return;
    }
    const toll = search.toll(data[from], node, data[from + FIELD.toll], data[place + FIELD.toll]);
    const total = plain + toll;
    if (toll === BARRED || total >= data[place + FIELD.spent] || total >= least) return;
    data[place + FIELD.spent] = total;
    data[place + FIELD.parent] = from;
    this.queue.push(place, total + EAGERNESS * data[place + FIELD.bound]);
  }

  private add(node: number, x: number, y: number): number {
    const place = this.end;
    this.end += FIELD.size;
    if (place === this.data.length) this.data = enlarged(this.data, 2 * place);
    const { data } = this;
    data[place + FIELD.sharer] = this.places[slotOf(x, y)];
    this.places[slotOf(x, y)] = place;
    data[place] = node;
    data[place + FIELD.spent] = UNREACHED;
    data[place + FIELD.toll] = UNASKED;
    const dx = Math.abs(x - this.aimX);
    const dy = Math.abs(y - this.aimY);
    data[place + FIELD.bound] = Math.max(dx, dy) * this.straight + Math.min(dx, dy) * this.bend;
    data[place + FIELD.x] = x;
    data[place + FIELD.y] = y;
    data[place + FIELD.done] = 0;
    return place;
  }
}

const SEARCHER = (): Searcher => new Searcher();

/** The nodes of the cheapest way, without the start and with the first step last; none if there is no way. */
export function searchNear(mine: Mine, network: Network, start: number, search: NearSearch): number[] {
  return mine.caches.get(SEARCHER).run(network, start, search);
}
