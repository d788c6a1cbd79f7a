import { z } from 'zod';
import { art, between, colour, half, money, offer, tunable, whole } from './content-fields.ts';

// The content of a camp: the rules of the crew's life, and furniture.

/** What furniture can give to a room. */
export const COMFORTS = ['light', 'storage', 'seating', 'tables', 'cooking', 'decor'] as const;
export type Comfort = (typeof COMFORTS)[number];

const percent = z.int().min(0).max(100);
/** A figure for a rating of 0, and one for a rating of 100. */
const byRating = (value: z.ZodNumber): z.ZodTuple<[z.ZodNumber, z.ZodNumber], null> =>
  z.tuple([value, value]);

/** The points that one kind of room can earn. Its rating is the share of them that it has. */
const pointsSchema = z.strictObject({
  /** For being enclosed and roofed. */
  shelter: z.int().min(1).max(100),
  space: percent,
  comforts: z.partialRecord(z.enum(COMFORTS), percent),
});

/** What rooms do for the crew, under the full mining rules. */
const roomsSchema = z.strictObject({
  bunkroom: pointsSchema,
  canteen: pointsSchema,
  /** The people for whom a canteen is furnished, for each counter. */
  diners: whole(1, 1000),
  /** Square metres of free floor for each person that earn all the points for space. */
  ampleSpace: between(0.1, 1000),
  /** Per cent of a bunkroom's rating that goes for each bed over `beds`, and at most. */
  crowding: z.strictObject({ beds: whole(1, 10_000), loss: percent, most: percent }),
  /** Per cent of a bunkroom's rating that goes if people cook or work in it. */
  bustle: percent,
  /** Metres that noise carries, and the per cent of a rating that goes right beside it. */
  noise: z.strictObject({ plant: between(0.1, 256), blasting: between(0.1, 256), loss: percent }),
  /** In place of `restRate`: the ticks in bed that make up for 100 awake. */
  sleepShare: byRating(between(1, 100)),
  /** Per cent of pace gained on the day after sleeping in a room that rates 100. */
  restedPace: z.int().min(0).max(25),
  /** The morale that someone can have after a meal. */
  mealMorale: byRating(percent),
  /** Per cent of pace gained by a machine that a workshop services. */
  servicedPace: z.int().min(0).max(9),
});

export const lifeSchema = z.strictObject({
  dayTicks: z.int().min(20).max(100_000).multipleOf(2).meta({ title: 'Length of a day', tunable: 's' }),
  shiftTicks: z.int().min(10).max(100_000).meta({ title: 'Length of a shift', tunable: 's' }),
  /** Ticks awake that a tick in bed makes up for. */
  restRate: whole(1, 1000),
  /** Per cent of pace lost by someone who has been up for two shifts. */
  tiredLoss: tunable('Speed that a worn-out person loses', 0, 50, '%'),
  serveSeconds: between(0.1, 3600),
  eatSeconds: between(0.1, 3600),
  /** Out of 100. Only being stuck takes it under `floor`. `pace` is per cent for each point over or under `start`. */
  morale: z.strictObject({
    start: percent,
    floor: percent,
    meal: percent,
    sleep: percent,
    hunger: percent,
    stuck: percent,
    pace: between(0.01, 1),
  }),
  rooms: roomsSchema,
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
    .array(z.string().regex(/^[#.]{1,64}$/, 'expected a row of up to 64 of # and .'))
    .min(1)
    .max(64)
    .refine((rows) => rows.every(({ length }) => length === rows[0].length), 'expected rows of one length'),
  /** It never affects a route. One with no height lies under other things. */
  decoration: z.boolean().default(false),
  /** What people do with it. */
  use: z.enum(['seat', 'bed', 'bar', 'stove', 'table']).optional(),
  /** Under the full mining rules: the people for whom it gives each comfort to its room. */
  gives: z.partialRecord(z.enum(COMFORTS), whole(1, 1000)).optional(),
  /** Under the same rules: the machines that it services, if it is in a room. */
  services: whole(1, 1000).optional(),
  /** Under the same rules: the people who can sit on it, along its front. */
  sitters: whole(1, 64).optional(),
  workplace: z.boolean().default(false),
});
