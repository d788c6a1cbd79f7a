import { bakeOpenings } from '../support/openings.ts';
import { examine, plantedLevel } from '../support/planted.ts';
import { percent, quantile, sum, table } from './measure.ts';

const LEVELS = 1000;

export async function doctor() {
  const runs = [];
  let falseAlarms = 0;
  for (let seed = 0; seed < LEVELS; seed++) {
    const run = await examine(seed);
    for (const wrong of run.wrong) console.log(`Seed ${seed}: ${wrong}`);
    runs.push({ ...run, why: undefined });
    const { session, ask, body } = await plantedLevel(seed, true);
    if (!(await session.run(`why ${ask}`)).found || !(await session.run(`check as:${body}`)).passed)
      falseAlarms++;
  }
  const total = (measure) => sum(runs.map(measure));
  const planted = total((run) => run.planted);
  const ms = runs.map((run) => run.ms);
  table(
    `${LEVELS} levels with one to three planted faults`,
    ['Faults', 'Located', 'Ways shut', 'Mended', 'Wrong', 'Healthy, with an error', 'Median ms', '99%'],
    [
      [
        planted,
        percent(1 - total((run) => run.missed.length) / planted, 2),
        total((run) => run.planted > 0),
        total((run) => run.isMended),
        total((run) => run.wrong.length),
        falseAlarms,
        quantile(ms, 0.5).toFixed(0),
        quantile(ms, 0.99).toFixed(0),
      ],
    ],
  );
}

export async function recast() {
  const shifts = Array.from({ length: 8 }, (_, n) => [n / 8, ((n * 3) % 8) / 8, ((n * 5) % 8) / 8]);
  const rows = await bakeOpenings([0.05, 0.07, 0.1, 0.125, 0.15, 0.19, 0.22, 0.25, 0.3], shifts);
  const groups = {
    'Open, no warning': (row) => row.said === 'pass',
    'Open, with a warning': (row) => row.said === 'warning',
    Marginal: (row) => row.verdict === 'marginal',
    Closed: (row) => row.verdict === 'closed',
  };
  table(
    'Exported openings, baked by Recast',
    ['We say', 'Bakes', 'Joined in Recast'],
    Object.entries(groups).map(([name, isIn]) => [
      name,
      rows.filter(isIn).length,
      rows.filter((row) => isIn(row) && row.joined).length,
    ]),
  );
}
