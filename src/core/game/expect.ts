import { decimal } from '../base/decimal.ts';
import { Refusal } from '../base/refusal.ts';
import { quoted, suggestion } from '../base/wording.ts';
import * as param from '../commands/params.ts';
import { defineGameCommand } from './host.ts';

/** Costs hold a diagonal to a millionth, so numbers as close as that are equal. */
const TOLERANCE = 1e-6;

function isEqual(actual: unknown, wanted: string): boolean {
  if (typeof actual !== 'number') return String(actual).toLowerCase() === wanted.toLowerCase();
  const slack = Number.isInteger(actual) ? 0 : TOLERANCE * Math.max(1, Math.abs(actual));
  return Math.abs(actual - decimal(wanted)) <= slack;
}

function ordered(
  test: (actual: number, wanted: number) => boolean,
): (actual: unknown, wanted: string) => boolean {
  return (actual, wanted) => typeof actual === 'number' && test(actual, decimal(wanted));
}

const TESTS: Record<string, (actual: unknown, wanted: string) => boolean> = {
  '==': isEqual,
  '=': isEqual,
  '!=': (actual, wanted) => !isEqual(actual, wanted),
  '<': ordered((a, b) => a < b),
  '<=': ordered((a, b) => a <= b),
  '>': ordered((a, b) => a > b),
  '>=': ordered((a, b) => a >= b),
  has: (actual, wanted) =>
    typeof actual === 'string'
      ? actual.toLowerCase().includes(wanted.toLowerCase())
      : Array.isArray(actual) && actual.some((each) => isEqual(each, wanted)),
};

function fieldOf(reply: unknown, path: string): unknown {
  return path.split('.').reduce((value: unknown, name) => {
    const keys = typeof value === 'object' && value !== null ? Object.getOwnPropertyNames(value) : [];
    const key = keys.find((each) => each.toLowerCase() === name.toLowerCase());
    if (key !== undefined) return (value as Record<string, unknown>)[key];
    throw new Refusal('expect_failed', `The last reply has no ${quoted(path)}.${suggestion(name, keys)}`);
  }, reply);
}

export const expect = defineGameCommand({
  name: 'expect',
  summary: 'Checks a field of the last reply, such as oreTonnes or waypoints.length.',
  params: {
    field: param.bare(param.text('FIELD')),
    op: param.bare(param.oneOf(Object.keys(TESTS))),
    value: param.bare(param.text('VALUE')),
  },
  run({ previous }, { field, op, value }) {
    if (!previous) throw new Refusal('expect_failed', 'There is no reply yet to check.');
    const actual = fieldOf(previous, field);
    if (TESTS[op](actual, value)) return { message: `${field} ${op} ${value}.` };
    throw new Refusal(
      'expect_failed',
      `Expected ${field} ${op} ${value}, but it is ${JSON.stringify(actual ?? null).slice(0, 200)}.`,
    );
  },
});
