import { z } from 'zod';
import blueprints from '../../../assets/content/blueprints.json';
import crew from '../../../assets/content/crew.json';
import geology from '../../../assets/content/geology.json';
import objects from '../../../assets/content/objects.json';
import pieces from '../../../assets/content/pieces.json';
import plant from '../../../assets/content/plant.json';
import rules from '../../../assets/content/rules.json';
import { MAX_BODY_SIDE, MAX_CONVEYOR_POINTS, MAX_PLAN_SIDE, TOP_TIER } from '../base/limits.ts';
import { TURNS } from '../geometry/plane.ts';
import { lifeSchema, objectSchema } from './camp.ts';
import { careerRulesSchema } from './career.ts';
import {
  about,
  art,
  between,
  cellCost,
  colour,
  half,
  money,
  name,
  offer,
  share,
  tableOf,
  tunable,
  whole,
} from './content-fields.ts';
import { CONVEYORS, plantSchema } from './plant.ts';

// Content is in metres, seconds, degrees, cubic metres, tonnes and dollars.

/** A key of `rules.bodies`. */
export type BodyId = string;
export const MATERIALS = ['ore', 'waste'] as const;
export const FLIGHTS = ['stairs', 'ramp'] as const;
export const RAMP_WIDTHS = [3, 5, 7] as const;

const rulesSchema = z.strictObject({
  startingCash: z.int().min(0).max(1e12),
  /** What comes back from demolishing a building or selling a machine. */
  refundShare: tunable('Share of the price that selling or demolishing gives back', 0, 1, ''),
  bench: between(1, 20),
  landPricePerSquareMetre: money('Price of land', '$/m²'),
  cells: z.strictObject({
    costs: z.strictObject({
      walkable: cellCost('Travel on level ground'),
      ramp: cellCost('Travel on a slope'),
      drill_hole: cellCost('Travel over a drill hole'),
    }),
    rampMinRise: between(0.01, 10),
    faceDegrees: z.number().min(1).max(30),
  }),
  bodies: tableOf(
    z.strictObject({
      name,
      /** It decides the licence, the rank and the picture. 0 for the walker. */
      tier: z.int().min(0).max(TOP_TIER),
      /** Metres a side of the ground that it takes up. */
      cells: whole(1, MAX_BODY_SIDE),
      width: between(0.2, 5),
      height: between(0.5, 20),
      degrees: tunable('steepest slope that it climbs', 1, 30, '°'),
      /** The step it takes on or off a deck. Without one, a body keeps to the terrain. */
      deckStep: between(0.01, 2).optional(),
    }),
    12,
  ),
  /** Whether a vehicle may zigzag up a slope that is too steep for it head-on. */
  weaving: z.boolean().meta({ title: 'Machines may zigzag up steep slopes', tunable: '' }),
  ramp: z.strictObject({
    defaultWidth: z.literal(RAMP_WIDTHS),
    pricePerMetrePerWidth: money('Price of a ramp', '$/m²'),
    maxLength: between(10, 1000),
    /** The steepest cut, as a share of the slope at which a face begins. */
    cutSlopeShare: share,
    floorSnapReach: between(0.1, 20),
    minPitDrop: between(0.1, 50),
    maxPitSpan: between(8, 1024),
    /** Between a spiral and the rim of its pit. */
    spiralGap: whole(0, 32),
    /** The price of regrading or backfilling, as a share of that of digging. */
    reworkShare: tunable("Share of a ramp's price that regrading or backfilling costs", 0, 1, ''),
  }),
  foreman: z.strictObject({
    everyTicks: whole(10, 1e6),
    /** Stranded jobs this near each other are one floor, and a floor needs `minJobs` of them. */
    clusterGap: whole(1, 16),
    minJobs: whole(1, 1e6),
    /** A planned road's grade is at most this share of the tier's limit. */
    gradeMargin: share,
    reservePerHead: money('Cash that the foreman keeps for each of the crew'),
    /** How long someone is stranded before being towed, and rubble that no road can reach before it is given up. */
    towTicks: whole(1, 1e6),
    abandonTicks: whole(1, 1e6),
  }),
  towPrice: money('Price of a tow'),
  economy: z.strictObject({
    /** A driver's extra wage for each licence past the first. */
    licenceWage: tunable('Extra wage for each higher licence', 0, 1e6, '$/min'),
    /** The rise over run at which climbing doubles the fuel of a metre. It goes up with the square of the slope. */
    doublingSlope: tunable(
      'Slope at which a machine burns twice the fuel',
      0.01,
      10,
      'm up for each m along',
    ),
    /** Waste thicker than this, as it lay in the ground, is hauled off before the ore that is broken with it. */
    overburden: tunable('Thickest waste that is dug together with the ore under it', 0, 100, 'm'),
    /** The debt past which a level is lost. */
    overdraft: money('Debt at which a level is lost'),
  }),
  career: careerRulesSchema,
  /** The lattice that openings are judged on, and how near a reachable node must be to cover a piece of floor. */
  checks: z.strictObject({ cell: between(0.01, 4), cellHeight: between(0.005, 4), tolerance: between(0, 4) }),
  /** For tiers 2 and 3. */
  licencePrices: z.tuple([money('Price of a tier 2 licence'), money('Price of a tier 3 licence')]),
  life: lifeSchema,
  blast: z.strictObject({
    spacing: whole(1, 48),
    pricePerHole: money('Price of a drill hole'),
    maxSide: whole(4, 128),
    maxDepth: between(1, 100),
    clearance: whole(1, 32),
    warningSeconds: whole(0, 600),
  }),
  walls: z.strictObject({
    face: tunable('Highest face that stands in any rock', 6, 100, 'm'),
    /** From the first crack to the slip, and for how much of that time the ground under it is closed. */
    slipSeconds: tunable('Time from a crack to the slip', 1, 10_000, 's'),
    clearSeconds: whole(1, 10_000),
    boltDegrees: tunable('How much steeper a bolted wall stands', 0, 45, '°'),
    boltPrice: money('Price of bolting', '$/m²'),
  }),
  pit: z.strictObject({
    /** The grade of a pit's or a tip's road, as a share of its tier's limit. The inside of a bend is steeper. */
    gradeShare: z.number().min(0.2).max(0.9),
    shotSide: whole(6, 48).meta({ title: "Side of each of a pit's blasts", tunable: 'm' }),
  }),
  tip: z.strictObject({ lift: z.number().min(2).max(10), price: money('Price of a waste tip', '$/m²') }),
  core: z.strictObject({
    price: money('Price of a core', '$/m'),
    /** Metres, unless the player says otherwise. */
    depth: whole(1, 100),
    reach: tunable('Distance around a core within which it shows the rock', 1, 40, 'm'),
    slowness: tunable('Time that a metre of core takes', 0.1, 100, "times a blast hole's"),
  }),
  pad: z.strictObject({ maxCut: between(0.1, 50), blend: whole(1, 16), blendRise: between(0.01, 5) }),
  rally: z.strictObject({ flatRadius: whole(1, 24), maxSpread: between(0.01, 100) }),
  standardCrew: z.array(z.string()).max(200),
});

const crewKindSchema = z.strictObject({
  name,
  /** A feature's jobs say what each role does. */
  role: z.string(),
  body: z.string(),
  art,
  speed: tunable('speed', 0.5, 10, 'm/s'),
  price: money('price'),
  /** A second's work: holes charged, metres drilled, or cubic metres dug or tipped. */
  rate: tunable('work rate', 0.05, 200, 'a second'),
  /** Only a person has one. */
  wage: tunable('wage', 0, 1e6, '$/min').optional(),
  /** What a machine burns when it is empty and on the level. A full load doubles it. */
  fuel: tunable('fuel cost', 0, 1e6, '$/100 m').optional(),
  /** Loose cubic metres. */
  capacity: tunable('load', 0, 1000, 'm³').default(0),
  /** The machine of the next tier. */
  upgrade: z.string().optional(),
  /** Seconds of building work done in a second. */
  building: z.number().min(0).max(100).default(0),
});

const rockSchema = z.strictObject({
  name,
  colour,
  density: between(0.1, 25),
  /** Loose volume over volume in the ground. */
  swell: between(1, 5),
  /** The steepest lean of a high wall of it. */
  angle: tunable('steepest high wall', 25, 85, '°').default(55),
  /** Dollars a tonne. Rock with a price is ore. */
  price: tunable('selling price', 0, 1e6, '$/t'),
  /** The ore of which it is a leaner or a richer grade. */
  gradeOf: z.string().optional(),
  /** Whether it comes only out of a machine, and never lies in the ground. */
  milled: z.boolean().default(false),
});

const geologySchema = z.strictObject({
  rocks: tableOf(rockSchema, 64),
  topsoil: z.strictObject({ rock: z.string(), depth: between(0.01, 100) }),
  /** The rock of pads and embankments. */
  fill: z.string(),
  strata: z.strictObject({ thickness: between(0.5, 1000), rocks: z.array(z.string()).min(1).max(64) }),
  /** Belts of depth, shallowest first. Each square of `spacing` holds a body with this `chance`; in graded ground, with a `core` and a `fringe` of other rocks. */
  ores: z
    .array(
      z.strictObject({
        rock: z.string(),
        from: between(0.1, 1000),
        to: between(0.1, 1000),
        spacing: between(4, 10_000),
        chance: share,
        core: z.string().optional(),
        fringe: z.string().optional(),
      }),
    )
    .min(1)
    .max(16),
});

const piecesSchema = z.strictObject({
  /** Priced by the square metre, in the order of their tiles in the art. */
  finishes: tableOf(z.strictObject({ ...offer, price: money('price as a floor', '$/m²'), colour }), 32),
  /** For a square metre of its face. */
  wallPrice: money('Wall: price', '$/m²'),
  /** `swing` is the depth kept clear in front of the door and behind it. */
  doors: tableOf(z.strictObject({ ...offer, swing: z.tuple([half.min(0).max(4), half.min(0).max(4)]) }), 32),
  /** Priced by the square metre in plan. `run` is for a metre of rise, and `cost` is that of walking a metre. */
  flights: z.record(
    z.enum(FLIGHTS),
    z.strictObject({
      ...offer,
      price: money('price', '$/m²'),
      run: whole(1, 20),
      cost: cellCost('walking on it'),
    }),
  ),
  lifts: tableOf(
    z.strictObject({
      ...offer,
      perMetre: money('price of its shaft', '$/m'),
      capacity: z.int().min(1).max(9),
      speed: tunable('speed', 0.1, 10, 'm/s'),
    }),
    32,
  ),
  /** What a route pays for a metre inside a shaft, and for a second of the ride. */
  liftCost: z.strictObject({
    boarding: cellCost('Walking into a lift'),
    perSecond: between(0.1, 100),
  }),
  /** How much of a piece's price a second of building work puts up. */
  dollarsPerSecond: tunable('Worth of what is built in a second of work', 1, 1e6, '$'),
  /** The price of moving something built, as a share of its own. */
  moveShare: share,
  /** For this long, undoing something that has been built gives back all of its price. */
  undoSeconds: whole(0, 1e6),
});

const turn = z.literal(TURNS);
const metres = z.number().min(-20_000).max(20_000);
const boxed = { box: z.tuple([half, half, half, half]), z: half };
/** A piece as a blueprint or a level has it, in metres. */
export const partSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('floor'), ...boxed, finish: z.string().default('concrete') }),
  z.strictObject({ kind: z.literal('wall'), ...boxed, height: half.positive() }),
  z.strictObject({
    kind: z.literal('door'),
    ...boxed,
    rot: turn,
    style: z.string().default('swing'),
    locked: z.boolean().optional(),
  }),
  z.strictObject({
    kind: z.literal('stairs'),
    ...boxed,
    rise: half.positive(),
    rot: turn,
    style: z.enum(FLIGHTS).default('stairs'),
  }),
  z.strictObject({ kind: z.literal('lift'), ...boxed, rise: half.positive(), style: z.string() }),
  z.strictObject({
    kind: z.literal('object'),
    object: z.string(),
    at: z.tuple([half, half]),
    z: half,
    rot: turn.default(0),
  }),
  z.strictObject({
    kind: z.literal('machine'),
    machine: z.string(),
    at: z.tuple([half, half]),
    z: half,
    rot: turn.default(0),
    setting: z.string().optional(),
  }),
  z.strictObject({
    kind: z.literal('conveyor'),
    style: z.enum(CONVEYORS).default('belt'),
    /** From its tail to its head. */
    path: z
      .array(z.tuple([metres, metres, metres]))
      .min(2)
      .max(MAX_CONVEYOR_POINTS),
  }),
]);
const blueprintSide = half.positive().max(MAX_PLAN_SIDE);
const inBlueprint = between(-MAX_PLAN_SIDE, MAX_PLAN_SIDE);
const blueprintSchema = z.strictObject({
  name,
  about,
  /** With a price of its own it is a prefab: delivered whole, and never taken apart. */
  price: money('price').optional(),
  size: z.tuple([blueprintSide, blueprintSide]),
  takes: z.enum(MATERIALS).optional(),
  /** The most that it takes under the full mining rules. */
  rate: tunable('throughput', 6, 60_000, 't/min').optional(),
  /** What it does, if a feature has a behaviour of that name. */
  behaviour: z.string().optional(),
  seats: z
    .array(z.tuple([inBlueprint, inBlueprint, inBlueprint.multipleOf(0.5)]))
    .max(200)
    .default([]),
  pieces: z.array(partSchema).min(1).max(2000),
});

export const contentSchema = z.strictObject({
  rules: rulesSchema,
  crew: tableOf(crewKindSchema, 100),
  geology: geologySchema,
  pieces: piecesSchema,
  objects: tableOf(objectSchema, 500),
  plant: plantSchema,
  blueprints: tableOf(blueprintSchema, 200),
});

export type Content = z.infer<typeof contentSchema>;
export type Rules = Content['rules'];
export type Geology = Content['geology'];
export type CrewKind = z.infer<typeof crewKindSchema>;
export type Blueprint = z.infer<typeof blueprintSchema>;
export type Material = (typeof MATERIALS)[number];

export type Part = z.infer<typeof partSchema>;

/** By the name of its file. */
export const SHIPPED = { rules, crew, geology, pieces, objects, plant, blueprints };

export const SHIPPED_CONTENT: Content = contentSchema.parse(SHIPPED);
