import { litresOf } from '../../src/core/terrain/rock.ts';
import { Crowd } from '../../src/formats/crowd.ts';
import { readMap, readScenarios } from '../../src/formats/moving-ai.ts';
import { movingAiFiles, readData } from '../support/data.ts';
import { workNarrowPit } from '../support/narrow-pits.ts';
import { soak as soakOne } from '../support/soak.ts';
import { sum, table } from './measure.ts';

const SOAK = { seeds: 200, ticks: 500 };
const NARROW_PITS = 1000;
const LONGEST_CROWD = 20_000;

export function soak() {
  const runs = Array.from({ length: SOAK.seeds }, (_, seed) => {
    const { mine, faults, longestWait, longestCycle, loads, tows } = soakOne(seed, SOAK.ticks);
    const { crushed, dumped } = mine.world.ledger;
    for (const fault of faults) console.log(`Seed ${seed}, ${fault}`);
    return {
      faults: faults.length,
      longestWait,
      longestCycle,
      loads,
      tows,
      litres: litresOf(crushed) + litresOf(dumped),
    };
  });
  const all = (field) => runs.map((run) => run[field]);
  const longest = (field) => `${Math.max(...all(field)) / 10} ticks`;
  table(
    `${SOAK.seeds} cramped mines, for ${SOAK.ticks} ticks each`,
    ['Faults', 'Longest wait', 'Longest cycle', 'Loads', 'Rock, m³', 'Tows'],
    [
      [
        sum(all('faults')),
        longest('longestWait'),
        longest('longestCycle'),
        sum(all('loads')),
        Math.round(sum(all('litres')) / 1000),
        sum(all('tows')),
      ],
    ],
  );
}

export async function stalls() {
  const runs = [];
  for (let seed = 0; seed < NARROW_PITS; seed++) runs.push(await workNarrowPit(seed));
  const all = (field) => runs.map((run) => run[field]);
  const stalled = runs.flatMap(({ isStalled }, seed) => (isStalled ? [seed] : []));
  table(
    `${NARROW_PITS} small pits with narrow ramps`,
    ['Stalled seeds', 'Longest wait', 'Loads', 'Tows'],
    [
      [
        stalled.join() || 'None',
        `${Math.max(...all('longestWait')) / 10} ticks`,
        sum(all('loads')),
        sum(all('tows')),
      ],
    ],
  );
}

function nearestPair(places) {
  const row = places.filter(Boolean).sort((a, b) => a[0] - b[0]);
  let least = 1;
  for (let a = 0; a < row.length; a++) {
    for (let b = a + 1; b < row.length && row[b][0] - row[a][0] < least; b++)
      least = Math.min(least, Math.hypot(row[b][0] - row[a][0], row[b][1] - row[a][1]));
  }
  return least;
}

export function crowd() {
  const rows = movingAiFiles()
    .filter(({ single }) => !single)
    .flatMap((file) => {
      const map = readMap(readData(file.map));
      const all = readScenarios(readData(file.scenarios), map);
      return [100, 400].map((most) => {
        const scenarios = all.slice(0, most);
        const walkers = new Crowd(map, scenarios);
        let nearest = 1;
        for (let step = 0; walkers.left > 0 && step < LONGEST_CROWD; step++)
          nearest = Math.min(nearest, nearestPair(walkers.step()));
        const { taken, alone } = walkers.seconds;
        return [file.name, scenarios.length, walkers.left, (taken / alone).toFixed(2), nearest.toFixed(2)];
      });
    });
  table(
    'Crowds on the multi-agent maps',
    ['Scenario', 'Walkers', 'Left', 'Over free flow', 'Nearest, m'],
    rows,
  );
}
