import EasyStar from 'easystarjs';
import { expect, test } from 'vitest';
import { Router } from '../../src/router/index.ts';
import { randomOf } from '../support/random.ts';
import { dijkstra, RandomMap, rowsOf, SIDES } from '../support/tile-maps.ts';

/** `SEEDS=20` runs twenty times as many. */
const SCALE = Number(process.env.SEEDS ?? 1);
const seeds = (count) => Array.from({ length: count * SCALE }, (_, seed) => seed);
const isNear = (a, b) => Math.abs(a - b) <= 1e-6 * b;
const sumOver = (path, step) => path.slice(1).reduce((sum, to, n) => sum + step(path[n], to), 0);

function checkAgainstDijkstra(seed, side) {
  const random = randomOf(seed);
  const map = new RandomMap(random, random.int(1, side), random.int(1, side));
  const movers = [map.mover(), map.mover()];
  const outcomes = [];
  if (seed % 2) for (const mover of movers) map.router.prepare(mover);
  for (let round = 0; round < 6; round++) {
    for (let n = random.int(0, 20); n > 0; n--) map.patch();
    const [from, mover] = [map.place(), random.pick(movers)];
    const least = map.costsFrom(from, mover);
    for (let n = 0; n < 20; n++) {
      const to = map.place();
      const [route, best] = [map.router.route(from, to, mover), least.get(`${to.x},${to.y}`)];
      const where = `seed ${seed}, ${JSON.stringify([from, to, mover, route.cost, best])}`;
      outcomes.push(route.reason ?? 'found');
      expect(route.found, where).toBe(best !== undefined);
      if (route.found) {
        const walked = sumOver(route.path, (a, b) => map.stepCost(a, b, mover));
        expect(isNear(route.cost, best) && isNear(walked, best), where).toBe(true);
        expect([route.path[0], route.path.at(-1)]).toMatchObject([from, to]);
      } else {
        const key = `${to.x},${to.y}`;
        const isShut = !map.canStand(to, mover) || map.avoided.has(key) || map.oneWay.get(key)?.length === 0;
        expect(route.reason, where).toBe(
          least.size === 0 ? 'start_blocked' : isShut ? 'goal_blocked' : 'unreachable',
        );
      }
    }
  }
  return outcomes;
}

test('routes are as cheap as a plain Dijkstra finds, with every option mixed and patches between', () => {
  expect(new Set(seeds(8).flatMap((seed) => checkAgainstDijkstra(seed, 20))).size).toBe(4);
});

test('the same holds on many more, and larger, maps', { tags: 'long', timeout: 300_000 * SCALE }, () => {
  const outcomes = seeds(100).flatMap((seed) => checkAgainstDijkstra(1000 + seed, 50));
  expect(outcomes.filter((outcome) => outcome === 'found').length).toBeGreaterThan(outcomes.length / 4);
});

test('routes are as cheap as those of easystar, where that is optimal', () => {
  let found = 0;
  for (const seed of seeds(30)) {
    const random = randomOf(seed);
    const place = () => ({ x: random.int(0, 23), y: random.int(0, 17) });
    const [diagonals, cornerCutting] = [seed % 3 > 0, seed % 3 === 2];
    // Its estimate of what remains is too high unless every cost is at least 2.
    const tileCosts = { 0: 2, 1: 3.5, 2: 9 };
    const tiles = rowsOf(24, 18, () => random.pick([0, 0, 0, 1, 2, 3]));
    const costs = tiles.map((row) => row.map((tile) => tileCosts[tile]));
    const router = new Router({ tiles, walkable: [0, 1, 2], tileCosts }, { diagonals, cornerCutting });
    const star = new EasyStar.js();
    star.setGrid(tiles);
    star.setAcceptableTiles([0, 1, 2]);
    star.enableSync();
    for (const tile of [0, 1, 2]) star.setTileCost(tile, tileCosts[tile]);
    if (diagonals) star.enableDiagonals();
    if (!cornerCutting) star.disableCornerCutting();
    for (let n = 0; n < 20; n++) {
      const [dear, avoided, oneWay] = [place(), place(), place()];
      costs[dear.y][dear.x] = random.int(8, 80) / 4;
      router.setPointCost(dear, costs[dear.y][dear.x]);
      star.setAdditionalPointCost(dear.x, dear.y, costs[dear.y][dear.x]);
      router.avoid(avoided);
      star.avoidAdditionalPoint(avoided.x, avoided.y);
      // Without corner cutting, easystar does not pass the shut side of a one-way tile either.
      if (diagonals && !cornerCutting) continue;
      const sides = Object.keys(SIDES).filter(() => random.next() < 0.5);
      router.setOneWay(oneWay, sides);
      star.setDirectionalCondition(
        oneWay.x,
        oneWay.y,
        sides.map((side) => side.toUpperCase().replace('-', '_')),
      );
    }
    for (let n = 0; n < 20; n++) {
      const [from, to] = [place(), place()];
      if (tiles[from.y][from.x] === 3) continue;
      let theirs: { x: number; y: number }[] | null = null;
      star.findPath(from.x, from.y, to.x, to.y, (path) => {
        theirs = path;
      });
      star.calculate();
      const ours = router.route(from, to);
      expect(ours.found, `seed ${seed}`).toBe(theirs !== null);
      if (!ours.found) continue;
      found++;
      const cost = sumOver(theirs, (a, b) => Math.hypot(a.x - b.x, a.y - b.y) * costs[b.y][b.x]);
      expect(ours.cost).toBeLessThanOrEqual(cost * (1 + 1e-6));
      // It takes a diagonal to be 1.4 long.
      expect(cost).toBeLessThanOrEqual(ours.cost * (diagonals ? 1.0102 : 1 + 1e-6));
    }
  }
  expect(found).toBeGreaterThan(200);
});

function randomStructure(random, { width, depth }) {
  const [x, y, z] = [random.int(1, width - 6), random.int(1, depth - 6), random.pick([0, 0, 2, 2.5])];
  const cost = random.pick([0.3, 1, 1, 40]);
  const top = z === 0 ? random.pick([2, 2.5]) : 4.5;
  const towards = random.pick(['left', 'right', 'top', 'bottom']);
  const long = towards === 'left' || towards === 'right' ? 'width' : 'depth';
  return random.pick([
    {
      kind: 'deck',
      x,
      y,
      width: random.int(1, width - x),
      depth: random.int(1, 5),
      z: random.pick([z, top]),
      cost,
    },
    { kind: 'stairs', x, y, width: 2, depth: 2, [long]: random.int(3, 4), z, top, towards, cost },
    { kind: 'lift', x, y, width: random.int(1, 2), depth: 2, z: 0, top: 4.5, cost },
  ]);
}

test('a budget, patches in flight and distance tables change no route, on the ground or off it', {
  tags: 'long',
  timeout: 300_000 * SCALE,
}, () => {
  const surfaces = new Set();
  for (const seed of seeds(40)) {
    const random = randomOf(seed);
    const map = new RandomMap(random, random.int(8, 36), random.int(8, 36));
    const { router } = map;
    const [built, marks] = [new Set(), new Map()];
    const movers = [
      { ...map.mover(), size: 1 },
      { ...map.mover(), size: 2 },
      { ...map.mover(), decks: seed % 3 === 0 },
    ];
    const place = () => {
      const deck = random.pick([undefined, ...built]);
      return deck?.kind === 'deck'
        ? { x: deck.x + random.int(0, deck.width - 1), y: deck.y + random.int(0, deck.depth - 1), z: deck.z }
        : map.place();
    };
    const build = () => {
      try {
        built.add(router.add(randomStructure(random, map)));
      } catch (error) {
        expect(error.message).toMatch(/^That runs through/);
      }
    };
    const MARKS = [
      (each, at) => each.avoid(at),
      (each, at) => each.setPointCost(at, 0.2),
      (each, at) => each.setOneWay(at, ['left', 'top']),
    ];
    let fresh: Router | undefined;
    const change = () => {
      const [at, old] = [place(), random.pick([...built])];
      fresh = undefined;
      if (at.z > 1 && random.next() < 0.5 && !marks.has(JSON.stringify(at))) {
        marks.set(JSON.stringify(at), random.pick(MARKS));
        marks.get(JSON.stringify(at))(router, at);
      } else if (random.next() < 0.3) build();
      else if (random.next() < 0.2) expect(router.remove(old)).toBe(built.delete(old));
      else map.patch();
    };
    const rebuilt = () => {
      const other = map.rebuilt();
      for (const structure of built) other.add(structure);
      for (const [at, mark] of marks) mark(other, JSON.parse(at));
      return other;
    };
    // Clearing all marks would take those on decks too, which `marks` does not follow.
    for (const [name, one, all] of [
      ['clearAllPointCosts', 'clearPointCost', 'pointCosts'],
      ['stopAvoidingAll', 'stopAvoiding', 'avoided'],
      ['clearAllOneWays', 'clearOneWay', 'oneWay'],
    ])
      router[name] = () => {
        for (const key of map[all].keys())
          router[one]({ x: Number(key.split(',')[0]), y: Number(key.split(',')[1]) });
      };
    for (let n = 0; n < 12; n++) build();
    for (let round = 0; round < 5; round++) {
      if (seed % 2) for (const mover of movers) router.prepare(mover);
      const answered = [];
      for (let n = 0; n < 10; n++) {
        const [from, to, mover] = [place(), place(), random.pick(movers)];
        router.request(
          from,
          to,
          (route) => {
            fresh ??= rebuilt();
            expect(route, `seed ${seed}`).toEqual(fresh.route(from, to, mover));
            for (const { on } of route.path ?? []) surfaces.add(on);
            answered.push(n);
            if (random.next() < 0.1) change();
          },
          mover,
        );
      }
      while (router.pending > 0) {
        router.update(random.pick([1, 30, 300, 3000]));
        if (random.next() < 0.1) change();
        if (random.next() < 0.1) router.route(place(), place(), random.pick(movers));
      }
      expect(answered).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    }
  }
  expect(surfaces.size).toBe(4);
});

test.each([1, 2, 3])(
  'for size %i, routes over storeys joined by lifts are as cheap as a Dijkstra over half tiles finds',
  (size) => {
    const [side, levels, back] = [11, [3, 6, 9], (size - 1) >> 1];
    let rides = 0;
    for (const seed of seeds(2)) {
      const random = randomOf(seed);
      const router = new Router({ tiles: rowsOf(side, side, () => 0), walkable: [] }, { size });
      const floors = levels.map(() =>
        rowsOf(side, side, () =>
          random.next() < 0.2 / size ** 2 ? undefined : random.pick([0.2, 1, 1, 2.5, 30]),
        ),
      );
      // The last is too small for any but size 1.
      const lifts = [size, size, 1].map((width, n) => ({
        x: 4 * n,
        y: random.int(0, side - 3),
        width,
        depth: width,
        cost: random.pick([0.1, 1, 20]),
      }));
      for (const lift of lifts) router.add({ kind: 'lift', ...lift, z: 3, top: 9 });
      for (const [n, z] of levels.entries())
        rowsOf(
          side,
          side,
          (x, y) => floors[n][y][x] && router.add({ kind: 'deck', x, y, z, cost: floors[n][y][x] }),
        );
      const liftAt = (x, y) =>
        lifts.find(
          (lift) => x >= lift.x && x < lift.x + lift.width && y >= lift.y && y < lift.y + lift.depth,
        );
      const tileCost = (x, y, n) => floors[n] && (liftAt(x, y)?.cost ?? floors[n][y]?.[x]);
      const under = (i, j) =>
        rowsOf(size, size, (dx, dy) => [(i >> 1) - back + dx, (j >> 1) - back + dy]).flat();
      const costAt = (i, j, n) =>
        under(i, j).every(([x, y]) => tileCost(x, y, n)) ? tileCost(i >> 1, j >> 1, n) : Infinity;
      const start = { x: lifts[0].x + back, y: lifts[0].y + back, z: 3 };
      const least = dijkstra(`${2 * start.x + 1},${2 * start.y + 1},0`, (key) => {
        const [i, j, n] = key.split(',').map(Number);
        const walks = ['left', 'right', 'top', 'bottom'].map((each) => [
          i + SIDES[each][0],
          j + SIDES[each][1],
        ]);
        const stops = under(i, j).every(([x, y]) => liftAt(x, y)) ? [n - 1, n + 1] : [];
        return [
          ...walks.map(([u, v]) => [`${u},${v},${n}`, costAt(u, v, n) / 2]),
          ...stops.map((stop) => [`${i},${j},${stop}`, 3 * costAt(i, j, stop)]),
        ];
      });
      if (seed % 2) router.prepare();
      for (const [n, z] of levels.entries()) {
        rowsOf(side, side, (x, y) => {
          const route = router.route(start, { x, y, z });
          expect(route.cost ?? -1).toBeCloseTo(least.get(`${2 * x + 1},${2 * y + 1},${n}`) ?? -1, 6);
          if (route.found && n > 0) rides++;
        });
      }
    }
    expect(rides).toBeGreaterThan(100);
  },
);

test('a deck laid level with the ground lets a mover of any size go wherever ground there would', () => {
  let crossings = 0;
  for (const seed of seeds(9)) {
    const random = randomOf(seed);
    const map = new RandomMap(random, 12, 12);
    const mover = { size: 1 + (seed % 3), climb: 0, diagonals: seed % 2 === 0 };
    Object.assign(map, { heights: rowsOf(12, 12, () => 0), tileCosts: {} });
    map.tiles = rowsOf(12, 12, () => (random.next() < 0.3 / mover.size ** 2 ? 4 : random.int(0, 1)));
    for (let n = 0; n < 3; n++) map.avoided.add(`${Object.values(map.place())}`);
    const router = map.rebuilt();
    router.setWalkable([0]);
    rowsOf(12, 12, (x, y) => map.tiles[y][x] === 1 && router.add({ kind: 'deck', x, y, z: 0 }));
    const from = map.place();
    // Without corner cutting, diagonals lead nowhere new, but for past a tile that is avoided.
    const [least, most] = [false, mover.diagonals].map((diagonals) =>
      map.costsFrom(from, { ...mover, diagonals }),
    );
    rowsOf(12, 12, (x, y) => {
      const route = router.route(from, { x, y }, mover);
      expect([least.has(`${x},${y}`), most.has(`${x},${y}`)], `seed ${seed} at ${x},${y}`).toContain(
        route.found,
      );
      if (route.path?.some(({ on }) => on === 'deck')) crossings++;
    });
  }
  expect(crossings).toBeGreaterThan(300);
});
