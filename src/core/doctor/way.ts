import FlatQueue from 'flatqueue';
import type { Resumable } from '../base/resumable.ts';
import { keyOf } from '../decks/pieces.ts';
import { type Break, breaksIn, buriedRows } from '../features/ramps/breaks.ts';
import { areaOf, cover, gapBetween, grow, overlaps, type Rect, union } from '../geometry/plane.ts';
import { usesDecks } from '../routing/body.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';
import {
  type Breaches,
  bodyRect,
  type Cause,
  type Hindrance,
  parkedHindrances,
  zonesOver,
} from './hindrance.ts';
import { machineBreaches } from './machine-breaches.ts';
import { nodesOf, placeOf, type Question, siteOf } from './question.ts';
import { walkerBreaches } from './walker-breaches.ts';

/** A stretch of a way that one thing bars. */
export interface Obstacle {
  cause: Cause;
  /** The one that says most about it. */
  main: Hindrance;
  hindrances: Hindrance[];
  /** From the last node before it to the first after it. */
  nodes: number[];
  rect: Rect;
  price: number;
}

/** The way that would cost least to open. It leaves out the walk from its last obstacle, or to its first. */
export interface Way {
  nodes: number[];
  obstacles: Obstacle[];
  price: number;
}

/** Dollars that a metre of way counts for: enough to choose between mends that cost the same. */
const PER_METRE = 0.1;
/** Clear steps after which more of the same is another obstacle. */
const APART = 3;
/** Metres around an obstacle that could not be mended, within which others of the same cause are not tried either. */
const SHUNNED = 1.5;
/** The share of a new road's price that counts for a step in a severed ramp, so that the break is what is found. */
const MENDING = 0.15;
/** The most dollars that a step along a buried road counts for, for the same reason. */
const DIGGING_OUT = 10;
/** Nodes searched between two pauses. */
const SLICE = 3000;

export function breachesOf(mine: Mine, network: Network): Breaches {
  const breaches = (usesDecks(network.body) ? walkerBreaches : machineBreaches)(mine, network);
  const breaks = mine.world.ramps.flatMap((ramp) => breaksIn(mine, ramp));
  const slips = mine.world.ramps.flatMap((ramp) =>
    buriedRows(mine, ramp).map(({ rect }) => ({ id: ramp.id, rect: grow(rect, 1) })),
  );
  const priced = (hindrance: Hindrance): Hindrance => {
    const { cause, rect, price } = hindrance;
    const isGround = cause === 'no_ramp' || cause === 'too_steep';
    const slip = isGround && slips.find((each) => isAtBreak(each, hindrance));
    if (slip) return { cause: 'buried', id: slip.id, rect, price: Math.min(price, DIGGING_OUT) };
    return cause === 'no_ramp' && breaks.some((each) => isAtBreak(each, hindrance))
      ? { ...hindrance, price: price * MENDING }
      : hindrance;
  };
  if (breaks.length + slips.length === 0) return breaches;
  return (node, z, isOut, visit) =>
    breaches(node, z, isOut, (other, found) => visit(other, found.map(priced)));
}

/** Whether a step is the one that breaks a ramp, and not one off its side. */
export function isAtBreak({ rect }: Pick<Break, 'rect'>, hindrance: Hindrance): boolean {
  return areaOf(union(rect, hindrance.rect)) === areaOf(rect);
}

function priceOf(things: readonly { price: number }[]): number {
  return things.reduce((sum, { price }) => sum + price, 0);
}

function sourceOf({ body }: Network, { cause, piece, id }: Hindrance): string {
  if (piece) return usesDecks(body) ? keyOf(piece) : 'built';
  return cause === 'too_steep' ? 'no_ramp' : `${cause} ${id ?? ''}`.trim();
}

/** One obstacle for a run of hindrances; or two, for a slope that is both too steep and too narrow. */
function obstaclesOf(hindrances: Hindrance[], nodes: number[]): Obstacle[] {
  const onLine = hindrances.filter(({ isBeside }) => !isBeside);
  const isSlope = onLine.length > 0 && onLine.every(({ cause }) => cause === 'too_steep');
  const groups = isSlope ? [onLine, hindrances.filter(({ isBeside }) => isBeside)] : [hindrances];
  return groups
    .filter((group) => group.length > 0)
    .map((group) => {
      const told = group.some(({ isBeside }) => !isBeside) ? onLine : group;
      const main = told.reduce((a, b) => (b.price > a.price ? b : a));
      return {
        cause: main.isBeside && main.cause !== 'unclaimed' ? 'too_narrow' : main.cause,
        main,
        hindrances: group,
        nodes,
        rect: told.map(({ rect }) => rect).reduce(union),
        price: priceOf(group),
      };
    });
}

/** `steps[n]` is what bars the step to `nodes[n]`. */
export function wayAlong(network: Network, nodes: number[], steps: Hindrance[][]): Way {
  const runs: { source: string; first: number; last: number; hindrances: Hindrance[] }[] = [];
  for (const [n, hindrances] of steps.entries()) {
    for (const hindrance of hindrances) {
      const source = sourceOf(network, hindrance);
      // One order digs out all of a road.
      const apart = hindrance.cause === 'buried' ? steps.length : APART;
      const run = runs.findLast((each) => each.source === source && n - each.last <= apart);
      if (run) Object.assign(run, { last: n }).hindrances.push(hindrance);
      else runs.push({ source, first: n, last: n, hindrances: [hindrance] });
    }
  }
  const stands = (node: number): boolean => network.moves.canStand(node);
  const obstacles = runs.flatMap(({ first, last, hindrances }) => {
    const before = nodes.findLastIndex((node, n) => n < first && stands(node));
    const after = nodes.findIndex((node, n) => n >= last && stands(node));
    return obstaclesOf(hindrances, nodes.slice(Math.max(0, before), after < 0 ? undefined : after + 1));
  });
  return { nodes, obstacles, price: priceOf(obstacles) };
}

/** What keeps a body from standing on a node: the least that bars any step onto it. */
function standingHindrances({ graph, moves }: Network, breaches: Breaches, node: number): Hindrance[] {
  let least: Hindrance[] | undefined;
  if (!moves.canStand(node)) {
    breaches(node, graph.heightOf(node), false, (_, found) => {
      if (found.length > 0 && priceOf(found) < priceOf(least ?? [{ price: Number.POSITIVE_INFINITY }]))
        least = found;
    });
  }
  return least ?? [];
}

/**
 * A* over the body's own steps and those that it may not take, at the price of mending them. It sets out from
 * whichever end is off the main ground, and stops where the other can be walked to, so it costs as much as what is cut off.
 * It keeps clear of `hopeless` obstacles.
 */
export function* cheapestWay(
  mine: Mine,
  question: Question,
  hopeless: readonly Obstacle[] = [],
): Resumable<Way | undefined> {
  const network = mine.nav.network(question.body);
  const { graph, moves, regions } = network;
  const [starts, goals] = [question.from, question.to].map((end) => nodesOf(mine, question.body, end));
  const isOut = goals.some((node) => regions.regionOf(node) === regions.main) || !moves.canStand(starts[0]);
  const [sources, targets] = isOut ? [starts, goals] : [goals, starts];
  const parked = question.avoidVehicles ? parkedHindrances(mine, placeOf(mine, question.from)) : [];
  const ends = [...new Map(targets.map((node) => [regions.regionOf(node), node])).values()];
  const isDone = (node: number): boolean =>
    targets.includes(node) ||
    (parked.length === 0 &&
      ends.some((end) => (isOut ? regions.reaches(node, end) : regions.reaches(end, node))));
  const walk = (a: number, b: number): number => {
    const [dx, dy] = [graph.quarterX(a) - graph.quarterX(b), graph.quarterY(a) - graph.quarterY(b)];
    return (PER_METRE * Math.sqrt(dx * dx + dy * dy)) / 4;
  };
  const site = siteOf(question.to);
  // What is to be got to cannot be moved out of its own way.
  const goal = mine.world.buildings.find(
    ({ rect }) => site && JSON.stringify(cover(rect)) === JSON.stringify(site.rect),
  );
  const isHopeless = ({ cause, rect, piece }: Hindrance): boolean =>
    (goal !== undefined && piece?.building === goal.id) ||
    hopeless.some((each) => each.main.cause === cause && gapBetween(each.rect, rect) <= SHUNNED);
  const breaches = breachesOf(mine, network);
  const atStart = starts.length > 0 ? standingHindrances(network, breaches, starts[0]) : [];
  const spent = new Float64Array(graph.nodeCount).fill(Number.POSITIVE_INFINITY);
  const parents = new Int32Array(graph.nodeCount).fill(-1);
  const settled = new Uint8Array(graph.nodeCount);
  const barred = new Map<number, Hindrance[]>();
  /** Over missing ground, the height of the last that there was. */
  const levels = new Map<number, number>();
  const queue = new FlatQueue<number>();
  for (const node of targets.length > 0 ? sources : []) {
    spent[node] = 0;
    queue.push(node, walk(node, targets[0]));
  }
  for (let count = 1, node = queue.pop(); node !== undefined; node = queue.pop()) {
    if (settled[node]) continue;
    settled[node] = 1;
    if (isDone(node)) {
      const nodes: number[] = [];
      for (let each = node; each >= 0; each = parents[each]) nodes.push(each);
      const steps = nodes.slice(0, -1).map((each) => barred.get(each) ?? []);
      const inOrder = [atStart, ...(isOut ? steps.reverse() : steps)];
      if (isOut) nodes.reverse();
      // Someone in a closed zone may move about in it, but not work there.
      if (site && !inOrder.flat().some(({ cause }) => cause === 'keep_out'))
        inOrder[inOrder.length - 1].push(...zonesOver(mine, network, nodes[nodes.length - 1]));
      return wayAlong(network, nodes, inOrder);
    }
    const here = node;
    const z = levels.get(here) ?? graph.heightOf(here);
    const reach = (other: number, found: Hindrance[] | number): void => {
      if (settled[other]) return;
      const hindrances = typeof found === 'number' ? [] : found;
      for (const vehicle of parked)
        if (overlaps(vehicle.rect, bodyRect(network, isOut ? other : here))) hindrances.push(vehicle);
      const total = spent[here] + walk(here, other) + priceOf(hindrances);
      if (total >= spent[other] || hindrances.some(isHopeless)) return;
      spent[other] = total;
      parents[other] = here;
      if (hindrances.length > 0) barred.set(other, hindrances);
      else barred.delete(other);
      if (graph.cost[other] === 0) levels.set(other, z);
      queue.push(other, total + walk(other, targets[0]));
    };
    if (moves.canStand(here)) moves[isOut ? 'eachOut' : 'eachInto'](here, reach);
    breaches(here, z, isOut, reach);
    if (count++ % SLICE === 0) yield;
  }
  return undefined;
}
