import { expect, test } from 'vitest';
import { extentOf } from '../../src/core/decks/pieces.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { directRoute } from '../../src/core/routing/direct-route.ts';
import { Moves } from '../../src/core/routing/moves.ts';
import { Navigator } from '../../src/core/routing/navigator.ts';
import { Pages } from '../../src/core/routing/pages.ts';
import { StepRule } from '../../src/core/routing/step-rule.ts';
import { play } from '../support/play.ts';
import { quickAndLong } from '../support/quick-and-long.ts';
import { randomOf } from '../support/random.ts';
import { randomDeckEdit, randomEdit } from '../support/random-mine.ts';
import { graphDifference } from '../support/same-graph.ts';
import { dijkstra } from '../support/terrain-oracle.ts';

// Each quick way through the router, held against the plain one.

const siteFor = (seed) =>
  play(`new ${seed % 2 ? 'flat' : 'generated'} seed:${seed} size:32 crew:none build:instant cash:9000000`);

async function builtUp(seed, edits) {
  const [game, random] = [await siteFor(seed), randomOf(seed)];
  for (let n = 0; n < edits; n++) await game.run(n % 8 ? randomDeckEdit(random) : randomEdit(random));
  return { game, random };
}

function stepsOf(moves, node, way = 'eachOut') {
  const steps = [];
  moves[way](node, (other, cost) => steps.push([other, cost]));
  return steps;
}

/** Follows the true costs to the goal, taking at each node the cheapest step that turns least, and to the right on a tie. */
function plainRoute(moves, toGoal, start, goal) {
  const nodes = [start];
  let order = [1, 3, 5, 7, 0, 2, 4, 6];
  for (let node = start; node !== goal; nodes.push(node)) {
    const best = stepsOf(moves, node)
      .filter(([other, cost]) => toGoal.get(`${other}`) + cost === toGoal.get(`${node}`))
      .map(([other]) => ({ other, dir: moves.rule.directionBetween(node, other) }))
      .sort((a, b) => order.indexOf(a.dir) - order.indexOf(b.dir))[0];
    order = [0, 1, 7, 2, 6, 3, 5, 4].map((turn) => (best.dir + turn) % 8);
    node = best.other;
  }
  return { nodes, cost: toGoal.get(`${start}`) };
}

test('pages number every node once, and keep neighbours at their offsets', () => {
  const [width, cellCount] = [48, 48 * 32];
  const pages = new Pages(width, cellCount);
  const nodes = Array.from({ length: cellCount + 20 }, (_, node) => node);
  expect(nodes.map((node) => pages.nodeAt(pages.placeOf(node)))).toEqual(nodes);
  expect(nodes.map((node) => pages.placeOf(node)).sort((a, b) => a - b)).toEqual(nodes);
  const around = [1, width + 1, width, width - 1, -1, -width - 1, -width, 1 - width];
  for (const cell of nodes.slice(width + 1, 5 * width).filter((node) => (node + 1) % width > 1)) {
    const place = pages.placeOf(cell);
    expect(
      around.map((_, dir) => pages.nodeAt(place + pages.offsets[(place % 16) * 8 + dir]) - cell),
    ).toEqual(around);
  }
});

quickAndLong([1], [0, 2, 3, 4, 5])(
  'a route is the cheapest that keeps its heading longest (seed %i)',
  async (seed) => {
    const [game, random] = [await siteFor(seed), randomOf(seed)];
    let direct = 0;
    for (let round = 0; round < 6; round++) {
      for (let n = 0; n < 6; n++) await game.run(round > 2 ? randomDeckEdit(random) : randomEdit(random));
      // Holes are dear, so that a way round one can beat a diagonal into it.
      await game.run(`drill rect:${random.int(-14, -4)},${random.int(-14, -4)};8,8 depth:2\ntick 1`);
      for (const body of ['walker', 't1']) {
        if (round === 2) game.mine.nav.prepare(body);
        const network = game.mine.nav.network(body);
        const { graph, moves } = network;
        const nodes = Array.from({ length: graph.nodeCount }, (_, node) => node).filter((node) =>
          moves.canStand(node),
        );
        const goal = random.pick(nodes);
        const toGoal = dijkstra(goal, (node) => stepsOf(moves, node, 'eachInto'));
        for (let n = 0; n < 30; n++) {
          const start = Number(random.pick([...toGoal.keys()]));
          expect(game.mine.nav.searches.finish({ network, start, goal })).toEqual(
            plainRoute(moves, toGoal, start, goal),
          );
          if (directRoute(moves, start, goal)) direct++;
        }
      }
    }
    expect(direct).toBeGreaterThan(0);
  },
);

quickAndLong([1], [0, 2, 3, 4, 5])(
  'a step on open floor is judged as a sweep would judge it (seed %i)',
  async (seed) => {
    const { game } = await builtUp(seed, 120);
    const { graph, body, moves } = game.mine.nav.network('walker');
    const rule = new StepRule(graph, body);
    rule.passage.isRoomy = () => false;
    const swept = new Moves(rule);
    swept.build(Infinity);
    const linksOf = (each) => Array.from({ length: graph.nodeCount }, (_, node) => `${stepsOf(each, node)}`);
    expect(moves.links.count).toBeGreaterThan(100);
    expect(linksOf(moves)).toEqual(linksOf(swept));
  },
);

quickAndLong([1], [0, 2, 3, 4, 5])(
  'a graph is right after each single piece comes or goes (seed %i)',
  async (seed) => {
    const { game, random } = await builtUp(seed, 100);
    const { world, content, nav } = game.mine;
    const all = world.pieces;
    for (const body of ['walker', 't1']) nav.network(body);
    for (let n = 0; n < 12; n++) {
      const piece = random.pick(all);
      const isThere = world.pieces.includes(piece);
      game.mine.structures.replace(isThere ? [piece] : [], isThere ? [] : [piece]);
      nav.patch([extentOf(content, piece)]);
      const rebuilt = { nav: new Navigator(world, SHIPPED_PACK.content) };
      for (const body of ['walker', 't1']) expect(graphDifference(game.mine, rebuilt, body)).toBeUndefined();
    }
  },
);
