import { expect, test } from 'vitest';
import { columnOver, extentOf } from '../../src/core/decks/pieces.ts';
import { rectAt } from '../../src/core/geometry/plane.ts';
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

quickAndLong([3], [0, 1, 2, 4, 5])(
  'a route is the cheapest that keeps its heading longest (seed %i)',
  async (seed) => {
    const [game, random] = [await siteFor(seed), randomOf(seed)];
    let direct = 0;
    for (let round = 0; round < 6; round++) {
      for (let n = 0; n < 6; n++) await game.run(round > 2 ? randomDeckEdit(random) : randomEdit(random));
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

test('two straight steps into a drill hole beat a diagonal one', async () => {
  const game = await siteFor(1);
  await game.must('drill rect:0,0;6,6 depth:2');
  const [hole] = game.world.patterns[0].holes;
  hole.state = 'drilled';
  game.mine.nav.patch([columnOver(rectAt(hole.at))], true);
  const network = game.mine.nav.network('walker');
  const goal = network.graph.cellAt(...hole.at);
  const toGoal = dijkstra(goal, (node) => stepsOf(network.moves, node, 'eachInto'));
  for (const start of [...toGoal.keys()].slice(0, 40).map(Number))
    expect(game.mine.nav.searches.finish({ network, start, goal })).toEqual(
      plainRoute(network.moves, toGoal, start, goal),
    );
});

quickAndLong([1], [0, 2, 3, 4, 5])(
  'a graph is right after each single piece comes or goes, at any height (seed %i)',
  async (seed) => {
    const [game, { int, pick }] = [await siteFor(seed), randomOf(seed)];
    for (let n = 0; n < 8; n++)
      await game.must(`terrain rect:${n - 4},${int(-4, 0)};${n - 3},4 height:${int(0, 5) / 10}`);
    const { world, content, nav, structures } = game.mine;
    const building = 0;
    // A high roof puts every cell near a piece, so that most of the others leave the cells as they were.
    const roof = { kind: 'floor', building, rect: rectAt([-5, -5], 10), z: 9000, finish: 'planks' };
    for (let n = 0; n < 40; n++) {
      const [at, z] = [[int(-6, 6) / 2, int(-6, 6) / 2], pick([0, 500, 1500, 2000, 2000, 2500, 3000])];
      const piece = pick([
        { kind: 'floor', building, rect: rectAt(at, int(1, 4) / 2), z, finish: 'planks' },
        { kind: 'object', building, rect: rectAt(at, 0.5), z, object: 'stool', rot: 0 },
        { kind: 'wall', building, rect: rectAt(at, 2, 0), z, height: 1000 },
        { kind: 'wall', building, rect: rectAt(at, 0, 2), z, height: 1000 },
      ]);
      const [gone, come] = n % 5 === 4 ? [[pick(world.pieces.slice(1))], []] : [[], [n === 0 ? roof : piece]];
      for (const body of ['walker', 't1']) nav.network(body);
      structures.replace(gone, come);
      nav.patch([extentOf(content, gone[0] ?? come[0])]);
      const rebuilt = { nav: new Navigator(world, content) };
      for (const body of ['walker', 't1']) expect(graphDifference(game.mine, rebuilt, body)).toBeUndefined();
    }
  },
);
