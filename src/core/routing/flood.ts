import { cover, type Rect, rectAt, union } from '../geometry/plane.ts';
import { CHUNK } from '../state/limits.ts';
import type { Level } from '../terrain/earthworks.ts';
import { Moves } from './moves.ts';
import type { Network } from './network.ts';
import { StepRule, type WhatIf } from './step-rule.ts';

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

function movesFor({ graph: actual, body, moves }: Network, options: FloodOptions): Moves {
  const { levels = [] } = options;
  const graph = levels.length > 0 ? actual.supposing(levels) : actual;
  const block = options.block?.map((rect) => cover(rect)) ?? [];
  const free = options.free?.map((rect) => cover(rect)) ?? [];
  if (options.anySlope) {
    const any = Number.POSITIVE_INFINITY;
    const ungated = new Moves(
      new StepRule(graph, { ...body, rise: any, diagonalRise: any, twist: any }, { block, free }),
    );
    ungated.build(any);
    return ungated;
  }
  if (block.length + free.length + levels.length === 0) return moves;
  const supposed = new Moves(new StepRule(graph, body, { block, free }), moves);
  for (const rect of [...block, ...free, ...rectsAround(levels)]) supposed.patch(rect);
  return supposed;
}

/** By node: 1 if the body can get there from any of the sources. A stranded source reaches only itself. */
export function flood(network: Network, sources: readonly number[], options: FloodOptions = {}): Uint8Array {
  const moves = movesFor(network, options);
  const reached = new Uint8Array(network.graph.nodeCount);
  const queue = new Int32Array(network.graph.nodeCount);
  let length = 0;
  const reach = (node: number): void => {
    if (reached[node]) return;
    reached[node] = 1;
    queue[length++] = node;
  };
  sources.forEach(reach);
  for (let n = 0; n < length; n++) if (moves.canStand(queue[n])) moves.eachOut(queue[n], reach);
  return reached;
}
