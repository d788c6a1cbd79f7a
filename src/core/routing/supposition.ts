import { STRIDE_RISE } from '../decks/clearance.ts';
import { columnOver, type Extent, extentOf, joinExtents } from '../decks/pieces.ts';
import { clip, eachCell, grow, overlaps, type Rect, rectAt, union } from '../geometry/plane.ts';
import type { BodyId, Content } from '../state/content.ts';
import type { Piece } from '../state/world.ts';
import { type Level, withLevels } from '../terrain/earthworks.ts';
import { footprint, usesDecks } from './body.ts';
import { influenceOf } from './moves.ts';
import type { Navigator } from './navigator.ts';
import type { Network } from './network.ts';
import { type Steps, SupposedMoves } from './supposed-moves.ts';
import { rootIn, separateSets } from './union-find.ts';

/** A change to the pieces that stand, and to the ground under them. */
export interface DeckChange {
  remove: readonly Piece[];
  add: readonly Piece[];
  levels: readonly Level[];
}

/** Boxes around a change: one for each run of pieces that lie together, and one for the ground. */
export function extentsOf(content: Content, { remove, add, levels }: DeckChange): Extent[] {
  const extents: Extent[] = [];
  for (const piece of [...remove, ...add]) {
    const own = extentOf(content, piece);
    const at = extents.findIndex(({ rect }) => overlaps(grow(rect, 1), grow(own.rect, 1)));
    if (at < 0) extents.push(own);
    else extents[at] = joinExtents(extents[at], own);
  }
  if (levels.length > 0) extents.push(columnOver(levels.map(({ x, y }) => rectAt([x, y])).reduce(union)));
  return extents;
}

/**
 * The world as it would be, for as long as a question takes. The graph really is changed and changed back, while
 * each network's kept answers are left alone; so inside `suppose`, ask only `steps` and `Network.nodeAt`.
 */
export class Supposition {
  /** Around the last change that was supposed. */
  readonly latest: readonly Extent[];
  private readonly nav: Navigator;
  private readonly changed: readonly Extent[];

  constructor(nav: Navigator, earlier: readonly Extent[] = [], latest: readonly Extent[] = []) {
    this.nav = nav;
    this.changed = [...earlier, ...latest];
    this.latest = latest;
  }

  suppose<T>(change: DeckChange, ask: (then: Supposition) => T): T {
    const { nav } = this;
    const { graph, decks } = nav;
    const { nodeCount } = graph;
    decks.swap(change.remove, change.add);
    const extents = nav.withShafts(extentsOf(decks.content, change));
    try {
      return withLevels(nav.world, change.levels, () => {
        for (const extent of extents) graph.patch(extent);
        return ask(new Supposition(nav, this.changed, extents));
      });
    } finally {
      decks.swap(change.add, change.remove);
      for (const extent of extents) graph.patch(extent);
      graph.fine.forgetFrom(nodeCount);
    }
  }

  /** The body's network must have been finished before anything was supposed. */
  steps(body: BodyId): Steps {
    const { moves } = this.nav.network(body);
    return this.changed.length === 0 ? moves : new SupposedMoves(moves.rule, moves, this.changed);
  }
}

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
  margin: number,
  visit: (node: number, close: boolean) => void,
): void {
  const { rect, bottom, top } = influenceOf(body, extent);
  const touching = grow(extent.rect, usesDecks(body) ? margin : 1);
  const isClose = (under: Rect, z: number, rise: number): boolean =>
    overlaps(touching, under) && z + body.height + rise > extent.bottom;
  eachCell(clip(rect, graph.box), (x, y) => {
    const cell = graph.cellAt(x, y);
    const ground = graph.heights[cell];
    if (ground >= bottom && ground <= top) visit(cell, isClose(footprint(body, [x, y]), ground, STRIDE_RISE));
    for (const node of usesDecks(body) ? graph.fine.between(cell, bottom, top) : []) {
      const { i, j, z, deck, on } = graph.fineNode(node);
      visit(node, isClose(rectAt([i / 2, j / 2], 0.5), z, deck && !on ? body.deckStep : STRIDE_RISE));
    }
  });
}

/** The nodes so near a change that all steps between other nodes are sure to stay. */
export function nodesAtRisk(network: Network, steps: Steps, extents: readonly Extent[]): Set<number> {
  const nodes = new Set<number>();
  for (const extent of extents)
    eachAround(network, extent, 0.5, (node, close) => close && steps.canStand(node) && nodes.add(node));
  return nodes;
}

/** Whether there is a way round these nodes for every way through them. If so, no change among them can cut anything else off. */
export function canGoRound(steps: Steps, nodes: ReadonlySet<number>): boolean {
  const without: Steps = {
    graph: steps.graph,
    canStand: (node) => !nodes.has(node) && steps.canStand(node),
    eachOut: (node, visit) => steps.eachOut(node, (other) => nodes.has(other) || visit(other)),
  };
  const left = new Set(nodes);
  for (const seed of left) {
    const [group, rim] = [[seed], new Set<number>()];
    left.delete(seed);
    for (const node of group)
      steps.eachOut(node, (other) =>
        nodes.has(other) ? left.delete(other) && group.push(other) : rim.add(other),
      );
    if (pocketsOf(without, rim).size > 0) return false;
  }
  return true;
}

/** The steps that a change inside these extents could take away. */
export function stepsAround(network: Network, steps: Steps, extents: readonly Extent[]): Fan[] {
  const fans: Fan[] = [];
  for (const extent of extents) {
    eachAround(network, extent, 0.25, (node, close) => {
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
 * that were shut in. It costs as much as the smaller sides, not as the site.
 */
export function pocketsOf(steps: Steps, seeds: Iterable<number>): Set<number> {
  const queue = [...new Set(seeds)];
  const fills = new Map(queue.map((node, n) => [node, n]));
  const parents = separateSets(queue.length);
  /** By fill: its nodes that are still in the queue. */
  const frontiers = queue.map(() => 1);
  let growing = queue.length;
  for (let n = 0; growing > 1; n++) {
    const own = rootIn(parents, fills.get(queue[n]) as number);
    steps.eachOut(queue[n], (other) => {
      const met = rootIn(parents, fills.get(other) ?? own);
      if (!fills.has(other)) {
        fills.set(other, own);
        queue.push(other);
        frontiers[own]++;
      } else if (met !== own && frontiers[met] > 0) {
        parents[met] = own;
        frontiers[own] += frontiers[met];
        growing--;
      }
    });
    if (--frontiers[own] === 0) growing--;
  }
  return new Set(queue.filter((node) => frontiers[rootIn(parents, fills.get(node) as number)] === 0));
}
