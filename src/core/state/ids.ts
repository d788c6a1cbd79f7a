import { z } from 'zod';
import { quoted } from './refusal.ts';

/** A key of a content table, as it is when something is read. */
export function idIn(table: () => object): z.ZodString {
  return z.string().refine((key) => Object.hasOwn(table(), key), {
    error: ({ input }) => `expected one of ${Object.keys(table()).join(', ')}, not ${quoted(String(input))}`,
  });
}
