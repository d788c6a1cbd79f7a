import { expect, test } from 'vitest';
import { attempt, Refusal } from '../../src/core/base/refusal.ts';
import { pathOf } from '../../src/core/decks/conveyors.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { notices } from '../../src/core/jobs/notices.ts';
import { hashOf } from '../../src/core/saves/hash.ts';
import { readSave, writeSave } from '../../src/core/saves/save.ts';
import { Mine } from '../../src/core/sim/mine.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { heightAt } from '../../src/core/state/terrain.ts';
import { litresOf } from '../../src/core/terrain/rock.ts';
import { unaccountedRock } from '../support/ledger.ts';
import { give, mustGive, square } from '../support/orders.ts';
import { fillHoppers, mouthsOf } from '../support/plants.ts';
import { quickAndLong } from '../support/quick-and-long.ts';
import { randomOf } from '../support/random.ts';

const seeds = (from, count) => Array.from({ length: count }, (_, n) => from + n);
const ORE = { copper: 30_011, 'lean-copper': 20_003, 'rich-copper': 9001, gold: 777 };

function randomOrder({ int, pick }, mine) {
  const { pieces } = mine.world;
  const plant = pieces.filter(({ kind }) => kind === 'machine' || kind === 'conveyor');
  const at = [int(-56, 20) / 2, int(-56, 30) / 2];
  const [rot, id] = [pick([0, 90, 180, 270]), pick(plant)?.building ?? 1];
  const path = [pick(mouthsOf(mine, plant, false)) ?? at, pick([...mouthsOf(mine, plant, true), [26, 26]])];
  return pick([
    ...Array(2).fill([
      'place',
      { kind: pick(['screen', 'bin', 'bin', 'mill', 'load-out', 'small-mill']), at, rot },
    ]),
    ...Array(5).fill(['belt', { path, find: true }]),
    ['chute', { path }],
    ['adjust', { id, setting: pick(['blend', 'pass', 'lean', 'rich', 'gold', 'waste']) }],
    ['demolish', { id }],
    ['move', { id, at, rot }],
    ['undo', {}],
    ['redo', {}],
  ]);
}

function runAtRandom(seed) {
  const random = randomOf(seed);
  const mine = newMine({
    site: 'flat',
    size: 80,
    mining: 'full',
    economy: 'on',
    build: 'instant',
    cash: 1e8,
  });
  mustGive(mine, 'tip', { rect: square(26, 26, 11) });
  mustGive(mine, 'place', { kind: 'small-mill', at: [-36, 22] });
  for (const y of [-30, 8]) {
    mustGive(mine, 'place', { kind: 'hopper', at: [-36, y] });
    mustGive(mine, 'place', { kind: 'jaw-crusher', at: [-32, y + 0.5] });
  }
  for (const kind of ['operator', 'operator', 'builder']) mustGive(mine, 'hire', { kind });
  mine.history.clear();
  advance(mine, 10);
  fillHoppers(mine, ORE);
  advance(mine, 500);
  const seen = { fed: 0, taken: 0, carried: 0 };
  for (let turn = 0; turn < 45; turn++) {
    const [name, args] = randomOrder(random, mine);
    if (turn === 25) mustGive(mine, 'level', { build: 'crew' });
    seen.taken += Number(give(mine, name, args));
    seen.fed += fillHoppers(mine, ORE);
    const copy = new Mine(readSave(writeSave(mine.world), SHIPPED_PACK), SHIPPED_PACK);
    const { cash, ledger } = mine.world;
    const balance = cash + ledger.spent - ledger.earned;
    const steps = random.pick([1, 7, 60, 150, 300]);
    for (const each of [mine, copy]) advance(each, steps);
    const where = `turn ${turn}, after ${name} ${JSON.stringify(args)}`;
    expect(unaccountedRock(mine.world), where).toBe(0);
    expect(hashOf(copy.world), where).toBe(hashOf(mine.world));
    expect(mine.world.cash + ledger.spent - ledger.earned, where).toBe(balance);
    const stocks = Object.values(mine.world.stocks);
    seen.carried += stocks.flatMap(({ parcels }) => parcels).length;
    const isStill = ({ state, since }) => state === 'blocked' && mine.world.step / 10 - since > 90;
    if (stocks.some(isStill))
      expect(
        notices(mine).map(({ code }) => code),
        where,
      ).toContain('plant_stopped');
  }
  expect(seen.taken).toBeGreaterThan(8);
  expect(seen.carried).toBeGreaterThan(0);
  expect(litresOf(mine.world.ledger.crushed)).toBeGreaterThan(0);
}

test.each(seeds(0, 26))(
  'edits to a running plant lose no litre, make none, and a save goes the same way (seed %i)',
  { tags: 'long' },
  runAtRandom,
);

/** The rules of a belt, said again from its points and the ground alone, at every 10 cm of its middle. */
function brokenBy(mine, belt) {
  const { terrain, ramps } = mine.world;
  const path = pathOf(belt);
  const broken = new Set();
  for (const [n, b] of path.slice(1).entries()) {
    const a = path[n];
    const run = Math.hypot(b[0] - a[0], b[1] - a[1]);
    if (Math.abs(b[2] - a[2]) > run * Math.tan(Math.PI / 10) + 2) broken.add('slope');
    for (let along = 0; along <= run; along += 100) {
      const [x, y, z] = a.map((from, axis) => (from + ((b[axis] - from) * along) / run) / 1000);
      const over = z - heightAt(terrain, Math.floor(x), Math.floor(y)) / 1000;
      const isOnRoad = ramps.some(({ shape }) =>
        shape.curve.some((at) => Math.hypot(at[0] / 1000 - x, at[1] / 1000 - y) < 1.5),
      );
      if (over < -0.5) broken.add('rock');
      if (over > 12.5) broken.add('trestle');
      if (isOnRoad && over < 3) broken.add('road');
    }
  }
  return [...broken];
}

quickAndLong(
  [[1, 10]],
  [
    [2, 15],
    [6, 20],
  ],
)(
  'a belt that finds its own way out of a pit keeps the rules, and trucks still reach the floor (seed %i)',
  (seed, depth) => {
    const { int } = randomOf(seed);
    const mine = newMine({
      site: 'generated',
      seed,
      size: 160,
      mining: 'full',
      crew: 'none',
      build: 'instant',
      cash: 1e9,
    });
    const { floor } = mustGive(mine, 'pit', { rect: square(0, 0, 20 + 1.5 * depth), round: true, depth });
    const rim = 26 + 1.5 * depth;
    let found = 0;
    for (let n = 0; n < 6; n++) {
      const turn = int(0, 359) * (Math.PI / 180);
      const path = [
        [int(-5, 5), int(-5, 5)],
        [Math.round(rim * Math.cos(turn)), Math.round(rim * Math.sin(turn))],
      ];
      const reply = attempt(() => mustGive(mine, 'belt', { path, find: true }));
      if (reply instanceof Refusal) continue;
      found++;
      expect(brokenBy(mine, mine.world.pieces.at(-1)), JSON.stringify(reply.path)).toEqual([]);
      const { graph, regions } = mine.nav.network('t1');
      expect(regions.regionOf(graph.cellAt(...floor))).toBe(regions.main);
      mustGive(mine, 'undo', {});
    }
    expect(found).toBe(6);
  },
);
