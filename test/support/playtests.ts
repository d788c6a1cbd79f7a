import { scriptOf } from '../../src/console/script.ts';
import { finish } from '../../src/core/base/resumable.ts';
import { mineIn } from '../../src/core/game/opening.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { packText } from '../../src/core/levels/link.ts';
import { BOTS } from '../../src/core/playtest/bots.ts';
import { HABITS } from '../../src/core/playtest/habits.ts';
import { playGame, type Run } from '../../src/core/playtest/play.ts';
import { statusAfter } from './winnable-levels.ts';

export const COMPETENT = Object.keys(HABITS);

export function runOf(text: string, name: string, until?: number): Run {
  const bot = BOTS.find((each) => each.name === name);
  if (!bot) throw new Error(`There is no bot ${name}.`);
  return finish(playGame(mineIn(text, SHIPPED_PACK), bot, until));
}

/** Whether a bot's script, run by the console in a game of its own, ends with the same hash, win and stars. */
export async function replays(text: string, { moves, hash, wonAt, stars }: Run): Promise<boolean> {
  const status = await statusAfter(scriptOf(`open ${packText(text)}`, moves, hash)).catch(() => undefined);
  return status?.hash === hash && status.wonAt === wonAt && status.stars === stars;
}
