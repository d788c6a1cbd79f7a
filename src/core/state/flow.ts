import { z } from 'zod';
import { countSchema as count, idSchema as id } from './measures.ts';

// What dispatch has worked out about the hauls, and what the crew has lately spent its time on.

/** Ticks in a period of the log: the least, and the most; and in the whole log, apart from its oldest period. */
export const PERIOD = { least: 10, most: 20, kept: 180 };

/** Cubic metres of rubble beyond which no more is counted. */
export const AMPLE_STOCK = 3000;

/** The part of a ramp's, an outlet's or a digger's capacity that one machine takes up, in thousandths. */
export const bookingSchema = z.strictObject({ link: id, share: count });

/** The way from a piece of floor to an outlet, for one tier: when it was found, its cost in metres, the ramps that it runs along, and cells every few metres along it. */
const haulSchema = z.strictObject({
  step: count,
  metres: count,
  ramps: z.array(id),
  via: z.array(z.tuple([z.int(), z.int()]).readonly()),
});

export const haulsSchema = z.strictObject({
  /** A fingerprint of the ramps and zones that they were found with. */
  roads: z.int(),
  found: z.record(z.string().max(100), haulSchema),
});

const tally = z.record(z.string().max(100), count);

const periodSchema = z.strictObject({
  ticks: count,
  /** A fingerprint of the crew, the ramps and the buildings. A change to them begins a new period. */
  setup: z.int(),
  /** Tonnes that had been tipped in all when it began. */
  ore: count,
  waste: count,
  /** Cubic metres of rubble that were lying about when it began, as they lay in the ground, up to `AMPLE_STOCK`. */
  stock: count,
  /** By role, and then by activity: seconds, summed over the crew. */
  time: z.record(z.string().max(100), tally),
  /** By the id of a ramp, an outlet or a digger: seconds that machines waited for it, and thousandths of it that haulers had booked, summed over ticks. */
  waits: tally,
  booked: tally,
});

export const flowLogSchema = z.array(periodSchema).max(PERIOD.kept / PERIOD.least + 2);

export type Booking = z.infer<typeof bookingSchema>;
export type Haul = z.infer<typeof haulSchema>;
export type Period = z.infer<typeof periodSchema>;

export function emptyHauls(): z.infer<typeof haulsSchema> {
  return { roads: 0, found: {} };
}

export function ticksIn(periods: readonly Period[]): number {
  return periods.reduce((sum, { ticks }) => sum + ticks, 0);
}
