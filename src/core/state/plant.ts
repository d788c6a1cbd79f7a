import { z } from 'zod';
import { TURNS } from '../geometry/plane.ts';
import { about, between, colour, half, id, money, name, tableOf, tunable } from './content-fields.ts';

// The content of a plant: its machines, and the conveyors between them.

export const CONVEYORS = ['belt', 'chute'] as const;
export type ConveyorId = (typeof CONVEYORS)[number];

const rate = tunable('throughput', 6, 60_000, 't/min');
const running = tunable('running cost', 0, 1e6, '$/min').default(0);

/** A place on one side of an unturned machine, so many metres from that side's north or west end. */
const portSchema = z.strictObject({
  is: z.enum(['in', 'out', 'side']),
  side: z.literal(TURNS),
  along: half.min(0),
  height: half.min(0),
});

const machineSchema = z.strictObject({
  name,
  about,
  price: money('price'),
  size: z.tuple([half.min(1).max(32), half.min(1).max(32)]),
  height: half.min(0.5).max(30),
  /** With no picture, it is drawn in this. */
  colour,
  ports: z.array(portSchema).min(1).max(8),
  /** Haulers' loads of ore, rock of any size, or only what has been crushed. */
  takes: z.enum(['loads', 'coarse', 'crushed']).default('crushed'),
  /** What waits in it. */
  holds: tunable('capacity', 1, 1e6, 't'),
  rate,
  /** It works a batch once in so many seconds. */
  batch: z.int().min(1).max(60).default(1),
  /** At its full rate; less in proportion. */
  running,
  /** Whether it stops unless someone comes to its controls now and then. */
  tended: z.boolean().default(false),
  /** Whether it spoils the rest of those who sleep near it. */
  noisy: z.boolean().default(false),
  crushes: z.boolean().default(false),
  /** Whether the player chooses an ore or a grade, which leaves by its side. */
  sorts: z.boolean().default(false),
  /** Whether it can be set to blend, and lets haulers draw waste from it. */
  stores: z.boolean().default(false),
  sells: z.boolean().default(false),
  /** By rock: a `share` of its volume becomes one rock, and the `rest` another, which leaves by the side. */
  recipe: z
    .record(id, z.strictObject({ into: z.string(), share: z.number().min(0).max(1), rest: z.string() }))
    .default({}),
});

const conveyorSchema = z.strictObject({
  name,
  price: money('price', '$/m'),
  drivePrice: money('price of its drive'),
  trestlePrice: money('extra price for each metre above the ground', '$/m'),
  transferPrice: money('price of a turn'),
  /** The least and the most slope in the direction of travel. Down is negative. */
  degrees: z.tuple([z.number().min(-90).max(0), z.number().min(-89).max(45)]),
  /** How far it may cut through a bump in the ground. */
  bed: z.number().min(0).max(3),
  speed: tunable('speed', 0.5, 20, 'm/s'),
  rate,
  takes: z.enum(['coarse', 'crushed']).default('crushed'),
  /** For its drive, while it carries anything. */
  running,
  lifting: tunable('cost of lifting a tonne by a metre', 0, 100, '$').default(0),
});

export const plantSchema = z.strictObject({
  machines: tableOf(machineSchema, 100),
  conveyors: z.record(z.enum(CONVEYORS), conveyorSchema),
  /** The highest that a conveyor stands over the ground or a deck, and the least that it leaves over a road. */
  trestle: between(0.5, 100),
  clearance: between(0.1, 10),
  tendTicks: z
    .int()
    .min(10)
    .max(100_000)
    .meta({ title: 'Time that the plant runs without an operator', tunable: 's' }),
  tendSeconds: between(0.1, 60),
});

export type MachineKind = z.infer<typeof machineSchema>;
export type ConveyorKind = z.infer<typeof conveyorSchema>;
