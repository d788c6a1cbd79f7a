import { attempt, Refusal } from '../core/base/refusal.ts';
import { quoted, suggestion } from '../core/base/wording.ts';
import { wordsOf } from '../core/commands/parse.ts';
import type { Reply } from '../core/game/game.ts';
import type { Mine } from '../core/sim/mine.ts';
import type { Content } from '../core/state/content.ts';
import { tunables } from '../core/state/tuning.ts';
import { COMMANDS } from './commands.ts';
import { isCommand, type Session } from './session.ts';

const BUDGET = 'budget';

/** An argument of a command, as `build_ramp.width`; a value of the content, as `crew.hauler-t1.speed`; or the `budget`. */
export interface Override {
  name: string;
  value: string;
}

function argumentNames(): string[] {
  return COMMANDS.flatMap(({ name, params }) => Object.keys(params).map((key) => `${name}.${key}`));
}

/** Reads `NAME=VALUE`. */
export function overrideOf(given: string, content: Content): Override {
  const [, typed, value] = /^\s*([^=\s]+)\s*=\s*(.+)$/s.exec(given) ?? [];
  if (!typed) throw new Refusal('bad_argument', `${quoted(given)} is not NAME=VALUE.`);
  const names = [BUDGET, ...argumentNames(), ...tunables(content).map(({ path }) => path)];
  const name = names.find((each) => each.toLowerCase() === typed.toLowerCase());
  if (name) return { name, value };
  // An id that the content lacks may be one that the script's level carries. If it is not, tuning that level says so.
  const withoutId = (path: string): string => path.toLowerCase().replace(/\.[^.]+(?=\.[^.]+$)/, '.*');
  if (names.some((each) => withoutId(each) === withoutId(typed))) return { name: typed, value };
  throw new Refusal(
    'bad_argument',
    `${quoted(typed)} is neither an argument, such as build_ramp.width, the budget, nor a tunable value.${suggestion(typed, names)}`,
  );
}

/** Refuses an override of a command that the script never gives, which would change nothing. */
export function checkOverrides(lines: readonly string[], overrides: readonly Override[]): void {
  const given = new Set(
    lines.filter(isCommand).map((line) => [attempt(() => wordsOf(line))].flat()[0]?.toString().toLowerCase()),
  );
  const idle = overrides.find(({ name }) => argumentNames().includes(name) && !given.has(name.split('.')[0]));
  if (idle)
    throw new Refusal(
      'bad_argument',
      `The script has no ${idle.name.split('.')[0]} command for ${idle.name} to change.`,
    );
}

/** Whether a line that has been taken begins a level again, or sets its budget. */
function resetsCash(line: string): boolean {
  const [name, ...words] = wordsOf(line).map((word) => word.toLowerCase());
  return name === 'play' || (name === 'level' && words.some((word) => /^budget[:=]/.test(word)));
}

/** Runs lines with those arguments in place of their own, and tunes each game and sets its budget as it opens. */
export function withOverrides(
  session: Session,
  overrides: readonly Override[],
): (line: string) => Promise<Reply> {
  const names = argumentNames();
  const tunings = overrides.filter(({ name }) => !names.includes(name));
  const replaced = Object.fromEntries(
    overrides.filter(({ name }) => names.includes(name)).map(({ name, value }) => [name, value]),
  );
  let tuned: Mine | Refusal | undefined;
  return async (line) => {
    const reply = await session.run(line, replaced);
    const mine = attempt(() => session.mine);
    const due =
      mine !== tuned
        ? tunings
        : tunings.filter(({ name }) => name === BUDGET && reply.ok && resetsCash(line));
    if (mine instanceof Refusal || due.length === 0) return reply;
    tuned = mine;
    // A game with other rules is no longer the campaign's.
    if (mine.world.campaign !== null) Object.assign(mine.world, { campaign: null }).options.mode = 'play';
    // A career refuses editing orders, so it is switched off while the overrides are given.
    const { options } = mine.world;
    const { career } = options;
    options.career = false;
    const outcomes: Reply[] = [];
    for (const { name, value } of due)
      outcomes.push(
        await (name === BUDGET
          ? session.run('level', { 'level.budget': value })
          : session.call('tune', { path: name, value })),
      );
    options.career = career;
    const refused = outcomes.find(({ ok }) => !ok);
    if (refused) return refused;
    session.previous = reply;
    return reply;
  };
}
