import { z } from 'zod';
import { idIn } from '../base/ids.ts';
import { MOST_IN_BRIEF } from './brief.ts';
import type { Content } from './content.ts';
import { countSchema as count } from './measures.ts';

// What a mine has moved, earned and spent.

/** Points on a chart. When there would be more, every other one goes. */
export const MOST_SAMPLES = 120;

export const rockSchemaOf = (content: Content) => z.record(idIn(content.geology.rocks), count);

export const ledgerSchemaOf = (content: Content) =>
  z.strictObject({
    crushed: rockSchemaOf(content),
    dumped: rockSchemaOf(content),
    /** Fill brought in, less rock carted off, by pads, embankments and editing. */
    imported: z.int(),
    /** Of the waste that was dumped, the litres that have become the ground of a tip. */
    stacked: count,
    earned: count,
    spent: z.int(),
    tows: count,
    /** Loads tipped, and the steps that haulers have spent on each part of their round. */
    cycle: z.strictObject({ loads: count, load: count, haul: count, queue: count, dump: count }),
  });

export const sampleSchema = z.strictObject({ tick: count, cash: z.int(), tonnes: count, spent: z.int() });

export const booksSchema = z.strictObject({
  /** Wages, fuel and power are the thousandths of a dollar that have been run up. `paid` is the whole dollars of their sum that have left the cash. */
  wages: count,
  fuel: count,
  power: count,
  paid: count,
  /** Kilograms towards each contract of the brief. */
  delivered: z.array(count).max(MOST_IN_BRIEF.items),
  /** In a career: the boards that have been put up, and the chunks of land that have been bought. */
  offered: count,
  plots: count,
  /** Which of the brief's stars were met when the level was won. */
  stars: z.array(z.boolean()).max(MOST_IN_BRIEF.stars),
  samples: z.array(sampleSchema).max(MOST_SAMPLES + 1),
});

type Books = z.infer<typeof booksSchema>;
export type Sample = Books['samples'][number];

export function emptyBooks(): Books {
  return {
    wages: 0,
    fuel: 0,
    power: 0,
    paid: 0,
    delivered: [],
    offered: 0,
    plots: 0,
    stars: [],
    samples: [],
  };
}
