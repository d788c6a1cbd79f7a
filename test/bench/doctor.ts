import { Session } from '../../src/console/session.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { BODY_IDS } from '../support/bodies.ts';
import { bakeOpenings } from '../support/openings.ts';
import { mendSeededPit } from '../support/pit-fixes.ts';
import { examine, plantedLevel } from '../support/planted.ts';
import { percent, quantile, sum, table } from './measure.ts';

/** `DOCTOR_LEVELS=100` makes a shorter run. */
const LEVELS = Number(process.env.DOCTOR_LEVELS ?? 1000);
const PITS = 120;

export async function doctor() {
  const runs = [];
  let falseAlarms = 0;
  for (let seed = 0; seed < LEVELS; seed++) {
    const run = await examine(seed);
    for (const wrong of run.wrong) console.log(`Seed ${seed}: ${wrong}`);
    for (const { cause } of run.missed) console.log(`Seed ${seed}: ${cause} was not located`);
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

/** Fixes that are really carried out in seeded pits, and then held against the checks. */
export function fixes() {
  const runs = Array.from({ length: PITS }, (_, seed) => mendSeededPit(seed));
  runs.forEach(({ wrong }, seed) => {
    for (const each of wrong) console.log(`Seed ${seed}: ${each}`);
  });
  table(
    `${PITS} pits of one to six benches`,
    ['For', 'Pits', 'Mended', 'With an error that it warned of', 'Wrong', 'Median ms'],
    BODY_IDS.map((body) => {
      const own = runs.filter((run) => run.body === body);
      const counts = [(run) => run.isMended, (run) => run.foretold.length, (run) => run.wrong.length];
      const ms = quantile(
        own.map((run) => run.ms),
        0.5,
      );
      return [body, own.length, ...counts.map((test) => own.filter(test).length), ms.toFixed(0)];
    }),
  );
}

const STRANDED = [
  'drill rect:-6,18;6,30',
  'blast',
  'place crusher at:-17.5,4.5',
  'place dump at:12,6',
  'tick 30',
];
const ASKED = ['status', 'why', 'check', 'suggest_road at:0,24'];
const REPEATS = 7;

/** One pit with no ramp, on sites of several sizes. Each time is that of a game's first asking, when nothing is kept yet. */
export async function asking() {
  const rows = [];
  for (const size of [400, 128, 256, 400]) {
    const ms = ASKED.map(() => []);
    for (let n = 0; n < (rows.length === 0 ? 1 : REPEATS); n++) {
      const session = new Session({}, SHIPPED_PACK);
      await session.run(
        `new generated size:${size} seed:1 cash:1000000 progression:on foreman:off build:instant`,
      );
      for (const line of STRANDED) await session.run(line);
      for (const [column, line] of ASKED.entries()) {
        session.mine.caches.clear();
        const started = performance.now();
        await session.run(line);
        ms[column].push(performance.now() - started);
      }
    }
    const name = rows.length === 0 ? `${size} m, first in the process` : `${size} m, median`;
    rows.push([name, ...ms.map((each) => quantile(each, 0.5).toFixed(0))]);
  }
  table('Milliseconds for one command', ['Site', ...ASKED.map((line) => line.split(' ')[0])], rows);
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
