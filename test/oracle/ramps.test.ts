import { expect, test } from 'vitest';
import { finish } from '../../src/core/base/resumable.ts';
import { ALL_AIMS, planRoads } from '../../src/core/features/ramps/road-planner.ts';
import { heightAt } from '../../src/core/state/terrain.ts';
import { tilesOf } from '../../src/core/terrain/ramp-layout.ts';
import { opensFloor, seededPit } from '../support/pits.ts';
import { play, unaccountedRock } from '../support/play.ts';
import { quickAndLong } from '../support/quick-and-long.ts';
import { randomOf } from '../support/random.ts';
import { BODIES, terrainOracle } from '../support/terrain-oracle.ts';

function randomRamp({ int, pick, next }, width = pick([3, 5, 7])) {
  const path = [[int(-8, 8), int(-8, 8)]];
  for (let legs = int(1, 4), axis = int(0, 1); legs > 0; legs--, axis = 1 - axis) {
    path.push(path.at(-1).with(axis, path.at(-1)[axis] + pick([-1, 1]) * int(width, 15)));
  }
  const centre = path.slice(1).flatMap(([x, y], n) => {
    const [fromX, fromY] = path[n];
    return Array.from({ length: Math.abs(x - fromX + y - fromY) }, (_, k) => [
      fromX + Math.sign(x - fromX) * k,
      fromY + Math.sign(y - fromY) * k,
    ]);
  });
  const depth = Number((centre.length * (0.05 + 0.5 * next())).toFixed(1));
  const grade = pick(['', '', ` grade:${int(12, 29)}`]);
  return {
    centre,
    width,
    line: (wide = width) => `build_ramp path:${path.join(';')} depth:${depth} width:${wide}${grade}`,
  };
}

const site = (seed, options) =>
  play(`new generated seed:${seed} size:80 cash:1000000 progression:on foreman:off ${options}`);
const INSTANT = 'crew:none build:instant';

test('an accepted ramp has each tile once, its previewed price, an even centreline, and carries the tiers it shows', {
  tags: 'long',
}, async () => {
  const seen = { accepted: 0, climbs: 0, fails: 0 };
  for (let seed = 0; seed < 90; seed++) {
    const { centre, width, line } = randomRamp(randomOf(seed));
    const game = await site(seed % 5, INSTANT);
    const hash = await game.hash();
    const preview = await game.run(`${line()} preview`);
    expect(await game.hash()).toBe(hash);
    if (!preview.ok) continue;
    seen.accepted++;
    const before = game.world.terrain.heights.slice();
    expect((await game.must(line())).cost).toBe(preview.cost);
    expect(1000000 - game.world.cash).toBe(centre.length * width * 30);
    const tiles = tilesOf(game.world.ramps[0].shape);
    expect(new Set(tiles.map(({ x, y }) => `${x},${y}`)).size).toBe(centre.length * width);
    expect(tiles.filter(({ x, y, height }) => heightAt(game.world.terrain, x, y) !== height)).toEqual([]);
    const moved = before.reduce(
      (sum, height, n) => sum + Math.abs(height - game.world.terrain.heights[n]),
      0,
    );
    expect(moved / 1000).toBeCloseTo(preview.cut + preview.fill, 6);
    const fall = Math.tan((preview.grade * Math.PI) / 180) * 1000;
    centre.forEach((cell, step) => {
      const dropped = heightAt(game.world.terrain, ...centre[0]) - heightAt(game.world.terrain, ...cell);
      expect(Math.abs(dropped - Math.min(preview.depth * 1000, step * fall)), line()).toBeLessThan(8);
    });
    for (const [tier, lanes] of Object.entries(preview.lanes)) {
      seen[lanes > 0 ? 'climbs' : 'fails']++;
      if (lanes === 0) continue;
      const [x, y] = centre.at(-1);
      const reached = [
        ...terrainOracle(game.world, BODIES[tier])
          .costsFrom(...centre[0], (at) =>
            tiles.some((tile) => Math.abs(tile.x - at[0]) + Math.abs(tile.y - at[1]) <= 2),
          )
          .keys(),
      ];
      const atFoot = (key) => {
        const at = key.split(',').map(Number);
        return (
          Math.hypot(at[0] - x, at[1] - y) <= width / 2 + 1 &&
          Math.abs(heightAt(game.world.terrain, ...at) - heightAt(game.world.terrain, x, y)) < 1000
        );
      };
      expect(reached.some(atFoot), `${line()} for ${tier}`).toBe(true);
    }
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(25);
});

test('what the crew digs is what was planned, and nobody is cut off at any time', {
  tags: 'long',
}, async () => {
  let dug = 0;
  for (let seed = 100; dug < 6; seed++) {
    const { line } = randomRamp(randomOf(seed));
    const [game, planned] = [await site(1, ''), await site(1, INSTANT)];
    if (!(await planned.run(line())).ok) continue;
    await game.must(`place dump at:28,28\n${line()}`);
    await planned.must('place dump at:28,28');
    for (let tick = 0; tick < 900 && game.world.ramps[0].work; tick += 3) {
      expect((await game.must('tick 3')).stuck, line()).toBe(0);
    }
    expect(game.world.terrain.heights, line()).toEqual(planned.world.terrain.heights);
    expect(unaccountedRock(game.world)).toBe(0);
    dug++;
  }
});

test('a ramp that is widened ends as one built wide, for the same money', { tags: 'long' }, async () => {
  let compared = 0;
  for (let seed = 200; seed < 230; seed++) {
    const { line } = randomRamp(randomOf(seed), 7);
    const [widened, wide] = [await site(2, INSTANT), await site(2, INSTANT)];
    if (!(await wide.run(line(7))).ok) continue;
    await widened.must(`${line(3)}\nwiden_ramp id:1 width:5\nwiden_ramp id:1 width:7`);
    expect(widened.world.terrain.heights.join(), line()).toBe(wide.world.terrain.heights.join());
    expect(widened.world.cash).toBe(wide.world.cash);
    compared++;
  }
  expect(compared).toBeGreaterThan(8);
});

quickAndLong([1000, 1004], [1002, 1006, 1008, 1010, 1012, 1014, 1016])(
  'every road offered for seeded pit %i opens its floor',
  (seed) => {
    const { mine, at, body } = seededPit(seed);
    const offers = finish(planRoads(mine, at, body, ALL_AIMS));
    expect(offers[0]).toMatchObject({ aim: 'cheapest', cost: Math.min(...offers.map(({ cost }) => cost)) });
    for (const offer of offers) expect(opensFloor(seededPit(seed), offer)).toBe(true);
  },
);

test('every accepted spiral gets a truck from its top to the middle of the floor', {
  tags: 'long',
}, async () => {
  let accepted = 0;
  for (let seed = 0; seed < 60; seed++) {
    const { int, pick } = randomOf(seed);
    const [x, y, depth] = [int(4, 14), int(4, 14), int(3, 15)];
    const game = await play(`new flat size:64 cash:1000000 progression:on ${INSTANT}
      terrain rect:${-x},${-y};${x},${y} height:${-depth}
      terrain rect:-2,0;${int(2, 18)},${int(2, 18)} height:${-depth}`);
    const settings = `depth:${depth + pick([0, 0, -1, 1.5])} grade:${int(6, 29)} width:${pick([3, 5, 7])} dir:${pick(['cw', 'ccw'])}`;
    const reply = await game.run(`ramp spiral from:${int(-x, x - 1)},${-y - 1} ${settings}`);
    expect(reply.code ?? 'ok').toMatch(/^(ok|wall_too_short)$/);
    if (!reply.ok) continue;
    accepted++;
    expect(
      (await game.must(`route from:${reply.path[0]} to:-1,-1 as:t1`)).waypoints.at(-1),
      `seed ${seed}`,
    ).toEqual([-0.5, -0.5, -depth]);
  }
  expect(accepted).toBeGreaterThan(40);
});
