import { z } from 'zod';
import { MAX_NAME } from '../base/limits.ts';

// The kinds of value that content tables are made of.
// Content may come from a stranger, so every figure and every list has limits within which the game runs.

export const between = (least: number, most: number): z.ZodNumber => z.number().min(least).max(most);
export const whole = (least: number, most: number): z.ZodNumber => z.int().min(least).max(most);
export const name = z
  .string()
  .trim()
  .min(1)
  .max(MAX_NAME)
  .regex(/^\P{Cc}*$/u, 'expected one line of text');
export const about = z.string().max(400);
/** `tunable` marks what a level may change, and gives its unit. `title` is its name for a player, after that of its owner if it has one. */
export const tunable = (title: string, least: number, most: number, unit: string): z.ZodNumber =>
  z.number().min(least).max(most).meta({ title, tunable: unit });
export const money = (title: string, unit = '$'): z.ZodNumber =>
  z.int().min(0).max(1e9).meta({ title, tunable: unit });
export const half = z.number().min(-20_000).max(20_000).multipleOf(0.5);
export const colour = z.string().regex(/^#[0-9a-f]{6}$/, 'expected a colour such as #3fae9a');
export const share = z.number().min(0).max(1);
/** At least 1, because the search takes a metre to cost no less. */
export const cellCost = (title: string): z.ZodNumber =>
  z.number().min(1).max(25).multipleOf(0.1).meta({ title, tunable: 'times as slow' });
/** Ids are typed in commands and in paths. */
export const id = z
  .string()
  .regex(
    /^[a-z][a-z0-9-]{0,39}$/,
    'expected an id of up to 40 small letters, digits and hyphens, with a letter first',
  );
/** The name of an entry's picture in `assets/art`, if that is not the entry's id. */
export const art = id.optional();

/** Entries by their ids, counting those that are shipped. */
export const tableOf = <T extends z.ZodType>(entry: T, most: number): z.ZodRecord<z.ZodString, T> =>
  z
    .record(id, entry)
    .refine((table) => Object.keys(table).length <= most, `expected at most ${most} entries`);

/** `upgrade` names the next better entry of the same table. */
export const offer = { name, price: money('price'), upgrade: z.string().optional() };
