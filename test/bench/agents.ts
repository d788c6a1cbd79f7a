import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { addAgent } from '../../src/core/jobs/staff.ts';
import { Mine } from '../../src/core/sim/mine.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { litresOf } from '../../src/core/terrain/rock.ts';
import { stepSearches, stepTraffic } from '../../src/core/traffic/travel.ts';
import { sendTo } from '../../src/core/traffic/trips.ts';
import { busyMine } from '../support/busy-mine.ts';
import { randomOf } from '../support/random.ts';
import { firstTableOf, type Row } from './beside.ts';
import { percent, quantile, sum, table, time, times } from './measure.ts';

const SIZES = [50, 500, 2000];
const STEP = 100_000;
/** Steps in which the crew spreads out from the flags, and steps that are measured after that. */
const STEPS = { settling: 600, working: 1500, walking: 400 };
/** Runs of each build in a comparison, since the machine's speed drifts from one to the next. */
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const BODIES = ['walker', 't1', 't2', 't3'];

const ms = (micros) => (micros / 1000).toFixed(2);
const megabytes = (bytes) => `${Math.round(bytes / 2 ** 20)} MB`;
const mean = (values) => sum(values) / values.length;
const stepsOf = (count, step) => Array.from({ length: count }, () => time(step));

function work(agents) {
  const mine = busyMine(agents);
  for (const body of BODIES) mine.nav.prepare(body);
  const settling = stepsOf(STEPS.settling, () => advance(mine, 1));
  const steps = stepsOf(STEPS.working, () => advance(mine, 1));
  const crew = mine.world.agents.filter(({ kind }) => kind !== 'driver');
  const { crushed, dumped } = mine.world.ledger;
  globalThis.gc();
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
  return [
    agents,
    percent(crew.filter(({ task }) => task && task.kind !== 'park').length / crew.length),
    times(STEP / mean(settling)),
    times(STEP / mean(steps)),
    (mean(steps) / agents).toFixed(1),
    ms(quantile(steps, 0.5)),
    times(quantile(steps, 0.99) / quantile(steps, 0.5)),
    Math.round((litresOf(crushed) + litresOf(dumped)) / 1000),
    megabytes(heapUsed + arrayBuffers),
    megabytes(rss),
  ];
}

/** Trips between cells of the main ground, no two from one cell. */
function tripsOn(network, count) {
  const { graph, regions } = network;
  const { int } = randomOf(count);
  const cells = new Set();
  while (cells.size < 2 * count) {
    const cell = int(0, graph.cellCount - 1);
    if (regions.regionOf(cell) === regions.main) cells.add(cell);
  }
  const points = [...cells].map((cell) => graph.pointOf(cell));
  return points.slice(0, count).map((from, n) => ({ from, to: points[count + n] }));
}

async function walk(ground, agents) {
  const mine = new Mine({ ...ground, agents: [] }, SHIPPED_PACK);
  for (const body of BODIES) mine.nav.prepare(body);
  const network = mine.nav.network('walker');
  const trips = tripsOn(network, agents);
  for (const { from, to } of trips)
    sendTo(mine, addAgent(mine, 'builder', network.nodeAt(from)), { kind: 'park' }, network.nodeAt(to));
  const step = () => {
    mine.world.step++;
    stepSearches(mine);
    stepTraffic(mine);
  };
  // As for the peer, the first routes are left out.
  while (mine.world.agents.some(({ trip }) => trip?.due)) step();
  const ours = mean(stepsOf(STEPS.walking, step));
  const { detourCrowd } = await import('./detour.ts');
  const peer = await detourCrowd(mine, trips, STEPS.walking);
  return [agents, ms(ours), ms(mean(peer.times)), times(mean(peer.times) / ours), peer.overlaps];
}

/** Runs another build's benchmark and this one's by turns. A build that does not report its rock has a dash. */
async function compareWith(other: string): Promise<void> {
  const rounds: { theirs: Row[]; ours: Row[] }[] = [];
  while (rounds.length < ROUNDS)
    rounds.push({
      theirs: await firstTableOf(other, 'agents', SIZES.length),
      ours: await firstTableOf(process.argv[1], 'agents', SIZES.length),
    });
  const rows = SIZES.map((size, n) => {
    const figure = (table: Row[], column: string): number => Number.parseFloat(table[n][column]);
    const ratios = (column: string): number[] =>
      rounds.map(({ theirs, ours }) => figure(ours, column) / figure(theirs, column));
    const median = (side: 'theirs' | 'ours', column: string): string =>
      rounds.map((round) => round[side]).sort((a, b) => figure(a, column) - figure(b, column))[ROUNDS >> 1][
        n
      ][column] ?? '-';
    return [
      size,
      times(quantile(ratios('Speed, settling'), 0.5)),
      times(quantile(ratios('Speed'), 0.5)),
      ratios('Speed').map(times).join(' '),
      ...['Speed', 'At work', 'Rock, m³', 'Live', 'Resident'].map(
        (column) => `${median('theirs', column)} > ${median('ours', column)}`,
      ),
      `${Math.max(...rounds.map(({ ours }) => figure(ours, 'Resident')))} MB`,
    ];
  });
  table(
    `A working mine of 512 m, medians of ${ROUNDS} rounds: ${other} > this build`,
    [
      'Agents',
      'Ratio, settling',
      'Ratio',
      'By round',
      'Speed',
      'At work',
      'Rock, m³',
      'Live',
      'Resident',
      'Our most',
    ],
    rows,
  );
}

/** `BENCH_BESIDE=../other/.bench/main.js` compares this build with that one. */
export async function agents() {
  if (process.env.BENCH_BESIDE) return compareWith(process.env.BENCH_BESIDE);
  table(
    'A working mine of 512 m. A machine and its driver are one agent.',
    [
      'Agents',
      'At work',
      'Speed, settling',
      'Speed',
      'µs an agent',
      'Median ms',
      '99% over it',
      'Rock, m³',
      'Live',
      'Resident',
    ],
    SIZES.map(work),
  );
  const ground = busyMine(500).world;
  const rows = [];
  for (const size of SIZES) rows.push(await walk(ground, size));
  table('Walkers crossing it', ['Walkers', 'Ours, ms', 'DetourCrowd, ms', 'Ratio', 'Its overlaps'], rows);
}
