import { expect } from 'vitest';
import { lotsOf } from '../../src/core/features/haulage/lots.ts';
import { mayDigIn } from '../../src/core/features/haulage/rubble.ts';
import { eachCell } from '../../src/core/geometry/plane.ts';
import { footholdsFrom } from '../../src/core/jobs/footholds.ts';
import { canWork, hasStand, pileSite } from '../../src/core/jobs/work-sites.ts';
import { nearestOnMainGround } from '../../src/core/routing/nearest.ts';
import { play } from '../support/play.ts';
import { quickAndLong } from '../support/quick-and-long.ts';
import { randomOf } from '../support/random.ts';
import { randomEdit } from '../support/random-mine.ts';

quickAndLong([0], [1, 2, 3])(
  'a site that is ruled out has nowhere to be worked from (seed %i)',
  async (seed) => {
    const random = randomOf(seed);
    const game = await play(`new generated seed:${seed} size:48 crew:none build:instant cash:9000000`);
    await game.run('drill rect:-14,-14;8,8');
    await game.run('blast');
    const { mine } = game;
    const wrong = [];
    let ruledOut = 0;
    for (let edit = 0; edit < 8; edit++) {
      for (const body of ['t1', 't3']) {
        const network = mine.nav.network(body);
        for (const from of [nearestOnMainGround(network, [20, 20]), network.graph.cellAt(-3, -3)]) {
          const footholds = footholdsFrom(mine, network, from);
          eachCell({ x0: -24, y0: -24, x1: 24, y1: 24 }, (x, y) => {
            const site = pileSite(mine, [x, y]);
            if (footholds.mayServe(site)) return;
            ruledOut++;
            if (hasStand(network, from, site)) wrong.push([edit, body, x, y]);
          });
        }
      }
      await game.run(randomEdit(random));
    }
    expect(wrong).toEqual([]);
    expect(ruledOut).toBeGreaterThan(1000);
  },
);

quickAndLong([0], [1, 2, 3])('a lot that is ruled out has no pile in reach (seed %i)', async (seed) => {
  const random = randomOf(seed);
  const game = await play(`new generated seed:${seed} size:96 crew:none build:instant cash:9000000
    hire digger-t1
    drill rect:10,10;38,38 depth:8
    blast`);
  const { mine } = game;
  const found = { wrong: 0, ruledOut: 0, served: 0 };
  for (let edit = 0; edit < 6; edit++) {
    const [digger] = mine.crew('digger');
    for (const lot of lotsOf(mine, 'waste').between([0, 0], 0, 200)) {
      const isServed = lot.piles.some(({ at }) => canWork(mine, digger, pileSite(mine, at)));
      if (!mayDigIn(mine, digger, lot)) found[isServed ? 'wrong' : 'ruledOut']++;
      else if (isServed) found.served++;
    }
    await game.run(edit === 2 ? 'build_ramp path:24,-6;24,24 width:3' : randomEdit(random));
  }
  expect(found.wrong).toBe(0);
  expect(found.ruledOut).toBeGreaterThan(5);
  expect(found.served).toBeGreaterThan(5);
});
