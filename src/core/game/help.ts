import { Refusal } from '../base/refusal.ts';
import { quoted, suggestion } from '../base/wording.ts';
import * as param from '../commands/params.ts';
import type { Pack } from '../sim/mine.ts';
import { defineGameCommand, type GameCommand } from './host.ts';

type Described = Pick<GameCommand, 'name' | 'summary' | 'params'>;

const HELP_PARAMS = { command: param.bare(param.optional(param.text('COMMAND'))) };

export function usageOf({ name, params }: Described, pack: Pack): string {
  const parts = Object.entries(params).map(([key, general]) => {
    const { form, sample, bare, optional } = param.paramIn(pack, general);
    const part = form === 'flag' ? key : bare ? sample : `${key}:${sample}`;
    return optional ? `[${part}]` : part;
  });
  return [name, ...parts].join(' ');
}

/** Refuses a name that none of them has. */
export function commandAmong<T extends Described>(commands: readonly T[], typed: string): T {
  const name = typed.toLowerCase();
  const command = commands.find((each) => each.name === name);
  if (command) return command;
  const hint = suggestion(
    name,
    commands.map((each) => each.name),
  );
  throw new Refusal('unknown_command', `There is no command ${quoted(typed)}.${hint || ' Try help.'}`);
}

/** The `help` of a list of commands, which has it among them. */
export function helpFor(
  all: () => readonly Described[],
): GameCommand<typeof HELP_PARAMS, 'help', { message: string }> {
  return defineGameCommand({
    name: 'help',
    summary: 'Lists the commands, or explains one.',
    params: HELP_PARAMS,
    run({ pack }, { command }) {
      const listed = command === undefined ? all() : [commandAmong(all(), command)];
      return { message: listed.map((each) => `${usageOf(each, pack)}\n    ${each.summary}`).join('\n') };
    },
  });
}
