import { expect, test } from 'vitest';
import { partAround } from '../../src/core/doctor/excerpt.ts';
import { areaOf, rectAt } from '../../src/core/geometry/plane.ts';
import { homeOf } from '../../src/core/jobs/parking.ts';
import { flood } from '../../src/core/routing/flood.ts';
import { floodAfter, nodesWhere } from '../../src/core/routing/surroundings.ts';
import { mendSeededPit } from '../support/pit-fixes.ts';
import { seededPit } from '../support/pits.ts';
import { EMPTY, play } from '../support/play.ts';
import { randomOf } from '../support/random.ts';

const ROOM = `${EMPTY}\nroom rect:4,4;12,10 z:0`;
const PIT = 'new flat size:96\nedit\nsculpt pit rect:-12,14;12,38';

test.each(['walker', 't1', 't2', 't3'])(
  'a fix for %s into the corner of a pit passes the checks',
  async (body) => {
    const game = await play(PIT);
    const ask = `from:0,0 to:${body === 'walker' || body === 't1' ? '-11,15' : '-10,16'} as:${body}`;
    const { fixes } = await game.must(`why ${ask}`);
    await game.must(`${fixes.join('\n')}\nroute ${ask}\nexpect found == true`);
    await game.must(`check\nexpect errors == 0\ncheck as:${body}\nexpect errors == 0`);
  },
);

test('fixes in seeded pits open the way and leave no new error', { tags: 'long' }, () => {
  for (let seed = 0; seed < 24; seed++)
    expect(mendSeededPit(seed), `seed ${seed}`).toMatchObject({ isMended: true, wrong: [], foretold: [] });
});

test('a fix does not cut through a road that is in use', async () => {
  const game = await play(`${EMPTY}\nterrain rect:-20,10;20,28 height:-10\nterrain rect:-20,-6;-2,10 height:-5
build_ramp start:0,-14 end:0,10 width:3\nzone keep_out rect:-32,-32;-2,-6\nzone keep_out rect:-32,-6;-20,32`);
  const way = 'route from:10,-20 to:0,20 as:t1\nexpect found == true';
  const { cost } = await game.must('route from:10,-20 to:0,20 as:t1');
  const { fixes } = await game.must('why from:10,-20 to:-10,2 as:t1');
  await game.must(`${fixes.join('\n')}\nroute from:10,-20 to:-10,2 as:t1\nexpect found == true\n${way}`);
  expect((await game.must('route from:10,-20 to:0,20 as:t1')).cost).toBeLessThanOrEqual(cost + 2);
});

test.each([
  ['a ramp that only clips the floor', `${PIT}\nbuild_ramp path:19,14;10,14 depth:5 width:3`, 2.25],
  [
    'a notch in a ridge',
    `${EMPTY}\nterrain rect:-32,10;32,14 height:4\nterrain rect:0,10;2,14 height:0`,
    2.25,
  ],
  ['a gap in a fence', `${EMPTY}\nwall from:-32,10 to:0,10\nwall from:2,10 to:32,10`, 2.25],
  ['a slit in a wall', `${ROOM} door:none\ndemolish rect:4,5;4,5.5`, 0.75],
  ['half-metre stairs', `${ROOM}\nfloor rect:4,4;12,10 z:2.5\nstairs at:6,4 z:0 to:2.5 width:0.5`, 0.75],
])('%s is told the width that it needs, and is given a fix', async (_, script, width) => {
  const game = await play(script);
  const [error] = (await game.must('check')).findings;
  expect(error).toMatchObject({
    code: 'opening_closed',
    message: expect.stringContaining(`It needs ${width} m.`),
  });
  await game.must(`${error.fixes.join('\n')}\ncheck\nexpect errors == 0`);
});

test('a hillside draws no error until somebody cuts into it', async () => {
  const game = await play(
    `${EMPTY} progression:on\nedit\nsculpt raise rect:-32,10;0,14 by:1\nsculpt raise rect:2,10;32,14 by:1`,
  );
  expect((await game.must('check')).errors).toBe(0);
  expect((await game.must('terrain rect:0,10;2,14 height:-0.1\ncheck')).errors).toBe(1);
});

test('fixes are tried on as much of a large site as of a smaller one, unless a way could lead round outside', async () => {
  const areaFor = async (script) => areaOf(partAround((await play(script)).mine, 't1', [rectAt([0, 20], 4)]));
  const part = await areaFor('new flat size:160');
  expect(part).toBeLessThan((160 * 160) / 4);
  expect(await areaFor('new flat size:320')).toBe(part);
  expect(await areaFor('new flat size:160\nterrain rect:-70,10;70,12 height:4')).toBe(160 * 160);
});

test.each([0, 1, 2, 3, 4, 5])(
  'a flood near a change agrees with one over the whole site (seed %i)',
  (seed) => {
    const { mine, body } = seededPit(seed);
    const { int, pick } = randomOf(seed);
    const network = mine.nav.network(pick([body, 'walker']));
    const home = homeOf(mine, network);
    const before = nodesWhere(network, (node) => network.regions.reaches(home, node));
    expect(Buffer.compare(before, flood(network, [home]))).toBe(0);
    for (let n = 0; n < 6; n++) {
      // A ring of trench, which may shut in the flag or some other ground.
      const [x, y, side] = [int(-30, 10), int(-30, 10), int(6, 30)];
      const levels = Array.from({ length: side * side }, (_, k) => [k % side, Math.floor(k / side)])
        .filter((cell) => cell.some((each) => each === 0 || each === side - 1))
        .map(([i, j]) => ({ x: x + i, y: y + j, height: -40_000 }));
      expect(
        Buffer.compare(floodAfter(network, home, levels, before), flood(network, [home], { levels })),
      ).toBe(0);
    }
  },
);
