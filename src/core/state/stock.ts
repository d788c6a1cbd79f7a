import { z } from 'zod';
import { rockSchemaOf } from './books.ts';
import type { Content } from './content.ts';
import { cellRectSchema, countSchema as count } from './measures.ts';

/** What a machine or a conveyor did in the last tick. One that is `blocked` has rock that nothing will take. */
const RUNNING_STATES = ['working', 'starved', 'blocked', 'untended'] as const;

export const MOST_GROUND = 12;

/** The rock in one machine or on one conveyor. It is kept apart from the piece, so that no copy of a piece copies rock. */
export const stockSchemaOf = (content: Content) => {
  const rock = rockSchemaOf(content);
  return z.strictObject({
    /** The cells under a machine, or under a conveyor from its tail on. If its piece goes, it spills near the first and clear of all. */
    ground: z.array(cellRectSchema).min(1).max(MOST_GROUND),
    /** What waits to be worked; and what has been, and waits at its outlets. */
    held: rock,
    out: rock,
    side: rock,
    /** A conveyor's: the ticks for which it has moved, and its load, head first, each parcel with the `travel` at which it came on. */
    travel: count,
    parcels: z.array(z.strictObject({ on: count, rock })),
    state: z.enum(RUNNING_STATES),
    /** Ticks: since which it has been in that state, at which rock last came in, and until which it runs unattended. */
    since: count,
    fed: count,
    tended: count,
    /** Thousandths of its rate at which it has lately worked. */
    busy: count.max(1000),
  });
};

export type Stock = z.infer<ReturnType<typeof stockSchemaOf>>;
export type RunningState = Stock['state'];
