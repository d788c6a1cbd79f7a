import { quoted, Refusal, suggestion } from '../core/base/refusal.ts';
import { carryOut } from '../core/commands/order.ts';
import * as param from '../core/commands/params.ts';
import type { Query } from '../core/commands/query.ts';
import { ORDERS, QUERIES, SUMS } from '../core/game/features.ts';
import { asking } from '../core/sim/checkpoint.ts';
import type { Pack } from '../core/sim/mine.ts';
import { type Command, defineCommand } from './command.ts';
import { expect } from './expect.ts';
import { GAME_COMMANDS } from './games.ts';

export function usageOf({ name, params }: Command, pack: Pack): string {
  const parts = Object.entries(params).map(([key, general]) => {
    const { form, sample, bare, optional } = param.paramIn(pack, general);
    const part = form === 'flag' ? key : bare ? sample : `${key}:${sample}`;
    return optional ? `[${part}]` : part;
  });
  return [name, ...parts].join(' ');
}

const help = defineCommand({
  name: 'help',
  summary: 'Lists the commands, or explains one.',
  params: { command: param.bare(param.optional(param.text('COMMAND'))) },
  run({ pack }, { command }): { message: string } {
    const listed = command === undefined ? COMMANDS : [commandNamed(command)];
    return { message: listed.map((each) => `${usageOf(each, pack)}\n    ${each.summary}`).join('\n') };
  },
});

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
  help,
];

export function commandNamed(typed: string): Command {
  const name = typed.toLowerCase();
  const command = COMMANDS.find((each) => each.name === name);
  if (command) return command;
  const hint = suggestion(
    name,
    COMMANDS.map((each) => each.name),
  );
  throw new Refusal('unknown_command', `There is no command ${quoted(typed)}.${hint || ' Try help.'}`);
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
