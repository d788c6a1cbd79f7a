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
