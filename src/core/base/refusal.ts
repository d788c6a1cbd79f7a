import { closest, distance } from 'fastest-levenshtein';
import type { Rect } from '../geometry/plane.ts';

/** Why something cannot be done. It is thrown before anything changes. */
export class Refusal extends Error {
  /** A stable name for scripts to test. */
  readonly code: string;
  /** The place to point at, if the cause has one. */
  readonly where?: Rect;
  /** The figures in the message, for scripts. */
  readonly numbers?: Record<string, number>;

  constructor(code: string, message: string, where?: Rect, numbers?: Record<string, number>) {
    super(message);
    this.code = code;
    this.where = where;
    this.numbers = numbers;
  }
}

/** Runs `action` and hands a refusal back as a value. Any other error is a fault, and travels on. */
export function attempt<T>(action: () => T): T | Refusal {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Puts some words in front of any refusal. */
export function prefixed<T>(prefix: string, action: () => T): T {
  const outcome = attempt(action);
  if (outcome instanceof Refusal) throw new Refusal(outcome.code, prefix + outcome.message);
  return outcome;
}

/** The nearest whole number, with commas between its thousands. */
export function grouped(amount: number): string {
  return String(Math.round(amount)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function dollars(amount: number): string {
  return `${amount < 0 ? '-' : ''}$${grouped(Math.abs(Math.round(amount)))}`;
}

/** A place, in a sentence. */
export function placeText(metres: readonly (number | undefined)[]): string {
  return `(${metres.join(', ')})`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Someone's own text, cut to a length that suits a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

/** " Did you mean …?" if one of the names is close to what was typed. */
export function suggestion(typed: string, names: readonly string[]): string {
  if (names.length === 0 || typed.length > 40) return '';
  const nearest = closest(typed, names);
  return distance(typed, nearest) <= Math.max(2, typed.length / 2) ? ` Did you mean ${nearest}?` : '';
}

export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
