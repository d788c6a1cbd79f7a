import { z } from 'zod';
import { MAX_HEIGHT } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { quoted } from '../base/wording.ts';
import { type Plan, type Rect, rectBetween } from '../geometry/plane.ts';
import type { Pack } from '../sim/mine.ts';
import { bodiesIn, machineBodiesIn } from '../state/bodies.ts';

/** How a value is written. The key of `lines` may be given again and again. */
type Form = 'number' | 'point' | 'points' | 'word' | 'text' | 'lines' | 'flag';

export interface Limits {
  min: number;
  max: number;
  isWhole: boolean;
}

/** One argument of a command. The same record drives parsing, help, completion and validation. */
export interface Param<T> {
  form: Form;
  schema: z.ZodType<T>;
  /** What is expected, to follow "must be". */
  expects: string;
  /** What stands for the value in a usage line. */
  sample: string;
  choices?: readonly string[];
  /** For a number: what a form's field may hold. */
  limits?: Limits;
  /** What it is with a pack's own ids, if that is something else. */
  inPack?(pack: Pack): Partial<Param<T>>;
  /** Set on a number of ticks, which may be written as minutes too. */
  isTime?: boolean;
  optional?: boolean;
  /** Written without its key. */
  bare?: boolean;
}

export type Params = Record<string, Param<unknown>>;
export type Args<P extends Params> = { [K in keyof P]: P[K] extends Param<infer T> ? T : never };

const coordinate = z.number().min(-1e6).max(1e6);
const planSchema = z.tuple([coordinate, coordinate]);

export function number(min: number, max: number, sample = 'N'): Param<number> {
  return {
    form: 'number',
    schema: z.number().min(min).max(max),
    limits: { min, max, isWhole: false },
    expects: `a number from ${min} to ${max}`,
    sample,
  };
}

export function whole(min: number, max: number): Param<number> {
  const expects = `a whole number from ${min} to ${max}`;
  return {
    form: 'number',
    schema: z.int().min(min).max(max),
    limits: { min, max, isWhole: true },
    expects,
    sample: 'N',
  };
}

export function ticks(min: number, max: number): Param<number> {
  return { ...whole(min, max), isTime: true, expects: `a whole number of seconds from ${min} to ${max}` };
}

export function oneOf<const T extends string | number>(values: readonly T[]): Param<T> {
  const choices = values.map(String);
  const form = typeof values[0] === 'number' ? 'number' : 'word';
  return {
    form,
    schema: z.literal(values),
    expects: `one of ${choices.join(', ')}`,
    sample: choices.join('|'),
    choices,
  };
}

/** One of some ids, which depend on the content. */
export function keyOf(ids: (pack: Pack) => readonly string[]): Param<string> {
  return {
    form: 'word',
    schema: z.string(),
    expects: 'an id',
    sample: 'ID',
    inPack: (pack) => oneOf(ids(pack)),
  };
}

export function paramIn<T>(pack: Pack, param: Param<T>): Param<T> {
  return param.inPack ? { ...param, ...param.inPack(pack) } : param;
}

export function text(sample: string): Param<string> {
  return { form: 'text', schema: z.string().min(1), expects: 'some text', sample };
}

export function optional<T>(param: Param<T>): Param<T | undefined> {
  return { ...param, optional: true };
}

export function bare<T>(param: Param<T>): Param<T> {
  return { ...param, bare: true };
}

export const id: Param<number> = {
  ...whole(1, Number.MAX_SAFE_INTEGER),
  expects: 'the number of something built or ordered',
};
export const height: Param<number> = number(-MAX_HEIGHT, MAX_HEIGHT, 'Z');

export const flag: Param<boolean | undefined> = optional({
  form: 'flag',
  schema: z.boolean(),
  expects: 'written alone, with no value',
  sample: '',
});

export const onOff: Param<'on' | 'off'> = oneOf(['on', 'off']);

export const body: Param<string> = keyOf(({ content }) => bodiesIn(content));
export const machineBody: Param<string> = keyOf(({ content }) => machineBodiesIn(content));

export const place: Param<Plan> = {
  form: 'point',
  schema: planSchema,
  expects: 'a place such as 4,-2',
  sample: 'x,y',
};

export const spot: Param<readonly [number, number, number?]> = {
  form: 'point',
  schema: z.tuple([coordinate, coordinate, coordinate.optional()]),
  expects: 'a place such as 4,-2 or 4,-2,2.5',
  sample: 'x,y[,z]',
};

export const places: Param<Plan[]> = {
  form: 'points',
  schema: z.array(planSchema).min(2),
  expects: 'two places or more, such as 0,0;9,0;9,9',
  sample: 'x,y;x,y;...',
};

export const spots: Param<(readonly [number, number, number?])[]> = {
  form: 'points',
  schema: z.array(spot.schema).min(1),
  expects: 'places such as 4,-2;9,0',
  sample: 'x,y;...',
};

export const rects: Param<Rect[]> = {
  form: 'points',
  schema: z
    .array(planSchema)
    .refine((corners) => corners.length % 2 === 0)
    .transform((corners) =>
      corners.flatMap((corner, n) => (n % 2 === 0 ? [rectBetween(corner, corners[n + 1])] : [])),
    ),
  expects: 'pairs of opposite corners such as 0,0;12,9',
  sample: 'x0,y0;x1,y1;...',
};

/** A rect that may be only a line, for choosing walls. */
export const span: Param<Rect> = {
  form: 'points',
  schema: z.tuple([planSchema, planSchema]).transform(([a, b]) => rectBetween(a, b)),
  expects: 'two opposite corners such as 0,0;12,9',
  sample: 'x0,y0;x1,y1',
};

export const rect: Param<Rect> = {
  ...span,
  schema: z
    .tuple([planSchema, planSchema])
    .refine(([a, b]) => a[0] !== b[0] && a[1] !== b[1])
    .transform(([a, b]) => rectBetween(a, b)),
};

/** Checks values against their parameters, whether they were typed, tapped or passed in by a program. */
export function checkArgs<P extends Params>(
  pack: Pack,
  command: string,
  params: P,
  given: Record<string, unknown>,
): Args<P> {
  const unknown = Object.keys(given).find((key) => !Object.hasOwn(params, key));
  if (unknown !== undefined) throw new Refusal('bad_argument', `${command} takes no ${quoted(unknown)}.`);
  const entries = Object.entries(params).map(([key, general]) => {
    const param = paramIn(pack, general);
    if (param.optional && given[key] === undefined) return [key, undefined];
    const result = param.schema.safeParse(given[key]);
    if (result.success) return [key, result.data];
    if (given[key] === undefined)
      throw new Refusal('missing_argument', `${command} needs ${key}: ${param.expects}.`);
    throw new Refusal('bad_argument', `${key} must be ${param.expects}, not ${quoted(String(given[key]))}.`);
  });
  return Object.fromEntries(entries);
}
