import { z } from 'zod';
import { MAX_NAME, MAX_SITE } from '../base/limits.ts';
import { quoted } from '../base/wording.ts';
import { countSchema as count, idSchema } from './measures.ts';

// A level's events: its named areas, its rules of the form "when this, do that", and what has come of them.

export const MOST_IN_STORY = {
  areas: 64,
  rules: 64,
  /** Orders in a rule, and characters in each. */
  lines: 8,
  line: 4000,
  /** Messages that are kept, and characters in each. */
  messages: 100,
  message: 400,
  /** For each rule: the turns that may be waiting, and those that the timeline keeps. */
  waiting: 32,
  logged: 8,
  /** The latest tick that a rule may be set for. */
  time: 1_000_000,
  /** Ticks that a rule may wait, and the most times that it may be set to fire. */
  wait: 86_400,
  times: 1_000_000,
};

export const TRIGGERS = [
  'time',
  'sold',
  'depth',
  'enters',
  'goal',
  'contract',
  'slips',
  'built',
  'after',
] as const;
/** Who counts as entering an area. A truck is a hauler. */
export const VISITORS = ['anyone', 'person', 'machine', 'truck'] as const;

const name = z
  .string()
  .max(MAX_NAME)
  .regex(/^[^\p{C}\s](\P{C}*[^\p{C}\s])?$/u, 'expected printable text with no space at either end');
const metres = z.number().min(-MAX_SITE).max(MAX_SITE);

export const areaSchema = z.strictObject({
  name,
  box: z.tuple([metres, metres, metres, metres]).describe('West, north, east and south, in metres.'),
});

const triggerSchema = z.discriminatedUnion('kind', [
  /** Ticks. */
  z.strictObject({ kind: z.literal('time'), amount: z.int().min(0).max(MOST_IN_STORY.time) }),
  /** Tonnes of ore, and metres below the natural ground. */
  z.strictObject({ kind: z.literal(['sold', 'depth']), amount: z.number().min(0.1).max(1e9) }),
  z.strictObject({ kind: z.literal('enters'), area: name, who: z.enum(VISITORS).default('anyone') }),
  /** `amount` is a place in the brief's list, counted from 1. It is 0 once that goal or contract has been removed. */
  z.strictObject({ kind: z.literal(['goal', 'contract']), amount: z.int().min(0).max(1000) }),
  z.strictObject({ kind: z.literal('slips'), amount: z.int().min(1).max(1_000_000) }),
  z.strictObject({
    kind: z.literal('built'),
    thing: z.string().max(100),
    amount: z.int().min(1).max(1_000_000),
  }),
  z.strictObject({ kind: z.literal('after'), rule: name }),
]);

export const ruleSchema = z.strictObject({
  name,
  when: triggerSchema,
  wait: z.int().min(0).max(MOST_IN_STORY.wait).default(0).describe('Ticks from the trigger to the orders.'),
  times: z.int().min(1).max(MOST_IN_STORY.times).nullable().default(1).describe('Null for no limit.'),
  do: z
    .array(z.string().max(MOST_IN_STORY.line))
    .min(1)
    .max(MOST_IN_STORY.lines)
    .describe('Orders, as the console takes them. They are given all together or not at all.'),
});

const prose = z.string().max(2000);

/** A rule that has been set off, and is waiting for its step. `by` is the chain of rules that set it off with no wait, in order. */
const turnSchema = z.strictObject({ step: count, why: prose, by: z.array(name).max(MOST_IN_STORY.rules) });

const watchSchema = z.strictObject({
  rule: name,
  /** What its trigger counted before the rule was there, and how often it has gone off since. */
  before: count,
  seen: count,
  /** The agents that are in its area. */
  inside: z.array(idSchema),
  turns: z.array(turnSchema).max(MOST_IN_STORY.waiting),
  /** The turns that it has been given, and those of them that were carried out. */
  tried: count,
  fired: count,
  /** Set once it has been found in a loop. */
  stopped: z.boolean(),
});

const entrySchema = z.strictObject({
  tick: count,
  rule: name,
  outcome: z.enum(['fired', 'failed', 'looped']),
  why: prose,
  /** What it did, or why it could not. */
  note: prose,
});

const messageSchema = z.strictObject({
  tick: count,
  text: z.string().max(MOST_IN_STORY.message),
  at: z.tuple([metres, metres]).readonly().nullable(),
});

export const storySchema = z.strictObject({
  watches: z.array(watchSchema).max(MOST_IN_STORY.rules),
  timeline: z.array(entrySchema).max(MOST_IN_STORY.rules * MOST_IN_STORY.logged),
  /** The latest messages, and how many there have been in all. */
  said: z.array(messageSchema).max(MOST_IN_STORY.messages),
  messages: count,
});

export type Area = z.infer<typeof areaSchema>;
export type Rule = z.infer<typeof ruleSchema>;
export type Trigger = Rule['when'];
export type Story = z.infer<typeof storySchema>;
export type Watch = Story['watches'][number];
export type Turn = Watch['turns'][number];
export type Entry = Story['timeline'][number];
export type Message = Story['said'][number];

export function emptyStory(): Story {
  return { watches: [], timeline: [], said: [], messages: 0 };
}

/** Letter case does not tell two names apart. */
export function byName<T extends { name: string }>(list: readonly T[], wanted: string): T | undefined {
  const key = wanted.trim().toLowerCase();
  return list.find((each) => each.name.toLowerCase() === key);
}

export function watchOf({ watches }: Story, rule: string | undefined): Watch | undefined {
  return watches.find((watch) => watch.rule === rule);
}

/** A rule in a sentence. One that was given no name has a number. */
export function ruleName(rule: string): string {
  return /^\d+$/.test(rule) ? `Rule ${rule}` : `Rule ${quoted(rule)}`;
}

/** The rules that wait for one to be done. */
export function followersOf(rules: readonly Rule[], leader: Rule): Rule[] {
  return rules.filter(({ when }) => when.kind === 'after' && byName(rules, when.rule) === leader);
}

/** Keeps the rules that wait for a goal or a contract pointing at the same one, when another is removed. `place` counts from 1. */
export function withoutPlace(rules: readonly Rule[], kind: 'goal' | 'contract', place: number): Rule[] {
  return rules.map((rule) => {
    const { when } = rule;
    if (when.kind !== kind || when.amount < place) return rule;
    return { ...rule, when: { kind, amount: when.amount === place ? 0 : when.amount - 1 } };
  });
}
