import { cellOf, directionOf, type Plan, type Point } from '../geometry/plane.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';
import { byId, type Ramp } from '../state/world.ts';
import { headingOf } from '../terrain/curves.ts';
import { legsOfPath } from '../terrain/ramp-path.ts';
import { CROSSING, rampIn, roadMapOf } from './road-map.ts';

// The cheapest way down a ramp is also the cheapest way up it, so machines that kept to it would always meet head on.
// Each drives along its own right-hand edge instead, and a little way beyond each end.

/** Metres beyond each end of a ramp for which a lane runs on. */
const RUN_ON = 3;
/** Cells across the narrowest machine. With less than that to spare, a ramp has no right-hand side to keep to. */
const NARROWEST = 2;
/** Nodes along a lane between two places at which joining it is tried, and how many are. */
const JOIN = { every: 3, tries: 3 };

/** Metres that a lane keeps from the edge of a curve, which is ragged. */
const CURVE_VERGE = 0.4;

/** By ramp, way and size of body: the anchors of a lane. They follow from the ramp's shape alone. */
const LANES = (): Map<string, { shape: Ramp['shape']; nodes: number[] }> => new Map();

/** The anchors at the corners of a lane that runs `aside` metres right of a line. */
function laneCorners(line: readonly Plan[], aside: number, runOn: number): Plan[] {
  const legs = legsOfPath(line);
  return line.map(([x, y], n): Plan => {
    const [before, after] = [legs[n - 1], legs[n]];
    const [dx, dy] = [(before?.dx ?? 0) + (after?.dx ?? 0), (before?.dy ?? 0) + (after?.dy ?? 0)];
    const on = before && after ? 0 : (before ? 1 : -1) * runOn;
    return [Math.floor(x - dy * aside + dx * on), Math.floor(y + dx * aside + dy * on)];
  });
}

/** The same at every other metre of a curve. A body's middle is half a cell past its anchor's if it is an even number across. */
function laneAnchors(curve: readonly Point[], aside: number, cells: number): Plan[] {
  const shift = cells % 2 === 0 ? 0.5 : 0;
  return curve.slice(1).flatMap(([x, y], row): Plan[] => {
    const [dx, dy] = headingOf(curve, row);
    const out = aside * (Math.abs(dx) + Math.abs(dy)) - CURVE_VERGE;
    return row % 2 === 0 ? [cellOf([x / 1000 - dy * out - shift, y / 1000 + dx * out - shift])] : [];
  });
}

function layLane({ graph, body }: Network, { path, width, curve }: Ramp['shape'], way: number): number[] {
  // Where two of this size cannot pass, one that waited on such a lane would block the other.
  const runOn = width >= 2 * body.cells ? RUN_ON : 0;
  const aside = (width - body.cells) / 2;
  const corners = curve
    ? laneAnchors(way > 0 ? curve : curve.toReversed(), aside, body.cells)
    : laneCorners(way > 0 ? path : path.toReversed(), aside, runOn);
  const nodes: number[] = [];
  let [x, y] = corners[0];
  for (const [toX, toY] of corners) {
    for (; x !== toX || y !== toY; x += Math.sign(toX - x), y += Math.sign(toY - y))
      nodes.push(graph.cellAt(x, y));
  }
  return [...nodes, graph.cellAt(x, y)].filter((node) => node >= 0);
}

function laneOf(mine: Mine, network: Network, { id, shape }: Ramp, way: number): number[] {
  const lanes = mine.caches.get(LANES);
  const key = `${way * id} ${network.body.cells}`;
  if (lanes.get(key)?.shape !== shape) lanes.set(key, { shape, nodes: layLane(network, shape, way) });
  return lanes.get(key)?.nodes ?? [];
}

function gapBetween({ graph }: Network, a: number, b: number): number {
  return Math.max(Math.abs(graph.cellX(a) - graph.cellX(b)), Math.abs(graph.cellY(a) - graph.cellY(b)));
}

/** The nodes after `from` up to `to`, by a diagonal and a straight in either order; undefined if both are barred. */
function walk({ graph, moves }: Network, from: number, to: number): number[] | undefined {
  const [toX, toY] = [graph.cellX(to), graph.cellY(to)];
  for (let isSlantLast = 0; isSlantLast < 2; isSlantLast++) {
    const nodes: number[] = [];
    let node = from;
    while (node !== to) {
      const dx = toX - graph.cellX(node);
      const dy = toY - graph.cellY(node);
      const dir = directionOf(
        isSlantLast && Math.abs(dx) < Math.abs(dy) ? 0 : dx,
        isSlantLast && Math.abs(dy) < Math.abs(dx) ? 0 : dy,
      );
      if (((moves.out[node] >> dir) & 1) === 0) break;
      node += moves.offsets[dir];
      nodes.push(node);
    }
    if (node === to) return nodes;
  }
  return undefined;
}

/** The place among some nodes, from `first` to `last`, that is nearest another. */
function nearestAmong(
  network: Network,
  nodes: readonly number[],
  first: number,
  last: number,
  node: number,
): number {
  const { graph } = network;
  const [x, y] = [graph.cellX(node), graph.cellY(node)];
  let best = first;
  let least = Number.POSITIVE_INFINITY;
  for (let n = first; n <= last; n++) {
    const distance = Math.abs(graph.cellX(nodes[n]) - x) + Math.abs(graph.cellY(nodes[n]) - y);
    if (distance >= least) continue;
    best = n;
    least = distance;
  }
  return best;
}

/** A route with the stretch from `first` to `last` moved onto a lane, for as far as the lane can be driven. Nothing before `fixed` changes. */
function moveOnto(
  network: Network,
  route: number[],
  lane: readonly number[],
  fixed: number,
  first: number,
  last: number,
): { route: number[]; end: number } | undefined {
  const { moves } = network;
  const end = route.length - 1;
  const from = Math.max(0, nearestAmong(network, lane, 0, lane.length - 1, route[first]) - RUN_ON);
  const to = Math.min(lane.length - 1, nearestAmong(network, lane, 0, lane.length - 1, route[last]) + RUN_ON);
  for (let tries = 0, on = from; tries < JOIN.tries + 1 && on < to; tries++, on += JOIN.every) {
    const abreast = nearestAmong(network, route, Math.max(fixed, first - RUN_ON), last, lane[on]);
    const leave = abreast - gapBetween(network, route[abreast], lane[on]);
    const onto =
      leave < fixed && tries < JOIN.tries
        ? undefined
        : walk(network, route[Math.max(fixed, leave)], lane[on]);
    if (!onto) continue;
    let off = on;
    while (off < to && moves.stepCost(lane[off], lane[off + 1]) > 0) off++;
    for (; off - on >= CROSSING; off -= JOIN.every) {
      const beside = nearestAmong(network, route, abreast, Math.min(end, last + RUN_ON), lane[off]);
      const rejoin = beside + gapBetween(network, route[beside], lane[off]);
      const back = rejoin <= end && walk(network, lane[off], route[rejoin]);
      if (!back) continue;
      const head = [...route.slice(0, Math.max(fixed, leave) + 1), ...onto, ...lane.slice(on + 1, off + 1)];
      return { route: [...head, ...back, ...route.slice(rejoin + 1)], end: head.length - 1 };
    }
  }
  return undefined;
}

/** A machine's route, moved over to the right on each two-way ramp that it runs along. */
export function keepRight(mine: Mine, network: Network, nodes: number[]): number[] {
  const { rows } = roadMapOf(mine);
  let route = nodes;
  for (let first = 0, fixed = 0; first < route.length; first++) {
    if (rows[route[first]] === 0) continue;
    const id = rampIn(rows[route[first]]);
    let last = first;
    while (last + 1 < route.length && rampIn(rows[route[last + 1]]) === id) last++;
    const gain = rows[route[last]] - rows[route[first]];
    const ramp = Math.abs(gain) >= CROSSING ? byId(mine.world.ramps, id) : undefined;
    const moved =
      ramp && !ramp.oneWay && !ramp.work && ramp.shape.width >= network.body.cells + NARROWEST
        ? moveOnto(network, route, laneOf(mine, network, ramp, Math.sign(gain)), fixed, first, last)
        : undefined;
    route = moved?.route ?? route;
    fixed = moved?.end ?? fixed;
    first = moved ? Math.max(first, moved.end) : last;
  }
  return route;
}
