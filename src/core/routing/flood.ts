import { CHUNK, MAX_SITE } from '../base/limits.ts';
import { columnOver, type Extent } from '../decks/pieces.ts';
import { cover, type Rect, rectAt, union } from '../geometry/plane.ts';
import type { Level } from '../terrain/earthworks.ts';
import { usesDecks } from './body.ts';
import { builtChunks } from './carry-over.ts';
import { Flooded } from './flooded.ts';
import { withHeights } from './graph-views.ts';
import { cellIn, chunksAround, eachBeyond } from './ground-patches.ts';
import { influenceOf } from './moves.ts';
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
  const rects = new Map<number, Rect>();
  for (const { x, y } of levels) {
    const key = Math.floor(y / CHUNK) * MAX_SITE + Math.floor(x / CHUNK);
    rects.set(key, union(rects.get(key) ?? rectAt([x, y]), rectAt([x, y])));
  }
  return [...rects.values()];
}

/** Where the supposed world differs. */
function changesIn(
  { graph }: Network,
  { anySlope, block = [], free = [], levels = [] }: FloodOptions,
): Extent[] {
  const rects = anySlope
    ? [graph.box]
    : [...[...block, ...free].map((rect) => cover(rect)), ...rectsAround(levels)];
  return rects.map(columnOver);
}

export function movesFor(
  network: Network,
  options: FloodOptions,
  changed = changesIn(network, options),
): Steps {
  const { graph: actual, body, moves } = network;
  const { levels = [] } = options;
  if (changed.length === 0) return moves;
  const graph = levels.length > 0 ? withHeights(actual, levels) : actual;
  const block = options.block?.map((rect) => cover(rect)) ?? [];
  const free = options.free?.map((rect) => cover(rect)) ?? [];
  const any = Number.POSITIVE_INFINITY;
  const limits = options.anySlope ? { ...body, rise: any, diagonalRise: any, twist: any } : body;
  return new SupposedMoves(new StepRule(graph, limits, { block, free }), moves, changed);
}

/**
 * Where the body can get to from any of the sources. A stranded source reaches only itself.
 * It goes node by node only near what is supposed or built, and elsewhere a whole patch of a chunk at a time.
 */
export function flooded(network: Network, sources: readonly number[], options: FloodOptions = {}): Flooded {
  const { graph, body, regions } = network;
  const changed = changesIn(network, options);
  const steps = movesFor(network, options, changed);
  const { patches } = regions;
  regions.work(Number.POSITIVE_INFINITY);
  const isIntricate = chunksAround(patches, [
    ...changed.map((extent) => influenceOf(body, extent).rect),
    ...(usesDecks(body) ? builtChunks(graph) : []),
  ]);
  const reached = new Flooded(graph, patches);
  const nodes: number[] = [];
  /** The patches that have been reached, and whose exits are still to be taken. */
  const entered: [block: number, patch: number][] = [];
  const enter = (block: number, patch: number): void => {
    if (isIntricate[block]) reach(cellIn(patches, block, patch));
    else if (reached.addPatch(block, patch)) entered.push([block, patch]);
  };
  const reach = (node: number): void => {
    const block = node < graph.cellCount ? patches.blockOf(node) : -1;
    if (block >= 0 && !isIntricate[block] && steps.canStand(node)) enter(block, patches.patchOf(node));
    else if (reached.addNode(node)) nodes.push(node);
  };
  sources.forEach(reach);
  while (nodes.length + entered.length > 0) {
    const node = nodes.pop();
    if (node === undefined) eachBeyond(patches, ...(entered.pop() as [number, number]), enter);
    else if (steps.canStand(node)) steps.eachOut(node, reach);
  }
  return reached;
}

/** The same by node: 1 if the body can get there. */
export function flood(network: Network, sources: readonly number[], options: FloodOptions = {}): Uint8Array {
  return flooded(network, sources, options).toMarks();
}

export function fill(moves: Steps, sources: readonly number[]): Uint8Array {
  const reached = new Uint8Array(moves.graph.nodeCount);
  const queue = new Int32Array(moves.graph.nodeCount);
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
