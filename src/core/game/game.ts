import { STEPS_PER_TICK } from '../base/limits.ts';
import { attempt, quoted, Refusal } from '../base/refusal.ts';
import { carryOut, quote, type Result } from '../commands/order.ts';
import { checkArgs, oneOf, optional, whole } from '../commands/params.ts';
import { readSave, writeSave } from '../saves/save.ts';
import { asking } from '../sim/checkpoint.ts';
import { Mine } from '../sim/mine.ts';
import { advance } from '../sim/scheduler.ts';
import { Attention, UNTIL, type Until } from './attention.ts';
import { ORDERS, QUERIES, SUMS } from './features.ts';
import { NEW_PARAMS, type NewOptions, newMine } from './new-game.ts';
import { SHIPPED_PACK } from './packs.ts';
import { status } from './status.ts';

export type Reply = ({ ok: true } & Result) | { ok: false; code: string; message: string };

export function replyOf(outcome: Result | Refusal): Reply {
  return outcome instanceof Refusal
    ? { ok: false, code: outcome.code, message: outcome.message, ...outcome.numbers }
    : { ok: true, ...outcome };
}

export const LONGEST_TICK = 86_400;
export const TICKS = whole(0, LONGEST_TICK);

/** A running game, as a program sees it. */
export interface Game {
  /** Carries out an order or answers a question, by its console name. */
  run(command: string, args?: Record<string, unknown>): Reply;
  /** The price of an order, or why it would be refused. Nothing changes. */
  preview(command: string, args?: Record<string, unknown>): Reply;
  /** Runs whole seconds of game time, and reports the status. With `until`, it stops early at the outcome, or also when something needs the player. */
  tick(ticks: number, until?: Until): Reply;
  /** The text of a save file. */
  save(): string;
}

/** Runs whole seconds and reports the status. `stopped` says why it stopped early, if it did. */
export function runTicks(mine: Mine, attention: Attention, ticks: number, until?: Until): Result {
  if (!until) {
    advance(mine, ticks * STEPS_PER_TICK);
    return status.ask(mine, {});
  }
  const stopped = attention.run(mine, ticks, until) ?? null;
  const { message, ...rest } = status.ask(mine, {});
  return {
    message: stopped && !message.includes(stopped) ? `${message} ${stopped}` : message,
    ...rest,
    stopped,
  };
}

function gameOf(mine: Mine): Game {
  const attention = new Attention();
  const named = <T extends { name: string }>(list: readonly T[], name: string): T => {
    const found = list.find((each) => each.name === name);
    if (!found) throw new Refusal('unknown_command', `There is no order ${quoted(name)}.`);
    return found;
  };
  const reply = (action: () => Result): Reply => replyOf(attempt(action));
  return {
    run: (command, args = {}) =>
      reply(() => {
        const sum = SUMS.find((each) => each.name === command);
        if (sum) return sum.work(checkArgs(mine.pack, command, sum.params, args));
        const query = QUERIES.find((each) => each.name === command);
        return query
          ? asking(mine, () => query.ask(mine, checkArgs(mine.pack, command, query.params, args)))
          : carryOut(mine, named(ORDERS, command), args);
      }),
    preview: (command, args = {}) =>
      reply(() => {
        const { cost, warnings = [] } = quote(mine, named(ORDERS, command), args);
        return { message: 'It can be done.', cost, warnings };
      }),
    tick: (ticks, until) =>
      reply(() => {
        const args = checkArgs(
          mine.pack,
          'tick',
          { ticks: TICKS, until: optional(oneOf(UNTIL)) },
          { ticks, until },
        );
        return runTicks(mine, attention, args.ticks, args.until);
      }),
    save: () => writeSave(mine.world),
  };
}

/** Throws a `Refusal` if an option is wrong. */
export function newGame(options: NewOptions): Game {
  return gameOf(newMine(checkArgs(SHIPPED_PACK, 'new', NEW_PARAMS, options)));
}

/** Throws a `Refusal` if the text is not a sound save. */
export function loadGame(text: string): Game {
  return gameOf(new Mine(readSave(text, SHIPPED_PACK), SHIPPED_PACK));
}
