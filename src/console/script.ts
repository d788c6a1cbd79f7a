import { STEPS_PER_TICK } from '../core/base/limits.ts';
import { checkArgs } from '../core/commands/params.ts';
import { argsOf, wordsOf } from '../core/commands/parse.ts';
import { LONGEST_TICK } from '../core/game/game.ts';
import type { GameHost } from '../core/game/host.ts';
import { NEW_PARAMS, newMine } from '../core/game/new-game.ts';
import { mineIn, snapshotOf } from '../core/game/opening.ts';
import { packText } from '../core/levels/link.ts';
import { hashOf } from '../core/saves/hash.ts';
import { writeSave } from '../core/saves/save.ts';
import { isEmptyTable } from '../core/state/carried.ts';

function timeLines(steps: number): string[] {
  const lines: string[] = [];
  for (let ticks = Math.floor(steps / STEPS_PER_TICK); ticks > 0; ticks -= LONGEST_TICK)
    lines.push(`tick ${Math.min(ticks, LONGEST_TICK)}`);
  return steps % STEPS_PER_TICK > 0 ? [...lines, `step ${steps % STEPS_PER_TICK}`] : lines;
}

/** The line that begins a game as this one began. What it took from a designer's folder is put into the line. */
function openingOf({ mine, shippedLevels }: GameHost): string {
  const {
    journal: { origin },
    world,
    pack: { base },
    levelId = '',
  } = mine;
  const open = (text: string): string => `open ${packText(text)}`;
  if (!origin) return open(writeSave(world));
  const isShipped = isEmptyTable(base.own);
  if ('text' in origin) return open(isShipped ? origin.text() : snapshotOf(mineIn(origin.text(), base)));
  if (isShipped && !base.levels.has(levelId)) return origin.line;
  const given = argsOf('new', NEW_PARAMS, wordsOf(origin.line).slice(1));
  return open(snapshotOf(newMine(checkArgs(base, 'new', NEW_PARAMS, given), base, shippedLevels)));
}

/** A script that opens a game, gives the entries of a journal, and checks the hash. */
export function scriptOf(opening: string, entries: readonly (string | number)[], hash: string): string {
  const lines = entries.flatMap((entry) => (typeof entry === 'number' ? timeLines(entry) : entry));
  return [opening, ...lines, 'status', `expect hash == ${hash}`, ''].join('\n');
}

/** The play so far, as a script that needs no other file and checks that it ends with the same hash. */
export function writeScript(host: GameHost): string {
  const { mine } = host;
  const { origin, all } = mine.journal;
  return scriptOf(openingOf(host), origin ? all : [], hashOf(mine.world));
}
