import type { Resumable } from '../base/resumable.ts';
import { beginLevel } from '../game/new-game.ts';
import { readLevel } from '../levels/text.ts';
import type { Pack } from '../sim/mine.ts';
import { BOTS } from './bots.ts';
import { limitOf, playGame, type Run } from './play.ts';
import { type Report, reportOn } from './report.ts';

export interface PlaytestOptions {
  /** The text of a level. */
  level: string;
  /** The tick at which every game ends, in place of the level's own limit. */
  ticks?: number;
}

/** Has each bot play a level. `progress` is told what share is done, and `onRun` of each game as it ends. */
export function* playtest(
  pack: Pack,
  { level, ticks }: PlaytestOptions,
  progress?: (share: number) => void,
  onRun?: (run: Run) => void,
): Resumable<Report> {
  const runs: Run[] = [];
  let limit = 0;
  for (const [n, bot] of BOTS.entries()) {
    const mine = beginLevel(readLevel(level, pack), pack);
    runs.push(yield* playGame(mine, bot, ticks, (share) => progress?.((n + share) / BOTS.length)));
    limit = Math.max(limit, ticks ?? limitOf(mine.world));
    onRun?.(runs[n]);
  }
  return reportOn(runs, limit, readLevel(level, pack).brief);
}
