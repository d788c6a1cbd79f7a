import type { z } from 'zod';
import { FIRST_FAULT, type JsonText } from '../base/json.ts';
import { MAX_CONTENT } from '../base/limits.ts';
import type { Refusal } from '../base/refusal.ts';
import { quoted } from '../base/wording.ts';
import type { Pack } from '../sim/mine.ts';
import { type Carried, differenceOf, fieldOf, isEmptyTable, isTable, laidOver } from '../state/carried.ts';
import { type Content, contentSchema, SHIPPED_CONTENT } from '../state/content.ts';
import { type Problem, problemsIn } from './content-problems.ts';

// Content from outside, whether a designer's folder or what a stranger's level carries.

type Fault = (...problem: Problem) => Refusal;

/** The deepest field is a figure in a point of the path of a piece of a blueprint. */
const DEEPEST = 8;

const TOO_MUCH = `it is over the limit of ${MAX_CONTENT / 1000} kB`;

const TYPES: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
};

/** A schema's fault in plain words. Undefined leaves it the words that it has. */
function worded(issue: z.core.$ZodRawIssue): string | undefined {
  const unit = { string: ' characters', array: ' items' }[String(issue.origin)] ?? '';
  switch (issue.code) {
    case 'too_small':
      return issue.inclusive === false
        ? `expected more than ${issue.minimum}`
        : `expected at least ${issue.minimum}${unit}`;
    case 'too_big':
      return `expected at most ${issue.maximum}${unit}`;
    case 'not_multiple_of':
      return `expected a multiple of ${issue.divisor}`;
    case 'invalid_type':
      return `${issue.input === undefined ? 'it is missing; ' : ''}expected ${TYPES[issue.expected] ?? 'fields in braces'}`;
    case 'invalid_value':
      return `expected one of ${issue.values.join(', ')}`;
    case 'invalid_union':
      return Array.isArray(issue.options)
        ? `expected one of ${issue.options.join(', ')}`
        : 'it cannot be that';
    case 'invalid_key':
      return issue.issues[0].message;
    case 'unrecognized_keys':
      return `it has no field ${quoted(issue.keys[0])}`;
    default:
      return undefined;
  }
}

/** A copy without editors' `$schema` fields. It refuses, before any schema has to look, what is too large or could name part of the program. */
function screened(given: unknown, fault: Fault): Carried {
  let values = 0;
  const copy = (value: unknown, path: PropertyKey[]): unknown => {
    if (++values > MAX_CONTENT) throw fault([], TOO_MUCH);
    if (path.length > DEEPEST) throw fault(path, 'it is nested too deeply');
    if (Array.isArray(value)) return value.map((each, n) => copy(each, [...path, n]));
    if (typeof value === 'string' && value in Object.prototype && !/^(name|about)$/.test(String(path.at(-1))))
      throw fault(path, `${quoted(value)} cannot be an id`);
    if (!isTable(value)) return value;
    const entries = Object.entries(value).flatMap(([key, each]) => {
      if (key in Object.prototype) throw fault([...path, key], `${quoted(key)} cannot be an id`);
      return key === '$schema' || each === undefined ? [] : [[key, copy(each, [...path, key])]];
    });
    return Object.fromEntries(entries);
  };
  if (!isTable(given)) throw fault([], 'expected fields in braces');
  return copy(given, []) as Carried;
}

/** The shipped content with each layer laid over it in turn. It throws what `fault` makes of the first mistake. */
export function checkedContent(
  layers: readonly unknown[],
  rulebook: Pack['rulebook'],
  fault: Fault,
): Content {
  const merged = layers.reduce<Carried>(
    (under, over) => laidOver(under, screened(over, fault)),
    SHIPPED_CONTENT,
  );
  const { data, error } = contentSchema.safeParse(merged, { ...FIRST_FAULT, error: worded });
  if (error) throw fault(error.issues[0].path, error.issues[0].message);
  if (JSON.stringify(differenceOf(data)).length > MAX_CONTENT) throw fault([], TOO_MUCH);
  const [problem] = problemsIn(data, rulebook);
  if (problem) throw fault(...problem);
  return data;
}

/** The pack for a level or a save, given as its text and as what that was read into. */
export function packFor(json: JsonText, file: unknown, { base }: Pack): Pack {
  const carried = fieldOf(file, 'content');
  if (carried === undefined || (isTable(carried) && isEmptyTable(carried))) return base;
  const fault: Fault = (path, problem) => json.faultAt(['content', ...path], problem);
  return base.carrying(differenceOf(checkedContent([carried, base.own], base.rulebook, fault)));
}
