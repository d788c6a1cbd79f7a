import { z } from 'zod';
import { decimal } from '../../core/base/decimal.ts';
import { Refusal } from '../../core/base/refusal.ts';

// Tiled's JSON form, as far as it is used. Its XML form is turned into this, so numbers may come as text.

export function badMap(problem: string): Refusal {
  return new Refusal('bad_map', `${problem.replace(/\.$/, '')}.`);
}

function numeric<T extends z.ZodType>(schema: T): z.ZodPreprocess<T> {
  return z.preprocess((value) => (typeof value === 'string' ? decimal(value.trim()) : value), schema);
}

const pixels = numeric(z.number().min(-1e9).max(1e9));
const place = numeric(z.int().min(-1e9).max(1e9));
const count = numeric(z.int().nonnegative());
const side = numeric(z.int().positive());
const size = pixels.default(0);
const text = z.string().default('');
const word = text.transform((given) => given.trim().toLowerCase());
const list = z.array(z.unknown()).default([]);
const present = z.unknown().optional().transform(Boolean);
const points = z
  .array(z.object({ x: pixels, y: pixels }))
  .max(1000)
  .optional();

export type Value = string | number | boolean;
/** By name, in lower case. */
export type Properties = ReadonlyMap<string, Value>;

/** Tiled before 1.2 wrote a table, not a list. */
const properties = z
  .union([
    z.array(z.object({ name: z.string(), value: z.unknown().optional() })),
    z.record(z.string(), z.unknown()),
  ])
  .default([])
  .transform((given): Properties => {
    const pairs = Array.isArray(given)
      ? given.map(({ name, value }) => [name, value])
      : Object.entries(given);
    const plain = pairs.filter(([, value]) => ['string', 'number', 'boolean'].includes(typeof value));
    return new Map(plain.map(([name, value]) => [String(name).trim().toLowerCase(), value as Value]));
  });

export const mapSchema = z.object({
  orientation: word,
  width: count,
  height: count,
  tilewidth: side,
  tileheight: side,
  infinite: z.unknown().optional().transform(isYes),
  class: word,
  properties,
  tilesets: z.array(z.unknown()).max(256).default([]),
  layers: z.array(z.unknown()),
});

export const layerSchema = z.object({
  type: word,
  name: text,
  offsetx: pixels.default(0),
  offsety: pixels.default(0),
  width: count.optional(),
  height: count.optional(),
  encoding: word,
  compression: word,
  data: z.unknown().optional(),
  chunks: z.array(z.unknown()).optional(),
  properties,
  objects: list,
  layers: list,
});

export const chunkSchema = z.object({ x: place, y: place, width: side, height: side, data: z.unknown() });

export const objectSchema = z.object({
  id: count.default(0),
  name: text,
  /** Tiled 1.9 alone calls it `class`. */
  type: word,
  class: word,
  x: pixels.default(0),
  y: pixels.default(0),
  width: pixels.default(0),
  height: pixels.default(0),
  rotation: pixels.default(0),
  gid: count.optional(),
  template: z.string().optional(),
  polyline: points,
  polygon: points,
  point: present,
  ellipse: present,
  capsule: present,
  text: present,
  properties,
});

export const tilesetSchema = z.object({
  firstgid: side.default(1),
  source: z.string().optional(),
  name: word,
  tilewidth: size,
  tileheight: size,
  objectalignment: word,
  tileoffset: z.object({ x: pixels.default(0), y: pixels.default(0) }).optional(),
  /** Tiled before 1.2 wrote a table, which held no properties. */
  tiles: z.preprocess(
    (given) => (Array.isArray(given) ? given : []),
    z.array(
      z.object({
        id: count,
        type: word,
        class: word,
        properties,
        width: size,
        height: size,
        imagewidth: size,
        imageheight: size,
      }),
    ),
  ),
});

/** Tiled writes a blank for a field of a class that was never set. */
export function isBlank(value: Value | undefined): boolean {
  return `${value ?? ''}`.trim() === '';
}

/** The properties that are set, with later ones over earlier. */
export function stacked(...all: Properties[]): Properties {
  return new Map(all.flatMap((each) => [...each]).filter(([, value]) => !isBlank(value)));
}

export function isYes(value: unknown): boolean {
  return ['true', '1', 'on', 'yes'].includes(
    typeof value === 'object' ? '' : String(value).trim().toLowerCase(),
  );
}

/** A property as a number, with or without a unit; NaN if it is not one. */
export function numberOf(value: Value): number {
  return typeof value === 'number'
    ? value
    : decimal(`${value}`.trim().replace(/^\$|(?<=\d) ?(m|deg|°)$/gi, ''));
}

/** What a value should have been, as a sentence; blank if that cannot be put plainly. */
function wanted(issue: z.core.$ZodIssue): string {
  if (issue.code === 'invalid_value') return `It must be one of ${issue.values.slice(0, 20).join(', ')}`;
  if (issue.code === 'too_big' || issue.code === 'too_small') {
    const limit = issue.code === 'too_big' ? `${issue.maximum} at most` : `${issue.minimum} at least`;
    if (issue.origin === 'string') return `Its length must be ${limit}`;
    if (issue.origin === 'array') return `It must have ${limit}`;
    return issue.code === 'too_small' && !issue.inclusive
      ? `It must be over ${issue.minimum}`
      : `It must be ${limit}`;
  }
  if (issue.code === 'custom' && issue.message !== 'Invalid input') return issue.message;
  const kinds: Record<string, string> = {
    number: 'a number',
    int: 'a whole number',
    boolean: 'on or off',
    string: 'text',
    array: 'a list',
  };
  const kind = issue.code === 'invalid_type' && kinds[issue.expected];
  return kind ? `It must be ${kind}` : '';
}

/** `what` names the part of the file, to start a sentence. */
export function checked<T>(schema: z.ZodType<T>, given: unknown, what: string): T {
  const { data, error } = schema.safeParse(given);
  if (!error) return data;
  const [issue] = error.issues;
  const part = issue.path.filter((key) => typeof key === 'string').join(' ');
  throw badMap(`${what} has a wrong ${part.slice(0, 60) || 'form'}. ${wanted(issue).slice(0, 200)}`.trim());
}

/** What the writers make: a record of Tiled's JSON form. */
export type Node = Record<string, unknown>;

export function propertyList(values: Record<string, Value | null | undefined>): Node[] {
  return Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined || value === null) return [];
    return {
      name,
      type: typeof value === 'number' ? 'float' : typeof value === 'string' ? 'string' : 'bool',
      value,
    };
  });
}
