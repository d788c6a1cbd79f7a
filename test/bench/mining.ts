import { attempt } from '../../src/core/base/refusal.ts';
import { planFor } from '../../src/core/commands/order.ts';
import { pit } from '../../src/core/features/pits/orders.ts';
import { tip } from '../../src/core/features/tips/orders.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { pitToDepth, plannedPit, shaft, TIP_PLACES, trench } from '../support/mining-plays.ts';
import { minedPit } from '../support/pit-plans.ts';
import { percent, quantile, sum, table, time } from './measure.ts';

const FRAME = 1e6 / 60;
const MOVES = 200;
const MINED = 60;
const thousands = (dollars) => `${Math.round(dollars / 1000)}`;

/** The plan behind a ghost, for each move of a drag. */
export function ghosts() {
  const drag = (name, order, across, args) => {
    const mine = newMine({
      site: 'generated',
      seed: 3,
      size: 256,
      mining: 'full',
      progression: 'on',
      cash: 1e9,
    });
    const moves = Array.from({ length: MOVES }, (_, n) => {
      const rect = [
        [8 - (n % 7), 8],
        [across + (n % 17), across + 4 + (n % 9)],
      ];
      return time(() => attempt(() => planFor(mine, order, { rect, ...args })));
    });
    return [
      name,
      ...[quantile(moves, 0.5), quantile(moves, 0.95), moves[0]].map((micros) => (micros / FRAME).toFixed(2)),
    ];
  };
  drag('Warming up', pit, 100, { depth: 30, round: true });
  table(
    'A ghost during a drag, in frames of 16.7 ms',
    ['', 'Median', '95th percentile', 'First move'],
    [
      drag('Round pit, 100 m across, 15 m deep', pit, 100, { depth: 15, round: true }),
      drag('Round pit, 100 m across, 30 m deep', pit, 100, { depth: 30, round: true }),
      drag('Square pit, 100 m across, 30 m deep', pit, 100, { depth: 30 }),
      drag('Round pit, too small for 60 m', pit, 100, { depth: 60, round: true }),
      drag('Tip, 50 m across', tip, 50, {}),
    ],
  );
}

export function mined() {
  const runs = Array.from({ length: MINED }, (_, seed) => {
    const { mine, quotes, faults, error } = minedPit(seed);
    if (faults.length > 0) console.log(`Seed ${seed}: ${faults.join('; ')}`);
    return { quotes, faults, error, pace: mine.world.step / 10 / sum(quotes.map(({ ticks }) => ticks)) };
  }).filter(({ quotes }) => quotes.length > 0);
  const paces = runs.map(({ pace }) => pace);
  console.log(
    `\nOf ${MINED} sites, ${runs.length} took a plan and ${runs.filter(({ quotes }) => quotes.length > 1).length} a pushback too.`,
  );
  console.log(
    `${runs.filter(({ faults }) => faults.length > 0).length} had a fault. The tonnes were out by ${percent(Math.max(...runs.map(({ error }) => error)), 2)} at most.`,
  );
  console.log(
    `Time taken over time quoted, least / median / most: ${[0, 0.5, 1].map((share) => quantile(paces, share).toFixed(2)).join(' / ')}`,
  );
  if (runs.some(({ faults }) => faults.length > 0)) process.exitCode = 1;
}

export function plays() {
  const seeds = [1, 2, 6, 7, 8];
  table(
    'Earned less spent over an hour of a career, in thousands of dollars',
    ['Seed', 'Trench', 'Shaft', 'Pit, tip to the east', 'Pit, tip to the west'],
    seeds.map((seed) => [
      seed,
      ...[trench(seed), shaft(seed), ...Object.values(TIP_PLACES).map((rect) => plannedPit(seed, rect))].map(
        ({ net }) => thousands(net),
      ),
    ]),
  );
  const depths = [10, 15, 20];
  table(
    'The same for the smallest round pit of each depth, mined out',
    ['Seed', ...depths.map((depth) => `${depth} m`)],
    seeds.map((seed) => [seed, ...depths.map((depth) => thousands(pitToDepth(seed, depth).net))]),
  );
}
