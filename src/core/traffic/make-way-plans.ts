import { NEVER } from '../base/choosing.ts';
import { eachCell, grow } from '../geometry/plane.ts';
import { METRE } from '../routing/cost.ts';
import type { NodeTest } from '../routing/nearest.ts';
import type { Network } from '../routing/network.ts';
import { canGoRound } from '../routing/severance.ts';
import type { Mine } from '../sim/mine.ts';
import { heldBy, type Mover } from '../sim/spaces.ts';
import { Sweep, sweptBy, writeFront } from '../sim/sweep.ts';
import { markSwept } from './detours.ts';
import { BARRED, searchNear } from './local-search.ts';
import type { Leg, Reservations } from './reservations.ts';
import { roadMapOf } from './road-map.ts';

// Planning how to clear a way: who must move, where to, and in what order. Nothing moves until a whole plan is found.

/** Metres that a way aside would go to avoid moving someone else, someone at work, and stopping on a ramp. */
const SHUNNED = { other: 5, worker: 15, throat: 12 };
/** The most nodes that one search looks at, for a person and for a machine, and the most who move in one plan. */
const MOST = { person: 150, machine: 1500, movers: 16 };
const ATTEMPTS = 3;
/** The most nodes that are looked at for a way round a place to stop. No detour would find a longer way. */
const WAY_ROUND = 1000;

const SWEEP = (): Sweep => new Sweep();

type SpaceTest = (space: number) => boolean;

/** What a plan needs to know of the traffic in this step. */
export interface TrafficControl {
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

/** Nobody is sent where they could not come back from. But a one-way ramp or a zone is left for good, so from there it is enough not to be stranded by it. */
function asideTest({ graph, moves, regions }: Network, start: number): NodeTest {
  if (graph.isTwoWay) return () => true;
  const home = regions.regionOf(start);
  const cell = graph.cellOfNode(start);
  const isOneWay = graph.noEntry[cell] !== 0 || (graph.hasZones && moves.rule.isKeptOut(cell));
  return (node) => {
    const region = regions.regionOf(node);
    if (regions.joins(region, home)) return true;
    return isOneWay && (regions.joins(region, regions.main) || !regions.joins(home, regions.main));
  };
}

class Attempt {
  readonly legs: Leg[] = [];
  /** Whoever could not be got out of the way. */
  cornered?: Mover;
  private readonly control: TrafficControl;
  private readonly barred: Set<Mover>;
  private readonly moved = new Set<Mover>();
  private readonly ends = new Map<number, Mover>();

  constructor(control: TrafficControl, barred: Iterable<Mover>) {
    this.control = control;
    this.barred = new Set(barred);
  }

  /** Who would be in a space once all the moves so far, and all that are reserved, had been made. */
  occupantOf(space: number): Mover | undefined {
    const { mine, reservations } = this.control;
    const ending = (this.legs.length > 0 ? this.ends.get(space) : undefined) ?? reservations.endingIn(space);
    if (ending) return ending;
    const holder = mine.spaces.holderOf(space);
    return holder && !holder.agent.trip?.reserved && !this.moved.has(holder) ? holder : undefined;
  }

  isMovable(mover: Mover): boolean {
    return (
      !this.barred.has(mover) &&
      !this.moved.has(mover) &&
      !mover.agent.trip?.reserved &&
      !this.control.isFixed(mover)
    );
  }

  /** The cheapest way for a mover to somewhere off `avoid` that `suits`, through none but those who can be moved. */
  wayOut(mover: Mover, avoid: SpaceTest, suits: (node: number) => boolean = () => true): number[] {
    const { network, agent } = mover;
    const { graph } = network;
    const start = startOf(mover);
    const mayGoTo = asideTest(network, start);
    const car = graph.connectorAt(start)?.kind === 'lift' ? graph.connectorAt(start) : undefined;
    const { mine } = this.control;
    const { throats } = roadMapOf(mine);
    const { busy } = mine.spaces;
    const sweep = mine.caches.get(SWEEP);
    /** The toll for whoever is in the first `count` spaces of the busy sweep. */
    const tollOf = (count: number): number => {
      let toll = 0;
      for (let n = 0, last = mover; n < count; n++) {
        const other = this.occupantOf(busy.spaces[n]);
        if (!other || other === mover || other === last) continue;
        last = other;
        if (!this.isMovable(other)) return BARRED;
        toll = Math.max(toll, other.agent.worked > 0 ? SHUNNED.worker : SHUNNED.other);
      }
      return toll;
    };
    return searchNear(mine, network, start, {
      tollAt: (node) =>
        node !== start && (!mayGoTo(node) || this.control.isClosed(mover, node))
          ? BARRED
          : tollOf(busy.step(network, node, node)),
      toll(from, to, atFrom, atTo) {
        const on = graph.connectorAt(to);
        if (car ? on !== car || graph.heightOf(to) !== graph.heightOf(from) : on?.kind === 'lift')
          return BARRED;
        const beside = tollOf(busy.brush(network, from, to));
        if (beside === BARRED || atFrom === BARRED) return BARRED;
        return ((Math.max(atFrom, atTo, beside) * METRE) / network.body.cells) | 0;
      },
      finish(node) {
        let isInThroat = false;
        for (let n = 0, count = sweep.step(network, node, node); n < count; n++) {
          if (avoid(sweep.spaces[n])) return BARRED;
          isInThroat ||= !agent.person && throats[sweep.spaces[n]] === 1;
        }
        return !suits(node) ? BARRED : isInThroat ? SHUNNED.throat * METRE : 0;
      },
      aim: -1,
      most: NEVER,
      nodes: agent.person ? MOST.person : MOST.machine,
    }).reverse();
  }

  /** Moves a mover off `avoid`, after moving all who are in its own way. */
  evict(mover: Mover, avoid: SpaceTest): boolean {
    const path = this.isMovable(mover) && this.legs.length < MOST.movers ? this.wayOut(mover, avoid) : [];
    if (path.length === 0) {
      this.cornered = mover;
      return false;
    }
    const corridor = new Set(sweptAlong(mover, path, heldBy(mover)));
    const wider = (space: number): boolean => avoid(space) || corridor.has(space);
    this.barred.add(mover);
    for (const space of corridor) {
      const other = this.occupantOf(space);
      if (other && other !== mover && !this.evict(other, wider)) return false;
    }
    const end = path[path.length - 1];
    for (const space of sweptBy(mover.network, end, end, [])) {
      this.ends.set(space, mover);
      this.control.mine.spaces.occupancy.recordFor(space);
    }
    this.moved.add(mover);
    this.legs.push({ mover, path });
    return true;
  }
}

/** The spaces that a mover sweeps along a path, added to a list. A few are there more than once. */
function sweptAlong(mover: Mover, path: readonly number[], swept: number[] = []): number[] {
  const { network } = mover;
  const start = startOf(mover);
  sweptBy(network, start, start, swept);
  for (let n = 0; n < path.length; n++)
    writeFront(network, n > 0 ? path[n - 1] : start, path[n], swept, swept.length);
  return swept;
}

/**
 * How to clear at least `least` nodes of a route, and as many more as take its mover past all who made way.
 * They end up off the whole of it. Undefined if someone is cornered.
 */
export function planClearance(
  control: TrafficControl,
  root: Mover,
  route: readonly number[],
  least: number,
): Clearance | undefined {
  const { occupancy } = control.mine.spaces;
  markSwept(control.mine, root.network, startOf(root), route);
  const avoid = (space: number): boolean => occupancy.markOn(space) > 0;
  const barred = new Set([root]);
  for (let tries = 0; tries < ATTEMPTS; tries++) {
    const attempt = new Attempt(control, barred);
    let nodes = 0;
    for (let until = Math.min(least, route.length); nodes < until && !attempt.cornered; nodes++) {
      const swept: number[] = [];
      if (nodes === 0) sweptBy(root.network, startOf(root), route[0], swept);
      else writeFront(root.network, route[nodes - 1], route[nodes], swept, 0);
      const isStuck = (space: number): boolean => {
        const other = attempt.occupantOf(space) ?? root;
        return other !== root && !attempt.isMovable(other);
      };
      if (swept.some(isStuck)) break;
      const before = attempt.legs.length;
      for (const space of swept) {
        const other = attempt.occupantOf(space) ?? root;
        if (other !== root && !attempt.cornered) attempt.evict(other, avoid);
      }
      for (const { mover, path } of attempt.legs.slice(before))
        for (const space of sweptAlong(mover, path)) until = Math.max(until, occupancy.markOn(space));
    }
    if (!attempt.cornered) return attempt.legs.length > 0 ? { legs: attempt.legs, nodes } : undefined;
    barred.add(attempt.cornered);
  }
  return undefined;
}

/** For one who stands in a dead end with nowhere to go: a way out past the mover who wants in, to a place that it can get round. */
export function wayPast(
  control: TrafficControl,
  idler: Mover,
  mover: Mover,
  route: readonly number[],
): number[] {
  const { network } = mover;
  const { graph, moves } = network;
  const canBePassed = (node: number): boolean => {
    const taken = new Set(sweptBy(idler.network, node, node, []));
    const shut = new Set<number>(mover.agent.person ? taken : []);
    const [x, y] = [graph.cellX(graph.cellOfNode(node)), graph.cellY(graph.cellOfNode(node))];
    eachCell(grow({ x0: x, y0: y, x1: x + 1, y1: y + 1 }, mover.agent.person ? -1 : 3), (i, j) => {
      const anchor = graph.cellAt(i, j);
      if (moves.canStand(anchor) && sweptBy(network, anchor, anchor, []).some((space) => taken.has(space)))
        shut.add(anchor);
    });
    return canGoRound(moves, shut, WAY_ROUND);
  };
  const { spaces } = control.mine;
  markSwept(control.mine, network, startOf(mover), route);
  const avoid = (space: number): boolean =>
    spaces.occupancy.markOn(space) > 0 || spaces.holderOf(space) === mover;
  return new Attempt(control, []).wayOut(idler, avoid, canBePassed);
}
