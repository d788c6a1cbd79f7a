import { finish } from '../../src/core/base/resumable.ts';
import { depthDriven } from '../../src/core/features/economy/depth.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { BOTS, type Bot } from '../../src/core/playtest/bots.ts';
import { playGame } from '../../src/core/playtest/play.ts';

export const TWO_HOURS = 7200;

/** Has a bot play the career that the title offers, and says what its mine came to. */
export function playCareer(seed: number, name: string, ticks = TWO_HOURS) {
  const mine = newMine({ site: 'generated', seed, size: 256, career: 'on', progression: 'on' });
  const run = finish(playGame(mine, BOTS.find((bot) => bot.name === name) as Bot, ticks));
  const given = (order: string): number =>
    run.moves.filter((move) => `${move}`.startsWith(`${order} `)).length;
  return {
    ...run,
    score: run.score ?? 0,
    given,
    benches: Math.round(depthDriven(mine) / mine.content.rules.bench),
    hasPlant: mine.world.pieces.some(({ kind }) => kind === 'conveyor'),
    misses: mine.world.career.misses,
  };
}
