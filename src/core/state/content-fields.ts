import { z } from 'zod';

// The kinds of value that content tables are made of.

export const positive = z.number().positive();
/** `tunable` marks what a level may change, and gives its unit. `title` is its name for a player, after that of its owner if it has one. */
export const tunable = (title: string, least: number, most: number, unit: string): z.ZodNumber =>
  z.number().min(least).max(most).meta({ title, tunable: unit });
export const money = (title: string): z.ZodNumber => z.int().min(0).max(1e9).meta({ title, tunable: '$' });
export const half = z.number().min(-20_000).max(20_000).multipleOf(0.5);
export const colour = z.string().regex(/^#[0-9a-f]{6}$/);
export const share = z.number().min(0).max(1);
/** At least 1, because the search takes a metre to cost no less. */
export const cellCost = (title: string): z.ZodNumber =>
  z.number().min(1).max(25).multipleOf(0.1).meta({ title, tunable: 'a metre' });
/** Of a picture in `assets/art`, if not its own id. */
export const art = z.string().optional();
/** Ids are typed in commands and in paths. */
export const id = z.string().regex(/^[a-z][a-z0-9-]{0,39}$/);

/** `upgrade` names the next better entry of the same table. */
export const offer = { name: z.string(), price: money('price'), upgrade: z.string().optional() };
