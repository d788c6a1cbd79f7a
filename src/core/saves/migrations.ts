import { z } from 'zod';
import { FIRST_FAULT } from '../base/json.ts';
import { STEPS_PER_TICK } from '../base/limits.ts';
import { toWaypoint } from '../geometry/waypoint.ts';
import { newDriver, newPerson } from '../state/agents.ts';
import { emptyBooks } from '../state/books.ts';
import { emptyBrief } from '../state/brief.ts';
import { emptyCareer } from '../state/career.ts';
import type { Content } from '../state/content.ts';
import { emptyHauls } from '../state/flow.ts';
import { soundWalls } from '../state/mining.ts';
import { emptyProspect } from '../state/prospect.ts';
import { emptyStory } from '../state/story.ts';
import { FIRST_DRIVER_ID } from '../state/world.ts';

// Each step takes a save of one format version to the next. It passes on any field that it does not know, for the schema to judge.

/** In version 2, the driver that a machine came with had its id plus this. */
const DRIVER_OFFSET = 1_000_000;

const pointSchema = z.tuple([z.int(), z.int(), z.int()]);

const version1 = z.looseObject({
  pieces: z.array(z.looseObject({ kind: z.unknown(), building: z.unknown() })),
  agents: z.array(
    z.looseObject({
      id: z.int(),
      kind: z.string(),
      at: pointSchema,
      trip: z.looseObject({}).nullable(),
    }),
  ),
  ramps: z.array(z.looseObject({})),
  foreman: z.looseObject({}),
  options: z.looseObject({}),
  terrain: z.looseObject({}),
  ledger: z.looseObject({}),
  buildings: z.array(z.looseObject({ id: z.unknown(), blueprint: z.unknown(), rot: z.unknown() })),
});

const NAMES_IN_VERSION_1 = new Map<unknown, string>([
  ['crusher', 'Crusher'],
  ['dump', 'Waste dump'],
  ['hut', 'Crew hut'],
]);

/** Version 1 had only prefabs, one kind of stairs, and in the hut a door with no front. */
function addDecks(save: z.infer<typeof version1>): object {
  const buildings = new Map(save.buildings.map((building) => [building.id, building]));
  const pieces = save.pieces.map((piece) => {
    const building = buildings.get(piece.building);
    const door = piece.kind === 'door' && { style: 'swing', rot: (270 + Number(building?.rot ?? 0)) % 360 };
    const name = NAMES_IN_VERSION_1.get(building?.blueprint);
    return {
      ...piece,
      ...door,
      ...(piece.kind === 'stairs' && { style: 'stairs' }),
      ...(name && { of: name }),
    };
  });
  return { pieces, hull: null, blueprints: [] };
}

/** Version 1 had no traffic and no shifts, and its machines drove themselves. */
function addCrew({ agents, ramps, foreman, ledger }: z.infer<typeof version1>, content: Content): object {
  const isMachine = ({ kind }: { kind: string }): boolean =>
    Object.hasOwn(content.crew, kind) && content.crew[kind].body !== 'walker';
  const crew = agents.map((agent) => ({
    ...agent,
    trip: agent.trip && { ...agent.trip, rank: 0, lane: 0, passing: 0, reserved: 0, ticket: 0 },
    ...{ waited: 0, pausedTo: 0, stranded: 0, pace: 100, tiedTo: null },
    person: isMachine(agent) ? null : newPerson(content, 0),
  }));
  return {
    agents: [
      ...crew,
      ...agents.filter(isMachine).map((machine) => newDriver(content, machine.id + DRIVER_OFFSET, machine)),
    ],
    ramps: ramps.map((ramp) => ({ ...ramp, queued: 0 })),
    zones: [],
    foreman: { ...foreman, baffled: 0 },
    ledger: { ...ledger, spent: 0, tows: 0, cycle: { loads: 0, load: 0, haul: 0, queue: 0, dump: 0 } },
  };
}

/** Version 1 had no levels and no running costs. */
function addBrief({ options, terrain }: z.infer<typeof version1>): object {
  return {
    options: { ...options, mode: 'play', economy: false, career: false },
    campaign: null,
    books: emptyBooks(),
    brief: emptyBrief(),
    outcome: 'playing',
    tuning: {},
    terrain: { ...terrain, ore: 'seeded', paint: [] },
  };
}

function fromVersion1(json: unknown, content: Content): unknown {
  const save = version1.parse(json, FIRST_FAULT);
  return { ...save, ...addDecks(save), ...addCrew(save, content), ...addBrief(save) };
}

const version2 = z.looseObject({
  ramps: z.array(z.looseObject({ work: z.looseObject({}).nullable() })),
  agents: z.array(z.looseObject({ id: z.int(), person: z.looseObject({}).nullable() })),
});

/** Version 2 did not keep how a level ended, which rows of a ramp its work had skipped, or which machine a driver came with. */
function fromVersion2(json: unknown): unknown {
  const save = version2.parse(json, FIRST_FAULT);
  const ramps = save.ramps.map((ramp) => ({ ...ramp, work: ramp.work && { ...ramp.work, skipped: 0 } }));
  const agents = save.agents.map((agent) => ({
    ...agent,
    person: agent.person && {
      ...agent.person,
      cameWith: agent.id > DRIVER_OFFSET ? agent.id - DRIVER_OFFSET : null,
    },
  }));
  return { ...save, ramps, agents, nextDriverId: FIRST_DRIVER_ID, ending: null };
}

const version3 = z.looseObject({
  agents: z.array(z.looseObject({ trip: z.looseObject({ ahead: z.array(pointSchema) }).nullable() })),
});

/** Version 3 had no metering and no log of the flow, and its routes were lists of points. */
function fromVersion3(json: unknown): unknown {
  const save = version3.parse(json, FIRST_FAULT);
  const agents = save.agents.map((agent) => ({
    ...agent,
    trip: agent.trip && { ...agent.trip, ahead: agent.trip.ahead.map(toWaypoint) },
    ...{ restsTo: 0, bookings: [], heldBy: null },
  }));
  return { ...save, agents, hauls: emptyHauls(), flow: [] };
}

const version4 = z.looseObject({
  options: z.looseObject({}),
  ledger: z.looseObject({}),
  books: z.looseObject({}),
});

/** Version 4 had only the simple mining rules, and no plant. */
function fromVersion4(json: unknown): unknown {
  const save = version4.parse(json, FIRST_FAULT);
  return {
    ...save,
    options: { ...save.options, mining: 'simple' },
    ledger: { ...save.ledger, stacked: 0 },
    books: { ...save.books, power: 0 },
    ...{ pits: [], tips: [], walls: soundWalls(), stocks: {} },
  };
}

const version5 = z.looseObject({
  step: z.int(),
  cash: z.int(),
  options: z.looseObject({ career: z.unknown() }),
  brief: z.looseObject({ contracts: z.array(z.looseObject({ tonnes: z.int(), due: z.int() })).optional() }),
  books: z.looseObject({ delivered: z.array(z.int()) }),
});

/** In version 5 a career had no quota and no bank, and was given one contract at a time, with no advance or penalty. */
function addCareer({ step, cash, options, brief, books }: z.infer<typeof version5>): object {
  if (options.career !== true) return { career: emptyCareer() };
  const began = Math.floor(step / STEPS_PER_TICK);
  const deals = (brief.contracts ?? []).map((contract, n) => {
    const kilograms = books.delivered[n] ?? 0;
    const unfilled = began < contract.due ? 'open' : 'missed';
    return {
      ...{ kind: 'tonnes', ticks: contract.due, lots: 1, grade: 0, reward: 0, advance: 0, penalty: 0 },
      ...contract,
      ...{ inHand: 0, kilograms, worth: 0, state: kilograms >= 1000 * contract.tonnes ? 'filled' : unfilled },
    };
  });
  return {
    career: { ...emptyCareer(), endless: true, began, deals, isSpared: cash < 0 },
    brief: { ...brief, contracts: [] },
    books: { ...books, delivered: [] },
  };
}

/** Version 5 had no level events or hidden ore, and carried no content. */
function fromVersion5(json: unknown): unknown {
  return {
    ...(json as object),
    ...addCareer(version5.parse(json, FIRST_FAULT)),
    story: emptyStory(),
    content: {},
    prospect: emptyProspect(),
  };
}

const STEPS: readonly ((json: unknown, content: Content) => unknown)[] = [
  fromVersion1,
  fromVersion2,
  fromVersion3,
  fromVersion4,
  fromVersion5,
];

export const SAVE_VERSION = STEPS.length + 1;

/** Throws a `ZodError` if the save lacks what a step needs. */
export function migrate(json: unknown, version: number, content: Content): unknown {
  return STEPS.slice(version - 1).reduce((save, step) => step(save, content), json);
}
