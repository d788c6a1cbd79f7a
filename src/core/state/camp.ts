import { z } from 'zod';
import { art, colour, half, money, offer, positive, tunable } from './content-fields.ts';

// The content of a camp: the rules of the crew's life, and furniture.

export const lifeSchema = z.strictObject({
  dayTicks: z.int().min(20).max(100_000).multipleOf(2).meta({ title: 'Length of a day', tunable: 's' }),
  shiftTicks: z.int().min(10).max(100_000).meta({ title: 'Length of a shift', tunable: 's' }),
  /** Ticks awake that a tick in bed makes up for. */
  restRate: z.int().positive(),
  /** Per cent of pace lost by someone who has been up for two shifts. */
  tiredLoss: tunable('Pace lost when worn out', 0, 50, '%'),
  serveSeconds: positive,
  eatSeconds: positive,
  /** Out of 100. Only being stuck takes it under `floor`. `pace` is per cent for each point over or under `start`. */
  morale: z.strictObject({
    start: z.int(),
    floor: z.int(),
    meal: z.int(),
    sleep: z.int(),
    hunger: z.int(),
    stuck: z.int(),
    pace: positive,
  }),
});

export const objectSchema = z.strictObject({
  ...offer,
  /** Without one, it comes only as part of a prefab. */
  price: money('price').optional(),
  height: half.min(0).max(30),
  art,
  /** With no picture, its mask is drawn in this. */
  colour: colour.optional(),
  /** Rows of 0.5 m sub-cells, north first; `#` is filled. */
  mask: z
    .array(z.string().regex(/^[#.]{1,64}$/))
    .min(1)
    .max(64)
    .refine((rows) => rows.every(({ length }) => length === rows[0].length), 'expected rows of one length'),
  /** It never affects a route. One with no height lies under other things. */
  decoration: z.boolean().default(false),
  /** What people do with it. */
  use: z.enum(['seat', 'bed', 'bar', 'stove', 'table']).optional(),
  workplace: z.boolean().default(false),
});
