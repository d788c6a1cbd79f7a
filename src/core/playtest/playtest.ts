import type { Resumable } from '../base/resumable.ts';
import { mineIn } from '../game/opening.ts';
import type { Pack } from '../sim/mine.ts';
import { BOTS } from './bots.ts';
import { limitOf, playGame, type Run } from './play.ts';
import { type Report, reportOn } from './report.ts';

export interface PlaytestOptions {
  /** The text of a level, or of the save of a career. */
  text: string;
  /** The tick at which every game ends, in place of the level's own limit. */
  until?: number;
}

/** Has each bot play a game of its own. `progress` is told what share is done. */
export function* playtest(
  pack: Pack,
  { text, until }: PlaytestOptions,
  progress?: (share: number) => void,
): Resumable<Report> {
  const runs: Run[] = [];
  let limit = 0;
  for (const [n, bot] of BOTS.entries()) {
    const mine = mineIn(text, pack);
    runs.push(yield* playGame(mine, bot, until, (share) => progress?.((n + share) / BOTS.length)));
    limit = Math.max(limit, until ?? limitOf(mine.world));
  }
  return reportOn(mineIn(text, pack).world, runs, limit);
}
