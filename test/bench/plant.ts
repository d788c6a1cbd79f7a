import { advance } from '../../src/core/sim/scheduler.ts';
import { BODY_IDS } from '../support/bodies.ts';
import { busyMine } from '../support/busy-mine.ts';
import { byTruck, inPit, milled } from '../support/plant-plays.ts';
import { fillHoppers, plantOf } from '../support/plants.ts';
import { percent, sum, table, time } from './measure.ts';

const TICKS = { settling: 90, measured: 150 };
const ORE = { copper: 3000, 'rich-copper': 1000, gold: 200 };

/** Mean microseconds of a step. `feed` is called before each tick, and is not timed. */
function stepTime(mine, feed = () => {}) {
  const ticks = (count) =>
    Array.from({ length: count }, () => {
      feed();
      return time(() => advance(mine, 10));
    });
  for (const body of BODY_IDS) mine.nav.prepare(body);
  ticks(TICKS.settling);
  return sum(ticks(TICKS.measured)) / TICKS.measured / 10;
}

export function belts() {
  const mine = plantOf(20);
  const plant = stepTime(mine, () => fillHoppers(mine, ORE));
  const agents = stepTime(busyMine(50));
  const stocks = Object.values(mine.world.stocks);
  const metres = 2.5 * sum(stocks.map(({ parcels }) => parcels.length));
  const machines = mine.world.pieces.filter(({ kind }) => kind === 'machine').length;
  const working = stocks.filter(({ state }) => state === 'working').length / stocks.length;
  console.log(
    `\n${metres} m of loaded belt and ${machines} machines, ${percent(working)} of them working, with 20 operators: ${plant.toFixed(0)} µs a step.`,
  );
  console.log(
    `50 working agents: ${agents.toFixed(0)} µs a step. The plant takes ${percent(plant / agents)} of that.`,
  );
}

export function plants() {
  const perTonne = ({ spent, tonnes }) => (spent / tonnes).toFixed(2);
  table(
    'Dollars a tonne to sell one bench of ore, by the depth of the floor that it is under',
    ['Floor', 'Trucks, one crusher', 'Trucks, two crushers', 'Crushing in the pit'],
    [5, 10, 15, 30].map((depth) => [
      `${depth} m`,
      ...[byTruck(depth, 1), byTruck(depth, 2), inPit(depth)].map(perTonne),
    ]),
  );
  const thousands = (dollars) => (dollars / 1000).toFixed(1);
  table(
    'Earned less spent on one bench at the surface, and in brackets the price and the power of the plant, in thousands of dollars',
    ['Ore', 'All-in-one crusher', 'Stacked mill', 'Flat mill'],
    ['lean-copper', 'copper', 'rich-copper'].map((ore) => [
      ore,
      ...[byTruck(0, 1, { ore }), milled(ore, 'stacked'), milled(ore, 'flat')].map(
        ({ net, capital, power }) => `${thousands(net)} (${thousands(capital + power)})`,
      ),
    ]),
  );
}
