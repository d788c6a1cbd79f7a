import { expect, test } from 'vitest';
import { folderOf, OWN } from '../support/own-content.ts';
import { play } from '../support/play.ts';
import { quickAndLong } from '../support/quick-and-long.ts';
import { randomOf } from '../support/random.ts';
import { randomEdit } from '../support/random-mine.ts';
import { BODIES, terrainOracle } from '../support/terrain-oracle.ts';

const ALL = { ...BODIES, ...OWN.rules.bodies };
const PACK = folderOf({ rules: { bodies: OWN.rules.bodies } });

async function followsOracle(body) {
  const seen = { true: 0, false: 0 };
  for (let seed = 0; seed < 8; seed++) {
    const random = randomOf(seed);
    const game = await play(
      `new generated seed:${seed} size:32 crew:none build:instant cash:9000000 progression:on`,
      {},
      PACK,
    );
    for (let round = 0; round < 3; round++) {
      // People enter buildings, which the terrain oracle knows nothing of.
      for (let n = 0; n < 12; n++) await game.run(randomEdit(random, { buildings: body !== 'walker' }));
      const oracle = terrainOracle(game.world, ALL[body]);
      const from = [random.int(-16, 15), random.int(-16, 15)];
      const costs = oracle.costsFrom(...from);
      for (let n = 0; n < 15; n++) {
        const to = [random.int(-16, 15), random.int(-16, 15)];
        const route = await game.must(`route from:${from} to:${to} as:${body}`);
        expect(route.found, `seed ${seed}: ${from} to ${to}`).toBe(costs.has(`${to}`));
        seen[route.found]++;
        if (!route.found) continue;
        expect(route.cost).toBeCloseTo(costs.get(`${to}`), 4);
        const cells = route.waypoints.map(([x, y]) => [x - 0.5, y - 0.5]);
        expect([cells[0], cells.at(-1)]).toEqual([from, to]);
        const walked = cells.slice(1).reduce((sum, [x, y], k) => {
          const [dx, dy] = [x - cells[k][0], y - cells[k][1]];
          const legal = Math.max(Math.abs(dx), Math.abs(dy)) === 1 && oracle.steps(...cells[k], dx, dy);
          return legal ? sum + Math.hypot(dx, dy) * oracle.cost(x, y) : Number.NaN;
        }, 0);
        expect(walked).toBeCloseTo(route.cost, 4);
      }
    }
  }
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(30);
}

const RULE = 'a %s route is legal and costs what Dijkstra says, between edits';
const isQuick = (body) => body === 'walker' || body === 't1';
quickAndLong(
  Object.keys(BODIES).filter(isQuick),
  Object.keys(BODIES).filter((body) => !isQuick(body)),
)(RULE, followsOracle);
test.each(Object.keys(OWN.rules.bodies))(RULE, { tags: 'long' }, followsOracle);
