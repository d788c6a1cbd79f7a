import { z } from 'zod';
import { BODY_IDS } from './content.ts';
import { MAX_NAME, MAX_SITE } from './limits.ts';

// What a level asks of its player, and what it allows them.

/** As the build bar has them. */
export const TOOLS = ['drill', 'ramp', 'crusher', 'dump', 'build', 'crew', 'claim'] as const;
export type ToolId = (typeof TOOLS)[number];
/** Goals or hints in a level, and characters in a hint. */
export const MOST_IN_BRIEF = { items: 12, characters: 200 };
export const LONGEST_DEADLINE = 1_000_000;

const metres = z.number().min(-MAX_SITE).max(MAX_SITE);

export const goalSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('ore'), tonnes: z.number().positive().max(1e9) }),
  z.strictObject({ kind: z.literal('cash'), dollars: z.int().positive().max(1e12) }),
  /** A way from the flag to a place. */
  z.strictObject({
    kind: z.literal('reach'),
    at: z.tuple([metres, metres, z.number().optional()]).readonly(),
    as: z.enum(BODY_IDS),
  }),
]);

export const briefSchema = z.strictObject({
  name: z.string().max(MAX_NAME).default(''),
  /** All of them must be met at once. */
  goals: z.array(goalSchema).max(MOST_IN_BRIEF.items).default([]),
  /** The tick after which it is lost. */
  deadline: z.int().positive().max(LONGEST_DEADLINE).nullable().default(null),
  hints: z.array(z.string().min(1).max(MOST_IN_BRIEF.characters)).max(MOST_IN_BRIEF.items).default([]),
  tools: z
    .array(z.enum(TOOLS))
    .max(TOOLS.length)
    .default([...TOOLS]),
});

export type Goal = z.infer<typeof goalSchema>;
export type Brief = z.infer<typeof briefSchema>;

export function emptyBrief(): Brief {
  return briefSchema.parse({});
}
