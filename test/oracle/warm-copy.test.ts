import { expect } from 'vitest';
import { attempt } from '../../src/core/base/refusal.ts';
import { carryOut } from '../../src/core/commands/order.ts';
import { ORDERS, QUERIES } from '../../src/core/game/features.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { frozen } from '../../src/core/state/frozen-world.ts';
import { WarmCopy } from '../../src/tools/worker/warm-copy.ts';
import { BODY_IDS } from '../support/bodies.ts';
import { quickAndLong } from '../support/quick-and-long.ts';
import { randomOf } from '../support/random.ts';
import { randomOrders } from '../support/random-orders.ts';
import { graphDifference } from '../support/same-graph.ts';

const STATUS = QUERIES.find(({ name }) => name === 'status');
/** These make the game anew, after which any copy is a cold one. */
const REMAKING = ['edit', 'play', 'tune', 'drop', 'copy_kind', 'drop_content'];

quickAndLong([[1, 'full', 'crew']], [[0, 'simple', 'instant']])(
  'a warm copy has the graph and the status of the game that it follows (seed %i)',
  (seed, mining, build) => {
    const random = randomOf(seed);
    const mine = newMine({ site: 'generated', size: 48, seed, cash: 9e6, progression: 'on', mining, build });
    const copy = new WarmCopy();
    const graphs = new Set();
    const looks = 30;
    for (let look = 0; look < looks; look++) {
      for (let n = look % 3 === 2 ? 0 : 8; n > 0; n--) {
        const order = random.pick(ORDERS.filter(({ name }) => !REMAKING.includes(name)));
        const [, argsOf] = randomOrders(random, mine)[order.name];
        attempt(() => carryOut(mine, order, argsOf()));
      }
      advance(mine, 40);
      const site = [mine.nav.layout, mine.journal.orders, mine.structures.revision].join();
      const followed = copy.mineOf(structuredClone({ world: frozen(mine.world), site }), mine.pack);
      graphs.add(followed.nav.graph);
      for (const body of BODY_IDS) expect(graphDifference(followed, mine, body)).toBeUndefined();
      expect(STATUS.ask(followed, {})).toEqual(STATUS.ask(mine, {}));
    }
    expect(graphs.size).toBeLessThan(looks / 2);
  },
);
