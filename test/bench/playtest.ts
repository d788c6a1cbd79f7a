import { Session } from '../../src/console/session.ts';
import { finish } from '../../src/core/base/resumable.ts';
import { clockText } from '../../src/core/base/wording.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { SHIPPED_LEVELS } from '../../src/core/game/shipped-levels.ts';
import { levelOf } from '../../src/core/levels/capture.ts';
import { writeLevel } from '../../src/core/levels/text.ts';
import { BOTS } from '../../src/core/playtest/bots.ts';
import type { Run } from '../../src/core/playtest/play.ts';
import { type PlaytestOptions, playtest as playAll } from '../../src/core/playtest/playtest.ts';
import type { Report } from '../../src/core/playtest/report.ts';
import { COMPETENT, replays, runOf } from '../support/playtests.ts';
import { winnableLevel } from '../support/winnable-levels.ts';
import { table } from './measure.ts';

const LEVELS = 50;

/** The goal is out of reach, so that every bot plays for the whole twenty minutes. */
const TWENTY_MINUTES = ['simple', 'full'].map((mining) => [
  `new generated seed:7 size:128 mining:${mining} economy:on progression:on cash:40000`,
  'edit',
  `level name:${mining} deadline:1200`,
  'goal ore:100000',
]);

function resultOf({ wonAt, stars }: Run): string {
  return wonAt === null ? '-' : `${clockText(wonAt)} ${'*'.repeat(stars).padEnd(3)}`;
}

/** The report, and the seconds that it took: by the clock, and of CPU time. */
function timed(options: PlaytestOptions): [Report, string, string] {
  const [began, cpu] = [performance.now(), process.cpuUsage()];
  const report = finish(playAll(SHIPPED_PACK, options));
  const { user, system } = process.cpuUsage(cpu);
  return [report, ((performance.now() - began) / 1000).toFixed(1), ((user + system) / 1e6).toFixed(1)];
}

async function timeTwentyMinutes(): Promise<void> {
  const rows: unknown[][] = [];
  for (const lines of TWENTY_MINUTES) {
    const session = new Session(undefined as never, SHIPPED_PACK);
    for (const line of lines) await session.run(line);
    const { world, content } = session.mine;
    const [{ runs }, ...seconds] = timed({ text: writeLevel(levelOf(world, content)) });
    const minutes = runs.reduce((sum, { ticks }) => sum + ticks, 0) / 60;
    rows.push([
      world.brief.name,
      minutes.toFixed(0),
      Math.max(...runs.map(({ oreTonnes }) => oreTonnes)),
      ...seconds,
    ]);
  }
  table(
    'The playtest of a level of 20 minutes',
    ['Rules', 'Minutes played', 'Most ore, t', 'Seconds', 'CPU seconds'],
    rows,
  );
}

function playShipped(): void {
  const rows = [...SHIPPED_LEVELS].map(([id, text]) => {
    const [{ runs }, ...seconds] = timed({ text });
    return [id, ...runs.map(resultOf), ...seconds];
  });
  table(
    'Wins on the shipped levels',
    ['Level', ...BOTS.map(({ name }) => name), 'Seconds', 'CPU seconds'],
    rows,
  );
}

async function playWinnable(): Promise<void> {
  const games: Run[][] = [];
  const rows: unknown[][] = [];
  let same = 0;
  for (let seed = 1; seed <= LEVELS; seed++) {
    const { about, text } = await winnableLevel(seed);
    const runs = COMPETENT.map((name) => runOf(text, name));
    for (const run of runs) if (run.outcome === 'won' && (await replays(text, run))) same++;
    games.push(runs);
    rows.push([`${seed} ${about}`, ...runs.map(resultOf)]);
  }
  const isWon = ({ outcome }: Run): boolean => outcome === 'won';
  rows.push(['Won', ...COMPETENT.map((_, n) => games.filter((runs) => isWon(runs[n])).length)]);
  table('Wins on levels that are known to be winnable', ['Level', ...COMPETENT], rows);
  console.log(`Some competent bot won ${games.filter((runs) => runs.some(isWon)).length} of ${LEVELS}.`);
  console.log(`${same} of ${games.flat().filter(isWon).length} winning scripts replayed to the same hash.`);
}

export async function playtest(): Promise<void> {
  await timeTwentyMinutes();
  playShipped();
  await playWinnable();
}
