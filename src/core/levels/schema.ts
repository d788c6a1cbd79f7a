import { z } from 'zod';
import { idIn } from '../base/ids.ts';
import {
  MAX_AGENTS,
  MAX_BENCHES,
  MAX_BOLTS,
  MAX_CREST_CORNERS,
  MAX_CURVE,
  MAX_HEIGHT,
  MAX_HULL_CORNERS,
  MAX_NAME,
  MAX_PAINT,
  MAX_PATTERNS,
  MAX_PIECES,
  MAX_PILES,
  MAX_PLAN_SIDE,
  MAX_PLANS,
  MAX_RAMPS,
  MAX_SITE,
  MAX_ZONES,
} from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { TURNS } from '../geometry/plane.ts';
import { briefSchemaOf } from '../state/brief.ts';
import { carriedSchema } from '../state/carried.ts';
import type { Content } from '../state/content.ts';
import { partSchema, RAMP_WIDTHS } from '../state/content.ts';
import { cellSchema } from '../state/measures.ts';
import { MINING, PIT_STATES } from '../state/mining.ts';
import { MAX_CORES } from '../state/prospect.ts';
import { ORE_SOURCES, SOURCES } from '../state/terrain.ts';
import { benchSchema, holeSchema, paintSchemaOf, SHIFTS, tuningSchema, ZONE_KINDS } from '../state/world.ts';

// A level is how a game begins. It is in metres, holds no ids, and may leave out whatever is as usual.

export const LEVEL_FORMAT = 'switchback-level';
export const LEVEL_VERSION = 4;
/** In a link, what follows the address of the game. Nothing after a `#` is sent to any server. */
export const LINK_MARK = '#level=';

const metres = z.number().min(-MAX_SITE).max(MAX_SITE);
const height = z
  .number()
  .min(-2 * MAX_HEIGHT)
  .max(2 * MAX_HEIGHT);
const whole = metres.int();
/** West, north, east, south. */
const box = z.tuple([whole, whole, whole, whole]);
const rows = z.array(z.string()).max(MAX_SITE);

const curve = z
  .array(z.tuple([metres, metres, height]).readonly())
  .min(2)
  .max(MAX_CURVE + 1)
  .describe('The centreline from the top down, a point for each metre.');
const road = z.strictObject({ width: z.literal(RAMP_WIDTHS), curve });
/** What a pit plan and a tip both have. */
const plan = {
  levels: z.array(height).min(1).max(MAX_BENCHES),
  box,
  surface: z
    .array(z.string())
    .max(MAX_PLAN_SIDE)
    .describe('The finished heights of its box, as the game packs them.'),
  ramp: z
    .int()
    .nonnegative()
    .optional()
    .describe('The place in ramps, from 0, of the part of its road that is open.'),
};

const terrainSchemaOf = (content: Content) =>
  z.strictObject({
    box: box.describe('West, north, east and south, in metres.'),
    source: z.enum(SOURCES).default('flat'),
    seed: z.int().default(1),
    ore: z.enum(ORE_SOURCES).default('seeded'),
    lode: cellSchema.default([0, 0]),
    base: height.optional(),
    heights: rows.describe(
      'A row of cells a line, north first: metres, "x" for void or "." for unclaimed; "5*3" is three of 5. On generated ground they are over its hills.',
    ),
    dug: rows.optional(),
    fill: rows.optional(),
    surface: rows.optional(),
    paint: z
      .array(z.strictObject({ rock: paintSchemaOf(content), bench: benchSchema, box }))
      .max(MAX_PAINT)
      .default([]),
  });

export const levelSchemaOf = (content: Content) =>
  z.strictObject({
    $schema: z.string().optional(),
    format: z.literal(LEVEL_FORMAT),
    /** Later versions only added fields that may be left out, so an older level is read as it is. */
    version: z.literal([1, 2, 3, LEVEL_VERSION]),
    ...briefSchemaOf(content).shape,
    budget: z.int().min(0).max(1e12).optional(),
    progression: z.boolean().default(false),
    economy: z.boolean().default(false),
    foreman: z.boolean().default(true),
    build: z.enum(['crew', 'instant']).default('crew'),
    mining: z.enum(MINING).default('simple'),
    content: carriedSchema
      .optional()
      .describe('What differs from the shipped content: a table for each file of a content folder.'),
    hidden: z
      .boolean()
      .optional()
      .describe('Whether ore below the surface is unknown until a core or a face shows it.'),
    cores: z
      .array(z.strictObject({ at: cellSchema, bottom: height }))
      .max(MAX_CORES)
      .optional(),
    tuning: tuningSchema.default({}),
    flag: cellSchema.default([0, 0]),
    crew: z
      .array(
        z.strictObject({
          kind: idIn(content.crew),
          at: z.tuple([metres, metres, height.optional()]),
          /** A machine with no driver in it. */
          empty: z.literal(true).optional(),
          licence: z.int().min(1).max(3).optional(),
          shift: z.enum(SHIFTS).optional(),
          serves: z
            .tuple([metres, metres])
            .optional()
            .describe('The place of the digger that a hauler is tied to.'),
        }),
      )
      .max(MAX_AGENTS)
      .default([]),
    ramps: z
      .array(
        z.strictObject({
          path: z.array(cellSchema).min(2).max(200),
          width: z.literal(RAMP_WIDTHS),
          top: height,
          drop: height,
          run: z.number().positive(),
          curve: curve.optional(),
          rows: z.int().positive().optional(),
          oneWay: z.enum(['up', 'down']).optional(),
        }),
      )
      .max(MAX_RAMPS)
      .default([]),
    patterns: z
      .array(
        z.strictObject({
          box,
          floor: height,
          holes: z.array(holeSchema),
          armed: z.literal(true).optional(),
        }),
      )
      .max(MAX_PATTERNS)
      .optional(),
    pits: z
      .array(
        z.strictObject({
          crest: z
            .array(z.tuple([metres, metres]).readonly())
            .min(3)
            .max(MAX_CREST_CORNERS),
          tier: z.string(),
          datum: height,
          ...plan,
          road,
          state: z.enum(PIT_STATES).default('mining'),
          stopped: z.literal(true).optional(),
          urgent: z.literal(true).optional(),
        }),
      )
      .max(MAX_PLANS)
      .optional(),
    tips: z
      .array(z.strictObject({ entry: cellSchema, ...plan, road: road.optional() }))
      .max(MAX_PLANS)
      .optional(),
    bolts: z.array(box).max(MAX_BOLTS).optional(),
    zones: z
      .array(z.strictObject({ kind: z.enum(ZONE_KINDS), box }))
      .max(MAX_ZONES)
      .default([]),
    hull: z
      .array(z.tuple([metres, metres]))
      .min(3)
      .max(MAX_HULL_CORNERS)
      .optional(),
    structures: z
      .array(
        z.strictObject({
          name: z.string().min(1).max(MAX_NAME).optional(),
          prefab: idIn(content.blueprints).optional(),
          rot: z.literal(TURNS).optional(),
          pieces: z.array(partSchema).min(1).max(MAX_PIECES),
        }),
      )
      .max(MAX_PIECES)
      .default([]),
    /** `rock` is litres by rock. */
    rubble: z
      .array(
        z.strictObject({
          at: cellSchema,
          rock: z.record(idIn(content.geology.rocks), z.int().positive().max(1e9)),
        }),
      )
      .max(MAX_PILES)
      .default([]),
    terrain: terrainSchemaOf(content),
  });

export type Level = z.infer<ReturnType<typeof levelSchemaOf>>;

/** Something in a well-formed level that cannot be, with the path to it. */
export class LevelFault extends Refusal {
  readonly path: (string | number)[];

  constructor(path: (string | number)[], problem: string) {
    super('bad_level', problem);
    this.path = path;
  }
}
