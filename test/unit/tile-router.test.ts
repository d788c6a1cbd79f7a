import { expect, test } from 'vitest';
import { Router } from '../../src/router/index.ts';
import { rowsOf } from '../support/tile-maps.ts';

const flat = (width, depth = width) => rowsOf(width, depth, () => 0);
const at = (x, y, z?) => ({ x, y, z });
const surfacesOf = (route) => route.path.map(({ on }) => on).filter((on, n, all) => on !== all[n - 1]);

/** A way of about 2,000 tiles that winds over the whole map. */
function maze() {
  const tiles = rowsOf(64, 63, (x, y) => (y % 2 === 1 && x !== (y % 4 === 1 ? 63 : 0) ? 1 : 0));
  return new Router({ tiles, walkable: [0] });
}

function framesUntilDone(router, budget, everyFrame = (_frame) => {}) {
  let frames = 0;
  for (; router.pending > 0 && frames < 10_000; frames++) {
    everyFrame(frames);
    router.update(budget);
  }
  return frames;
}

test('a route to where one stands is that one point, even if it is avoided', () => {
  const router = new Router({ tiles: [[0]] });
  router.avoid(at(0, 0));
  expect(router.route(at(0, 0), at(0, 0))).toEqual({
    found: true,
    cost: 0,
    path: [{ x: 0, y: 0, z: 0, on: 'ground' }],
  });
});

test("a place's cost counts before its tile's, and that before its kind's", () => {
  const router = new Router({ tiles: [[0, 7, 0]], tileCosts: { 7: 2 } });
  const cost = () => router.route(at(0, 0), at(2, 0)).cost;
  expect(cost()).toBe(3);
  router.setCosts([Float32Array.of(0.3)], at(1, 0));
  expect(cost()).toBe(1.3);
  router.setPointCost(at(1, 0), 1 / 3);
  expect(cost()).toBe(1.33);
  router.clearAllPointCosts();
  expect(cost()).toBe(1.3);
  router.setCosts([[Infinity]], at(1, 0));
  expect(cost()).toBeUndefined();
});

test('the dearest tiles across the widest map add up exactly', () => {
  const router = new Router({ costs: rowsOf(1024, 3, (_x, y) => (y === 1 ? 999.99 : 1000)) });
  for (const prepare of [() => {}, () => router.prepare()]) {
    prepare();
    expect(router.route(at(0, 1), at(1023, 1)).cost).toBeCloseTo(1023 * 999.99, 6);
  }
});

test('a smaller budget takes more frames over the same route', () => {
  const routes = [];
  const frames = [100, 1000, Infinity].map((budget) => {
    const router = maze();
    router.request(at(0, 0), at(0, 62), (route) => routes.push(route));
    return framesUntilDone(router, budget);
  });
  expect(routes).toEqual(Array(3).fill(maze().route(at(0, 0), at(0, 62))));
  expect(frames[0]).toBeGreaterThan(2 * frames[1]);
  expect(frames[1]).toBeGreaterThan(4);
  expect(frames[2]).toBe(1);
});

test('a request that is cancelled, even part way or by a callback, is never answered', () => {
  const [router, answered] = [maze(), []];
  router.prepare();
  const requests = [0, 1, 2, 3].map((n) =>
    router.request(at(n, 0), at(0, 62), () => answered.push(n, requests[2].cancel())),
  );
  router.update(100);
  expect([requests[0].cancel(), requests[0].cancel(), router.pending]).toEqual([true, false, 3]);
  framesUntilDone(router, 500);
  expect(answered).toEqual([1, true, 3, false]);
  expect(requests[1].cancel()).toBe(false);
});

test('a search in flight answers for the map as it is when it ends', () => {
  const [router, routes] = [maze(), []];
  router.prepare();
  for (const tile of [0, 1]) {
    router.request(at(tile, 0), at(63, 62), (route) => routes.push(route.cost ?? route.reason));
    router.update(20);
    router.setTiles(
      rowsOf(1, 61, () => tile),
      at(63, 1),
    );
    framesUntilDone(router, 20);
  }
  expect(routes).toEqual([63 + 62, 'unreachable']);
});

test('a map that changes in every frame holds up no request for ever', () => {
  const [router, costs] = [maze(), []];
  for (let n = 0; n < 10; n++) router.request(at(0, 0), at(0, 62), (route) => costs.push(route.cost));
  const frames = framesUntilDone(router, 50, (frame) => router.setPointCost(at(0, 62), 1 + frame));
  expect(frames).toBe(14);
  expect(costs).toEqual(costs.map((_, n) => maze().route(at(0, 0), at(0, 62)).cost + 4 + n));
});

test('a callback may ask again, or throw, and the other requests are kept', () => {
  const [router, answered] = [new Router({ tiles: flat(4) }), []];
  const again = () => router.request(at(0, 0), at(3, 3), () => answered.push(again()));
  router.request(at(0, 0), at(1, 1), () => {
    throw new Error('Ours');
  });
  again();
  expect(() => router.update()).toThrow('Ours');
  router.update(Infinity);
  expect([answered.length, router.pending]).toEqual([1, 1]);
});

test.each(['right', 'bottom', 'left', 'top'])(
  'stairs towards the %s take up a mover as wide as they are, and no wider',
  (towards) => {
    const isAlongX = towards === 'right' || towards === 'left';
    const isForwards = towards === 'right' || towards === 'bottom';
    for (const size of [1, 2, 3]) {
      const router = new Router({ tiles: flat(20) });
      const area = (along, length, across, breadth) =>
        isAlongX
          ? { x: along, y: across, width: length, depth: breadth }
          : { x: across, y: along, width: breadth, depth: length };
      const deck = router.add({ kind: 'deck', ...area(isForwards ? 11 : 2, 6, 6, 8), z: 3 });
      const stairs = router.add({ kind: 'stairs', ...area(8, 3, 8, size), z: 0, top: 3, towards });
      const ends = [at(1, 1), at(deck.x + 2, deck.y + 2, 3)];
      for (const diagonals of [false, true]) {
        expect(surfacesOf(router.route(...ends, { size, diagonals })).slice(-2)).toEqual(['stairs', 'deck']);
        expect(router.route(...ends.toReversed(), { size, diagonals }).found).toBe(true);
        expect(router.route(...ends, { size: size + 1, diagonals }).reason).toBe('unreachable');
      }
      expect(router.route(...ends, { decks: false }).reason).toBe('goal_blocked');
      expect([router.remove(stairs), router.remove(stairs), router.route(...ends).reason]).toEqual([
        true,
        false,
        'unreachable',
      ]);
    }
  },
);

test('a bridge between two banks is crossed above, and passed under by whoever is low enough', () => {
  const router = new Router({ heights: rowsOf(12, 12, (x) => (x >= 4 && x < 8 ? 0 : 2.5)) });
  router.add({ kind: 'deck', x: 4, y: 5, width: 4, depth: 2, z: 2.5 });
  const over = (size) => router.route(at(1, 5), at(9, 5), { size });
  const under = (mover) => router.route(at(5, 0), at(5, 10), { size: 2, ...mover });
  expect([surfacesOf(over(2)), over(3).reason]).toEqual([['ground', 'deck', 'ground'], 'unreachable']);
  expect([2.5, 2.6, 4].map((height) => under({ height }).cost)).toEqual([10, undefined, undefined]);
  router.avoid(at(5, 5, 2.5));
  expect([over(1).found, over(2).found, under({}).cost]).toEqual([true, false, 10]);
  router.setOneWay(at(5, 6, 2.5), ['right']);
  expect([over(1).found, router.route(at(9, 5), at(0, 5)).found]).toEqual([false, true]);
  router.stopAvoidingAll();
  expect(over(1).found).toBe(true);
});

test('any point of a route will do as the start of another', () => {
  const router = new Router({ tiles: flat(12) }, { diagonals: true });
  router.add({ kind: 'deck', x: 6, y: 0, width: 6, depth: 6, z: 2 });
  router.add({ kind: 'stairs', x: 3, y: 2, width: 3, z: 0, top: 2, towards: 'right' });
  const { path } = router.route(at(0, 9), at(10, 4, 2));
  for (const point of path) expect(router.route(point, at(10, 4, 2)).path[0]).toEqual(point);
  expect(path.length).toBeGreaterThan(20);
});

const deck = { kind: 'deck', x: 1, y: 1, z: 2 };
const stairs = { kind: 'stairs', x: 1, y: 1, width: 2, z: 0, top: 2, towards: 'right' };

test.each([
  [() => new Router(undefined), 'A map must be an object, not undefined.'],
  [() => new Router([[0]]), 'A map must be an object, not an array.'],
  [() => new Router({}), 'A map needs tiles, heights or costs.'],
  [() => new Router({ grid: [[0]] }), 'A map has no option "grid".'],
  [() => new Router({ tiles: [] }), 'tiles is empty.'],
  [() => new Router({ tiles: [0, 0] }), 'tiles[0] must be a row of numbers, not 0.'],
  [() => new Router({ tiles: [[0, 0], [0]] }), 'tiles[1] has a length of 1, but the first row has 2.'],
  [() => new Router({ tiles: [[0, '1']] }), 'tiles[0][1] must be a whole number of 32 bits, not "1".'],
  [
    () => new Router({ heights: [[0, NaN]] }),
    'heights[0][1] must be a number from -10000 to 10000, not NaN.',
  ],
  [() => new Router({ costs: [[0]] }), 'costs[0][0] must be a number from 0.01 to 1000, or Infinity, not 0.'],
  [() => new Router({ tiles: [[0]], heights: [[0, 0]] }), 'heights is 2 x 1, but tiles is 1 x 1.'],
  [() => new Router({ tiles: flat(1025, 1) }), 'tiles is 1025 x 1 tiles, and the limit is 1024 a side.'],
  [() => new Router({ tiles: [[0]], tileCosts: { mud: 2 } }), 'A key of tileCosts must be a whole number'],
  [() => new Router({ tiles: [[0]], tileCosts: new Map([[0, 2]]) }), 'tileCosts must be a plain object'],
  [() => new Router({ tiles: [[0]] }, { diagonal: true }), 'A mover has no option "diagonal".'],
  [(router) => router.route(at(4, 0), at(0, 0)), 'from (4, 0) is off the map, which is 4 x 4 tiles.'],
  [(router) => router.route(at(0, 0), at(0, NaN)), 'to.y must be a number, not NaN.'],
  [(router) => router.route(0, 0, 1, 1), 'from must be an object, not 0.'],
  [(router) => router.route(at(0, 0), at(1, 1), { size: 1.5 }), 'size must be a whole number from 1 to 8'],
  [(router) => router.route(at(0, 0), at(1, 1), { height: 4, decks: true }), 'must be 3 or less, not 4.'],
  [(router) => router.request(at(0, 0), at(1, 1)), 'callback must be a function, not undefined.'],
  [(router) => router.update(0), 'budget must be a number of 1 or more, not 0.'],
  [(router) => router.setTile(at(1, 1), 0.5), 'tile must be a whole number'],
  [(router) => router.setHeights([[9, 9, NaN]], at(1, 1)), 'heights[0][2] must be'],
  [(router) => router.setHeights([[9, 9]], at(3, 1)), '2 x 1 heights at (3, 1) run off the map'],
  [(router) => router.setTileCost(0, -1), 'cost must be a number from 0.01'],
  [(router) => router.setWalkable(1), 'walkable must be an array, not 1.'],
  [(router) => router.setOneWay(at(1, 1), ['TOP']), 'A side must be one of "right"'],
  [(router) => router.add({ ...deck, z: 0.2 }), 'z must be a multiple of 0.5, not 0.2.'],
  [(router) => router.add({ ...deck, width: 4 }), 'A structure of 4 x 1 tiles at (1, 1) runs off the map'],
  [
    (router) => router.add({ ...stairs, top: 3 }),
    'Stairs that climb 3 must be at least as many tiles long, not 2.',
  ],
  [(router) => router.add({ ...stairs, x: 0 }), 'Stairs need a tile of the map beyond each end.'],
  [(router) => router.add({ ...deck, kind: 'lift', top: 2 }), 'top must be above z'],
  [(router) => router.add({ ...deck, kind: 'lift', top: 9, cost: 1000 }), "A lift's cost times its rise"],
])('bad input %# is refused, and changes nothing: $1', (act, message) => {
  const router = new Router({ tiles: flat(4) });
  expect(() => act(router)).toThrow(message);
  expect([router.route(at(0, 1), at(3, 1)).cost, router.pending]).toEqual([3, 0]);
});
