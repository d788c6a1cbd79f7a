import { Refusal } from '../../src/core/base/refusal.ts';
import { planRoads } from '../../src/core/features/ramps/road-planner.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { RampTool } from '../../src/tools/features/ramps/ramp-tool.ts';
import { opensFloor, seededPit } from '../support/pits.ts';
import { percent, quantile, sum, time } from './measure.ts';

const PITS = 500;
const spread = (micros) =>
  [0.5, 0.99, 1].map((share) => (quantile(micros, share) / 1000).toFixed(1)).join(' / ');

/** The cheapest road for each seeded pit, built and then checked by the router. */
function floors() {
  const [plans, pieces, outcomes, legs] = [[], [], {}, {}];
  for (let seed = 0; seed < PITS; seed++) {
    const pit = seededPit(seed);
    pit.mine.nav.network(pit.body).regions.work(Infinity);
    const task = planRoads(pit.mine, pit.at, pit.body, ['cheapest']);
    const own = [];
    let piece = { done: false };
    while (!piece.done)
      own.push(
        time(() => {
          piece = task.next();
        }),
      );
    plans.push(sum(own));
    pieces.push(...own);
    const outcome =
      piece.value instanceof Refusal
        ? piece.value.code
        : opensFloor(pit, piece.value[0])
          ? 'connected'
          : 'WRONG';
    outcomes[outcome] = [...(outcomes[outcome] ?? []), seed];
    if (outcome === 'connected')
      legs[piece.value[0].shape.path.length - 1] = (legs[piece.value[0].shape.path.length - 1] ?? 0) + 1;
  }
  console.log(`\nThe planner on ${PITS} seeded pits`);
  for (const [outcome, seeds] of Object.entries(outcomes)) {
    console.log(
      `${outcome}: ${seeds.length} (${percent(seeds.length / PITS, 1)})${outcome === 'connected' ? '' : `, seeds ${seeds.slice(0, 20)}`}`,
    );
  }
  console.log(`Roads by their number of legs: ${JSON.stringify(legs)}`);
  console.log(
    `Median / 99th percentile / longest, in ms: a plan ${spread(plans)}; a piece between two pauses ${spread(pieces)}.`,
  );
  if (outcomes.WRONG) process.exitCode = 1;
}

/** The whole ghost, with its price, tiers and profile, for each move of a drag out to 400 m. */
function drag() {
  const mine = newMine({ site: 'generated', seed: 1, size: 512, cash: 1e9, progression: 'on' });
  const tool = new RampTool({ mine });
  const from = [-200.5, 40.5];
  const moves = Array.from({ length: 200 }, (_, n) =>
    time(() => {
      tool.stretch(mine, from, [199.5 - (n % 20), 40.5]);
      if (!tool.ghost(mine).profile) throw new Error('The dragged ramp was refused.');
    }),
  );
  console.log(`The ghost of a 400 m ramp, likewise: ${spread(moves)}.`);
}

export function planner() {
  floors();
  drag();
}
