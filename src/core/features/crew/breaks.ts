import { z } from 'zod';
import { leastFirst } from '../../base/choosing.ts';
import { STEPS_PER_TICK } from '../../base/limits.ts';
import type { Job } from '../../jobs/job.ts';
import type { Mine } from '../../sim/mine.ts';
import { shortIdOf } from '../../state/agents.ts';
import type { Agent, Person, Task, TaskOf } from '../../state/world.ts';
import { halt, sendTo } from '../../traffic/trips.ts';
import { amenitiesOf, type Counter, freePlaces } from '../camp/amenities.ts';
import { raterOf } from '../camp/ratings.ts';
import { climbInto } from './berths.ts';
import { eatAt } from './rest.ts';

// Queueing, being served, eating and sleeping.

declare module '../../state/world.ts' {
  interface Tasks {
    /** `counter` and `bed` are the keys of pieces. `place` counts from the bar back along its queue. */
    dine: { counter: string; place: number };
    eat: object;
    sleep: { bed: string };
  }
}

/** The place of someone who is on the way to a counter and not yet in its queue. */
const COMING = -1;
/** Nodes of the way there at which they join it. */
const JOIN_WITHIN = 14;
/** Metres that someone would walk to have one person fewer ahead of them, and that a metre of climb counts for. */
const PER_DINER = 4;
const PER_CLIMB = 4;
/** Metres that someone would walk to eat sitting down. */
const FOR_A_SEAT = 30;
/** Metres that someone would walk for each point by which a room rates higher: about what it gives back in a day. */
const PER_POINT = { bed: 3, meal: 1 };

export function distanceTo({ nav: { graph } }: Mine, { at }: Pick<Agent, 'at'>, node: number): number {
  const [x, y, z] = graph.pointOf(node);
  return (Math.abs(x - at[0]) + Math.abs(y - at[1]) + PER_CLIMB * Math.abs(z - at[2])) / 1000;
}

/** Whether someone can walk to a node. A driver starts from the ground under the cab. */
function reaches(mine: Mine, agent: Agent, node: number): boolean {
  const network = mine.networkOf(agent);
  return network.regions.reaches(network.nodeAt(agent.at), node);
}

function dinersAt({ world }: Mine, { key }: Counter): TaskOf<'dine'>[] {
  const diners: TaskOf<'dine'>[] = [];
  for (const { task } of world.agents) if (task?.kind === 'dine' && task.counter === key) diners.push(task);
  return diners;
}

/** The counter that is nearest, counting its queue and its room. */
export function findMeal(mine: Mine, agent: Agent): Task | undefined {
  const counters = [...amenitiesOf(mine).counters().values()].filter(({ places }) =>
    reaches(mine, agent, places[0]),
  );
  const rate = raterOf(mine, 'canteen');
  const effort = ({ places, piece }: Counter): number =>
    distanceTo(mine, agent, places[0]) - PER_POINT.meal * (rate(piece) ?? 0);
  const near = [...leastFirst(counters, effort)].slice(0, 8);
  const [best] = leastFirst(near, (counter) => effort(counter) + PER_DINER * dinersAt(mine, counter).length);
  return best && { kind: 'dine', counter: best.key, place: COMING };
}

export function findBed(mine: Mine, agent: Agent): Task | undefined {
  const beds = amenitiesOf(mine).beds();
  if (beds.size === 0) return undefined;
  const taken = new Set<string>();
  for (const { task } of mine.world.agents) if (task?.kind === 'sleep') taken.add(task.bed);
  const free = [...beds.values()].filter(
    ({ key, sides }) => !taken.has(key) && sides.some((node) => reaches(mine, agent, node)),
  );
  const rate = raterOf(mine, 'bunkroom');
  const [best] = leastFirst(
    free,
    ({ sides, piece }) => distanceTo(mine, agent, sides[0]) - PER_POINT.bed * (rate(piece) ?? 0),
  );
  return best && { kind: 'sleep', bed: best.key };
}

/** Sends someone to a node unless they are bound there already. False if they cannot get there. */
function goTo(mine: Mine, agent: Agent, task: Task, node: number): boolean {
  if (!reaches(mine, agent, node)) return false;
  const goal = agent.trip ? mine.networkOf(agent).nodeAt(agent.trip.goal) : mine.nodeOf(agent);
  if (goal !== node || task !== agent.task) sendTo(mine, agent, task, node);
  return true;
}

function placeToEat(mine: Mine, agent: Agent): number | undefined {
  const seats = new Set(freePlaces(mine, agent, 'seats'));
  const [best] = leastFirst(
    [...seats, ...freePlaces(mine, agent, 'tables')],
    (node) => distanceTo(mine, agent, node) + (seats.has(node) ? 0 : FOR_A_SEAT),
  );
  return best;
}

function dine(mine: Mine, agent: Agent, person: Person, task: TaskOf<'dine'>): boolean {
  const counter = amenitiesOf(mine).counters().get(task.counter);
  if (!counter || task.place >= counter.places.length) return false;
  const { places, served } = counter;
  const { serveSeconds } = mine.content.rules.life;
  if (task.place >= 0 && task.place < served) {
    if (agent.trip || mine.nodeOf(agent) !== places[task.place])
      return goTo(mine, agent, task, places[task.place]);
    if (++agent.worked < serveSeconds * STEPS_PER_TICK) return true;
    eatAt(mine, person, counter);
    const seat = placeToEat(mine, agent);
    if (seat !== undefined) sendTo(mine, agent, { kind: 'eat' }, seat);
    return seat !== undefined;
  }
  if ((mine.world.step + shortIdOf(agent)) % 5 !== 0) return true;
  const isFar = agent.trip && (agent.trip.due !== null || agent.trip.ahead.length > JOIN_WITHIN);
  if (task.place === COMING && isFar) return true;
  const taken = new Set(dinersAt(mine, counter).map(({ place }) => place));
  const before = task.place === COMING ? places.length : task.place;
  const ahead = Math.max(served - 1, ...[...taken].filter((place) => place < before));
  const atBar = ahead < served ? places.findIndex((_, place) => place < served && !taken.has(place)) : -1;
  const place = atBar >= 0 ? atBar : ahead + 1;
  // With the queue full, they wait where they are.
  if (place >= places.length) return true;
  const isNear = agent.trip !== null || distanceTo(mine, agent, places[place]) < JOIN_WITHIN;
  return goTo(
    mine,
    agent,
    place === task.place || (task.place === COMING && !isNear) ? task : { ...task, place },
    places[place],
  );
}

function sleep(mine: Mine, agent: Agent, person: Person, task: TaskOf<'sleep'>): boolean {
  const bed = amenitiesOf(mine).beds().get(task.bed);
  if (!bed || person.berth || agent.trip) return bed !== undefined;
  if (bed.sides.includes(mine.nodeOf(agent))) {
    climbInto(person, null, bed.centre);
    return true;
  }
  const sides = bed.sides.filter((node) => reaches(mine, agent, node));
  const [side] = leastFirst(
    sides,
    (node) => distanceTo(mine, agent, node) + (mine.spaces.isUnwanted(node, agent) ? 0 : 3),
  );
  return side !== undefined && goTo(mine, agent, task, side);
}

/** Drops whatever someone is doing for a break. A driver's machine stops where it is. */
export function startBreak(mine: Mine, agent: Agent, task: Task): void {
  const machine = mine.roster.machineOf(agent);
  Object.assign(agent, { task, worked: 0, failures: 0 });
  halt(mine, agent);
  if (!machine) return;
  machine.task = null;
  halt(mine, machine);
}

export const dining: Job<'dine'> = {
  kind: 'dine',
  fields: { counter: z.string(), place: z.int().min(COMING) },
  doing: ['Going to the canteen', 'Queueing for a meal'],
  isBreak: true,
  work: (mine, agent, task) =>
    agent.person !== null && (agent.person.berth !== null || dine(mine, agent, agent.person, task)),
};

export const eating: Job<'eat'> = {
  kind: 'eat',
  fields: {},
  doing: ['Finding a seat', 'Eating'],
  isBreak: true,
  work: ({ content }, agent) =>
    Boolean(agent.person?.berth ?? agent.trip) ||
    ++agent.worked < content.rules.life.eatSeconds * STEPS_PER_TICK,
};

export const sleeping: Job<'sleep'> = {
  kind: 'sleep',
  fields: { bed: z.string() },
  doing: ['Going to bed', 'Asleep'],
  isBreak: true,
  work: (mine, agent, task) =>
    agent.person !== null && (Boolean(agent.person.berth?.machine) || sleep(mine, agent, agent.person, task)),
};
