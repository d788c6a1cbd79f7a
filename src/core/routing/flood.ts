import { CHUNK } from '../base/limits.ts';
import { columnOver } from '../decks/pieces.ts';
import { cover, type Rect, rectAt, union } from '../geometry/plane.ts';
import type { Level } from '../terrain/earthworks.ts';
import type { Network } from './network.ts';
import { StepRule, type WhatIf } from './step-rule.ts';
import { type Steps, SupposedMoves } from './supposed-moves.ts';

export interface FloodOptions extends WhatIf {
  /** Leaves out the climb gate, so that only solids, void and walls stop the flood. */
  anySlope?: boolean;
  /** Heights to suppose in place of today's. */
  levels?: readonly Level[];
}

/** The least rects that hold these cells, one for each chunk that they touch. */
function rectsAround(levels: readonly Level[]): Rect[] {
  const rects = new Map<string, Rect>();
  for (const { x, y } of levels) {
    const key = `${Math.floor(x / CHUNK)},${Math.floor(y / CHUNK)}`;
    rects.set(key, union(rects.get(key) ?? rectAt([x, y]), rectAt([x, y])));
  }
  return [...rects.values()];
}

export function movesFor({ graph: actual, body, moves }: Network, options: FloodOptions): Steps {
  const { levels = [] } = options;
  const graph = levels.length > 0 ? actual.supposing(levels) : actual;
  const block = options.block?.map((rect) => cover(rect)) ?? [];
  const free = options.free?.map((rect) => cover(rect)) ?? [];
  const any = Number.POSITIVE_INFINITY;
  const limits = options.anySlope ? { ...body, rise: any, diagonalRise: any, twist: any } : body;
  const changed = options.anySlope ? [graph.box] : [...block, ...free, ...rectsAround(levels)];
  if (changed.length === 0) return moves;
  return new SupposedMoves(new StepRule(graph, limits, { block, free }), moves, changed.map(columnOver));
}

/** By node: 1 if the body can get there from any of the sources. A stranded source reaches only itself. */
export function flood(network: Network, sources: readonly number[], options: FloodOptions = {}): Uint8Array {
  return fill(movesFor(network, options), sources);
}

export function fill(steps: Steps, sources: readonly number[]): Uint8Array {
  const { nodeCount, cellCount } = steps.graph;
  const { moves, differs } = steps.shortcut ?? {};
  const reached = new Uint8Array(nodeCount);
  const stack: number[] = [];
  const reach = (node: number): void => {
    if (reached[node]) return;
    reached[node] = 1;
    stack.push(node);
  };
  sources.forEach(reach);
  for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
    if (!moves || node >= cellCount || moves.linked[node] || differs?.[node]) {
      if (steps.canStand(node)) steps.eachOut(node, reach);
      continue;
    }
    const { out, offsets } = moves;
    for (let mask = out[node], dir = 0; mask !== 0; mask >>= 1, dir++) {
      const other = node + offsets[dir];
      if ((mask & 1) === 0 || reached[other]) continue;
      reached[other] = 1;
      stack.push(other);
    }
  }
  return reached;
}
