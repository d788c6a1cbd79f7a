import { z } from 'zod';
import {
  MAX_BENCHES,
  MAX_BOLTS,
  MAX_CREST_CORNERS,
  MAX_PLAN_SIDE,
  MAX_PLANS,
  MAX_SITE,
} from '../base/limits.ts';
import type { BodyId } from './content.ts';
import { cellRectSchema, cellSchema, countSchema as count, heightSchema, idSchema } from './measures.ts';
import { rampShapeSchema } from './ramps.ts';

// What the full mining rules add to a world: walls that slip, pit plans and tips.

export const MINING = ['simple', 'full'] as const;
/** A pit is `hauling` from its last blast until its rubble is out. */
export const PIT_STATES = ['mining', 'paused', 'hauling', 'done'] as const;
/** The body of a machine, as what a road is made for. */
export type Tier = BodyId;

/** A stretch of wall that is going to slip. */
const crackSchema = z.strictObject({
  id: idSchema,
  /** Around the cells that will give way. */
  rect: cellRectSchema,
  /** The step on which it slips, if everyone is clear. */
  due: count,
  /** Around all the ground that will change; null until that ground is being cleared. */
  zone: cellRectSchema.nullable(),
  /** Set if the level has made it, and not a wall that is too steep. */
  given: z.literal(true).optional(),
});

export const wallsSchema = z.strictObject({
  /** The low corners of the chunks that have been cut or filled since the walls were last checked. */
  changed: z.array(cellSchema),
  cracks: z.array(crackSchema),
  /** Ground that has been bolted. No two of them overlap. */
  bolts: z.array(cellRectSchema).max(MAX_BOLTS),
  slips: count,
});

/** The heights to which the cells of a rect are to be brought, packed a row at a time. */
const surfaceSchema = z.strictObject({
  rect: cellRectSchema,
  rows: z.array(z.string()).max(MAX_PLAN_SIDE),
});

const metres = z.number().min(-MAX_SITE).max(MAX_SITE);
const levels = z.array(heightSchema).min(1).max(MAX_BENCHES);

const pitSchema = z.strictObject({
  id: idSchema,
  /** The corners of its outline, in metres. */
  crest: z
    .array(z.tuple([metres, metres]).readonly())
    .min(3)
    .max(MAX_CREST_CORNERS),
  tier: z.string(),
  /** The level from which its depth is counted. */
  datum: heightSchema,
  /** The floor of each bench, from the top down. */
  levels,
  surface: surfaceSchema,
  /** The whole of its haul road, and the id of the ramp that is the part of it which is open. */
  road: rampShapeSchema,
  ramp: idSchema,
  state: z.enum(PIT_STATES),
  /** Set if it is done because it was cancelled. A pushback takes it up again. */
  stopped: z.literal(true).optional(),
  /** Whether the crew works here before anywhere else. */
  urgent: z.boolean(),
  /** The litres that there were to break when it was ordered, and the dollars that were paid for them. */
  litres: count,
  paid: count,
});

const tipSchema = z.strictObject({
  id: idSchema,
  /** The top of each lift, from the lowest. The first is the level of the road's foot. */
  levels,
  surface: surfaceSchema,
  /** From its foot up; null if the tip only fills a hollow. */
  road: rampShapeSchema.nullable(),
  ramp: idSchema,
  /** Where haulers come on to it. */
  entry: cellSchema,
  /** Litres that have been tipped here. */
  received: count,
  /** The step until which it waits for those whom its next load would shut in. */
  clearingTo: count,
  /** Dollars. */
  paid: count,
});

export const pitsSchema = z.array(pitSchema).max(MAX_PLANS);
export const tipsSchema = z.array(tipSchema).max(MAX_PLANS);

export type Walls = z.infer<typeof wallsSchema>;
export type Crack = z.infer<typeof crackSchema>;
export type Surface = z.infer<typeof surfaceSchema>;
export type Pit = z.infer<typeof pitSchema>;
export type Tip = z.infer<typeof tipSchema>;

export function soundWalls(): Walls {
  return { changed: [], cracks: [], bolts: [], slips: 0 };
}
