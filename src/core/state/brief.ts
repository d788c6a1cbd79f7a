import { z } from 'zod';
import { idIn } from '../base/ids.ts';
import { MAX_NAME, MAX_SITE } from '../base/limits.ts';
import type { Content } from './content.ts';
import { areaSchema, MOST_IN_STORY, ruleSchema } from './story.ts';

// What a level asks of its player, and what it allows them.

/** In the order of the build bar. */
export const TOOLS = ['drill', 'ramp', 'crusher', 'dump', 'build', 'crew', 'claim'] as const;
export type ToolId = (typeof TOOLS)[number];
/** What comes with a tool under the full mining rules, and can be held back until a player is ready for it. */
export const EXTRAS = ['pit', 'bolt', 'plant'] as const;
export type ExtraId = (typeof EXTRAS)[number];
const COMES_WITH: Record<ExtraId, ToolId> = { pit: 'drill', bolt: 'drill', plant: 'crusher' };
export const ALLOWANCES = [...TOOLS, ...EXTRAS] as const;
export type Allowance = (typeof ALLOWANCES)[number];
/** Goals, contracts or hints in a level; characters in a hint; and stars, beside the one for winning. */
export const MOST_IN_BRIEF = { items: 12, characters: 200, stars: 2 };
export const LONGEST_DEADLINE = 1_000_000;

const metres = z.number().min(-MAX_SITE).max(MAX_SITE);

const goalSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('ore'), tonnes: z.number().positive().max(1e9) }),
  z.strictObject({ kind: z.literal('cash'), dollars: z.int().positive().max(1e12) }),
  z.strictObject({ kind: z.literal('time'), ticks: z.int().positive().max(LONGEST_DEADLINE) }),
  /** All that has been spent, over the tonnes of ore sold. */
  z.strictObject({ kind: z.literal('cost'), perTonne: z.number().positive().max(1e6) }),
  /** Metres below the natural ground to which a truck can drive from the flag. */
  z.strictObject({ kind: z.literal('depth'), metres: z.number().positive().max(1e4) }),
  /** Tonnes of ore sold a minute, over three minutes. */
  z.strictObject({ kind: z.literal('rate'), perMinute: z.number().positive().max(1e6) }),
  /** Waste that has been hauled to a dump or a tip. */
  z.strictObject({ kind: z.literal('waste'), tonnes: z.number().positive().max(1e9) }),
  /** Beds that can be walked to from the flag. */
  z.strictObject({ kind: z.literal('beds'), count: z.int().positive().max(1e5) }),
  /** The mean morale of the crew. */
  z.strictObject({ kind: z.literal('morale'), points: z.int().positive().max(100) }),
  /** A way from the flag to a place. */
  z.strictObject({
    kind: z.literal('reach'),
    at: z.tuple([metres, metres, z.number().optional()]).readonly(),
    as: z.string(),
  }),
]);

/** The field that holds the figure of each kind of goal that has one. */
export const FIGURES = {
  ore: 'tonnes',
  cash: 'dollars',
  time: 'ticks',
  cost: 'perTonne',
  depth: 'metres',
  rate: 'perMinute',
  waste: 'tonnes',
  beds: 'count',
  morale: 'points',
} as const;

const contractSchemaOf = (content: Content) =>
  z.strictObject({
    tonnes: z.int().positive().max(1e9),
    /** Any of its grades will do. Without one, any ore will. */
    ore: idIn(content.geology.rocks).optional(),
    /** The tick by which it must be filled. */
    due: z.int().positive(),
    reward: z.int().min(0).max(1e9).default(0),
  });

export const briefSchemaOf = (content: Content) =>
  z.strictObject({
    name: z.string().max(MAX_NAME).default(''),
    about: z.string().max(MOST_IN_BRIEF.characters).default(''),
    /** Each tonne goes to the first that wants it. To miss one is to lose. */
    contracts: z.array(contractSchemaOf(content)).max(MOST_IN_BRIEF.items).default([]),
    /** Each is a star, if it is met when the level is won. */
    stars: z.array(goalSchema).max(MOST_IN_BRIEF.stars).default([]),
    /** All of them must be met at once. */
    goals: z.array(goalSchema).max(MOST_IN_BRIEF.items).default([]),
    /** The tick after which it is lost. */
    deadline: z.int().positive().max(LONGEST_DEADLINE).nullable().default(null),
    hints: z.array(z.string().min(1).max(MOST_IN_BRIEF.characters)).max(MOST_IN_BRIEF.items).default([]),
    tools: z
      .array(z.enum(TOOLS))
      .max(TOOLS.length)
      .default([...TOOLS]),
    withheld: z.array(z.enum(EXTRAS)).max(EXTRAS.length).default([]),
    areas: z.array(areaSchema).max(MOST_IN_STORY.areas).default([]),
    rules: z.array(ruleSchema).max(MOST_IN_STORY.rules).default([]),
  });

export type Goal = z.infer<typeof goalSchema>;
export type Contract = Brief['contracts'][number];
export type Brief = z.infer<ReturnType<typeof briefSchemaOf>>;

export function emptyBrief(): Brief {
  return {
    name: '',
    about: '',
    contracts: [],
    stars: [],
    goals: [],
    deadline: null,
    hints: [],
    tools: [...TOOLS],
    withheld: [],
    areas: [],
    rules: [],
  };
}

export function isExtra(id: Allowance): id is ExtraId {
  return Object.hasOwn(COMES_WITH, id);
}

export function allows({ tools, withheld }: Pick<Brief, 'tools' | 'withheld'>, id: Allowance): boolean {
  return isExtra(id) ? tools.includes(COMES_WITH[id]) && !withheld.includes(id) : tools.includes(id);
}

export function canBeWon({ goals, contracts }: Brief): boolean {
  return goals.length + contracts.length > 0;
}
