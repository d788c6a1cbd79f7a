import { describe, expect, test } from 'vitest';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { METRE } from '../../src/core/routing/cost.ts';
import { flood } from '../../src/core/routing/flood.ts';
import { Search } from '../../src/core/routing/search.ts';
import { readSave, writeSave } from '../../src/core/saves/save.ts';
import { Mine } from '../../src/core/sim/mine.ts';
import { BODY_IDS } from '../support/bodies.ts';
import { costOfPath, easystar, gridOf } from '../support/peers.ts';
import { play } from '../support/play.ts';
import { randomOf } from '../support/random.ts';
import { randomEdit } from '../support/random-mine.ts';
import { dijkstra } from '../support/terrain-oracle.ts';

/** A mine with slopes, weights, huts and one-way ramps, edited while its landmarks are part built and part mended. */
async function* evolving(seed, options) {
  const random = randomOf(seed);
  const game = await play(
    `new generated seed:${seed} size:32 crew:none build:instant cash:9000000 progression:on`,
  );
  if (options?.buildings !== false)
    await game.must(`place hut at:${random.int(-24, 16) / 2},${random.int(-24, 16) / 2}`);
  for (const body of BODY_IDS) game.mine.nav.prepare(body);
  for (let round = 0; round < 4; round++) {
    for (let n = 0; n < 10; n++) {
      await game.run(randomEdit(random, options));
      game.mine.nav.work([], random.pick([0, 50, 3000]));
    }
    const body = random.pick(options?.bodies ?? ['walker', ...BODY_IDS]);
    const network = game.mine.nav.network(body);
    const nodes = Array.from({ length: network.graph.nodeCount }, (_, node) => node).filter((node) =>
      network.moves.canStand(node),
    );
    const fine = nodes.filter((node) => node >= network.graph.cellCount);
    const somewhere = () => random.pick(fine.length > 0 && random.next() < 0.4 ? fine : nodes);
    const route = (from, to, mine = game.mine) =>
      mine.nav.route({ body, from: network.graph.pointOf(from), to: network.graph.pointOf(to) });
    yield { game, random, body, network, somewhere, route };
  }
}

function edgesOut({ moves }, node) {
  const edges = [];
  moves.eachOut(node, (other, cost) => edges.push([other, cost]));
  return edges;
}

for (const seed of [0, 1, 2, 3, 4, 5, 6])
  describe(`on random mine ${seed}`, { tags: seed > 1 ? ['long'] : [] }, () => {
    test('a route costs exactly what Dijkstra says, and reach is exactly what search finds', async () => {
      for await (const { network, somewhere, route } of evolving(seed)) {
        const from = somewhere();
        const costs = dijkstra(from, (node) => edgesOut(network, node));
        const reached = flood(network, [from]);
        expect([...reached.keys()].filter((node) => reached[node])).toEqual(
          [...costs.keys()].map(Number).sort((a, b) => a - b),
        );
        const search = new Search();
        for (let n = 0; n < 40; n++) {
          const to = somewhere();
          const found = route(from, to);
          expect(found.cost).toBe(costs.has(`${to}`) ? costs.get(`${to}`) / METRE : undefined);
          search.begin(network, from, to);
          search.resume(Infinity);
          expect(search.result() !== null).toBe(network.regions.reaches(from, to));
          const nodes = found.waypoints?.map((point) => network.nodeAt(point)) ?? [];
          const steps = nodes.slice(1).map((node, k) => network.moves.stepCost(nodes[k], node) || Number.NaN);
          expect(steps.reduce((sum, cost) => sum + cost, 0)).toBe(costs.get(`${to}`) ?? 0);
        }
      }
    });

    test('a loaded game, with no landmarks or with fresh ones, routes exactly as the saved one', async () => {
      for await (const { game, body, somewhere, route } of evolving(seed)) {
        const [cold, warm] = [0, 1].map(
          () => new Mine(readSave(writeSave(game.world), SHIPPED_PACK), SHIPPED_PACK),
        );
        warm.nav.prepare(body);
        cold.nav.network(body).landmarks.work = () => 0;
        for (let n = 0; n < 40; n++) {
          const ends = [somewhere(), somewhere()];
          expect(route(...ends, cold)).toEqual(route(...ends));
          expect(route(...ends, warm)).toEqual(route(...ends));
        }
      }
    });

    test('the size of a slice, and what happens between slices, never changes a route', async () => {
      for await (const { game, random, network, somewhere } of evolving(seed)) {
        const { searches } = game.mine.nav;
        const requests = Array.from({ length: 7 }, () => ({
          network,
          start: somewhere(),
          goal: somewhere(),
        }));
        const whole = requests.map((request) => searches.finish(request));
        for (const slice of [1, 7, 500]) {
          searches.advance([], 0);
          for (let step = 0; step < 6; step++) {
            searches.advance(requests, random.int(1, 200), slice);
            network.landmarks.creditSearch(4000);
            network.landmarks.work(random.int(0, 800));
          }
          expect(requests.map((request) => searches.finish(request))).toEqual(whole);
        }
      }
    });

    test('on terrain, easystar agrees on reach, and on cost to within its rough diagonal', async () => {
      for await (const { network, somewhere, route } of evolving(seed, { buildings: false })) {
        const grid = gridOf(network);
        const star = easystar(grid, { doubled: true, slopes: true });
        for (let n = 0; n < 10; n++) {
          const ends = [somewhere(), somewhere()];
          const [ours, theirs] = [route(...ends), star(...ends)];
          expect(theirs !== null).toBe(ours.found);
          if (!theirs) continue;
          expect(costOfPath(grid, theirs)).toBeGreaterThanOrEqual(ours.cost - 1e-4);
          expect(costOfPath(grid, theirs)).toBeLessThanOrEqual(1.0102 * ours.cost);
        }
      }
    });

    test('reach from many sources is the union of each, and a what-if block equals really taking the ground away', async () => {
      for await (const { game, random, body, network, somewhere } of evolving(seed, { buildings: false })) {
        const sources = [somewhere(), somewhere(), somewhere()];
        const each = sources.map((source) => flood(network, [source]));
        expect(flood(network, sources)).toEqual(
          each[0].map((flag, node) => flag | each[1][node] | each[2][node]),
        );
        const [x0, y0] = [random.int(-16, 10), random.int(-16, -6)];
        const copy = await play(`load a\nterrain rect:${x0},${y0};${x0 + 2},16 void`, {
          a: writeSave(game.world),
        });
        const supposed = flood(network, sources, { block: [{ x0, y0, x1: x0 + 2, y1: 16 }] });
        expect(supposed).toEqual(flood(copy.mine.nav.network(body), sources));
      }
    });
  });

test('the random mines do hold one-way steps, stairs and cut-off ground', async () => {
  const seen = new Set();
  for (let seed = 0; seed < 7; seed++) {
    for await (const { network, somewhere, route } of evolving(seed)) {
      if (network.moves.out.some((mask, cell) => mask !== network.moves.into[cell])) seen.add('one-way');
      const found = route(somewhere(), somewhere());
      if (!found.found) seen.add('cut off');
      if (found.waypoints?.some((point) => network.graph.connectorAt(network.nodeAt(point))))
        seen.add('stairs');
    }
  }
  expect(seen).toEqual(new Set(['one-way', 'cut off', 'stairs']));
});
