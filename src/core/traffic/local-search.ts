import { BucketQueue } from '../routing/bucket-queue.ts';
import type { Network } from '../routing/network.ts';

/** What a short search round other bodies is looking for. */
export interface Errand {
  /** What a step costs on top of its own cost; infinite if it may not be taken. */
  toll(from: number, to: number): number;
  /** What it costs to stop on a node; infinite if that will not do. */
  finish(node: number): number;
  /** No more than the cost from a node to the finish. */
  bound?(node: number): number;
  /** Nothing dearer is of use. */
  most: number;
  nodes: number;
}

const queue = new BucketQueue(4096, 2048);

/** The nodes of the cheapest way, without the start and with the first step last; none if there is no way. */
export function searchNear({ moves }: Network, start: number, errand: Errand): number[] {
  const spent = new Map([[start, 0]]);
  const parents = new Map<number, number>();
  const closed = new Set<number>();
  let best = -1;
  let least = errand.most;
  let node = start;
  const reach = (other: number, cost: number): void => {
    const sum = (spent.get(node) as number) + cost;
    if (closed.has(other) || sum >= (spent.get(other) ?? least)) return;
    const total = sum + errand.toll(node, other);
    if (!(total < (spent.get(other) ?? least))) return;
    spent.set(other, total);
    parents.set(other, node);
    queue.push(total + (errand.bound?.(other) ?? 0), other);
  };
  queue.reset(0);
  queue.push(0, start);
  while (queue.size > 0 && closed.size < errand.nodes) {
    node = queue.pop();
    if (queue.key >= least) break;
    if (closed.has(node)) continue;
    closed.add(node);
    const total = node === start ? least : (spent.get(node) as number) + errand.finish(node);
    if (total < least) [best, least] = [node, total];
    moves.eachOut(node, reach);
  }
  const path: number[] = [];
  for (let at = best; at >= 0 && at !== start; at = parents.get(at) as number) path.push(at);
  return path;
}
