import type { Point } from '../geometry/plane.ts';
import { toPoint } from '../geometry/waypoint.ts';
import { tierOfKind } from './bodies.ts';
import type { Content } from './content.ts';
import { type Agent, BERTHED, type Person } from './world.ts';

/** Someone fresh, at the start of a shift. */
export function newPerson({ rules }: Content, licence: number): Person {
  return {
    licence,
    shift: 'early',
    tired: 0,
    morale: rules.life.morale.start,
    fed: false,
    cameWith: null,
    berth: null,
  };
}

export function newAgent(agentId: number, kind: string, at: Agent['at'], person: Person | null): Agent {
  return {
    id: agentId,
    kind,
    at,
    task: null,
    trip: null,
    worked: 0,
    load: {},
    failures: 0,
    waited: 0,
    pausedTo: 0,
    restsTo: 0,
    stranded: 0,
    pace: 100,
    tiedTo: null,
    bookings: [],
    heldBy: null,
    person,
  };
}

/** The driver that a machine comes with, in its cab. */
export function newDriver(
  content: Content,
  driverId: number,
  { id: machine, kind, at }: Pick<Agent, 'id' | 'kind' | 'at'>,
): Agent {
  const person = newPerson(content, tierOfKind(content, kind));
  person.cameWith = machine;
  person.berth = { machine, centre: at, climb: BERTHED };
  const driver = newAgent(driverId, 'driver', at, person);
  driver.task = { kind: 'drive', machine };
  return driver;
}

/** A machine and the driver that it came with count as one. */
export function headcountOf(agents: readonly Agent[]): number {
  const ids = new Set(agents.map((agent) => agent.id));
  return agents.filter(({ person }) => !ids.has(person?.cameWith ?? 0)).length;
}

/** The number that the player knows an agent by. A driver goes by that of the machine that they came with. */
export function shortIdOf(agent: Agent): number {
  return agent.person?.cameWith ?? agent.id;
}

/** Where the step that an agent is in the middle of will end. */
export function steppingTo({ trip }: Agent): Point | undefined {
  return trip?.progress && trip.ahead.length > 0 ? toPoint(trip.ahead[trip.ahead.length - 1]) : undefined;
}
