import { NEVER } from '../base/choosing.ts';
import { eachCell, grow } from '../geometry/plane.ts';
import { METRE } from '../routing/cost.ts';
import { canGoRound } from '../routing/supposition.ts';
import type { Mine } from '../sim/mine.ts';
import { brushedBy, type Mover, sweptBy, sweptOnce } from '../sim/spaces.ts';
import { searchNear } from './local-search.ts';
import { Marks } from './marks.ts';
import type { Leg, Reservations } from './reservations.ts';
import { roadMapOf } from './road-map.ts';

// Planning how to clear a way: who must move, where to, and in what order. Nothing moves until a whole plan is found.

/** Metres that a way aside would go to avoid moving someone else, someone at work, and stopping on a ramp. */
const SHUNNED = { other: 5, worker: 15, throat: 12 };
/** The most nodes that one search looks at, for a person and for a machine, and the most who move in one plan. */
const MOST = { person: 150, machine: 1500, movers: 16 };
const ATTEMPTS = 3;

/** By node, during one search: what it costs to be there. */
const tolls = new Marks();

export interface Junction {
  mine: Mine;
  reservations: Reservations;
  /** Whether someone cannot be moved just now. */
  isFixed(mover: Mover): boolean;
  isClosed(mover: Mover, node: number): boolean;
}

interface Clearance {
  /** In the order in which they can be made. */
  legs: Leg[];
  /** How many nodes of the route are then clear. */
  nodes: number;
}

function startOf({ node, next }: Mover): number {
  return next >= 0 ? next : node;
}

class Attempt {
  readonly legs: Leg[] = [];
  /** Whoever could not be got out of the way. */
  cornered?: Mover;
  private readonly junction: Junction;
  private readonly barred: Set<Mover>;
  private readonly moved = new Set<Mover>();
  private readonly ends = new Map<number, Mover>();

  constructor(junction: Junction, barred: Iterable<Mover>) {
    this.junction = junction;
    this.barred = new Set(barred);
  }

  /** Who would be in a space once all the moves so far, and all that are reserved, had been made. */
  occupantOf(space: number): Mover | undefined {
    const holder = this.junction.mine.spaces.holderOf(space);
    const stays = holder && !this.moved.has(holder) && !holder.agent.trip?.reserved;
    return this.ends.get(space) ?? this.junction.reservations.ends.get(space) ?? (stays ? holder : undefined);
  }

  isMovable(mover: Mover): boolean {
    return (
      !this.barred.has(mover) &&
      !this.moved.has(mover) &&
      !mover.agent.trip?.reserved &&
      !this.junction.isFixed(mover)
    );
  }

  /** The cheapest way for a mover to somewhere off `avoid` that `suits`, through none but those who can be moved. */
  wayOut(mover: Mover, avoid: ReadonlySet<number>, suits: (node: number) => boolean = () => true): number[] {
    const { network, agent } = mover;
    const { graph, regions } = network;
    const start = startOf(mover);
    const home = regions.regionOf(start);
    const car = graph.connectorAt(start)?.kind === 'lift' ? graph.connectorAt(start) : undefined;
    const { throats } = roadMapOf(this.junction.mine);
    const tollOf = (spaces: readonly number[]): number => {
      let toll = 0;
      for (const space of spaces) {
        const other = this.occupantOf(space);
        if (!other || other === mover) continue;
        if (!this.isMovable(other)) return NEVER;
        toll = Math.max(toll, other.agent.worked > 0 ? SHUNNED.worker : SHUNNED.other);
      }
      return toll;
    };
    const tollAt = (node: number): number => {
      let toll = tolls.get(node, -1);
      if (toll >= 0) return toll;
      const isOff = regions.regionOf(node) !== home || this.junction.isClosed(mover, node);
      toll = isOff ? NEVER : tollOf(sweptOnce(network, node, node));
      tolls.set(node, toll);
      return toll;
    };
    tolls.reset(graph.cost.length);
    tolls.set(start, tollOf(sweptOnce(network, start, start)));
    return searchNear(network, start, {
      toll: (from, to) => {
        const on = graph.connectorAt(to);
        if (car ? on !== car || graph.heightOf(to) !== graph.heightOf(from) : on?.kind === 'lift')
          return NEVER;
        const toll = Math.max(tollAt(from), tollAt(to));
        return toll === NEVER
          ? NEVER
          : (Math.max(toll, tollOf(brushedBy(network, from, to))) * METRE) / network.body.cells;
      },
      finish(node) {
        const under = sweptOnce(network, node, node);
        if (under.some((space) => avoid.has(space))) return NEVER;
        const isInThroat = !agent.person && under.some((space) => throats[space] === 1);
        return !suits(node) ? NEVER : isInThroat ? SHUNNED.throat * METRE : 0;
      },
      most: NEVER,
      nodes: agent.person ? MOST.person : MOST.machine,
    }).reverse();
  }

  /** Moves a mover off `avoid`, after moving all who are in its own way. */
  evict(mover: Mover, avoid: ReadonlySet<number>): boolean {
    const path = this.isMovable(mover) && this.legs.length < MOST.movers ? this.wayOut(mover, avoid) : [];
    if (path.length === 0) {
      this.cornered = mover;
      return false;
    }
    const corridor = [...mover.held, ...sweptAlong(mover, path).flat()];
    const wider = new Set([...avoid, ...corridor]);
    this.barred.add(mover);
    for (const space of corridor) {
      const other = this.occupantOf(space);
      if (other && other !== mover && !this.evict(other, wider)) return false;
    }
    const end = path[path.length - 1];
    for (const space of sweptBy(mover.network, end, end, [])) this.ends.set(space, mover);
    this.moved.add(mover);
    this.legs.push({ mover, path });
    return true;
  }
}

function sweptAlong(mover: Mover, path: readonly number[]): number[][] {
  return path.map((node, n) => sweptBy(mover.network, n > 0 ? path[n - 1] : startOf(mover), node, []));
}

/**
 * How to clear at least `least` nodes of a route, and as many more as take its mover past all who made way.
 * They end up off the whole of it. Undefined if someone is cornered.
 */
export function planClearance(
  junction: Junction,
  root: Mover,
  route: readonly number[],
  least: number,
): Clearance | undefined {
  const steps = sweptAlong(root, route);
  const avoid = new Set(steps.flat());
  const barred = new Set([root]);
  for (let tries = 0; tries < ATTEMPTS; tries++) {
    const attempt = new Attempt(junction, barred);
    let nodes = 0;
    for (let until = Math.min(least, route.length); nodes < until && !attempt.cornered; nodes++) {
      const others = steps[nodes]
        .map((space) => attempt.occupantOf(space) ?? root)
        .filter((other) => other !== root);
      if (others.some((other) => !attempt.isMovable(other))) break;
      const before = attempt.legs.length;
      for (const space of steps[nodes]) {
        const other = attempt.occupantOf(space) ?? root;
        if (other !== root && !attempt.cornered) attempt.evict(other, avoid);
      }
      const used = new Set(
        attempt.legs.slice(before).flatMap(({ mover, path }) => sweptAlong(mover, path).flat()),
      );
      if (used.size > 0)
        until = Math.max(until, 1 + steps.findLastIndex((spaces) => spaces.some((space) => used.has(space))));
    }
    if (!attempt.cornered) return attempt.legs.length > 0 ? { legs: attempt.legs, nodes } : undefined;
    barred.add(attempt.cornered);
  }
  return undefined;
}

/** For one who stands in a dead end with nowhere to go: a way out past the mover who wants in, to a place that it can get round. */
export function wayPast(junction: Junction, idler: Mover, mover: Mover, route: readonly number[]): number[] {
  const { network } = mover;
  const { graph, moves } = network;
  const canBePassed = (node: number): boolean => {
    const spaces = new Set(sweptBy(idler.network, node, node, []));
    const shut = new Set<number>(mover.agent.person ? spaces : []);
    const [x, y] = [graph.cellX(graph.cellOfNode(node)), graph.cellY(graph.cellOfNode(node))];
    eachCell(grow({ x0: x, y0: y, x1: x + 1, y1: y + 1 }, mover.agent.person ? -1 : 3), (i, j) => {
      const anchor = graph.cellAt(i, j);
      if (moves.canStand(anchor) && sweptBy(network, anchor, anchor, []).some((space) => spaces.has(space)))
        shut.add(anchor);
    });
    return canGoRound(moves, shut);
  };
  return new Attempt(junction, []).wayOut(
    idler,
    new Set([...mover.held, ...sweptAlong(mover, route).flat()]),
    canBePassed,
  );
}
