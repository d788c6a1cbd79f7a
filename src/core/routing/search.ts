import { usesDecks } from './body.ts';
import { DIAGONAL, STRAIGHT } from './cost.ts';
import type { Moves } from './moves.ts';
import { OpenList } from './open-list.ts';

export interface Path {
  nodes: number[];
  cost: number;
}

/** A step between a cell and a 0.5 m node is this much shorter than eight directions make it. */
const OFF_AXIS = 0.926;

/** A* from the goal back to the start. Its buffers are reused, and a stamp says which entries are current. */
export class Search {
  private readonly open = new OpenList();
  private remaining = new Float64Array(0);
  private next = new Int32Array(0);
  private stamps = new Int32Array(0);
  private stamp = 0;

  run(moves: Moves, start: number, goal: number): Path | null {
    const { graph } = moves;
    if (this.stamps.length < graph.nodeCount) {
      this.remaining = new Float64Array(graph.cost.length);
      this.next = new Int32Array(graph.cost.length);
      this.stamps = new Int32Array(graph.cost.length);
    }
    this.stamp += 2;
    const { open, remaining, next, stamps, stamp } = this;
    const scale = usesDecks(moves.rule.body) ? 2.5 * OFF_AXIS : 2.5;
    const reach = (node: number, cost: number, via: number): void => {
      if (stamps[node] >= stamp && remaining[node] <= cost) return;
      const dx = Math.abs(graph.quarterX(node) - graph.quarterX(start));
      const dy = Math.abs(graph.quarterY(node) - graph.quarterY(start));
      stamps[node] = stamp;
      remaining[node] = cost;
      next[node] = via;
      open.push(
        cost + scale * (Math.max(dx, dy) * STRAIGHT + Math.min(dx, dy) * (DIAGONAL - STRAIGHT)),
        node,
      );
    };
    open.size = 0;
    reach(goal, 0, goal);
    while (open.size > 0) {
      const node = open.pop();
      if (stamps[node] > stamp) continue;
      stamps[node] = stamp + 1;
      if (node === start) {
        const nodes = [start];
        for (let at = start; at !== goal; at = next[at]) nodes.push(next[at]);
        return { nodes, cost: remaining[start] };
      }
      moves.eachInto(node, (other, cost) => reach(other, remaining[node] + cost, node));
    }
    return null;
  }
}
