import { NEVER } from '../base/choosing.ts';
import { STRIDE_RISE } from '../decks/clearance.ts';
import type { Extent } from '../decks/pieces.ts';
import { clip, cover, eachCell, grow } from '../geometry/plane.ts';
import { overhang, usesDecks } from './body.ts';
import { influenceOf } from './moves.ts';
import type { Network } from './network.ts';
import type { Steps } from './supposed-moves.ts';
import { rootIn, separateSets } from './union-find.ts';

// Finds out whether a change cuts any way, by searching near the change and not over the whole site.

/** A node, and those that it has steps to. */
interface Fan {
  node: number;
  others: number[];
  /** Whether the change is so near that it could bar a step with both of its ends left standing. */
  close: boolean;
}

/** Visits the nodes that a change could make a difference to, and says which it could take away or take a step from. */
function eachAround(
  { graph, body }: Network,
  extent: Extent,
  { margin, onlyClose }: { margin: number; onlyClose: boolean },
  visit: (node: number, close: boolean) => void,
): void {
  const { rect, bottom, top } = influenceOf(body, extent);
  const touching = grow(extent.rect, usesDecks(body) ? margin : 1);
  const behind = overhang(body);
  const offer = (node: number, x: number, y: number, side: number, z: number, rise: number): void => {
    const { x0, y0, x1, y1 } = touching;
    const close =
      x0 < x + side && x < x1 && y0 < y + side && y < y1 && z + body.height + rise > extent.bottom;
    if (close || !onlyClose) visit(node, close);
  };
  const looked = onlyClose ? clip(rect, grow(cover(touching), body.cells >> 1)) : rect;
  eachCell(clip(looked, graph.box), (x, y) => {
    const cell = graph.cellAt(x, y);
    const ground = graph.heights[cell];
    if (ground >= bottom && ground <= top)
      offer(cell, x - behind, y - behind, body.cells, ground, STRIDE_RISE);
    if (!usesDecks(body)) return;
    for (const node of graph.fine.between(cell, bottom, top)) {
      const { i, j, z, deck, on } = graph.fineNode(node);
      offer(node, i / 2, j / 2, 0.5, z, deck && !on ? body.deckStep : STRIDE_RISE);
    }
  });
}

/** The nodes so near a change that all steps between other nodes are sure to stay. */
export function nodesAtRisk(network: Network, steps: Steps, extents: readonly Extent[]): Set<number> {
  const nodes = new Set<number>();
  for (const extent of extents)
    eachAround(
      network,
      extent,
      { margin: 0.5, onlyClose: true },
      (node) => steps.canStand(node) && nodes.add(node),
    );
  return nodes;
}

/**
 * Whether there is a way round these nodes for every way through them. If so, no change among them can cut anything else off.
 * A way that takes more than `most` nodes to find does not count.
 */
export function canGoRound(steps: Steps, nodes: ReadonlySet<number>, most = NEVER): boolean {
  // By node: 1 if it is one of them, and 2 once it is in a group.
  const { marks, cost } = steps.graph;
  marks.reset(cost.length);
  for (const node of nodes) marks.set(node, 1);
  const group: number[] = [];
  const rims: number[][] = [];
  const visit = (node: number): void => {
    if (marks.get(node) === 0) rims[rims.length - 1].push(node);
    if (marks.get(node) !== 1) return;
    marks.set(node, 2);
    group.push(node);
  };
  for (const seed of nodes) {
    if (marks.get(seed) === 2) continue;
    rims.push([]);
    for (visit(seed); group.length > 0; ) steps.eachOut(group.pop() as number, visit);
  }
  return rims.every((rim) => pocketsOf(steps, rim, nodes, most).size === 0);
}

/** The steps that a change inside these extents could take away. */
export function stepsAround(network: Network, steps: Steps, extents: readonly Extent[]): Fan[] {
  const fans: Fan[] = [];
  for (const extent of extents) {
    eachAround(network, extent, { margin: 0.25, onlyClose: false }, (node, close) => {
      if (!steps.canStand(node)) return;
      const fan: Fan = { node, others: [], close };
      steps.eachOut(node, (other) => fan.others.push(other));
      fans.push(fan);
    });
  }
  return fans;
}

/** The nodes that still stand at either end of a step that has gone. If they are all still joined, no way is cut. */
export function looseEnds(before: readonly Fan[], after: Steps): Set<number> {
  const ends = new Set<number>();
  for (const { node, others, close } of before) {
    const stands = after.canStand(node);
    const kept: number[] = [];
    if (stands && close) after.eachOut(node, (other) => kept.push(other));
    for (const other of others) {
      const far = after.canStand(other);
      if (stands && far && (!close || kept.includes(other))) continue;
      if (stands) ends.add(node);
      if (far) ends.add(other);
    }
  }
  return ends;
}

/**
 * Fills out from all these nodes at once, until at most one fill is still growing, and returns the nodes of those
 * that were shut in. It costs as much as the smaller sides, not as the site. No fill enters the `barred` nodes.
 * If several are still growing after `most` nodes, they all count as shut in.
 */
export function pocketsOf(
  steps: Steps,
  seeds: Iterable<number>,
  barred: Iterable<number> = [],
  most = NEVER,
): Set<number> {
  const queue: number[] = [];
  // By node: its fill, counted from 1, or -1 if it is barred.
  const fills = steps.graph.marks;
  fills.reset(steps.graph.cost.length);
  for (const node of barred) fills.set(node, -1);
  for (const node of seeds) if (fills.get(node) === 0) fills.set(node, queue.push(node));
  const parents = separateSets(queue.length);
  /** By fill: its nodes that are still in the queue. */
  const frontiers = queue.map(() => 1);
  let growing = queue.length;
  let own = 0;
  const visit = (other: number): void => {
    const fill = fills.get(other);
    if (fill < 0 || fill === own + 1) return;
    if (fill === 0) {
      fills.set(other, own + 1);
      queue.push(other);
      frontiers[own]++;
      return;
    }
    const met = rootIn(parents, fill - 1);
    if (met === own || frontiers[met] === 0) return;
    parents[met] = own;
    frontiers[own] += frontiers[met];
    growing--;
  };
  let isAnyShut = false;
  for (let n = 0; growing > 1; n++) {
    if (n >= most) return new Set(queue);
    own = rootIn(parents, fills.get(queue[n]) - 1);
    steps.eachOut(queue[n], visit);
    if (--frontiers[own] > 0) continue;
    growing--;
    isAnyShut = true;
  }
  const isShut = (node: number): boolean => frontiers[rootIn(parents, fills.get(node) - 1)] === 0;
  return new Set(isAnyShut ? queue.filter(isShut) : []);
}
