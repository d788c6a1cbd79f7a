import { STEPS_PER_TICK } from '../../core/base/limits.ts';
import { hashOf } from '../../core/saves/hash.ts';
import type { Mine } from '../../core/sim/mine.ts';
import type { Encoding } from './encoding.ts';
import { type Entry, frozenWorldsOf, newId, type Stamp } from './record.ts';
import type { Write } from './record-store.ts';

// What the autosave knows of the game that it follows.

/** Steps after which a game that has had no order is worth keeping all the same. */
export const WATCHED_STEPS = 60 * STEPS_PER_TICK;

/** The record to which a game is written. */
export interface Target {
  id: string;
  readonly base?: Stamp;
  /** Of the last write begun. */
  stamp: Stamp;
}

/** A write, before its record is settled. */
export type State = Omit<Write, 'id' | 'base' | 'texts'> & { encoding: Encoding };

/** One game, from when it is opened until it gives way to another. */
export interface TrackedGame {
  readonly mine: Mine;
  target: Target;
  /** The journal's counts, and the level's name, at the start. */
  readonly start: { orders: number; steps: number; levelName: string };
  /** Whether it counts as touched from the start, as when it was opened with work in it. */
  hadWork: boolean;
  /** Whether nothing is written until it is touched, since it is a copy or a retry of a game that is stored. */
  waitsForTouch: boolean;
  /** The record of the lost attempt that it takes over once it is touched. */
  replaces?: Target;
  /** The name of the named save, or of the untouched game, that it was loaded from. */
  readonly name?: string;
  /** The record of the game that it was made from by `edit` or `play`. */
  readonly original?: Pick<Target, 'id'>;
  /** The journal's count of orders when the level was lost, or when it was opened as lost. */
  ordersAtLoss?: number;
  /** Whether the player has put the lost card away, to play on. */
  hasDeclinedRetry?: boolean;
  /** Of the last state that is stored or on its way. */
  fingerprint?: string;
  /** The writes that its record may hold, oldest first, each with what has been done since. */
  marks: { stamp: Stamp; since: () => (string | number)[] }[];
}

export function newTarget(entry?: Entry): Target {
  return { id: entry?.id ?? newId(), base: entry?.stamp, stamp: { writer: newId(), serial: 0 } };
}

export function follow(mine: Mine, details: Partial<TrackedGame> = {}): TrackedGame {
  const { orders, steps } = mine.journal;
  const start = { orders, steps, levelName: mine.world.brief.name };
  const ordersAtLoss = mine.world.outcome === 'lost' ? orders : undefined;
  return {
    mine,
    target: newTarget(),
    start,
    ordersAtLoss,
    hadWork: false,
    waitsForTouch: false,
    marks: [],
    ...details,
  };
}

/** Whether the player has done enough in it for it to be listed and kept. */
export function isTouched({ mine: { journal }, start, hadWork }: TrackedGame): boolean {
  return hadWork || journal.orders > start.orders || journal.steps - start.steps >= WATCHED_STEPS;
}

/** Whether a lost level has been played on. */
export function isPlayedOn({ mine, ordersAtLoss, hasDeclinedRetry = false }: TrackedGame): boolean {
  return ordersAtLoss !== undefined && (hasDeclinedRetry || mine.journal.orders > ordersAtLoss);
}

/** Numbers the game's next write, and says whose it is. */
export function headingOf(game: TrackedGame, name: string): Omit<State, 'summary' | 'encoding'> {
  const { target } = game;
  target.stamp = { ...target.stamp, serial: target.stamp.serial + 1 };
  return {
    role: isTouched(game) ? 'game' : 'untouched',
    name,
    savedAt: Date.now(),
    stamp: target.stamp,
    isWanted: isPlayedOn(game),
    originalId: game.original?.id,
  };
}

/** The same for as long as there is nothing new to store. `worlds` are those of the game as it is now. */
export function fingerprintOf(game: TrackedGame, [{ terrain, rest }] = frozenWorldsOf(game.mine)): string {
  return `${hashOf(terrain)} ${isTouched(game)} ${isPlayedOn(game)} ${rest}`;
}
