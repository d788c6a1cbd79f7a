import { NEVER } from '../base/choosing.ts';
import { overlaps, type Rect } from '../geometry/plane.ts';
import { enlarged } from '../routing/buffers.ts';
import type { Mine } from '../sim/mine.ts';
import { Note } from '../sim/occupancy.ts';
import type { Mover, Spaces } from '../sim/spaces.ts';
import { Sweep } from '../sim/sweep.ts';
import type { Trip } from '../state/world.ts';
import { Crossings } from './crossings.ts';
import { alignment, markSwept, nodesAhead, takeDetour } from './detours.ts';
import { Lanes } from './lanes.ts';
import { isHeldByLift, liftOf } from './lifts.ts';
import type { TrafficControl } from './make-way-plans.ts';
import { makeWay } from './making-way.ts';
import { canPass, squareOff, startPassing } from './passing.ts';
import { Reservations } from './reservations.ts';
import { isAtClimb } from './riders.ts';
import { halt, requestRoute } from './trips.ts';

// Priority inheritance, for bodies of any size whose steps take time. The senior mover goes first, and whoever is in
// its way goes next, with its priority. A chain that comes back on itself, or ends at someone who stands still, is broken by making way.

/** How a mover's turn came out. */
export const Turn = {
  /** It is being worked out, further up the chain. */
  Open: 1,
  Moved: 2,
  /** Its way is about to clear, or is wanted by a senior. */
  Waits: 3,
  /** It waits for a lock, a lift, a blast, its driver or its route, or behind one who does. */
  Held: 4,
} as const;
type Turn = (typeof Turn)[keyof typeof Turn];

/** Steps that a mover waits before it has someone moved: who only stands by, who is in a queue, or who is at work. */
const PATIENCE = { standing: 12, queueing: 60, working: 200 };
/** Steps between two looks for a way round, and between two tries at making way. */
const LOOK_EVERY = 8;
/** Nodes ahead within which two machines are taken to be queueing for one ramp. */
const QUEUEING = 40;
/** The longest chain of movers, each waiting for the next, that is followed in one step. */
const DEEPEST = 200;

function shareGoal(a: Mover, b: Mover): boolean {
  return a.bound.some((space) => b.bound.includes(space));
}

/** Decides who steps where, one step of the game at a time. */
export class RightOfWay implements TrafficControl {
  readonly mine: Mine;
  readonly lanes: Lanes;
  readonly reservations: Reservations;
  readonly crossings = new Crossings();
  /** Those whose step was not their own choice. */
  readonly yielded = new Set<Mover>();
  private readonly spaces: Spaces;
  private readonly sweep = new Sweep();
  /** Where nobody may go in. */
  private closed: readonly Rect[] = [];
  /** By slot. */
  private turns = new Uint8Array(0);
  /** Those who have been found to wait, through others, for themselves. */
  private readonly inCycle = new Set<Mover>();
  private depth = 0;

  constructor(mine: Mine) {
    this.mine = mine;
    this.spaces = mine.spaces;
    this.lanes = new Lanes(mine);
    this.reservations = new Reservations(mine);
  }

  /** Forgets the last step's turns. */
  begin(closed: readonly Rect[]): void {
    this.closed = closed;
    this.turns = enlarged(this.turns.fill(0), this.spaces.slotCount);
    if (this.yielded.size > 0) this.yielded.clear();
    if (this.inCycle.size > 0) this.inCycle.clear();
  }

  /** Lets a mover that stands take the next step of its route, if it can. */
  decide(mover: Mover): Turn {
    const known = mover.next >= 0 ? Turn.Moved : (this.turns[mover.slot] as Turn | 0);
    if (known || this.depth > DEEPEST) return known || Turn.Waits;
    this.turns[mover.slot] = Turn.Open;
    this.depth++;
    const turn = this.tryStep(mover);
    this.depth--;
    this.turns[mover.slot] = turn;
    return turn;
  }

  isClosed(mover: Mover, node: number): boolean {
    return this.closed.length > 0 && mover.agent.task?.kind !== 'evacuate' && this.entersClosed(mover, node);
  }

  private entersClosed({ agent, network }: Mover, node: number): boolean {
    const { mine } = this;
    const there = mine.footprintOf(agent, network.graph.pointOf(node));
    return this.closed.some((rect) => overlaps(rect, there) && !mine.isInside(agent, rect));
  }

  /** Nobody is moved while passing another, while someone climbs in or out, or while their lift or their convoy is under way. */
  isFixed(mover: Mover): boolean {
    const { agent } = mover;
    if (this.lanes.isUnderWay(mover)) return true;
    const car = agent.person ? liftOf(this.mine, agent)?.car : undefined;
    return Boolean(agent.trip?.passing) || isAtClimb(this.mine, mover) || car?.from !== car?.to;
  }

  private tryStep(mover: Mover): Turn {
    const { mine } = this;
    const { agent, network, node } = mover;
    const { trip, person, waited } = agent;
    if (!trip || trip.ahead.length === 0 || (person ? person.berth : isAtClimb(mine, mover)))
      return Turn.Held;
    const waypoint = trip.ahead[trip.ahead.length - 1];
    let next = network.nodeOn(waypoint);
    const isLegal = next >= 0 && network.moves.stepCost(node, next) > 0;
    const isBarred =
      (person !== null && isHeldByLift(mine, agent, waypoint)) || (isLegal && this.isClosed(mover, next));
    if (!isLegal || isBarred) {
      trip.reserved = 0;
      if (!isBarred) requestRoute(mine, agent, trip.goal);
      return Turn.Held;
    }
    if (!person && !this.lanes.admit(mover, trip)) return Turn.Held;
    if (trip.reserved > 0) return this.keepReservation(mover, trip, next);
    if (person && waited < PATIENCE.queueing && this.crossings.bars(mover, next)) return Turn.Waits;
    if (person && this.passes(mover, next, false)) return Turn.Moved;
    if (
      this.goesRound(mover, trip) ||
      (person && !this.isClear(mover, next) && this.goesSquare(mover, trip, next))
    ) {
      next = network.nodeOn(trip.ahead[trip.ahead.length - 1]);
      if (person && this.passes(mover, next, false)) return Turn.Moved;
    }
    if (this.isClear(mover, next)) return this.start(mover, next);
    if (this.closed.length > 0 && this.isClosedAhead(mover)) return Turn.Held;
    return this.isReserved(mover, next) ? Turn.Waits : this.contend(mover, next);
  }

  /** Whether a route soon comes to closed ground. If so, nobody makes way for the mover, since they may be leaving that ground. */
  private isClosedAhead(mover: Mover): boolean {
    return nodesAhead(mover, QUEUEING).some((node) => this.isClosed(mover, node));
  }

  private isClear(mover: Mover, next: number): boolean {
    const { busy } = this.spaces;
    for (let n = 0, count = busy.front(mover.network, mover.node, next); n < count; n++)
      if (this.isTaken(mover, busy.spaces[n])) return false;
    return true;
  }

  /** Whether some of a step is reserved for someone who comes first. */
  private isReserved(mover: Mover, next: number): boolean {
    const { busy } = this.spaces;
    for (let n = 0, count = busy.front(mover.network, mover.node, next); n < count; n++)
      if (this.reservations.bars(mover, busy.spaces[n])) return true;
    return false;
  }

  private isTaken(mover: Mover, space: number): boolean {
    const holder = this.spaces.slotIn(space);
    if (holder > 0) return holder !== mover.slot;
    const claimant = this.spaces.occupancy.noteOn(space, Note.Claim);
    return (claimant > 0 && this.heeds(mover, claimant)) || this.reservations.bars(mover, space);
  }

  /** The claim of one who is held lapses in the end, since the mover that it keeps waiting may be what holds it. */
  private heeds({ slot, agent }: Mover, claimant: number): boolean {
    return claimant !== slot && (agent.waited < PATIENCE.working || this.turns[claimant] !== Turn.Held);
  }

  private start(mover: Mover, next: number): Turn {
    this.spaces.begin(mover, next, mover.network.moves.stepCost(mover.node, next));
    (mover.agent.trip as Trip).progress = 1;
    return Turn.Moved;
  }

  /** On a reserved stretch it waits only for earlier tickets. If anyone else stands there, the plan has been upset, and is dropped. */
  private keepReservation(mover: Mover, trip: Trip, next: number): Turn {
    const { busy } = this.spaces;
    let isFree = true;
    for (let n = 0, count = busy.front(mover.network, mover.node, next); n < count; n++) {
      const other = this.spaces.holderOf(busy.spaces[n]) ?? mover;
      if (other === mover) continue;
      const theirs = other.agent.trip;
      if (other.next < 0 && (!theirs?.reserved || theirs.ticket > trip.ticket)) trip.reserved = 0;
      isFree = false;
    }
    return isFree && !this.isReserved(mover, next) ? this.start(mover, next) : Turn.Waits;
  }

  /** Claims a step, lets those who are in the way have their turn, and if waiting will not do, has them make way. */
  private contend(mover: Mover, next: number): Turn {
    const { spaces, sweep } = this;
    const { agent } = mover;
    const blockers: Mover[] = [];
    for (let n = 0, count = sweep.front(mover.network, mover.node, next); n < count; n++) {
      const space = sweep.spaces[n];
      const holder = spaces.holderOf(space);
      if (holder) {
        if (holder !== mover && holder.next < 0 && !blockers.includes(holder)) blockers.push(holder);
        continue;
      }
      const claimant = spaces.inSlot(spaces.occupancy.noteOn(space, Note.Claim));
      if (!claimant) spaces.occupancy.setNote(space, Note.Claim, mover.slot);
      else if (this.turns[claimant.slot] === Turn.Open) this.inCycle.add(claimant);
    }
    let result: Turn = Turn.Waits;
    for (const other of blockers) {
      const turn = other.agent.trip ? this.decide(other) : undefined;
      if (mover.next >= 0 || agent.trip?.reserved) return mover.next >= 0 ? Turn.Moved : Turn.Waits;
      if (turn === Turn.Open) this.inCycle.add(other);
      if (turn === Turn.Open || turn === Turn.Moved) continue;
      const patience =
        this.inCycle.size > 0 && this.inCycle.has(mover) ? 0 : this.patienceWith(mover, other, turn);
      if (!turn && patience > 0 && agent.waited % (2 * PATIENCE.standing) === 4 && shareGoal(mover, other)) {
        // Its own place has been taken, so it stops and thinks again. That counts as waiting, or a second choice of the same place would stop it for ever.
        agent.waited++;
        halt(this.mine, agent);
        return Turn.Waits;
      }
      if (turn === Turn.Held) result = turn;
      if (agent.waited < patience) continue;
      if ((turn || agent.waited > patience + 2) && this.passes(mover, next, true)) return Turn.Moved;
      const isDue = (agent.waited - patience) % LOOK_EVERY < (agent.waited < patience + LOOK_EVERY ? 3 : 1);
      if (isDue && makeWay(this, mover, other)) return Turn.Waits;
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
    // Whoever is held may be waiting for the very blast that is kept waiting by the one who flees it.
    if (turn === Turn.Held && mover.agent.task?.kind === 'evacuate' && task?.kind !== 'evacuate') return 0;
    if (turn === Turn.Held && !person && !mover.agent.trip?.lane && this.sharesLane(mover, other))
      return this.lanes.isBefore(other, mover) ? NEVER : 0;
    if (turn === Turn.Waits)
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
    return PATIENCE.queueing;
  }

  /** Whether two machines are in the queue for one ramp, or on it one behind the other. */
  private sharesLane(a: Mover, b: Mover): boolean {
    const own = this.lanes.laneOf(a, QUEUEING);
    return own !== 0 && own === this.lanes.laneOf(b, QUEUEING);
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
    const meeting = (side: number): number =>
      Math.sign(alignment(mover, this.spaces.holderOf(side) ?? mover));
    const isSquared = squareOff(mover, trip, next, (side) =>
      !this.isTaken(mover, side) ? 0 : agent.waited < 2 ? NEVER : 2 + meeting(side),
    );
    if (isSquared) this.spaces.track(mover);
    return isSquared;
  }

  /** Takes a detour round someone who stands in the way or comes the other way. A queue is not jumped. */
  private goesRound(mover: Mover, trip: Trip): boolean {
    const { agent } = mover;
    const isDue = agent.waited % (agent.waited < PATIENCE.queueing ? LOOK_EVERY : 4 * LOOK_EVERY) === 0;
    // A crowd changes quickly, so a person looks again soon.
    if (!isDue && !(agent.person && agent.waited === 2)) return false;
    const other = this.spaces.firstMet(mover, trip, agent.person ? 1 : 3);
    if (!other || (!agent.person && other.agent.person && other.next >= 0)) return false;
    const way = alignment(mover, other);
    if (way >= 0 && other.next >= 0 && agent.waited < 2) return false;
    if (way > 0 && !agent.person && (agent.waited < 3 * LOOK_EVERY || this.sharesLane(mover, other)))
      return false;
    return this.detours(mover, trip, other, way < 0);
  }

  private detours(mover: Mover, trip: Trip, other: Mover, isOncoming: boolean): boolean {
    const { spaces } = this;
    const { agent, network } = mover;
    // It may cross to the other side of a ramp only to get round someone who is stopping there.
    const lane = other.agent.trip ? this.lanes.laneOf(mover, QUEUEING) : 0;
    const keepsRight = lane !== 0 && !this.lanes.isOnLeft(mover, lane, mover.node);
    const onward = isOncoming ? nodesAhead(other, other.network.body.cells - 1) : [];
    markSwept(this.mine, other.network, other.node, onward);
    const isShut = (space: number): boolean =>
      spaces.slotIn(space) !== mover.slot &&
      (this.isTaken(mover, space) || spaces.occupancy.markOn(space) > 0);
    const isClosed = (node: number): boolean =>
      this.isClosed(mover, node) || (keepsRight && this.lanes.isOnLeft(mover, lane, node));
    const extra = 3 * network.body.cells + Math.min(40, agent.waited >> 1);
    const obstacles = { isShut, isClosed: keepsRight || this.closed.length > 0 ? isClosed : undefined };
    return takeDetour(this.mine, mover, trip, extra, obstacles) > 0;
  }
}
