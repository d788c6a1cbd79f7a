import { ORDERS } from '../../src/core/game/features.ts';
import { playAtRandom } from '../support/random-player.ts';
import { sum, table } from './measure.ts';

/** `PLAYER_SEEDS=40..60` plays others. */
const [FIRST, LAST] = (process.env.PLAYER_SEEDS ?? '0..299').split('..').map(Number);
const TURNS = 200;

export function player() {
  const runs = [];
  for (let seed = FIRST; seed <= LAST; seed++) {
    runs.push(playAtRandom(seed, TURNS));
    if (runs.at(-1).fault) console.log(runs.at(-1).fault);
  }
  const counts = ORDERS.map(({ name }) => sum(runs.map(({ taken }) => taken[name] ?? 0)));
  table(
    `${runs.length} random players, for ${TURNS} turns each`,
    [
      'Faults',
      'Orders taken',
      'During a background build',
      'Alerts held against why',
      'Stalls with a cause',
      'Kinds never taken',
    ],
    [
      [
        runs.filter(({ fault }) => fault).length,
        sum(counts),
        sum(runs.map(({ duringBuilds }) => duringBuilds)),
        sum(runs.map(({ alerts }) => alerts)),
        sum(runs.map(({ stalls }) => stalls)),
        ORDERS.flatMap(({ name }, n) => (counts[n] > 0 ? [] : name)).join(', ') || 'none',
      ],
    ],
  );
}
