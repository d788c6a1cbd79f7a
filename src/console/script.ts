import { STEPS_PER_TICK } from '../core/base/limits.ts';
import { LONGEST_TICK } from '../core/game/game.ts';
import { hashOf } from '../core/saves/hash.ts';
import { writeSave } from '../core/saves/save.ts';
import type { Mine } from '../core/sim/mine.ts';
import { packText } from '../formats/link.ts';

function timeLines(steps: number): string[] {
  const lines: string[] = [];
  for (let ticks = Math.floor(steps / STEPS_PER_TICK); ticks > 0; ticks -= LONGEST_TICK)
    lines.push(`tick ${Math.min(ticks, LONGEST_TICK)}`);
  return steps % STEPS_PER_TICK > 0 ? [...lines, `step ${steps % STEPS_PER_TICK}`] : lines;
}

/** A script that opens a game, gives the entries of a journal, and checks the hash. */
export function scriptOf(opening: string, entries: readonly (string | number)[], hash: string): string {
  const lines = entries.flatMap((entry) => (typeof entry === 'number' ? timeLines(entry) : entry));
  return [opening, ...lines, 'status', `expect hash == ${hash}`, ''].join('\n');
}

/** The play so far, as a script that needs no other file and checks that it ends with the same hash. */
export function writeScript({ journal, world }: Mine): string {
  const { origin, all } = journal;
  const opening =
    origin && 'line' in origin ? origin.line : `open ${packText(origin?.text() ?? writeSave(world))}`;
  return scriptOf(opening, origin ? all : [], hashOf(world));
}
