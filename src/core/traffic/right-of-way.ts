import { NEVER } from '../base/choosing.ts';
import { overlaps, type Rect } from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import type { Mover, Spaces } from '../sim/spaces.ts';
import { Sweep, sweptBy } from '../sim/sweep.ts';
import { BERTHED, type Trip } from '../state/world.ts';
import type { Crossings } from './crossings.ts';
import type { Lanes } from './lanes.ts';
import { isHeldByLift, liftOf } from './lifts.ts';
import type { Junction } from './make-way-plans.ts';
import { makeWay } from './making-way.ts';
import { Marks } from './marks.ts';
import { canPass, squareOff, startPassing } from './passing.ts';
import type { Reservations } from './reservations.ts';
import { alignment, nodesAhead, sweptOn, takeDetour } from './routes.ts';
import { halt, requestRoute } from './trips.ts';

// Priority inheritance, for bodies of any size whose steps take time. The senior mover goes first, and whoever is in
// its way goes next, with its priority. A chain that comes back on itself, or ends at someone who stands still, is broken by making way.

/** How a mover's turn came out. */
type Turn =
  /** It is being worked out, further up the chain. */
  | 'open'
  | 'moved'
  /** Its way is about to clear, or is wanted by a senior. */
  | 'waits'
  /** It waits for a lock, a lift, a blast or its route, or behind one who does. */
  | 'held';

/** Steps that a mover waits before it has someone moved: who only stands by, who is in a queue, or who is at work. */
const PATIENCE = { standing: 12, queueing: 60, working: 200 };
/** Steps between two looks for a way round, and between two tries at making way. */
const LOOK_EVERY = 8;
/** Nodes ahead within which two machines are taken to be queueing for one ramp. */
const QUEUE_LENGTH = 40;
const DEEPEST = 200;

const CLAIMS = (): Marks => new Marks();
const SWEEP = (): Sweep => new Sweep();

interface Rules {
  lanes: Lanes;
  reservations: Reservations;
  /** Where nobody may go in. */
  closed: readonly Rect[];
  crossings: Crossings;
}

/** Decides who steps where, in one step of the game. */
export class RightOfWay implements Junction {
  readonly mine: Mine;
  readonly reservations: Reservations;
  /** Those whose step was not their own choice. */
  readonly yielded = new Set<Mover>();
  private readonly spaces: Spaces;
  private readonly rules: Rules;
  private readonly sweep: Sweep;
  /** By slot. */
  private readonly turns = new Map<number, Turn>();
  /** By space: the slot of a mover that is waiting to step into it, so that no junior may. */
  private readonly claims: Marks;
  /** Those who have been found to wait, through others, for themselves. */
  private readonly inCycle = new Set<Mover>();
  private depth = 0;

  constructor(mine: Mine, rules: Rules) {
    this.mine = mine;
    this.spaces = mine.spaces;
    this.rules = rules;
    this.sweep = mine.caches.get(SWEEP);
    this.claims = mine.caches.get(CLAIMS).reset(mine.nav.graph.cost.length);
    this.reservations = rules.reservations;
  }

  /** Lets a mover that stands take the next step of its route, if it can. */
  decide(mover: Mover): Turn {
    const known = mover.next >= 0 ? 'moved' : this.turns.get(mover.slot);
    if (known || this.depth > DEEPEST) return known ?? 'waits';
    this.turns.set(mover.slot, 'open');
    this.depth++;
    const turn = this.tryStep(mover);
    this.depth--;
    this.turns.set(mover.slot, turn);
    return turn;
  }

  isClosed({ agent, network }: Mover, node: number): boolean {
    const { mine } = this;
    const { closed } = this.rules;
    if (closed.length === 0 || agent.task?.kind === 'evacuate') return false;
    const there = mine.footprintOf(agent, network.graph.pointOf(node));
    return closed.some((rect) => overlaps(rect, there) && !mine.isInside(agent, rect));
  }

  /** Nobody is moved while passing another, while someone climbs in or out, or while their lift is under way. */
  isFixed({ agent }: Mover): boolean {
    const berth = (agent.person ? agent : this.mine.roster.claimantOf(agent))?.person?.berth;
    const car = agent.person ? liftOf(this.mine, agent)?.car : undefined;
    return Boolean(agent.trip?.passing) || (berth?.climb ?? BERTHED) < BERTHED || car?.from !== car?.to;
  }

  private tryStep(mover: Mover): Turn {
    const { mine, rules } = this;
    const { agent, network, node } = mover;
    const { trip, person, waited } = agent;
    const point = trip?.ahead.at(-1);
    if (!trip || !point || person?.berth) return 'held';
    let next = network.nodeAt(point);
    const isLegal = next >= 0 && network.moves.stepCost(node, next) > 0;
    const isBarred =
      (person !== null && isHeldByLift(mine, agent, point)) || (isLegal && this.isClosed(mover, next));
    if (!isLegal || isBarred) {
      trip.reserved = 0;
      if (!isBarred) requestRoute(mine, agent, trip.goal);
      return 'held';
    }
    if (!person && !rules.lanes.admit(mover, trip)) return 'held';
    if (trip.reserved > 0) return this.keepReservation(mover, trip, next);
    if (person && waited < PATIENCE.queueing && rules.crossings.bars(mover, next)) return 'waits';
    if (this.passes(mover, next, false)) return 'moved';
    if (this.goesRound(mover, trip, next) || this.goesSquare(mover, trip, next))
      next = network.nodeAt(trip.ahead[trip.ahead.length - 1]);
    if (this.passes(mover, next, false)) return 'moved';
    if (this.isClear(mover, next)) return this.start(mover, next);
    const swept = sweptBy(network, node, next, []);
    return swept.some((space) => this.reservations.bars(mover, space))
      ? 'waits'
      : this.contend(mover, next, swept);
  }

  private isClear(mover: Mover, next: number): boolean {
    const { sweep } = this;
    for (let n = 0, count = sweep.step(mover.network, mover.node, next); n < count; n++)
      if (this.isTaken(mover, sweep.spaces[n])) return false;
    return true;
  }

  private isTaken(mover: Mover, space: number): boolean {
    const holder = this.spaces.slotIn(space);
    if (holder > 0) return holder !== mover.slot;
    const claimant = this.claims.get(space);
    return (claimant > 0 && claimant !== mover.slot) || this.reservations.bars(mover, space);
  }

  private start(mover: Mover, next: number): Turn {
    this.spaces.begin(mover, next, mover.network.moves.stepCost(mover.node, next));
    (mover.agent.trip as Trip).progress = 1;
    return 'moved';
  }

  /** On a reserved stretch it waits only for earlier tickets. If anyone else stands there, the plan has been upset, and is dropped. */
  private keepReservation(mover: Mover, trip: Trip, next: number): Turn {
    const swept = sweptBy(mover.network, mover.node, next, []);
    const others = swept
      .map((space) => this.spaces.holderOf(space) ?? mover)
      .filter((other) => other !== mover);
    if (others.length === 0 && !swept.some((space) => this.reservations.bars(mover, space)))
      return this.start(mover, next);
    const isAstray = ({ next: stepping, agent: { trip: theirs } }: Mover): boolean =>
      stepping < 0 && (!theirs?.reserved || theirs.ticket > trip.ticket);
    if (others.some(isAstray)) trip.reserved = 0;
    return 'waits';
  }

  /** Claims a step, lets those who are in the way have their turn, and if waiting will not do, has them make way. */
  private contend(mover: Mover, next: number, swept: readonly number[]): Turn {
    const { spaces } = this;
    const { agent } = mover;
    const blockers = new Set<Mover>();
    for (const space of swept) {
      const holder = spaces.holderOf(space);
      const claimant = spaces.inSlot(this.claims.get(space));
      if (holder && holder !== mover && holder.next < 0) blockers.add(holder);
      if (!holder && claimant && this.turns.get(claimant.slot) === 'open') this.inCycle.add(claimant);
      if (!claimant) this.claims.set(space, mover.slot);
    }
    let result: Turn = 'waits';
    for (const other of blockers) {
      const turn = other.agent.trip ? this.decide(other) : undefined;
      if (mover.next >= 0 || agent.trip?.reserved) return mover.next >= 0 ? 'moved' : 'waits';
      if (turn === 'open') this.inCycle.add(other);
      if (turn === 'open' || turn === 'moved') continue;
      const patience = this.inCycle.has(mover) ? 0 : this.patienceWith(mover, other, turn);
      if (
        !turn &&
        patience > 0 &&
        agent.waited % (2 * PATIENCE.standing) === 4 &&
        other.bound.some((space) => mover.bound.includes(space))
      ) {
        // Its own place has been taken, so it stops and thinks again.
        halt(this.mine, agent);
        return 'waits';
      }
      if (turn === 'held') result = turn;
      if (agent.waited < patience) continue;
      if ((turn || agent.waited > patience + 2) && this.passes(mover, next, true)) return 'moved';
      const isDue = (agent.waited - patience) % LOOK_EVERY < (agent.waited < patience + LOOK_EVERY ? 3 : 1);
      if (isDue && makeWay(this, mover, other)) return 'waits';
    }
    return result;
  }

  private patienceWith(mover: Mover, other: Mover, turn?: Turn): number {
    const { task, trip, worked, pausedTo, person } = other.agent;
    if (!trip) {
      if (!task || task.kind === 'park' || task.kind === 'evacuate' || pausedTo > this.mine.world.step)
        return 0;
      return worked > 0 && task.kind !== 'eat' ? PATIENCE.working : person ? 2 : PATIENCE.standing;
    }
    const isFollowing = alignment(mover, other) > 0;
    if (trip.ahead.length === 0) return PATIENCE.queueing;
    if (turn === 'waits')
      return person && !isFollowing && trip.rank > (mover.agent.trip?.rank ?? 0)
        ? PATIENCE.standing
        : isFollowing
          ? PATIENCE.working
          : PATIENCE.queueing;
    if (
      !isFollowing ||
      mover.agent.trip?.lane ||
      liftOf(this.mine, mover.agent) ||
      liftOf(this.mine, other.agent)
    )
      return 0;
    return this.sharesLane(mover, other) ? NEVER : PATIENCE.queueing;
  }

  /** Whether two machines are in the queue for one ramp, or on it one behind the other. */
  private sharesLane({ agent: a }: Mover, { agent: b }: Mover): boolean {
    const [own, theirs] = [a, b].map(({ trip }) =>
      trip ? trip.lane || this.rules.lanes.laneAhead(trip, QUEUE_LENGTH) : 0,
    );
    return own !== 0 && own === theirs;
  }

  /** Changes places with the person on the next node: if that suits them too, or else only if `must`. */
  private passes(mover: Mover, next: number, must: boolean): boolean {
    const other = mover.agent.person && this.spaces.holderOf(next);
    if (!other || !canPass(mover, other) || other.agent.trip?.reserved || this.isClosed(other, mover.node))
      return false;
    const [first, second] = nodesAhead(other, 2);
    const isOnWay =
      first === mover.node ||
      (second !== undefined &&
        alignment(mover, other) < 0 &&
        mover.network.moves.stepCost(mover.node, first) > 0);
    if (!isOnWay && !must) return false;
    startPassing(this.mine, mover, other);
    if (!isOnWay) this.yielded.add(other);
    return true;
  }

  /** A person whose diagonal is barred goes by one of its sides: a free one, or after a while either. */
  private goesSquare(mover: Mover, trip: Trip, next: number): boolean {
    const { agent } = mover;
    if (!agent.person || this.isClear(mover, next)) return false;
    const meeting = (side: number): number =>
      Math.sign(alignment(mover, this.spaces.holderOf(side) ?? mover));
    return squareOff(mover, trip, next, (side) =>
      !this.isTaken(mover, side) ? 0 : agent.waited < 2 ? NEVER : 2 + meeting(side),
    );
  }

  /** Takes a detour round someone who stands in the way or comes the other way. A queue is not jumped. */
  private goesRound(mover: Mover, trip: Trip, next: number): boolean {
    const { spaces } = this;
    const { agent, network } = mover;
    if (
      agent.waited % (agent.waited < PATIENCE.queueing ? LOOK_EVERY : 4 * LOOK_EVERY) !== 0 &&
      agent.waited !== 2
    )
      return false;
    const other = spaces.firstMet(mover, agent.person ? [next] : nodesAhead(mover, 3));
    if (!other || (!agent.person && other.agent.person && other.next >= 0)) return false;
    const way = alignment(mover, other);
    if (way >= 0 && other.next >= 0 && agent.waited < 2) return false;
    if (way > 0 && !agent.person && (agent.waited < 3 * LOOK_EVERY || this.sharesLane(mover, other)))
      return false;
    const coming = way < 0 ? sweptOn(other, nodesAhead(other, other.network.body.cells - 1)) : undefined;
    const isShut = (space: number): boolean =>
      this.isTaken(mover, space) || (coming?.includes(space) === true && spaces.holderOf(space) !== mover);
    return (
      takeDetour(
        this.mine,
        mover,
        trip,
        3 * network.body.cells + Math.min(40, agent.waited / 2),
        isShut,
        (node) => this.isClosed(mover, node),
      ) > 0
    );
  }
}
