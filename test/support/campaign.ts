import { readFileSync } from 'node:fs';
import { isCommand } from '../../src/console/session.ts';
import { finish } from '../../src/core/base/resumable.ts';
import { starsWon } from '../../src/core/features/economy/goals.ts';
import { ORDERS } from '../../src/core/game/features.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { SHIPPED_LEVELS } from '../../src/core/game/shipped-levels.ts';
import { BOTS } from '../../src/core/playtest/bots.ts';
import { playGame } from '../../src/core/playtest/play.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { play } from './play.ts';

/** Ticks after which a level that has not ended counts as not won. */
const LONGEST = 3 * 3600;

export const linesOf = (id, kind = 'solution') =>
  readFileSync(`assets/scenarios/${id}.${kind}.sb`, 'utf8').split('\n').filter(isCommand);

export const isOrder = (line) => ORDERS.some(({ name }) => name === line.split(/\s/)[0]);

/** A decision is all the orders that are given between two stretches of time. Each is a list of places in the script. */
export function decisionsIn(lines) {
  const decisions = [[]];
  for (const [n, line] of lines.entries()) {
    if (isOrder(line)) decisions.at(-1).push(n);
    else if (/^(tick|step)\b/.test(line)) decisions.push([]);
  }
  return decisions.filter((places) => places.length > 0);
}

/** Gives what orders are taken, but for those left out, and plays until the level ends. */
export async function playOut(lines, leftOut = []) {
  const game = await play(lines[0]);
  const { mine, world } = game;
  const [times, refusals] = [new Set(), []];
  for (const [n, line] of lines.entries()) {
    if (n === 0 || leftOut.includes(n) || line.startsWith('expect') || world.outcome !== 'playing') continue;
    const reply = await game.run(line);
    if (!reply.ok) refusals.push(`${line}: ${reply.message}`);
    else if (isOrder(line)) times.add(Math.floor(world.step / 10));
  }
  while (world.outcome === 'playing' && world.step < 10 * LONGEST) advance(mine, 10);
  const { costPerTonne, cash, ruleFaults, said } = await game.must('status');
  const ended = world.ending?.tick ?? LONGEST;
  const marks = [0, ...times, ended];
  return {
    ...{ outcome: world.outcome, stars: starsWon(mine), ended, cause: world.ending?.cause },
    ...{ costPerTonne, cash, refusals, ruleFaults, said: said.length, decidedAt: [...times] },
    longestWait: Math.max(...marks.slice(1).map((tick, n) => tick - marks[n])),
  };
}

export function botPlays(id, name) {
  return finish(
    playGame(
      newMine({ level: id }, SHIPPED_PACK, SHIPPED_LEVELS),
      BOTS.find((bot) => bot.name === name),
    ),
  );
}
