import { z } from 'zod';
import { about, between, id, name, share, tableOf, whole } from './content-fields.ts';
import { countSchema as count, idSchema } from './measures.ts';

// A career's figures in the content, and what a world keeps of one.

export const DEAL_KINDS = ['tonnes', 'rate', 'blend'] as const;
const MOST_HELD = 12;
const MOST_GAINS = 32;
const MOST_OF_A_GAIN = 10;

/** Changes to tunable values, by their paths. Each is multiplied, and then added to. */
const changesSchema = z
  .array(
    z.strictObject({
      paths: z.array(z.string().max(100)).max(20),
      times: between(0.1, 10).default(1),
      add: between(-100, 100).default(0),
    }),
  )
  .max(8)
  .default([]);

const gainSchema = z.strictObject({
  name,
  about,
  /** How many times it can be taken. */
  most: whole(0, MOST_OF_A_GAIN),
  /** Trolley wires, and chunks of land that are free. */
  wires: whole(0, 4).default(0),
  plots: whole(0, 100).default(0),
  changes: changesSchema,
});

export const careerRulesSchema = z.strictObject({
  /** From the first. Each is reached by earning so much, and allows a tier and so many chunks of land in all. */
  ranks: z
    .array(
      z.strictObject({ name, earned: whole(0, 1e12), tier: z.int().min(1).max(3), plots: whole(0, 1e6) }),
    )
    .min(1)
    .max(20),
  contract: z.strictObject({
    /** The usual tonnes of an offer to a mine that sells little, and the usual time of any offer. */
    tonnes: between(1, 1e6),
    ticks: whole(1, 1e6),
    /** The reward is `bonus` times the ore's worth. For a steady rate or a blend, it is multiplied by `premium` too. */
    bonus: between(0.01, 100),
    premium: between(1, 10),
    /** Shares of the reward. */
    advance: share,
    penalty: between(0.01, 10),
    /** The lots in which a steady rate is delivered. */
    lots: whole(2, 12),
    /** How many can be held at once, and the ticks between two boards. */
    held: whole(1, MOST_HELD),
    boardTicks: whole(60, 1e6),
  }),
  /** `first` is in dollars of ore sold. Each quota is `growth` times the last, and so many `misses` end the run. */
  quota: z.strictObject({
    ticks: whole(60, 1e6),
    first: whole(100, 1e9),
    growth: between(1, 10),
    misses: whole(1, 100),
  }),
  /** The bank lends `least` and a share of all that has been earned. `interest` is for a quarter. */
  loan: z.strictObject({ least: whole(0, 1e9), share, interest: share, noticeTicks: whole(1, 1e6) }),
  /** What a career under the full mining rules begins with, so that a deep pit takes hours and not days. */
  rates: changesSchema,
  gains: tableOf(gainSchema, MOST_GAINS),
});

const offerSchema = z.strictObject({
  kind: z.enum(DEAL_KINDS),
  /** Any of its grades will do. Without one, any ore will. */
  ore: id.optional(),
  tonnes: whole(1, 1e9),
  /** From the moment at which it is taken. */
  ticks: whole(1, 1e9),
  /** The tonnes are due in so many equal lots, at equal gaps. The first lot has twice the time of the others. */
  lots: whole(1, 12),
  /** The least that its ore may be worth on average, in dollars a tonne. */
  grade: between(0, 1e6),
  /** Dollars. The advance is the part of the reward that is paid at once. */
  reward: count,
  advance: count,
  penalty: count,
  /** Tonnes of that ore which were broken or in a plan's next benches when it was offered. */
  inHand: count,
});

const dealSchema = offerSchema.extend({
  due: count,
  /** What has been delivered: kilograms, and what they were worth in thousandths of a dollar. */
  kilograms: count,
  worth: count,
  state: z.enum(['open', 'filled', 'missed']),
});

export const careerSchema = z.strictObject({
  /** The options of `new` that began it. A career that was stored before they were kept has none. */
  settings: z.record(id, z.union([z.int(), id])),
  /** Whether it does without quotas. */
  endless: z.boolean(),
  /** The quarters that are over, and the tick at which the present one began. */
  quarters: count,
  began: count,
  /** Dollars of ore that count towards the present quota. */
  sold: count,
  misses: count,
  /** A place is empty once its offer has been taken. */
  board: z.array(offerSchema.nullable()).max(DEAL_KINDS.length),
  boardDue: count,
  /** The contracts that were taken, the oldest first. One that is over stays until the next is taken. */
  deals: z.array(dealSchema).max(MOST_HELD),
  gains: z.array(id).max(MOST_GAINS * MOST_OF_A_GAIN),
  /** Gains that are still to be chosen. */
  choices: count,
  /** The ramps that have a trolley wire, and the chunks of free land that are left. */
  wired: z.array(idSchema).max(MOST_GAINS * MOST_OF_A_GAIN * 4),
  freePlots: count,
  /** Dollars: the loan, and the penalties that have been paid. */
  loan: count,
  penalties: count,
  /** Thousandths of a dollar that have been run up. The whole dollars of it have been paid. */
  interest: count,
  /** The tick at which the bank closes the mine, while it has given notice. */
  closesAt: count.nullable(),
  /** Set if it was in debt in a save from before version 6. The bank gives no notice until that debt has been cleared. */
  isSpared: z.boolean(),
  /** Set when the run ends. */
  score: count.nullable(),
});

export type Career = z.infer<typeof careerSchema>;
export type Offer = z.infer<typeof offerSchema>;
export type Deal = z.infer<typeof dealSchema>;
export type Gain = z.infer<typeof gainSchema>;

export function interestPaid({ interest }: Career): number {
  return Math.floor(interest / 1000);
}

export function emptyCareer(): Career {
  return {
    settings: {},
    endless: false,
    quarters: 0,
    began: 0,
    sold: 0,
    misses: 0,
    board: [],
    boardDue: 0,
    deals: [],
    gains: [],
    choices: 0,
    wired: [],
    freePlots: 0,
    loan: 0,
    penalties: 0,
    interest: 0,
    closesAt: null,
    isSpared: false,
    score: null,
  };
}
