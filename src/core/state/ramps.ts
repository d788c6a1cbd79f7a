import { z } from 'zod';
import { MAX_CURVE } from '../base/limits.ts';
import { RAMP_WIDTHS } from './content.ts';
import { cellSchema, countSchema as count, heightSchema, idSchema, offsetSchema } from './measures.ts';

/** A centreline from the top down, as points a metre apart. */
const curveSchema = z
  .array(z.tuple([offsetSchema, offsetSchema, heightSchema]).readonly())
  .min(2)
  .max(MAX_CURVE + 1);

export const rampShapeSchema = z.strictObject({
  /** The centreline, top first. It stops short of the last cell. Of a curved road, only its two ends. */
  path: z.array(cellSchema).min(2),
  width: z.literal(RAMP_WIDTHS),
  top: heightSchema,
  /** The floor line falls this far over `run` metres, and is level after that. A curved road has its level stretches on the way. */
  drop: heightSchema,
  run: z.number().positive(),
  curve: curveSchema.optional(),
});

const rampWorkSchema = z.strictObject({
  kind: z.enum(['dig', 'widen', 'regrade', 'backfill']),
  /** The road that is being worked towards, and how many of its rows. */
  shape: rampShapeSchema,
  rows: count,
  /** The rows that needed nothing when it was ordered, and those with the rest that have been done since. */
  skipped: count,
  done: count,
  rowPrice: count,
  /** Rows at the top that are new road, and cost the full price. */
  newRows: count,
  /** The next row is ready to go, once those whom it would strand have left. */
  waiting: z.boolean(),
  /** Dollars that have been paid for blasting which is still to be done. */
  blasting: count.optional(),
  /** Set while a shot is marked for the next rows: how many, and the height of each of its cells, keyed by `x,y`. */
  shot: z.strictObject({ rows: count.min(1), before: z.record(z.string(), heightSchema) }).optional(),
  /** Rows at the foot that needed nothing when it was ordered. */
  spared: count.optional(),
});

export const rampSchema = z.strictObject({
  id: idSchema,
  shape: rampShapeSchema,
  /** Metres of road from the top: fewer than the shape has, if digging was stopped. */
  rows: count,
  /** The height of each cell before it was first worked, keyed by `x,y`. */
  before: z.record(z.string(), heightSchema),
  /** The only way in which it may be travelled when it is not being worked on, if there is one. */
  oneWay: z.enum(['up', 'down']).nullable(),
  work: rampWorkSchema
    .refine(
      ({ rows, done, shot, spared }) =>
        (!shot && !spared) || done + (shot?.rows ?? 1) + (spared ?? 0) <= rows,
      'it goes past the foot of the ramp',
    )
    .nullable(),
  /** Steps that machines have spent waiting for it or on it. */
  queued: count,
});
