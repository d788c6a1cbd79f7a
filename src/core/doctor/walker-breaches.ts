import { edgeAhead, nearestDeck, subCellRect } from '../decks/pieces.ts';
import { isConnector } from '../decks/surfaces.ts';
import { DX, DY, toMetres, union } from '../geometry/plane.ts';
import { Flag } from '../routing/graph.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';
import {
  type Breaches,
  barrierOn,
  cellRect,
  type Hindrance,
  missingGround,
  pieceOver,
  restrictions,
} from './hindrance.ts';

/** Dollars: for a climb and a metre of it, for a gap and a metre of it, and for each sub-cell of what is in the way. */
const PRICES = { climb: 120, perRise: 80, gap: 20, perSpan: 15, furniture: 12, low: 15, fixture: 150 };
/** Sub-cells. */
const WIDEST_GAP = 24;

/** The steps that a person may not take: to the side, up or down to the next surface, and over a gap. */
export function walkerBreaches(mine: Mine, network: Network): Breaches {
  const { graph, moves, body } = network;
  const { decks } = graph;
  const isLevel = (a: number, b: number, size: number): boolean =>
    size <= (graph.isDeck(a) || graph.isDeck(b) ? body.deckStep : body.rise);

  const standingOn = (node: number): Hindrance | undefined => {
    if (moves.canStand(node)) return undefined;
    const rect = cellRect(network, node);
    const isCell = node < graph.cellCount;
    const missing = isCell ? missingGround(mine, rect.x0, rect.y0, PRICES.perSpan) : undefined;
    if (missing) return missing;
    const piece = pieceOver(
      decks,
      rect.x0 * 2,
      rect.y0 * 2,
      graph.heightOf(node),
      body.height,
      graph.isDeck(node),
    );
    const size = isCell ? graph.headroom[node] : graph.fineNode(node).headroom;
    const isFixture =
      !piece || isConnector(piece) || mine.world.buildings.some(({ id }) => id === piece.building);
    const cause = size > 0 && piece?.kind !== 'object' ? 'too_low' : 'in_the_way';
    return {
      cause,
      price: isFixture ? PRICES.fixture : cause === 'too_low' ? PRICES.low : PRICES.furniture,
      rect,
      piece,
      size,
    };
  };

  const climb = (a: number, b: number, size: number): Hindrance => {
    const isFace = !graph.isDeck(a) && !graph.isDeck(b);
    const rect = union(cellRect(network, a), cellRect(network, b));
    return {
      cause: isFace ? 'no_ramp' : 'no_stairs',
      price: PRICES.climb + PRICES.perRise * toMetres(size),
      rect,
      size,
    };
  };

  /** The nearest surface of a stack under a height, and the nearest over it. */
  const around = (stack: readonly number[], z: number): number[] => {
    const solid = stack.filter((node) => graph.cost[node] > 0 && !graph.connectorAt(node));
    return [
      solid.findLast((node) => graph.heightOf(node) < z),
      solid.find((node) => graph.heightOf(node) > z),
    ].filter((node) => node !== undefined);
  };

  /** The first footing on the far side of a drop, at a height that one floor could join to `z`. */
  const across = (i: number, j: number, dir: number, z: number): [node: number, span: number] | undefined => {
    const level = nearestDeck(z);
    for (let span = 0; span < WIDEST_GAP; span++) {
      const [x, y] = [i + DX[dir] * span, j + DY[dir] * span];
      const far = graph
        .nodesIn(x, y)
        .find((node) => moves.canStand(node) && Math.abs(graph.heightOf(node) - level) <= body.deckStep);
      if (far !== undefined) return span > 0 && !graph.connectorAt(far) ? [far, span] : undefined;
      if (decks.groundAt(x, y) > level || decks.fitAt(x, y) !== 'whole') return undefined;
      // A stairwell or a shaft is not to be floored over.
      if (
        decks
          .bandsAt(x, y)
          .some(({ piece, bottom, top }) => isConnector(piece) && bottom <= level && level < top)
      )
        return undefined;
    }
    return undefined;
  };

  return (node, z, isOut, visit) => {
    const isPlain = node < graph.cellCount && !(graph.flags[node] & Flag.NearPiece);
    if (isPlain && (isOut ? moves.out : moves.into)[node] === 0xff) return;
    const { x0, y0, x1, y1 } = cellRect(network, node);
    const offer = (other: number, ...found: (Hindrance | undefined | false)[]): void => {
      const [from, to] = isOut ? [node, other] : [other, node];
      if (moves.stepCost(from, to) > 0) return;
      const all = [...found, standingOn(to), ...restrictions(mine, network, from, to)].filter(
        (each) => !!each,
      );
      if (all.length > 0 || !moves.canStand(from)) visit(other, all);
    };
    const heightTo = (other: number): number =>
      graph.cost[other] === 0 ? 0 : Math.abs(graph.heightOf(other) - z);
    const mayClimb = moves.canStand(node) && !graph.connectorAt(node);
    for (const other of mayClimb ? around(graph.nodesIn(2 * x0, 2 * y0), z) : [])
      offer(other, climb(node, other, heightTo(other)));
    for (let dir = 0; dir < 8; dir += 2) {
      for (let half = 0; half < 2 * (x1 - x0); half++) {
        const i = DX[dir] === 0 ? 2 * x0 + half : DX[dir] > 0 ? 2 * x1 - 1 : 2 * x0;
        const j = DY[dir] === 0 ? 2 * y0 + half : DY[dir] > 0 ? 2 * y1 - 1 : 2 * y0;
        const stack = graph.nodesIn(i + DX[dir], j + DY[dir]);
        const wallTo = (other: number): Hindrance | undefined =>
          barrierOn(
            decks,
            edgeAhead(i, j, dir),
            graph.cost[other] === 0 ? z : Math.max(z, graph.heightOf(other)),
            body.height,
          );
        const level = stack.filter((other) => isLevel(node, other, heightTo(other)));
        for (const other of level) offer(other, wallTo(other));
        if (level.some((other) => graph.cost[other] > 0) || graph.connectorAt(node)) continue;
        for (const other of around(stack, z))
          offer(other, climb(node, other, heightTo(other)), wallTo(other));
        const [far, span = 0] = (mayClimb && across(i + DX[dir], j + DY[dir], dir, z)) || [];
        if (far === undefined) continue;
        const ends = [0, span].map((n) =>
          barrierOn(decks, edgeAhead(i + DX[dir] * n, j + DY[dir] * n, dir), z, body.height),
        );
        const [first, last] = [1, span].map((n) => subCellRect([i + DX[dir] * n, j + DY[dir] * n]));
        // Nobody can stand under a low conveyor, so it looks like a gap.
        const piece = pieceOver(decks, i + DX[dir], j + DY[dir], z, body.height, false);
        const gap: Hindrance = {
          ...(piece?.kind === 'conveyor' ? { cause: 'in_the_way', piece } : { cause: 'no_floor' }),
          price: PRICES.gap + (PRICES.perSpan * span) / 2,
          rect: union(first, last),
          size: span * 500,
        };
        offer(far, gap, ...ends);
      }
    }
  };
}
