import { z } from 'zod';
import { cellSchema, countSchema, heightSchema, idSchema } from './measures.ts';

// Whether a site's ore is hidden, and the cores that show it.

export const MAX_CORES = 400;

const coreSchema = z.strictObject({
  id: idSchema,
  at: cellSchema,
  bottom: heightSchema,
  /** Metres: all that was ordered, and what the rig has still to drill. It shows nothing until `left` is 0. */
  length: countSchema,
  left: countSchema,
  /** Dollars. */
  paid: countSchema,
});

export const prospectSchema = z.strictObject({
  hidden: z.boolean(),
  cores: z.array(coreSchema).max(MAX_CORES),
});

export type Prospect = z.infer<typeof prospectSchema>;
export type Core = Prospect['cores'][number];

export function emptyProspect(): Prospect {
  return { hidden: false, cores: [] };
}
