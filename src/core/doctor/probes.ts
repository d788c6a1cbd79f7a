import { finish } from '../base/resumable.ts';
import { placeText } from '../base/wording.ts';
import { nameOf } from '../decks/naming.ts';
import { centreOf, inMetres, type Plan, planOf, squaredDistance } from '../geometry/plane.ts';
import type { NoRoute } from '../routing/navigator.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';
import { routeBetween, type Spot } from '../sim/places.ts';
import type { BodyId } from '../state/content.ts';
import { type Fault, faultMarks, faultOf, unclaimedAt } from './faults.ts';
import { bodyRect, cellRect, type Hindrance } from './hindrance.ts';
import type { Mark } from './overlay.ts';
import { nodesOf } from './question.ts';
import { breachesOf, cheapestWay, wayAlong } from './way.ts';

/** A route this many times as long as the straight line, and this many metres longer, is a detour. */
const DETOUR = { ratio: 3, metres: 6 };

export interface Link {
  from: Spot;
  to: Spot;
  verdict: 'open' | 'detour' | 'broken';
  /** Metres in plan, of the route and of the straight line. */
  length: number | null;
  direct: number;
  reason: NoRoute | null;
  /** The first thing that breaks it. */
  fault?: Fault;
  overlay: Mark[];
}

function plan([x, y]: Spot): Plan {
  return [x, y];
}

function middleOf(network: Network, node: number): Plan {
  return centreOf(bodyRect(network, node));
}

export function linkBetween(mine: Mine, body: BodyId, from: Spot, to: Spot): Link {
  const route = routeBetween(mine, body, from, to);
  const network = mine.nav.network(body);
  const direct = Math.sqrt(squaredDistance(plan(from), plan(to)));
  if (!route.found) {
    const outside = unclaimedAt(mine, plan(from)) ?? unclaimedAt(mine, plan(to));
    const obstacle = outside ? undefined : finish(cheapestWay(mine, { body, from, to }))?.obstacles[0];
    const fault = obstacle ? faultOf(mine, body, obstacle) : outside;
    const line: Mark = { shape: 'line', points: [plan(from), plan(to)], tone: 'fault', dashed: true };
    return {
      from,
      to,
      verdict: 'broken',
      length: null,
      direct,
      reason: route.reason,
      fault,
      overlay: [line, ...(fault ? faultMarks(fault, '') : [])],
    };
  }
  const points = route.waypoints.map((point) => middleOf(network, network.nodeAt(point)));
  const length = points.reduce(
    (sum, point, n) => sum + Math.sqrt(squaredDistance(point, points[n - 1] ?? point)),
    0,
  );
  const climb = Math.abs(route.waypoints[0][2] - route.waypoints[points.length - 1][2]) / 1000;
  const isDetour = length > DETOUR.ratio * (direct + 2 * climb) && length > direct + DETOUR.metres;
  const overlay: Mark[] = [{ shape: 'line', points, tone: isDetour ? 'warning' : 'good' }];
  return { from, to, verdict: isDetour ? 'detour' : 'open', length, direct, reason: null, overlay };
}

export interface Ray {
  /** `cannot_follow` says nothing against the way: it goes by a flight or a lift that is off the line. */
  verdict: 'clear' | 'blocked' | 'cannot_follow';
  message: string;
  /** Whether the router finds a way, on the line or off it. */
  found: boolean;
  /** The flights and lifts that it went by, or could not. */
  connectors: string[];
  /** As far as it got. */
  at: number[] | null;
  fault?: Fault;
  overlay: Mark[];
}

/** Goes along a straight line in plan by the body's own steps, up and down whatever flights and lifts are on it. */
export function castRay(mine: Mine, body: BodyId, from: Spot, to: Spot): Ray {
  const network = mine.nav.network(body);
  const { graph, moves } = network;
  const route = routeBetween(mine, body, from, to);
  const [[start = -1], [goal = -1]] = [from, to].map((end) => nodesOf(mine, body, end));
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const alongOf = (node: number): number => {
    const [x, y] = planOf(graph.pointOf(node));
    return ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1);
  };
  const isOnLine = (node: number): boolean => {
    const share = Math.max(0, Math.min(1, alongOf(node)));
    const { x0, x1 } = cellRect(network, node);
    return (
      squaredDistance(planOf(graph.pointOf(node)), [from[0] + dx * share, from[1] + dy * share]) <=
      ((x1 - x0) * (x1 - x0)) / 2 + 1e-9
    );
  };
  const parents = new Map(moves.canStand(start) ? [[start, -1]] : []);
  for (const [node] of parents)
    moves.eachOut(node, (other) => parents.has(other) || !isOnLine(other) || parents.set(other, node));
  const isClear = route.found && parents.has(goal);
  const last = isClear
    ? goal
    : [...parents.keys()].reduce((best, node) => (alongOf(node) > alongOf(best) ? node : best), start);
  const nodes: number[] = [];
  for (let node = last; parents.has(node); node = parents.get(node) as number) nodes.push(node);
  const namesOn = (path: readonly number[]): string[] =>
    [...new Set(path.flatMap((node) => graph.connectorAt(node) ?? []))].map((piece) =>
      nameOf(mine.content, piece),
    );
  const end = nodes.length > 0 ? middleOf(network, last) : plan(from);
  const overlay: Mark[] = [{ shape: 'line', points: [plan(from), isClear ? plan(to) : end], tone: 'good' }];
  const ray = { found: route.found, at: nodes.length > 0 ? inMetres(graph.pointOf(last)) : null, overlay };
  if (isClear) {
    const connectors = namesOn(nodes.reverse());
    return {
      ...ray,
      verdict: 'clear',
      connectors,
      message: `The line is clear${connectors.length > 0 ? `, by ${connectors.join(' and ')}` : ''}.`,
    };
  }
  const connectors = route.found ? namesOn(route.waypoints.map((point) => network.nodeAt(point))) : [];
  overlay.push({
    shape: 'line',
    points: [end, plan(to)],
    tone: connectors.length > 0 ? 'warning' : 'fault',
    dashed: true,
  });
  if (connectors.length > 0)
    return {
      ...ray,
      verdict: 'cannot_follow',
      connectors,
      message: `A straight line cannot follow this way, which goes by ${connectors.join(' and ')}. The way itself works.`,
    };
  let ahead: [number, Hindrance[]] | undefined;
  if (nodes.length > 0) {
    breachesOf(mine, network)(last, graph.heightOf(last), true, (other, found) => {
      if (isOnLine(other) && alongOf(other) > alongOf(last) && found.length > 0) ahead ??= [other, found];
    });
  }
  const fault =
    ahead && faultOf(mine, body, wayAlong(network, [last, ahead[0]], [[], ahead[1]]).obstacles[0]);
  const why =
    fault?.message ??
    (nodes.length > 0
      ? `It gets no farther than ${placeText(ray.at ?? [])}.`
      : 'The body cannot stand at the start.');
  overlay.push(...(fault ? faultMarks(fault, '') : []));
  return {
    ...ray,
    verdict: 'blocked',
    connectors,
    fault,
    message: `The line is blocked. ${why} ${route.found ? 'There is a way round.' : 'There is no other way.'}`,
  };
}
