import { findObstacle } from '../decks/clearance.ts';
import { CorridorCursor } from '../geometry/corridor.ts';
import { prismAt } from '../geometry/grid.ts';
import { GridSet } from '../geometry/grid-set.ts';
import { clip, cover, grow, type Point, planOf, type Rect, rectBetween } from '../geometry/plane.ts';
import { emptyPrism, type Prism } from '../geometry/prism.ts';
import type { Sweep } from '../geometry/sweep.ts';
import { Tracer } from '../geometry/tracer.ts';
import { layerOver } from './ground-portals.ts';
import { standAt } from './nearest.ts';
import type { Network } from './network.ts';

/** Nodes of a route that one straight leg may stand for. */
const REACH = 32;
/** More than a line across the largest site can take. */
const MOST = 50_000;
const LIMITS = { grids: 1, addresses: MOST, work: MOST, intervals: MOST };

const tracer = new Tracer();
const cursor = new CorridorCursor();

export function sweepOf([x0, y0, z0]: Point, [x1, y1, z1]: Point, radius: number, height: number): Sweep {
  return { x0, y0, z0, x1, y1, z1, radius, height };
}

/** Traces a level line over the sub-cells that pass a test. The tracer then holds the answer. */
function traceOver(box: Rect, sweep: Sweep, isPresent: (i: number, j: number) => boolean): GridSet {
  const { x0, y0, x1, y1, z0, height } = sweep;
  const cells = cover(grow(rectBetween(planOf([x0, y0, 0]), planOf([x1, y1, 0])), 0.5));
  const set = new GridSet();
  set.add('level', layerOver(clip(cells, box), z0, height, 0.5, isPresent));
  tracer.trace(set, sweep, LIMITS);
  return set;
}

/** Whether there is ground or floor, at just its height, under every point of a level line. */
export function isSupported({ graph }: Network, sweep: Sweep): boolean {
  const isFooting = (i: number, j: number): boolean =>
    graph.nodesIn(i, j).some((node) => graph.cost[node] > 0 && graph.pointOf(node)[2] === sweep.z0);
  traceOver(graph.box, { ...sweep, height: 2 }, isFooting);
  return tracer.isCovered;
}

/** Whether a person can walk a level line: wholly over plain footing, no dearer than at its ends, and clear of every wall. */
function isClearLine(network: Network, from: Point, to: Point): boolean {
  const { graph, body } = network;
  const sweep = sweepOf(from, to, body.radius, body.height);
  if (from[2] !== to[2] || findObstacle(graph.decks, sweep)) return false;
  const dearest = Math.max(graph.cost[network.nodeAt(from)], graph.cost[network.nodeAt(to)]);
  const set = traceOver(graph.box, sweep, (i, j) => {
    const node = standAt(network, i, j, from[2]);
    return (
      node >= 0 &&
      !graph.connectorAt(node) &&
      graph.cost[node] <= dearest &&
      graph.noEntry[graph.cellOfNode(node)] === 0
    );
  });
  if (!tracer.isCovered) return false;
  const { grid } = set.members[0];
  const cells: Prism[] = [];
  const flanks = new Map<number, Prism>();
  let last: { column: number; row: number } | undefined;
  for (const { cell } of tracer.intervals.slice(0, tracer.count)) {
    const [across, down] = last ? [cell.column - last.column, cell.row - last.row] : [0, 0];
    const isOnward =
      (down === 0 && across !== 0 && across === Math.sign(to[0] - from[0])) ||
      (across === 0 && down !== 0 && down === Math.sign(to[1] - from[1]));
    if (!cell.present || (last && !isOnward)) continue;
    last = cell;
    cells.push(prismAt(grid, cell, emptyPrism()));
    for (let n = 0; n < 9; n++) {
      const near = { column: cell.column + (n % 3) - 1, row: cell.row + Math.floor(n / 3) - 1, layer: 0 };
      const key = near.row * MOST + near.column;
      if (n === 4) flanks.set(key, cells[cells.length - 1]);
      else if (!flanks.has(key) && grid.spec.isPresent?.(near.column, near.row, 0))
        flanks.set(key, prismAt(grid, near, emptyPrism()));
    }
  }
  const others = [...flanks.values()].filter((prism) => !cells.includes(prism));
  cursor.begin({ cells, flanks: others, waypoints: [from, to], radius: body.radius, height: body.height });
  return cursor.advance(MOST) === 'complete';
}

/** How far a point is off the line between two others, in plan. */
function offLine(a: Point, b: Point, [x, y]: Point): number {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  return Math.abs(dx * (y - a[1]) - dy * (x - a[0])) / Math.sqrt(dx * dx + dy * dy);
}

/** The last of these waypoints that a person can walk straight to from the first, keeping within `slack` millimetres of the route. */
export function straightRun(
  network: Network,
  waypoints: readonly Point[],
  slack = Number.POSITIVE_INFINITY,
): number {
  const [from] = waypoints;
  let best = 1;
  for (let n = 2; n < Math.min(waypoints.length, REACH + 1) && waypoints[n - 1][2] === from[2]; n++) {
    const to = waypoints[n];
    const runsOn =
      n + 1 < Math.min(waypoints.length, REACH + 1) &&
      waypoints[n + 1][2] === to[2] &&
      offLine(waypoints[n - 1], waypoints[n + 1], to) === 0;
    if (runsOn && slack === Number.POSITIVE_INFINITY) continue;
    const stray = Math.max(...waypoints.slice(1, n).map((point) => offLine(from, to, point)));
    if (to[2] !== from[2] || !(stray <= slack) || (stray > 0 && !isClearLine(network, from, to))) break;
    best = n;
  }
  return best;
}

/** A walker's route with its level stretches pulled straight wherever that is certified clear. */
export function smoothed(network: Network, waypoints: readonly Point[]): Point[] {
  const line = waypoints.slice(0, 1);
  for (let at = 0; at < waypoints.length - 1; line.push(waypoints[at]))
    at += straightRun(network, waypoints.slice(at, at + REACH + 1));
  return line;
}
