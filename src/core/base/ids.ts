import { z } from 'zod';
import { quoted } from './wording.ts';

/** What is wrong with an id that a table lacks. */
export function unknownId(table: object, id: string): string {
  return `expected one of ${Object.keys(table).join(', ')}, not ${quoted(id)}`;
}

/** A key of a content table. */
export function idIn(table: object): z.ZodString {
  return z.string().refine((key) => Object.hasOwn(table, key), {
    error: ({ input }) => unknownId(table, String(input)),
  });
}
