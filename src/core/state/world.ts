import { z } from 'zod';
import { findSorted } from '../base/choosing.ts';
import { idIn } from '../base/ids.ts';
import {
  MAX_AGENTS,
  MAX_BLUEPRINTS,
  MAX_CONVEYOR_POINTS,
  MAX_HULL_CORNERS,
  MAX_NAME,
  MAX_PIECES,
  MAX_SITE,
  MAX_ZONES,
  TOP_TIER,
} from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { TURNS } from '../geometry/plane.ts';
import { booksSchema, emptyBooks, ledgerSchemaOf, rockSchemaOf, sampleSchema } from './books.ts';
import { briefSchemaOf, emptyBrief } from './brief.ts';
import { careerSchema, emptyCareer } from './career.ts';
import { carriedSchema } from './carried.ts';
import { type Content, FLIGHTS } from './content.ts';
import { bookingSchema, emptyHauls, flowLogSchema, haulsSchema } from './flow.ts';
import {
  cellLevelSchema,
  cellRectSchema,
  cellSchema,
  countSchema as count,
  heightSchema as height,
  idSchema,
  offsetSchema,
} from './measures.ts';
import { MINING, pitsSchema, soundWalls, tipsSchema, wallsSchema } from './mining.ts';
import { CONVEYORS } from './plant.ts';
import { emptyProspect, prospectSchema } from './prospect.ts';
import { rampSchema } from './ramps.ts';
import { stockSchemaOf } from './stock.ts';
import { emptyStory, storySchema } from './story.ts';
import { copyOfTerrain, type Terrain } from './terrain.ts';

// The world is plain data. Plan positions are metres; heights and points are millimetres; rock is
// litres as it lay in the ground, so that one millimetre of one column is one litre.

/** Drivers who come with a machine are numbered on from here, so that they use up none of the short ids that scripts name. */
export const FIRST_DRIVER_ID = 2_000_001;
/** The steps that it takes to climb into a berth, which is a cab or a bed. A `climb` of this many is right inside. */
export const BERTHED = 10;
/** In `edit` time stands still and orders are free. In `trial` only test movers move. `campaign` is play with no editing. */
const MODES = ['play', 'campaign', 'edit', 'trial'] as const;
export const SHIFTS = ['early', 'late'] as const;
export const ZONE_KINDS = ['high', 'low', 'keep_out', 'no_machines'] as const;

const id = idSchema;
const half = z.number().min(-MAX_SITE).max(MAX_SITE).multipleOf(0.5);
const halfRect = z.strictObject({ x0: half, y0: half, x1: half, y1: half });
const point = z.tuple([z.int(), z.int(), z.int()]).readonly();
const turn = z.literal(TURNS);

export const benchSchema = z.int().min(-4000).max(4000);
/** A rock that can lie in the ground. */
export const paintSchemaOf = ({ geology }: Content) =>
  idIn(Object.fromEntries(Object.entries(geology.rocks).filter(([, { milled }]) => !milled)));
export const tuningSchema = z.record(z.string().max(100), z.union([z.number(), z.boolean()]));

const name = z.string().min(1).max(MAX_NAME);
const placed = {
  /** The id that it was placed under, which all the pieces of one order share. */
  building: id,
  /** Walls and doors have a rect with no width: the edge they stand on. */
  rect: halfRect,
  z: height,
  /** The name of the blueprint that it came from. */
  of: name.optional(),
  /** Steps of labour left. Until it has none, it holds its place but is not there to walk on or into. */
  work: z.number().nonnegative().optional(),
  /** Set while that labour is to put it up again after a move. */
  moved: z.literal(true).optional(),
};
export const pieceSchemaOf = (content: Content) =>
  z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('floor'), ...placed, finish: idIn(content.pieces.finishes) }),
    z.strictObject({ kind: z.literal('wall'), ...placed, height }),
    /** `rot` is the heading of its front, to which it opens. */
    z.strictObject({
      kind: z.literal('door'),
      ...placed,
      locked: z.boolean(),
      rot: turn,
      style: idIn(content.pieces.doors),
    }),
    /** `rot` is the heading in which the flight rises. */
    z.strictObject({ kind: z.literal('stairs'), ...placed, rise: height, rot: turn, style: z.enum(FLIGHTS) }),
    z.strictObject({
      kind: z.literal('lift'),
      ...placed,
      rise: height,
      style: idIn(content.pieces.lifts),
      /** Heights above `z`: the stop that it last left, where it is, and the stop that it is bound for. */
      car: z.strictObject({ from: count, at: count, to: count }),
    }),
    z.strictObject({ kind: z.literal('object'), ...placed, object: idIn(content.objects), rot: turn }),
    /** `setting` is what a screen sorts out, or whether a bin blends. */
    z.strictObject({
      kind: z.literal('machine'),
      ...placed,
      machine: idIn(content.plant.machines),
      rot: turn,
      setting: name.optional(),
    }),
    /** `path` is its underside from tail to head, measured from the low corner of its rect at `z`. */
    z.strictObject({
      kind: z.literal('conveyor'),
      ...placed,
      style: z.enum(CONVEYORS),
      path: z.array(point).min(2).max(MAX_CONVEYOR_POINTS),
    }),
  ]);
const piecesOf = (content: Content) => z.array(pieceSchemaOf(content)).max(MAX_PIECES);

/** A prefab. What is built from other pieces needs no record but theirs. */
const buildingSchemaOf = (content: Content) =>
  z.strictObject({
    id,
    blueprint: idIn(content.blueprints),
    rect: halfRect,
    z: height,
    rot: turn,
    /** All the rock that was tipped here. */
    received: rockSchemaOf(content),
    /** If it has a rate: the step until which it is working through what it has been given. */
    busyTo: count.optional(),
  });

export const holeSchema = z.strictObject({
  at: cellSchema,
  state: z.enum(['planned', 'drilled', 'charged']),
});

const patternSchema = z.strictObject({
  id,
  rect: cellRectSchema,
  floor: height,
  holes: z.array(holeSchema),
  /** `armed` fires once every hole is charged; `clearing` is the warning before it does; `held` was called off. */
  state: z.enum(['open', 'armed', 'clearing', 'held']),
  /** Steps left of the warning. For a shot, also of the time that it waits for its zone to clear, or before it is tried again. */
  fuse: count,
  /** Set if the crew marked it for a pit or a ramp, which then says when it fires: the id of that, and the cells that it breaks, of which the first `paved` become road. */
  shot: z.strictObject({ owner: id, cells: z.array(cellLevelSchema), paved: count }).optional(),
});

const zoneSchema = z.strictObject({ id, kind: z.enum(ZONE_KINDS), rect: cellRectSchema });

/** By kind: what a task holds. Each feature adds its own kinds to this, beside the job that does them. */
export interface Tasks {
  evacuate: object;
  park: object;
  /** These two are declared here, and not by their features, since the roster looks agents up by the machine that they drive or serve. */
  drive: { machine: number };
  collect: { digger: number };
}

export type TaskOf<K extends keyof Tasks> = { [Each in K]: { kind: Each } & Tasks[Each] }[K];
export type Task = TaskOf<keyof Tasks>;

const tripSchema = z.strictObject({
  goal: point,
  /** The waypoints still ahead, the next one last. */
  ahead: z.array(z.int()),
  /** The step on which a requested route is delivered; null while the route in hand is good. */
  due: count.nullable(),
  /** Cost already spent on the way to the next node. */
  progress: count,
  /** The lower has right of way. It starts from the step on which the trip began, so the longest under way comes first. */
  rank: z.int(),
  /** The id of the ramp whose lock it holds: positive going down, negative going up, 0 for none. */
  lane: z.int(),
  /** The id of the person with whom they are changing places; 0 for none. */
  passing: count,
  /** How many of the nodes ahead are reserved for it. Where reservations cross, the lower `ticket` goes first. */
  reserved: count,
  ticket: count,
});

const personSchema = z.strictObject({
  /** The highest tier of machine that they may drive. */
  licence: z.int().min(0).max(TOP_TIER),
  shift: z.enum(SHIFTS),
  /** Ticks awake, less what sleep has made up for. */
  tired: count,
  morale: count.max(100),
  /** Under the full mining rules, the rating of the room in which they last slept. */
  slept: count.max(100).optional(),
  /** Whether they have eaten since their shift began. */
  fed: z.boolean(),
  /** The machine that they were hired with. While it is on the site, the two count as one agent. */
  cameWith: id.nullable(),
  /** The cab, or with no machine the bed, that they are in or climbing into or out of. */
  berth: z.strictObject({ machine: id.nullable(), centre: point, climb: count.max(BERTHED) }).nullable(),
});

const agentSchemaOf = (content: Content, task: z.ZodType<Task>) =>
  z.strictObject({
    id,
    kind: idIn(content.crew),
    /** The node it stands on, or last left. */
    at: point,
    task: task.nullable(),
    trip: tripSchema.nullable(),
    /** Steps spent on the piece of work in hand. */
    worked: count,
    load: rockSchemaOf(content),
    /** Attempts in a row that found no way back to the main ground. */
    failures: count,
    /** Steps since it last took a step of its own route. */
    waited: count,
    /** The step until which it stands by, as after making way for another. */
    pausedTo: count,
    /** The step until which its task needs no thought: it is waiting, or in the middle of a piece of work. */
    restsTo: count,
    /** Ticks for which it has been waiting for a tow. */
    stranded: count,
    /** How fast it works and travels, in per cent. A machine goes at its driver's pace. */
    pace: z.int().min(1).max(150),
    /** The only digger that a hauler serves. */
    tiedTo: id.nullable(),
    /** The ramps and the outlet that a digger's or a hauler's loads use, and the hauler's digger. */
    bookings: z.array(bookingSchema),
    /** The ramp, outlet or digger that had no room for it when it last looked for work. */
    heldBy: id.nullable(),
    /** Null for a machine. */
    person: personSchema.nullable(),
  });

/** `task` checks a task of any kind that the features have. */
export const worldSchemaOf = (content: Content, task: z.ZodType<Task>) =>
  z.strictObject({
    step: count,
    cash: z.int(),
    nextId: id,
    nextDriverId: z.int().min(FIRST_DRIVER_ID),
    options: z.strictObject({
      progression: z.boolean(),
      build: z.enum(['crew', 'instant']),
      mode: z.enum(MODES),
      /** Whether wages and fuel are paid. */
      economy: z.boolean(),
      /** Whether the rules of a career hold: its board, quotas, bank and ranks. */
      career: z.boolean(),
      /** Under `full` walls slip, deep cuts are blasted, and waste goes to tips. */
      mining: z.enum(MINING),
    }),
    /** In campaign play, the id of the level. */
    campaign: z.string().max(255).nullable(),
    brief: briefSchemaOf(content),
    outcome: z.enum(['playing', 'won', 'lost']),
    /** The figures of the moment at which it was won or lost, and why it was lost. Null also if that was before they were kept. */
    ending: sampleSchema.extend({ cause: z.string().max(1000).nullable() }).nullable(),
    content: carriedSchema,
    tuning: tuningSchema,
    rally: cellSchema,
    /** `note` is the last thing that the foreman said, and `baffled` the ticks for which no road could be planned. */
    foreman: z.strictObject({ on: z.boolean(), note: z.string(), baffled: count }),
    pieces: piecesOf(content),
    /** The outline to which every deck is cut, in millimetres. */
    hull: z
      .array(z.tuple([offsetSchema, offsetSchema]).readonly())
      .min(3)
      .max(MAX_HULL_CORNERS)
      .nullable(),
    /** The player's own, each with its low corner at the origin. */
    blueprints: z.array(z.strictObject({ name, pieces: piecesOf(content).min(1) })).max(MAX_BLUEPRINTS),
    buildings: z.array(buildingSchemaOf(content)),
    /** By the key of a machine or a conveyor. */
    stocks: z.record(z.string().max(200), stockSchemaOf(content)),
    patterns: z.array(patternSchema),
    ramps: z.array(rampSchema),
    pits: pitsSchema,
    tips: tipsSchema,
    walls: wallsSchema,
    zones: z.array(zoneSchema).max(MAX_ZONES),
    /** Keyed by `x,y`. Nobody is reminded of a pile that is `abandoned`. */
    rubble: z.record(
      z.string(),
      z.strictObject({ at: cellSchema, rock: rockSchemaOf(content), abandoned: z.literal(true).optional() }),
    ),
    agents: z.array(agentSchemaOf(content, task)).max(2 * MAX_AGENTS),
    ledger: ledgerSchemaOf(content),
    books: booksSchema,
    career: careerSchema,
    hauls: haulsSchema,
    flow: flowLogSchema,
    story: storySchema,
    prospect: prospectSchema,
  });

export type World = z.infer<ReturnType<typeof worldSchemaOf>> & { terrain: Terrain };
export type Piece = z.infer<ReturnType<typeof pieceSchemaOf>>;
export type PieceOf<K extends Piece['kind']> = Extract<Piece, { kind: K }>;
export type PlantPiece = PieceOf<'machine' | 'conveyor'>;
export type Building = z.infer<ReturnType<typeof buildingSchemaOf>>;
export type Hole = z.infer<typeof holeSchema>;
export type Pattern = z.infer<typeof patternSchema>;
export type Ramp = z.infer<typeof rampSchema>;
export type RampShape = Ramp['shape'];
export type RampWork = NonNullable<Ramp['work']>;
export type Person = z.infer<typeof personSchema>;
export type Zone = z.infer<typeof zoneSchema>;
export type Trip = z.infer<typeof tripSchema>;
export type Agent = z.infer<ReturnType<typeof agentSchemaOf>>;
export type Pile = World['rubble'][string];
/** Litres by rock id. */
export type Rock = Record<string, number>;

export function emptyWorld(terrain: Terrain, cash: number, options: World['options']): World {
  return {
    step: 0,
    cash,
    nextId: 1,
    nextDriverId: FIRST_DRIVER_ID,
    options,
    campaign: null,
    brief: emptyBrief(),
    outcome: 'playing',
    ending: null,
    content: {},
    tuning: {},
    rally: [0, 0],
    foreman: { on: true, note: '', baffled: 0 },
    terrain,
    pieces: [],
    hull: null,
    blueprints: [],
    buildings: [],
    stocks: {},
    patterns: [],
    ramps: [],
    pits: [],
    tips: [],
    walls: soundWalls(),
    zones: [],
    rubble: {},
    agents: [],
    ledger: {
      crushed: {},
      dumped: {},
      imported: 0,
      stacked: 0,
      earned: 0,
      spent: 0,
      tows: 0,
      cycle: { loads: 0, load: 0, haul: 0, queue: 0, dump: 0 },
    },
    books: emptyBooks(),
    career: emptyCareer(),
    hauls: emptyHauls(),
    flow: [],
    story: emptyStory(),
    prospect: emptyProspect(),
  };
}

export function enterCampaign(world: World, level: string): void {
  world.options.mode = 'campaign';
  world.campaign = level;
}

export function isFullMining({ options }: World): boolean {
  return options.mining === 'full';
}

/** Whether orders skip the labour. */
export function isInstant({ options }: World): boolean {
  return options.build === 'instant' || options.mode === 'edit';
}

export function copyOf({ terrain, ...rest }: World): World {
  return { ...JSON.parse(JSON.stringify(rest)), terrain: copyOfTerrain(terrain) };
}

export function byId<T extends { id: number }>(list: readonly T[], wanted: number): T | undefined {
  return findSorted(list, ({ id }) => id - wanted);
}

/** The same, but refuses if there is none. */
export function needById<T extends { id: number }>(list: readonly T[], wanted: number, noun: string): T {
  const found = byId(list, wanted);
  if (!found) throw new Refusal('not_found', `There is no ${noun} ${wanted}.`);
  return found;
}
