import { type Point, toMm } from '../geometry/plane.ts';
import type { Mine } from '../mine/mine.ts';
import { requestRoute } from '../mine/trips.ts';
import { STEPS_PER_TICK } from '../state/limits.ts';
import type { Agent, PieceOf } from '../state/world.ts';

// A car fetches whoever has waited longest, fills with those who go the same way, and moves a stop at a time.

type Lift = PieceOf<'lift'>;

export function liftAt({ nav }: Mine, [x, y, z]: Point): Lift | undefined {
  if (nav.decks.lifts.size === 0) return undefined;
  const bands = nav.decks.bandsAt(Math.floor(x / 500), Math.floor(y / 500));
  const piece = bands.find(({ role, bottom, top }) => role === 'shaft' && bottom <= z && z < top)?.piece;
  return piece?.kind === 'lift' && z <= piece.z + piece.rise ? piece : undefined;
}

/** The lift that someone is in, or is stepping into. */
function liftOf(mine: Mine, { at, trip }: Agent): Lift | undefined {
  const next = trip?.progress ? trip.ahead.at(-1) : undefined;
  return liftAt(mine, at) ?? (next && liftAt(mine, next));
}

/** 1 if someone is about to ride up, -1 if down, and 0 if they only cross the car. */
function wayOf(mine: Mine, lift: Lift, agent: Agent): number {
  const ahead = agent.trip?.ahead ?? [];
  const level = lift.z + lift.car.from;
  for (let n = ahead.length - 1; n >= 0 && liftAt(mine, ahead[n]) === lift; n--) {
    if (ahead[n][2] !== level) return Math.sign(ahead[n][2] - level);
  }
  return 0;
}

function isRiding(mine: Mine, lift: Lift, { at, trip }: Agent): boolean {
  const next = trip?.ahead.at(-1);
  return next !== undefined && next[2] !== at[2] && liftAt(mine, next) === lift && liftAt(mine, at) === lift;
}

/** Whether a lift keeps someone from their next step: they ride in it, or wait for it or for room in it. */
export function isHeldByLift(mine: Mine, agent: Agent, next: Point): boolean {
  const own = liftOf(mine, agent);
  if (own) return own.car.from !== own.car.to || isRiding(mine, own, agent);
  const lift = liftAt(mine, next);
  if (!lift) return false;
  const isThere = lift.car.from === lift.car.to && lift.z + lift.car.at === next[2];
  const riders = isThere ? mine.world.agents.filter((other) => liftOf(mine, other) === lift) : [];
  const way = wayOf(mine, lift, agent);
  const boards =
    isThere &&
    riders.length < mine.content.pieces.lifts[lift.style].capacity &&
    riders.every((other) => wayOf(mine, lift, other) * way >= 0);
  agent.worked = boards ? 0 : agent.worked + 1;
  return !boards;
}

function arrive(mine: Mine, lift: Lift, rider: Agent): void {
  const { trip } = rider;
  const network = mine.networkOf(rider);
  rider.at = network.graph.pointOf(network.nodeAt([rider.at[0], rider.at[1], lift.z + lift.car.at]));
  if (trip?.ahead.at(-1)?.every((mm, n) => mm === rider.at[n])) trip.ahead.pop();
  else if (trip) requestRoute(mine.world.step, rider, trip.goal, 0);
}

function drive(mine: Mine, lift: Lift, riders: Agent[], waiting: Agent[]): void {
  const { car } = lift;
  if (car.from === car.to) {
    const isSettled = (rider: Agent): boolean =>
      isRiding(mine, lift, rider) || (!rider.trip && liftAt(mine, rider.at) === lift);
    if (!riders.every(isSettled)) return;
    const caller =
      riders.find(({ trip }) => trip) ??
      waiting.reduce<Agent | undefined>(
        (first, other) => (first && first.worked >= other.worked ? first : other),
        undefined,
      );
    const stop = caller?.trip?.ahead.at(-1);
    if (!stop) return;
    car.to = stop[2] - lift.z;
  }
  const stride = Math.round(toMm(mine.content.pieces.lifts[lift.style].speed) / STEPS_PER_TICK);
  car.at += Math.max(-stride, Math.min(stride, car.to - car.at));
  if (car.at !== car.to || car.from === car.to) return;
  car.from = car.to;
  for (const rider of riders) arrive(mine, lift, rider);
}

export function stepLifts(mine: Mine): void {
  const { lifts } = mine.nav.decks;
  if (lifts.size === 0) return;
  const users = new Map([...lifts].map((lift) => [lift, { riders: [] as Agent[], waiting: [] as Agent[] }]));
  for (const agent of mine.world.agents) {
    const next = agent.trip?.ahead.at(-1);
    const own = liftOf(mine, agent);
    const lift = own ?? (next && liftAt(mine, next));
    if (lift) users.get(lift)?.[own ? 'riders' : 'waiting'].push(agent);
  }
  for (const [lift, { riders, waiting }] of users) drive(mine, lift, riders, waiting);
}
