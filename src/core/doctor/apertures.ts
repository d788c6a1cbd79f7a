import type { SubCell } from '../decks/pieces.ts';
import { DX, DY, type Rect, toMetres } from '../geometry/plane.ts';
import { usesDecks } from '../routing/body.ts';
import type { Network } from '../routing/network.ts';

// How much room there is at one step, read off the steps that the rule allows beside it.

/** Metres. */
export interface Aperture {
  /** The line that is crossed. */
  rect: Rect;
  z: number;
  width: number;
  headroom: number;
  /** Of a step on or off a deck; 0 on a slope or a flight. */
  rise: number;
}

/** A node, and one of its sub-cells. */
type Stance = readonly [node: number, ...SubCell];

/** The stance that is next in a direction, if the body can go between the two. */
export function nextStance(
  { graph, moves, body }: Network,
  [node, i, j]: Stance,
  dir: number,
): Stance | undefined {
  const [x, y] = [i + DX[dir], j + DY[dir]];
  const isJoined = (other: number): boolean =>
    other === node || (other >= 0 && (moves.stepCost(node, other) > 0 || moves.stepCost(other, node) > 0));
  const next = (usesDecks(body) ? graph.nodesIn(x, y) : [graph.cellAt(x >> 1, y >> 1)]).find(isJoined);
  return next === undefined ? undefined : [next, x, y];
}

/** The room at the step east (0) or south (2) from a stance, measured up to `most` metres across; undefined if there is no step. */
export function apertureAt(network: Network, from: Stance, dir: 0 | 2, most: number): Aperture | undefined {
  const { graph, body } = network;
  const to = nextStance(network, from, dir);
  if (!to) return undefined;
  const [before, after] = [(dir + 6) & 7, dir + 2].map((side) => {
    let lanes = 0;
    for (let [a, b]: (Stance | undefined)[] = [from, to]; a && b && lanes < 2 * most; lanes++) {
      [a, b] = [nextStance(network, a, side), nextStance(network, b, side)];
      if (!a || !b || nextStance(network, a, dir)?.[0] !== b[0]) break;
    }
    return lanes;
  });
  const [a, b] = [from[0], to[0]];
  const [, i, j] = to;
  const z = Math.max(graph.heightOf(a), graph.heightOf(b));
  const ceilings = [a, b].map(
    (node) =>
      graph.heightOf(node) + (node < graph.cellCount ? graph.headroom[node] : graph.fineNode(node).headroom),
  );
  const lintels = graph.decks
    .barriersOn(dir === 0 ? 1 : 0, i, j)
    .filter((height, n) => n % 2 === 0 && height > z);
  const isFlight = graph.connectorAt(a)?.kind === 'stairs' || graph.connectorAt(b)?.kind === 'stairs';
  const isStep = !isFlight && [a, b].some((node) => graph.isDeck(node));
  // A machine's anchor is a cell from its north and west sides, or on them if it is two cells wide.
  const [low, high] = [(body.cells - 1) >> 1, body.cells >> 1];
  const rect =
    dir === 0
      ? { x0: i / 2, x1: i / 2, y0: (j - before) / 2 - low, y1: (j + after + 1) / 2 + high }
      : { y0: j / 2, y1: j / 2, x0: (i - after) / 2 - low, x1: (i + before + 1) / 2 + high };
  return {
    rect,
    z: toMetres(z),
    width: (before + after + 1) / 2 + body.cells - 1,
    headroom: toMetres(
      isFlight
        ? Math.min(...ceilings.map((top, n) => top - graph.heightOf([a, b][n])))
        : Math.min(...ceilings, ...lintels) - z,
    ),
    rise: isStep ? toMetres(Math.abs(graph.heightOf(a) - graph.heightOf(b))) : 0,
  };
}
