import type { Edge } from '../decks/pieces.ts';
import { rowPrice } from '../features/ramps/work.ts';
import { DX, DY, eachCell, rectAt, union } from '../geometry/plane.ts';
import { Flag } from '../routing/graph.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';
import {
  type Breaches,
  barrierOn,
  bodyRect,
  cellRect,
  type Hindrance,
  missingGround,
  pieceOver,
  restrictions,
} from './hindrance.ts';

/** Dollars for a metre of way. What is only beside the way is cheap, so that a way that is nearly there is mended first. */
const PRICES = { beside: 25, building: 160, void: 600, newRoad: 200 };

/** The steps that a machine may not take. Each is judged along the line of its anchor first, and then for its width. */
export function machineBreaches(mine: Mine, network: Network): Breaches {
  const { graph, moves, body } = network;
  const { decks, heights } = graph;
  const row = rowPrice(mine, 3);

  const inCell = (x: number, y: number): Hindrance | undefined => {
    const cell = graph.cellAt(x, y);
    const missing = missingGround(mine, x, y, PRICES.void);
    if (missing || (!(graph.flags[cell] & Flag.Built) && graph.headroom[cell] >= body.height)) return missing;
    const [z, size] = [heights[cell], graph.headroom[cell]];
    const corners = [0, 1, 2, 3];
    const piece =
      corners
        .map((n) => pieceOver(decks, 2 * x + (n & 1), 2 * y + (n >> 1), z, size + 1, false))
        .find(Boolean) ??
      corners
        .map(
          (n) =>
            barrierOn(
              decks,
              [n >> 1 ? 1 : 0, 2 * x + (n === 0 ? 0 : 1), 2 * y + (n === 2 ? 0 : 1)],
              z,
              size + 1,
            )?.piece,
        )
        .find(Boolean);
    const cause = size >= 1000 ? 'too_low' : piece?.kind === 'wall' ? 'no_door' : 'in_the_way';
    return { cause, price: cause === 'in_the_way' ? PRICES.building : 70, rect: rectAt([x, y]), piece, size };
  };

  /** A wall between a cell and the next to the east (1) or south (0). */
  const between = (x: number, y: number, axis: 0 | 1): Hindrance | undefined => {
    const z = Math.max(heights[graph.cellAt(x, y)], heights[graph.cellAt(x + axis, y + 1 - axis)]);
    const edges = [0, 1].map(
      (half): Edge => (axis ? [1, 2 * x + 2, 2 * y + half] : [0, 2 * x + half, 2 * y + 2]),
    );
    return edges.map((edge) => barrierOn(decks, edge, z, body.height)).find(Boolean);
  };

  const underBody = (anchor: number): Hindrance | undefined => {
    const under = bodyRect(network, anchor);
    let found: Hindrance | undefined;
    eachCell(under, (x, y) => {
      found ??= inCell(x, y);
    });
    eachCell(under, (x, y) => {
      for (const axis of [0, 1] as const) {
        const [i, j] = [x + axis, y + 1 - axis];
        if (found || i === under.x1 || j === under.y1) continue;
        const size = Math.abs(heights[graph.cellAt(i, j)] - heights[graph.cellAt(x, y)]);
        found =
          size > body.twist
            ? { cause: 'no_ramp', price: 0, rect: rectAt([i, j]), size }
            : between(x, y, axis);
      }
    });
    return (
      found && {
        ...found,
        price: found.cause === 'no_ground' || found.cause === 'unclaimed' ? found.price / 2 : PRICES.beside,
        isBeside: true,
      }
    );
  };

  const hinder = (from: number, to: number, size: number): Hindrance[] => {
    const [a, b] = [cellRect(network, from), cellRect(network, to)];
    const rect = union(a, b);
    const onLine = [inCell(b.x0, b.y0), between(rect.x0, rect.y0, a.y0 === b.y0 ? 1 : 0)].filter(
      (each) => each !== undefined,
    );
    if (size > body.twist)
      onLine.push({ cause: 'no_ramp', price: PRICES.newRoad + (1.1 * row * size) / body.rise, rect, size });
    const beside = onLine.length === 0 && !moves.canStand(to) ? underBody(to) : undefined;
    if (size > body.rise && size <= body.twist)
      onLine.push({ cause: 'too_steep', price: row * (size / body.rise - 0.8), rect, size });
    return [...onLine, ...(beside ? [beside] : []), ...restrictions(mine, network, from, to)];
  };

  return (node, z, isOut, visit) => {
    for (let dir = 0; dir < 8; dir += 2) {
      if (((isOut ? moves.out : moves.into)[node] >> dir) & 1) continue;
      const other = graph.cellAt(graph.cellX(node) + DX[dir], graph.cellY(node) + DY[dir]);
      if (other < 0) continue;
      const size = graph.cost[other] === 0 ? 0 : Math.abs(heights[other] - z);
      visit(other, isOut ? hinder(node, other, size) : hinder(other, node, size));
    }
  };
}
