import { scriptOf } from '../console/script.ts';
import { finish } from '../core/base/resumable.ts';
import { dollars, grouped } from '../core/base/wording.ts';
import { goalText } from '../core/features/economy/goals.ts';
import { draftOf } from '../core/features/editor/modes.ts';
import { levelOf } from '../core/levels/capture.ts';
import { packText } from '../core/levels/link.ts';
import { writeLevel } from '../core/levels/text.ts';
import type { Run } from '../core/playtest/play.ts';
import { playtest } from '../core/playtest/playtest.ts';
import { outcomeText, type Report, waitText } from '../core/playtest/report.ts';
import { writeSave } from '../core/saves/save.ts';
import type { Mine, Pack } from '../core/sim/mine.ts';
import { openLevel } from './open-level.ts';

const BARS = '▁▂▃▄▅▆▇█';
/** Characters in a cash curve. */
const CURVE_WIDTH = 24;

function curveOf({ cash }: Run): string {
  const amounts = cash.map(([, amount]) => amount);
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
  const bars = Array.from({ length: CURVE_WIDTH }, (_, n) => {
    const amount = amounts[Math.round((n * (amounts.length - 1)) / (CURVE_WIDTH - 1))];
    return BARS[Math.round(((BARS.length - 1) * (amount - least)) / Math.max(1, most - least))];
  });
  return `${dollars(amounts[0])} ${bars.join('')} ${dollars(amounts[amounts.length - 1])}`;
}

function runText(run: Run): string {
  const cost =
    run.costPerTonne === null
      ? 'No ore sold'
      : `${grouped(run.oreTonnes)} t at $${run.costPerTonne.toFixed(2)} a tonne`;
  return [
    `${run.bot.padEnd(8)}${outcomeText(run)}`,
    `${cost}. Longest stretch with nothing to decide: ${waitText(run)}.`,
    `Cash: ${curveOf(run)}`,
  ].join(`\n${' '.repeat(8)}`);
}

function summaryOf(mine: Mine, { findings, stars }: Report): string {
  const proposed = stars.map((star) => `Proposed star: ${goalText(mine, star)}.`);
  return [...findings, ...proposed].join('\n');
}

/** Has the bots play a level or a career. With `json` there is a line for each, and the summary goes to standard error. */
export async function playtestLevel(pack: Pack, name: string, json: boolean, until?: number): Promise<void> {
  const mine = (await openLevel(pack, name)).mine;
  const text = mine.world.options.career
    ? writeSave(mine.world)
    : writeLevel(levelOf(draftOf(mine), mine.content));
  const report = finish(playtest(pack, { text, until }));
  if (!json) return console.log([...report.runs.map(runText), '', summaryOf(mine, report)].join('\n'));
  const opening = `open ${packText(text)}`;
  for (const { moves, ...run } of report.runs) {
    const script = scriptOf(opening, moves, run.hash);
    console.log(JSON.stringify({ ...run, limit: report.limit, proposedStars: report.stars, script }));
  }
  console.error(summaryOf(mine, report));
}
