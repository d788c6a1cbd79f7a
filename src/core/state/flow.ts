import { z } from 'zod';

// What dispatch has worked out about the hauls, and what the crew has lately spent its time on.

/** Ticks in one period of the log, and the most periods that it keeps: the one in hand, and three minutes before it. */
export const PERIOD = { ticks: 20, kept: 10 };

const count = z.int().nonnegative();
const id = z.int().positive();

/** The part of a ramp's or an outlet's capacity that one machine takes up, in thousandths. */
export const bookingSchema = z.strictObject({ link: id, share: count });

/** The way from a piece of floor to an outlet, for one tier: when it was found, its cost in metres, the ramps that it runs along, and cells every few metres along it. */
const haulSchema = z.strictObject({ step: count, metres: count, ramps: z.array(id), via: z.array(z.tuple([z.int(), z.int()]).readonly()) });

export const haulsSchema = z.strictObject({
  /** A fingerprint of the ramps and zones that they were found with. */
  roads: z.int(),
  found: z.record(z.string().max(100), haulSchema),
});

const periodSchema = z.strictObject({
  ticks: count,
  /** Kilograms tipped. */
  ore: count,
  waste: count,
  /** Seconds, summed over the crew, by what they went on. */
  time: z.record(z.string().max(100), count),
  /** Seconds that haulers waited or were held back, by the id of the ramp, outlet or digger that they waited for. */
  waits: z.record(z.string().max(100), count),
});

export const flowLogSchema = z.array(periodSchema).max(PERIOD.kept);

export type Booking = z.infer<typeof bookingSchema>;
export type Haul = z.infer<typeof haulSchema>;
export type Period = z.infer<typeof periodSchema>;

export function emptyHauls(): z.infer<typeof haulsSchema> {
  return { roads: 0, found: {} };
}
