import { overlaps, type Rect } from '../geometry/plane.ts';
import type { Mine } from '../mine/mine.ts';
import { type Mover, sweptBy } from '../mine/spaces.ts';
import { halt, requestRoute } from '../mine/trips.ts';
import { METRE } from '../routing/cost.ts';
import type { Trip } from '../state/world.ts';
import type { Lanes } from './lanes.ts';
import { isHeldByLift, liftOf } from './lifts.ts';
import { type Found, searchNear } from './local-search.ts';
import { canPass, squareOff, startPassing } from './passing.ts';
import { addCorridor, alignment, nodesAhead, stepAside, takeDetour } from './routes.ts';

// Priority inheritance with backtracking, for bodies of any size whose steps take time. The senior mover goes first.
// Whoever is in its way goes next, with its priority: onwards if it can, and otherwise aside. One who has nowhere to
// go but back past the senior takes its rank, and so the two swap.

/** How a mover's turn came out. */
type Turn =
  /** It is being worked out, further up the chain. */
  | 'open'
  | 'moved'
  /** Its way is about to clear, or is wanted by a senior. */
  | 'waits'
  /** It waits for a lock, a lift, a blast or its route. */
  | 'held'
  /** It waits for someone who waits for it. */
  | 'cycle';

/** Steps that a mover waits before it has someone moved: who only stands by, who queues ahead of it, or who is at work. */
const PATIENCE = { standing: 12, queueing: 150, working: 200 };
/** Steps between two looks for a way round. */
const LOOK_EVERY = 8;
/** Steps for which one who was moved aside stays there. */
const STAND_CLEAR = 25;
/** Nodes of a route that must be left clear for a person, and for a machine. */
const HORIZON = { person: 8, machine: 40 };
/** Metres that a way aside would go to avoid pushing someone else, and to end off the route. */
const PUSHING = 3;
const ON_ROUTE = 1000;
const DEEPEST = 24;
const NEVER = Number.POSITIVE_INFINITY;

export interface Rules {
  lanes: Lanes;
  /** Where nobody may go in. */
  closed?: Rect;
  /** Spaces that moving machines are about to cross. */
  crossing: ReadonlySet<number>;
}

/** Decides who steps where, in one step of the game. */
export class RightOfWay {
  private readonly mine: Mine;
  private readonly rules: Rules;
  private readonly turns = new Map<Mover, Turn>();
  /** Spaces that a mover is waiting to step into, which no junior may take. */
  private readonly claims = new Map<number, Mover>();
  /** The ways that are being cleared for seniors, which no junior goes into. */
  private readonly cleared = new Set<number>();
  private depth = 0;

  constructor(mine: Mine, rules: Rules) {
    this.mine = mine;
    this.rules = rules;
  }

  /** Lets a mover that stands take the next step of its route, if it can. */
  decide(mover: Mover): Turn {
    const known = mover.next >= 0 ? 'moved' : this.turns.get(mover);
    if (known) return known;
    this.turns.set(mover, 'open');
    this.depth++;
    const turn = this.depth > DEEPEST ? 'waits' : this.tryStep(mover);
    this.depth--;
    this.turns.set(mover, turn);
    return turn;
  }

  private tryStep(mover: Mover): Turn {
    const { mine, rules } = this;
    const { agent, network, node } = mover;
    const { trip, person, waited } = agent;
    const point = trip?.ahead.at(-1);
    if (!trip || !point || person?.berth || isHeldByLift(mine, agent, point)) return 'held';
    let next = network.nodeAt(point);
    if (next < 0 || network.moves.stepCost(node, next) === 0) {
      requestRoute(mine, agent, trip.goal);
      return 'held';
    }
    if (this.isClosed(mover, next) || (!person && !rules.lanes.admit(mover, trip))) return 'held';
    const crosses = (space: number): boolean => rules.crossing.has(space);
    if (person && waited < PATIENCE.queueing && crosses(next) && !crosses(node)) return 'waits';
    if (this.depth === 1 && this.entersCleared(mover, next)) return 'waits';
    if (this.passes(mover, next, false)) return 'moved';
    if (this.goRound(mover, trip, next) || this.goesSquare(mover, trip, next))
      next = network.nodeAt(trip.ahead[trip.ahead.length - 1]);
    if (this.passes(mover, next, false)) return 'moved';
    const rivals = this.claim(mover, next);
    if (rivals.length === 0) return this.start(mover, next);
    let turn: Turn = 'waits';
    for (const { other, holds } of rivals) {
      if (other.next >= 0 || mover.next >= 0) continue;
      if (this.turns.get(other) === 'open') return 'cycle';
      if (holds && this.clearWay(mover, other, next) === 'held') turn = 'held';
    }
    return mover.next >= 0 ? 'moved' : turn;
  }

  /** Changes places with the person on the next node: if that suits them too, or else only if `must`. */
  private passes(mover: Mover, next: number, must: boolean): boolean {
    const other = this.mine.spaces.holderOf(next);
    if (!other || !canPass(mover, other) || this.isClosed(other, mover.node)) return false;
    const [first, second] = nodesAhead(other, 2);
    const isOnWay =
      first === mover.node ||
      (second !== undefined &&
        first !== undefined &&
        alignment(mover, other) < 0 &&
        mover.network.moves.stepCost(mover.node, first) > 0);
    if (!isOnWay && !must) return false;
    startPassing(this.mine, mover, other);
    if (!isOnWay) this.yielded.add(other);
    return true;
  }

  /** A person whose diagonal is barred goes by one of its sides: a free one, or after a while either. */
  private goesSquare(mover: Mover, trip: Trip, next: number): boolean {
    const { spaces } = this.mine;
    const { agent, network, node } = mover;
    const isTaken = (space: number): boolean =>
      (spaces.holderOf(space) ?? this.claims.get(space) ?? mover) !== mover;
    if (!agent.person || !sweptBy(network, node, next, []).some(isTaken)) return false;
    return squareOff(mover, trip, next, (side) =>
      !isTaken(side)
        ? 0
        : agent.waited < 2
          ? NEVER
          : 2 + Math.sign(alignment(mover, spaces.holderOf(side) ?? mover)),
    );
  }

  private entersCleared({ network, node, held }: Mover, next: number): boolean {
    const isCleared = (space: number): boolean => this.cleared.has(space);
    return this.cleared.size > 0 && sweptBy(network, node, next, []).some(isCleared) && !held.some(isCleared);
  }

  private isClosed({ agent, network }: Mover, node: number): boolean {
    const { mine, rules } = this;
    const { closed } = rules;
    if (!closed || agent.task?.kind === 'evacuate' || mine.isInside(agent, closed)) return false;
    return overlaps(closed, mine.footprintOf(agent, network.graph.pointOf(node)));
  }

  private start(mover: Mover, next: number): Turn {
    this.mine.spaces.begin(mover, next, mover.network.moves.stepCost(mover.node, next));
    (mover.agent.trip as Trip).progress = 1;
    return 'moved';
  }

  /** Those who hold, or have claimed, the spaces of a step. If there are any, it claims the rest. */
  private claim(mover: Mover, next: number): { other: Mover; holds: boolean }[] {
    const rivals: { other: Mover; holds: boolean }[] = [];
    const swept = sweptBy(mover.network, mover.node, next, []);
    for (const space of swept) {
      const holder = this.mine.spaces.holderOf(space);
      const other = holder ?? this.claims.get(space);
      if (!other || other === mover) continue;
      const known = rivals.find((each) => each.other === other);
      if (known) known.holds ||= holder !== undefined;
      else rivals.push({ other, holds: holder !== undefined });
    }
    if (rivals.length > 0)
      for (const space of swept) if (!this.claims.has(space)) this.claims.set(space, mover);
    return rivals;
  }

  /** Takes a detour round someone who stands in the way or comes the other way. A queue is not jumped. */
  private goRound(mover: Mover, trip: Trip, next: number): boolean {
    const { mine, claims, rules } = this;
    const { agent, network } = mover;
    if (agent.waited % LOOK_EVERY !== 0 && agent.waited !== 2) return false;
    const nodes = agent.person ? [next] : nodesAhead(mover, 3);
    const swept: number[] = [];
    for (let n = 0; n < nodes.length; n++) sweptBy(network, nodes[n - 1] ?? mover.node, nodes[n], swept);
    const isOthers = (space: number): boolean => (mine.spaces.holderOf(space) ?? mover) !== mover;
    const other = mine.spaces.holderOf(swept.find(isOthers) ?? -1);
    if (!other || (!agent.person && other.agent.person && other.next >= 0)) return false;
    const way = alignment(mover, other);
    if (way >= 0 && other.next >= 0 && agent.waited < 2) return false;
    if (way > 0 && !agent.person && (agent.waited < 3 * LOOK_EVERY || this.sharesLane(mover, other)))
      return false;
    const coming =
      way < 0 ? addCorridor(other, nodesAhead(other, other.network.body.cells - 1), new Set()) : undefined;
    const isShut = (space: number): boolean =>
      (claims.get(space) ?? mover) !== mover || coming?.has(space) === true;
    const extra = 3 * network.body.cells + Math.min(40, agent.waited / 2);
    const before = trip.ahead;
    if (!takeDetour(mine, mover, trip, extra, isShut)) return false;
    if (!rules.closed || !this.isClosed(mover, nodesAhead(mover, 1)[0])) return true;
    trip.ahead = before;
    return false;
  }

  /** Whether two machines are in the queue for one ramp, or on it one behind the other. */
  private sharesLane({ agent: a }: Mover, { agent: b }: Mover): boolean {
    const [own, theirs] = [a, b].map(({ trip }) =>
      trip ? trip.lane || this.rules.lanes.laneAhead(trip, HORIZON.machine) : 0,
    );
    return own !== 0 && own === theirs;
  }

  /** Gets someone who stands in a mover's way to go on, or if it has waited long enough, to go aside. */
  private clearWay(mover: Mover, other: Mover, next: number): Turn {
    const { mine } = this;
    const { agent } = mover;
    const hadTurn = this.turns.has(other);
    const turn = other.agent.trip ? this.decide(other) : undefined;
    if (turn === 'moved' || mover.next >= 0) return 'waits';
    const isJunior = (other.agent.trip?.rank ?? NEVER) > (agent.trip?.rank ?? 0);
    const isAcross =
      turn === 'waits' && isJunior && agent.waited >= PATIENCE.standing && alignment(mover, other) <= 0;
    if ((turn === 'cycle' || isAcross) && this.passes(mover, next, true)) return 'waits';
    if (turn === 'waits' || (turn === 'cycle' && hadTurn)) return 'waits';
    const patience =
      turn === 'cycle' ? 0 : turn === 'held' ? this.patienceWithHeld(mover, other) : this.patienceWith(other);
    if (
      !turn &&
      patience > 0 &&
      agent.waited % (2 * PATIENCE.standing) === 4 &&
      other.bound.some((space) => mover.bound.includes(space))
    ) {
      // Its own place has been taken, so it stops and thinks again.
      halt(mine, agent);
      return 'waits';
    }
    if (agent.waited < patience) return turn ?? 'waits';
    if (agent.waited >= patience + 3 && this.passes(mover, next, true)) return 'waits';
    const corridor = addCorridor(
      mover,
      nodesAhead(mover, agent.person ? HORIZON.person : HORIZON.machine),
      new Set(),
    );
    const needed = new Set(sweptBy(mover.network, mover.node, next, []));
    if (!agent.person) addCorridor(mover, nodesAhead(mover, HORIZON.person), this.cleared);
    if (!this.moveAside(other, mover, corridor, needed, true)) this.swap(other, mover, corridor);
    return 'waits';
  }

  private patienceWithHeld(mover: Mover, other: Mover): number {
    if (other.agent.trip?.due !== null) return NEVER;
    if (mover.agent.trip?.lane) return 0;
    if (alignment(mover, other) <= 0 || liftOf(this.mine, mover.agent) || liftOf(this.mine, other.agent))
      return 0;
    return this.sharesLane(mover, other) ? NEVER : PATIENCE.queueing / 3;
  }

  private patienceWith({ agent }: Mover): number {
    const { task, worked, pausedTo } = agent;
    if (!task || task.kind === 'park' || task.kind === 'evacuate' || pausedTo > this.mine.world.step)
      return 0;
    return worked > 0 && task.kind !== 'eat' ? PATIENCE.working : agent.person ? 2 : PATIENCE.standing;
  }

  /** Nobody is moved while climbing in or out of something, or while their lift is under way. */
  private isFixed({ agent }: Mover): boolean {
    const { mine } = this;
    const rider = agent.person ? agent : mine.roster.claimantOf(agent);
    const lift = agent.person ? liftOf(mine, agent) : undefined;
    return (
      (rider?.person?.berth && rider.trip === null && !mine.roster.driverOf(agent)) ||
      Boolean(agent.person?.berth) ||
      lift?.car.from !== lift?.car.to
    );
  }

  /** The cheapest way out of `needed`, and out of the corridor if it can be. It never goes through those that `isBarred`. */
  private wayAside(
    mover: Mover,
    corridor: ReadonlySet<number>,
    needed: ReadonlySet<number>,
    isBarred: (other: Mover) => boolean,
  ): Found & { clear: boolean } {
    const { network, node: start, agent } = mover;
    const { graph, regions } = network;
    const { spaces } = this.mine;
    const home = regions.regionOf(start);
    const car = graph.connectorAt(start)?.kind === 'lift' ? graph.connectorAt(start) : undefined;
    const swept: number[] = [];
    const isIn = (set: ReadonlySet<number>, node: number): boolean => {
      swept.length = 0;
      return sweptBy(network, node, node, swept).some((space) => set.has(space));
    };
    const found = searchNear(network, start, {
      toll: (from, to) => {
        const on = graph.connectorAt(to);
        if (car ? on !== car || graph.heightOf(to) !== graph.heightOf(from) : on?.kind === 'lift')
          return NEVER;
        if (regions.regionOf(to) !== home || this.isClosed(mover, to)) return NEVER;
        let toll = 0;
        swept.length = 0;
        for (const space of sweptBy(network, from, to, swept)) {
          const holder = spaces.holderOf(space);
          const other = holder ?? (from === start ? this.claims.get(space) : undefined);
          if (!other || other === mover) continue;
          if (isBarred(other)) return NEVER;
          toll = Math.max(toll, (other.agent.worked > 0 ? 3 : 1) * PUSHING * METRE);
        }
        return toll;
      },
      finish: (node) =>
        isIn(needed, node)
          ? NEVER
          : isIn(corridor, node)
            ? (agent.person ? 4 * PUSHING : ON_ROUTE) * METRE
            : 0,
      most: NEVER,
      nodes: agent.person ? 120 : 900,
    });
    return { ...found, clear: found.path.length > 0 && !isIn(corridor, found.path[0]) };
  }

  /** Has a mover take, or wait for, the first step out of the way. Returns false if it is cornered. */
  private moveAside(
    mover: Mover,
    pusher: Mover,
    corridor: Set<number>,
    needed: Set<number>,
    first: boolean,
  ): boolean {
    if (this.isFixed(mover) || this.depth > DEEPEST) return true;
    const cornered = new Set<Mover>();
    const isBarred = (other: Mover): boolean => cornered.has(other) || this.turns.get(other) === 'open';
    let isDone = false;
    this.turns.set(mover, 'open');
    this.depth++;
    while (!isDone && cornered.size < 3) {
      const { path, clear, exhausted } = this.wayAside(mover, corridor, needed, isBarred);
      if (path.length === 0 || (first && exhausted && !clear && !liftOf(this.mine, mover.agent))) break;
      const next = this.keepRight(mover, pusher, path) ?? path[path.length - 1];
      if (!mover.agent.person) addCorridor(mover, path.toReversed(), this.cleared);
      const rivals = this.claim(mover, next);
      if (rivals.length === 0) this.leave(mover, pusher, next, path);
      const wider = rivals.length > 0 ? addCorridor(mover, path.toReversed(), new Set(corridor)) : corridor;
      const stuck = rivals.find(({ other, holds }) => {
        if (!holds || other.next >= 0) return false;
        // A senior who has had its turn is waited for.
        const turn = this.turns.get(other);
        if (turn === 'waits' || (!turn && other.agent.trip && this.decide(other) === 'moved')) return false;
        return !this.moveAside(
          other,
          mover,
          wider,
          new Set(sweptBy(mover.network, mover.node, next, [])),
          false,
        );
      });
      if (stuck) cornered.add(stuck.other);
      else isDone = true;
    }
    this.depth--;
    this.turns.set(mover, mover.next >= 0 ? 'moved' : 'waits');
    return isDone;
  }

  /** Before it backs a long way, a machine that has just met another pulls over to its right, in case that makes room to pass. */
  private keepRight(
    { agent, network, node }: Mover,
    pusher: Mover,
    path: readonly number[],
  ): number | undefined {
    const { moves, body } = network;
    const ahead = agent.trip?.ahead[Math.max(0, agent.trip.ahead.length - 3)];
    if (agent.person || !ahead || path.length <= body.cells || pusher.agent.waited > 4 * LOOK_EVERY)
      return undefined;
    const [dx, dy] = [ahead[0] - agent.at[0], ahead[1] - agent.at[1]];
    const dir = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 2 : 6) : dy > 0 ? 4 : 0;
    const right = node + moves.offsets[dir];
    return (moves.out[node] >> dir) & 1 &&
      this.mine.spaces.isFree(network, right, agent) &&
      !this.isClosed({ agent, network } as Mover, right)
      ? right
      : undefined;
  }

  /** One with a route takes a single step off it. Any other goes all the way aside, and stays there. */
  private leave(mover: Mover, pusher: Mover, next: number, path: readonly number[]): void {
    const { trip } = mover.agent;
    if (trip?.due === null) stepAside(mover, trip, next);
    else if (trip) {
      Object.assign(trip, { ahead: [mover.network.graph.pointOf(next)] });
    } else this.sendAside(mover, pusher, path);
    this.start(mover, next);
    this.yielded.add(mover);
  }

  /** Those whose step was not their own choice. */
  readonly yielded = new Set<Mover>();

  private sendAside({ agent, network }: Mover, pusher: Mover, path: readonly number[]): void {
    const ahead = path.map((node) => network.graph.pointOf(node));
    const rank = (pusher.agent.trip?.rank ?? 0) - 1;
    agent.trip = { goal: ahead[0], ahead, due: null, progress: 0, rank, lane: 0, passing: 0 };
    agent.pausedTo = this.mine.world.step + STAND_CLEAR + 3 * path.length;
    this.mine.note(agent);
  }

  /** A cornered mover gets out the only way it can: past the one who wanted it moved, who must now give way. */
  private swap(mover: Mover, pusher: Mover, corridor: Set<number>): void {
    const { trip } = mover.agent;
    const rank = Math.min(
      ...[...this.turns].map(([{ agent }, turn]) => (turn === 'open' ? (agent.trip?.rank ?? NEVER) : NEVER)),
    );
    if (!trip) {
      const { path } = this.wayAside(mover, corridor, corridor, () => false);
      if (path.length > 0) this.sendAside(mover, pusher, path);
    }
    const out = mover.agent.trip;
    if (out && rank < NEVER) out.rank = Math.min(out.rank, rank - 1);
  }
}
