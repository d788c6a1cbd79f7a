import { STEPS_PER_TICK } from '../base/limits.ts';
import { type Point, planOf, type Rect } from '../geometry/plane.ts';
import type { Waypoint } from '../geometry/waypoint.ts';
import { enlarged } from '../routing/buffers.ts';
import { METRE } from '../routing/cost.ts';
import type { Journey } from '../routing/navigator.ts';
import { waypointOf } from '../routing/waypoints.ts';
import type { Mine } from '../sim/mine.ts';
import type { Mover } from '../sim/spaces.ts';
import type { Agent, Trip } from '../state/world.ts';
import { recordHeat, SAMPLE } from './heat.ts';
import { keepRight } from './keep-right.ts';
import { stepLifts } from './lifts.ts';
import { riderOf } from './riders.ts';
import { RightOfWay, Turn } from './right-of-way.ts';
import { Seniority } from './seniority.ts';
import { refoot } from './set-down.ts';
import { halt, tripOrigin } from './trips.ts';

/** Steps without headway after which a mover gives its trip up, and for which it then stands by. */
export const GIVE_UP = { after: 450, pause: 30 };
/** Millimetres beyond which a search is begun before it is due. */
const LONG = 100_000;

const RIGHT_OF_WAY = (mine: Mine): RightOfWay => new RightOfWay(mine);
const SENIORITY = (): Seniority => new Seniority();
/** By slot, for each mover that has a step to choose: one more than what is left of its allowance. */
const LEFTS = (): { lefts: Int32Array } => ({ lefts: new Int32Array(0) });

function journeyOf({ kind, agent }: Mover, trip: Trip): Journey & { due: number } {
  return { body: kind.body, from: tripOrigin(agent, trip), to: trip.goal, due: trip.due ?? 0 };
}

/** A short search is left until it is due, since any change to the ground before then would waste it. */
function isLong({ at }: Agent, { goal }: Trip): boolean {
  return Math.max(Math.abs(goal[0] - at[0]), Math.abs(goal[1] - at[1])) > LONG;
}

/** Spends the step's allowance on the routes that are awaited, soonest due first. It changes no state. */
export function stepSearches(mine: Mine): void {
  const { spaces, world } = mine;
  const awaited: (Journey & { due: number })[] = [];
  for (let mover = spaces.awaitingAfter(0); mover; mover = spaces.awaitingAfter(mover.slot)) {
    const { trip } = mover.agent;
    if (trip && trip.due !== null && (trip.due <= world.step || isLong(mover.agent, trip)))
      awaited.push(journeyOf(mover, trip));
  }
  mine.nav.work(awaited.sort((a, b) => a.due - b.due));
}

function deliver(mine: Mine, mover: Mover, trip: Trip): void {
  const { agent } = mover;
  const path = mine.nav.path(journeyOf(mover, trip));
  trip.due = null;
  if (typeof path !== 'string') {
    const nodes =
      agent.person || mine.roster.machines < 2 ? path.nodes : keepRight(mine, mover.network, path.nodes);
    const ahead: Waypoint[] = [];
    for (let n = nodes.length - 1; n > 0; n--) ahead.push(waypointOf(mine.nav.graph, nodes[n]));
    for (const waypoint of trip.ahead) ahead.push(waypoint);
    trip.ahead = ahead;
    mine.spaces.track(mover);
    return;
  }
  agent.task = null;
  halt(mine, agent);
  if (path !== 'no_ramp_available') return;
  const message = `${mine.nameOf(agent)} has no ramp to the bench it was bound for.`;
  mine.emit({ kind: 'no_ramp_available', at: planOf(agent.at), message });
}

function allowanceOf({ kind, agent }: Mover): number {
  return ((kind.speed * METRE * agent.pace) / (100 * STEPS_PER_TICK) + 0.5) | 0;
}

function arrive(mine: Mine, mover: Mover, trip: Trip): void {
  const { agent, next } = mover;
  // Not `pointOf`: after a big hiring the engine takes its points for long-lived, and those of every step would then fill the old heap.
  const { graph } = mover.network;
  const to: Point = [graph.quarterX(next) * 250, graph.quarterY(next) * 250, graph.heightOf(next)];
  if (!agent.person) for (const hook of mine.pack.rulebook.hooks.onDriven) hook(mine, agent, to);
  agent.at = to;
  trip.ahead.pop();
  trip.reserved = Math.max(0, trip.reserved - 1);
  trip.progress = trip.passing = 0;
  const rider = agent.person ? undefined : riderOf(mine, mover);
  if (rider) rider.at = to;
}

/** Spends some of the step's allowance on the step in hand, and returns what is left. */
function stride(mine: Mine, mover: Mover, trip: Trip): number {
  trip.progress += allowanceOf(mover);
  const left = trip.progress - mover.cost;
  if (left < 0) return 0;
  arrive(mine, mover, trip);
  mine.spaces.arrive(mover);
  // Its whereabouts are noted again now and then, so that they leave out the way that it has come.
  if (trip.ahead.length % 16 === 0) mine.spaces.track(mover);
  return left;
}

/** The same for two who are changing places, at the pace of the slower. Both are moved when the first of them has its turn. */
function strideTogether(mine: Mine, mover: Mover, trip: Trip, done: Map<Mover, number>): void {
  const partner = mine.roster.get(trip.passing);
  const other = partner && mine.spaces.of(partner);
  if (!other || other.next !== mover.node || partner.trip?.passing !== mover.agent.id) {
    trip.passing = 0;
    mine.note(mover.agent);
    return;
  }
  const theirs = partner.trip;
  trip.progress += Math.min(allowanceOf(mover), allowanceOf(other));
  theirs.progress = trip.progress;
  done.set(other, Math.max(0, trip.progress - mover.cost));
  done.set(mover, done.get(other) as number);
  if (trip.progress < mover.cost) return;
  arrive(mine, mover, trip);
  arrive(mine, other, theirs);
  mine.spaces.release(partner);
  mine.note(mover.agent);
  mine.note(partner);
}

/** Takes a mover along the step that it is in. Returns what is left of its allowance, or -1 if it is going nowhere now. */
function carryOn(mine: Mine, mover: Mover, passed: Map<Mover, number>): number {
  const { agent } = mover;
  const { unplaced } = mine.spaces;
  if (agent.trip?.due != null && agent.trip.due <= mine.world.step) deliver(mine, mover, agent.trip);
  const { trip } = agent;
  if (!trip || (unplaced.size > 0 && unplaced.has(agent))) return -1;
  if (trip.passing > 0 && !passed.has(mover)) strideTogether(mine, mover, trip, passed);
  const shared = agent.person && passed.size > 0 ? passed.get(mover) : undefined;
  const left = shared ?? (mover.next >= 0 ? stride(mine, mover, trip) : allowanceOf(mover));
  if (trip.ahead.length > 0 || trip.due !== null) return left;
  agent.trip = null;
  agent.waited = 0;
  mine.note(agent);
  return -1;
}

/** Once everyone has chosen: sets off on the step, or counts the wait. */
function settle(mine: Mine, rightOfWay: RightOfWay, mover: Mover, left: number): void {
  const { agent } = mover;
  const { trip } = agent;
  if (!trip) return;
  if (mover.next >= 0) {
    if (trip.passing === 0) trip.progress = Math.max(1, Math.min(mover.cost - 1, left));
    if (agent.waited > 0 && !rightOfWay.yielded.has(mover)) agent.waited = 0;
  } else if (
    trip.ahead.length > 0 &&
    ++agent.waited % GIVE_UP.after === 0 &&
    rightOfWay.decide(mover) !== Turn.Held
  ) {
    Object.assign(agent, { task: null, pausedTo: mine.world.step + GIVE_UP.pause });
    halt(mine, agent);
  }
}

function placeUnplaced(mine: Mine): void {
  const { unplaced } = mine.spaces;
  refoot(
    mine,
    mine.world.agents.filter((agent) => unplaced.has(agent)),
  );
}

/** One step of movement for everyone. Time goes as cost does, so the cheapest route is also the quickest. */
export function stepTraffic(mine: Mine): void {
  const { spaces } = mine;
  const rightOfWay = mine.caches.get(RIGHT_OF_WAY);
  const { lanes, reservations, crossings } = rightOfWay;
  const seniority = mine.caches.get(SENIORITY);
  const closed: Rect[] = [];
  for (const hook of mine.pack.rulebook.hooks.closedGround) {
    const rect = hook(mine);
    if (rect) closed.push(rect);
  }
  if (spaces.unplaced.size > 0) placeUnplaced(mine);
  const room = mine.caches.get(LEFTS);
  room.lefts = enlarged(room.lefts.fill(0), spaces.slotCount);
  const { lefts } = room;
  const [reserving, sampled]: Mover[][] = [[], []];
  const passed = new Map<Mover, number>();
  crossings.reset();
  lanes.begin();
  for (let mover = spaces.travellerAfter(0); mover; mover = spaces.travellerAfter(mover.slot)) {
    const left = carryOn(mine, mover, passed);
    const { id, trip, person, waited } = mover.agent;
    if (left < 0 || !trip) continue;
    if (trip.reserved > 0) reserving.push(mover);
    if (!person && waited === 0) crossings.enter(mover);
    if (!person) lanes.enter(mover, trip);
    if ((mine.world.step + id) % SAMPLE === 0) sampled.push(mover);
    if (mover.next >= 0) continue;
    seniority.rank(mover.slot, trip.rank);
    lefts[mover.slot] = left + 1;
  }
  spaces.occupancy.fitGraph();
  spaces.occupancy.dropNotes();
  reservations.read(reserving);
  rightOfWay.begin(closed);
  for (let n = 0; n < seniority.count; n++)
    if (lefts[seniority.slots[n]] > 0) rightOfWay.decide(spaces.inSlot(seniority.slots[n]) as Mover);
  for (let slot = 1; slot < lefts.length; slot++)
    if (lefts[slot] > 0) settle(mine, rightOfWay, spaces.inSlot(slot) as Mover, lefts[slot] - 1);
  recordHeat(mine, sampled, lanes);
  stepLifts(mine);
}
