import { heightAt } from '../../src/core/state/terrain.ts';
import { give, square } from '../support/orders.ts';
import { gridOf, plainAStar } from '../support/peers.ts';
import { randomOf } from '../support/random.ts';
import { meanRows, table, time, times } from './measure.ts';
import { ours, SITES } from './sites.ts';

const TRIPS = 300;

function somewhere(mine, random) {
  const { graph } = mine.nav;
  for (;;) {
    const cell = random.int(0, graph.cellCount - 1);
    if (graph.cost[cell] > 0) return [graph.cellX(cell), graph.cellY(cell)];
  }
}

/** A crater, and next time a ramp into it. Both are as large as there is room for. */
function blastOrRamp(mine, random, turn, memory) {
  for (let tries = 0; tries < 3000; tries++) {
    const half = Math.max(1, 6 - Math.floor(tries / 200));
    const [x, y] = turn % 2 === 1 && tries < 8 ? memory.crater : somewhere(mine, random);
    const [dx, dy] = random.pick([
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]);
    const at = (out) => [x + dx * out, y + dy * out];
    if (turn % 2 === 1 && tries < 1000) {
      if (give(mine, 'build_ramp', { start: at(20), end: at(4), width: 3 })) return;
    } else if (give(mine, 'drill', { rect: square(x, y, half) })) {
      memory.crater = [x, y];
      give(mine, 'blast', { id: mine.world.nextId - 1 });
      return;
    }
  }
  throw new Error('There is no room for a blast.');
}

/** Three cells cut or filled, or dug out of an obstacle: changes that open steps as well as close them. */
function dig(mine, random) {
  const [x, y] = somewhere(mine, random);
  const height = heightAt(mine.world.terrain, x, y) / 1000 + random.pick([0, 0, -0.2, -0.5, -1, 0.3]);
  give(mine, 'terrain', {
    rect: [
      [x, y],
      random.pick([
        [x + 3, y + 1],
        [x + 1, y + 3],
      ]),
    ],
    height,
  });
}

/**
 * Two copies of a site take the same edits. Each pays for patching its grid; ours also pays for its regions and
 * for mending and refreshing its landmarks. Trips that an edit has made impossible are left out, since only we
 * would be quick on those.
 */
function measure({ body, open }, every, edit) {
  const [own, plain] = [0, 1].map(() => {
    const side = { ...open(TRIPS), spent: 0, random: randomOf(7), memory: {} };
    const { nav } = side.mine;
    const patch = nav.patch.bind(nav);
    for (const id of nav.networks.keys()) if (id !== body) nav.networks.delete(id);
    nav.patch = (extents) => {
      side.spent += time(() => patch(extents));
    };
    return side;
  });
  own.mine.nav.prepare(body);
  own.route = ours(own.mine, body);
  plain.route = plainAStar(gridOf(plain.mine.nav.network(body)));
  for (let n = 0; n < TRIPS; n++) {
    if (n % every === 0)
      for (const side of [own, plain]) edit(side.mine, side.random, n / every, side.memory);
    // Scenarios come shortest first, so they are shuffled.
    const trip = own.trips[(n * 151) % TRIPS];
    let found = false;
    own.spent += time(() => ({ found } = own.route(...trip)));
    if (found) plain.spent += time(() => plain.route(...trip));
  }
  return plain.spent / own.spent;
}

export function edits() {
  const results = SITES.map((site) => ({
    ...site,
    ratios: [measure(site, 50, blastOrRamp), measure(site, 1, dig)],
  }));
  table(
    'Queries among edits, repair included: how many times longer the plain A* takes',
    ['Site', 'Blast or ramp every 50', 'Digging between any two'],
    [
      ...results.map(({ name, ratios }) => [name, ...ratios.map(times)]),
      ...meanRows(results, ({ ratios }) => ratios),
    ],
  );
}
