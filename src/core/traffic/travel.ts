import { STEPS_PER_TICK } from '../base/limits.ts';
import { type Point, planOf } from '../geometry/plane.ts';
import { METRE } from '../routing/cost.ts';
import type { Journey } from '../routing/navigator.ts';
import type { Mine } from '../sim/mine.ts';
import type { Mover } from '../sim/spaces.ts';
import type { Agent, Trip } from '../state/world.ts';
import { Crossings } from './crossings.ts';
import { warm } from './heat.ts';
import { keepRight } from './keep-right.ts';
import { Lanes } from './lanes.ts';
import { stepLifts } from './lifts.ts';
import { Reservations } from './reservations.ts';
import { RightOfWay } from './right-of-way.ts';
import { refoot } from './set-down.ts';
import { halt, tripOrigin } from './trips.ts';

/** Steps without headway after which a mover gives its trip up, and for which it then stands by. */
export const GIVE_UP = { after: 450, pause: 30 };
/** Millimetres beyond which a search is begun before it is due. */
const LONG = 100_000;

const RESERVATIONS = (mine: Mine): Reservations => new Reservations(mine);

function journeyOf(mine: Mine, agent: Agent, trip: Trip): Journey {
  return { body: mine.kindOf(agent).body, from: tripOrigin(agent, trip), to: trip.goal };
}

/** A short search is left until it is due, since any change to the ground before then would waste it. */
function isLong({ at }: Agent, { goal }: Trip): boolean {
  return Math.max(Math.abs(goal[0] - at[0]), Math.abs(goal[1] - at[1])) > LONG;
}

/** Spends the step's allowance on the routes that are awaited, soonest due first. It changes no state. */
export function stepSearches(mine: Mine): void {
  const awaited: (Journey & { due: number })[] = [];
  for (const { agent } of mine.spaces.awaitingRoutes()) {
    const { trip } = agent;
    if (trip && trip.due !== null && (trip.due <= mine.world.step || isLong(agent, trip)))
      awaited.push({ due: trip.due, ...journeyOf(mine, agent, trip) });
  }
  mine.nav.work(awaited.sort((a, b) => a.due - b.due));
}

function deliver(mine: Mine, agent: Agent, trip: Trip): void {
  const path = mine.nav.path(journeyOf(mine, agent, trip));
  trip.due = null;
  if (typeof path !== 'string') {
    const mover = mine.spaces.of(agent);
    const nodes = agent.person ? path.nodes : keepRight(mine, mover.network, path.nodes);
    const ahead: Point[] = [];
    for (let n = nodes.length - 1; n > 0; n--) ahead.push(mine.nav.graph.pointOf(nodes[n]));
    for (const point of trip.ahead) ahead.push(point);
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
  return Math.round((kind.speed * METRE * agent.pace) / 100 / STEPS_PER_TICK);
}

function arrive(mine: Mine, mover: Mover, trip: Trip): void {
  const { agent } = mover;
  const to = mover.network.graph.pointOf(mover.next);
  if (!agent.person) for (const hook of mine.pack.rulebook.hooks.onDriven) hook(mine, agent, to);
  agent.at = to;
  trip.ahead.pop();
  trip.reserved = Math.max(0, trip.reserved - 1);
  trip.progress = trip.passing = 0;
  const rider = agent.person ? undefined : mine.roster.claimantOf(agent);
  if (rider?.person?.berth) rider.at = agent.at;
}

/** Spends some of the step's allowance on the step in hand, and returns what is left. */
function stride(mine: Mine, mover: Mover, trip: Trip): number {
  trip.progress += allowanceOf(mover);
  const left = trip.progress - mover.cost;
  if (left < 0) return 0;
  arrive(mine, mover, trip);
  mine.spaces.arrive(mover);
  return left;
}

/** The same for two who are changing places, at the pace of the slower. It is done when the first of them comes up. */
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

/** One step of movement for everyone. Time goes as cost does, so the cheapest route is also the quickest. */
export function stepTraffic(mine: Mine): void {
  const { world, spaces } = mine;
  const closed = mine.pack.rulebook.hooks.closedGround.flatMap((hook) => hook(mine) ?? []);
  if (spaces.unplaced.size > 0)
    refoot(
      mine,
      world.agents.filter((agent) => spaces.unplaced.has(agent)),
    );
  const movers: Mover[] = [];
  const deciding: { mover: Mover; left: number; rank: number; id: number }[] = [];
  const passed = new Map<Mover, number>();
  for (const mover of spaces.travellers()) {
    const { agent } = mover;
    if (agent.trip?.due != null && agent.trip.due <= world.step) deliver(mine, agent, agent.trip);
    const { trip } = agent;
    if (!trip || (spaces.unplaced.size > 0 && spaces.unplaced.has(agent))) continue;
    if (trip.passing > 0 && !passed.has(mover)) strideTogether(mine, mover, trip, passed);
    const left =
      (agent.person && passed.get(mover)) ??
      (mover.next >= 0 ? stride(mine, mover, trip) : allowanceOf(mover));
    if (trip.ahead.length === 0 && trip.due === null) {
      agent.trip = null;
      agent.waited = 0;
      mine.note(agent);
      continue;
    }
    movers.push(mover);
    if (mover.next < 0) deciding.push({ mover, left, rank: trip.rank, id: agent.id });
  }
  const lanes = new Lanes(mine, movers);
  const rightOfWay = new RightOfWay(mine, {
    lanes,
    reservations: mine.caches.get(RESERVATIONS).read(movers),
    closed,
    crossings: new Crossings(movers),
  });
  for (const { mover, left } of deciding.sort((a, b) => a.rank - b.rank || a.id - b.id)) {
    const { agent } = mover;
    const turn = rightOfWay.decide(mover);
    const { trip } = agent;
    if (!trip) continue;
    if (mover.next >= 0) {
      if (trip.passing === 0) trip.progress = Math.max(1, Math.min(mover.cost - 1, left));
      if (!rightOfWay.yielded.has(mover)) agent.waited = 0;
    } else if (trip.ahead.length > 0 && ++agent.waited % GIVE_UP.after === 0 && turn !== 'held') {
      Object.assign(agent, { task: null, pausedTo: world.step + GIVE_UP.pause });
      halt(mine, agent);
    }
  }
  for (const { mover } of deciding) spaces.track(mover);
  warm(mine, movers, lanes);
  stepLifts(mine);
}
