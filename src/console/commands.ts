import { Refusal } from '../core/base/refusal.ts';
import { carryOut } from '../core/commands/order.ts';
import * as param from '../core/commands/params.ts';
import type { Query } from '../core/commands/query.ts';
import { expect } from '../core/game/expect.ts';
import { ORDERS, QUERIES, SUMS } from '../core/game/features.ts';
import { commandAmong, helpFor } from '../core/game/help.ts';
import { asking } from '../core/sim/checkpoint.ts';
import type { Pack } from '../core/sim/mine.ts';
import type { Command } from './command.ts';
import { GAME_COMMANDS } from './games.ts';

function commandAsking(query: Query): Command {
  return {
    ...query,
    async run({ mine, askAside }, args) {
      if (!query.isLong || !askAside) return asking(mine, () => query.ask(mine, args));
      const answer = await askAside(query.name, args);
      if (answer instanceof Refusal) throw answer;
      return answer;
    },
  };
}

export const COMMANDS: readonly Command[] = [
  ...GAME_COMMANDS,
  ...ORDERS.map(
    (order): Command => ({ ...order, run: ({ mine }, _args, given) => carryOut(mine, order, given) }),
  ),
  ...QUERIES.map(commandAsking),
  ...SUMS.map((sum): Command => ({ ...sum, run: (_host, args) => sum.work(args) })),
  expect,
  helpFor(() => COMMANDS),
];

export function commandNamed(typed: string): Command {
  return commandAmong(COMMANDS, typed);
}

/** The ways in which the last word of a line could go on. */
export function completions(line: string, pack: Pack): string[] {
  const words = line.trimStart().toLowerCase().split(/\s+/);
  const params = COMMANDS.find((each) => each.name === words[0])?.params ?? {};
  const options = Object.entries(params).flatMap(([key, general]) => {
    const { form, bare, choices } = param.paramIn(pack, general);
    if (bare) return choices ?? [];
    return form === 'flag' ? [key] : (choices ?? ['']).map((choice) => `${key}:${choice}`);
  });
  const candidates = words.length === 1 ? COMMANDS.map((each) => each.name) : options;
  return candidates.filter((each) => each.toLowerCase().startsWith(words[words.length - 1]));
}
