import { z } from 'zod';
import { type Content, SHIPPED_CONTENT } from './content.ts';

// A world carries whatever in its content differs from the shipped content, so that it plays the same anywhere.

/** Its shape only. `saves/content-check.ts` judges what is in it. */
export const carriedSchema = z.record(z.string(), z.unknown());

/** The tables of the content, with only what differs. It is replaced, and never changed in place. */
export type Carried = z.infer<typeof carriedSchema>;

export function isTable(value: unknown): value is Carried {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fieldOf(table: unknown, key: string): unknown {
  return isTable(table) && Object.hasOwn(table, key) ? table[key] : undefined;
}

export function isEmptyTable(table: Carried): boolean {
  return Object.keys(table).length === 0;
}

/** The tables that are shipped are merged key by key. Anything else, such as a list or a new entry, is replaced whole. */
export function laidOver(under: Carried, over: Carried, shipped: unknown = SHIPPED_CONTENT): Carried {
  const entries = Object.entries(over).map(([key, value]) => {
    const [old, usual] = [fieldOf(under, key), fieldOf(shipped, key)];
    return [key, isTable(old) && isTable(value) && isTable(usual) ? laidOver(old, value, usual) : value];
  });
  return { ...under, ...Object.fromEntries(entries) };
}

/** What has to be laid over the shipped content to get this. */
export function differenceOf(content: Carried, shipped: unknown = SHIPPED_CONTENT): Carried {
  const entries = Object.entries(content).flatMap(([key, value]) => {
    const usual = fieldOf(shipped, key);
    if (value === usual) return [];
    if (!isTable(value) || !isTable(usual))
      return JSON.stringify(value) === JSON.stringify(usual) ? [] : [[key, value]];
    const rest = differenceOf(value, usual);
    return isEmptyTable(rest) ? [] : [[key, rest]];
  });
  return Object.fromEntries(entries);
}

/** `carried` without the entries and values that `other` also sets. */
export function without(carried: Carried, other: Carried, shipped: unknown = SHIPPED_CONTENT): Carried {
  const entries = Object.entries(carried).flatMap(([key, value]) => {
    const [gone, usual] = [fieldOf(other, key), fieldOf(shipped, key)];
    if (gone === undefined) return [[key, value]];
    const rest = isTable(value) && isTable(gone) && isTable(usual) ? without(value, gone, usual) : {};
    return isEmptyTable(rest) ? [] : [[key, rest]];
  });
  return Object.fromEntries(entries);
}

/** Lays carried content over other content. It checks nothing, so `carried` must have been checked already. */
export function contentWith(carried: Carried, under: Content = SHIPPED_CONTENT): Content {
  return isEmptyTable(carried) ? under : (laidOver(under, carried) as Content);
}

/** A key for each entry that an order can name. It holds the table's number too, since two tables may use one id. */
export function entryKeysOf({ crew, rules, geology, pieces, objects, plant, blueprints }: Content): string[] {
  const { finishes, doors, lifts } = pieces;
  const tables = [
    crew,
    rules.bodies,
    geology.rocks,
    finishes,
    doors,
    lifts,
    objects,
    plant.machines,
    blueprints,
  ];
  return tables.flatMap((table, n) => Object.keys(table).map((id) => `${n} ${id}`));
}
