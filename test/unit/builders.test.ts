import { expect, test } from 'vitest';
import { advance } from '../../src/core/sim/scheduler.ts';
import { liftAt } from '../../src/core/traffic/shafts.ts';
import { sendTo } from '../../src/core/traffic/trips.ts';
import { play } from '../support/play.ts';

const SITE = 'new flat size:48 crew:none cash:100000';
const hired = (count) => 'hire builder\n'.repeat(count);

test.each(['bunkhouse', 'workshop', 'tower', 'canteen'])(
  'the crew builds a %s, and nobody is left shut in',
  async (kind) => {
    const game = await play(`${SITE}\n${hired(3)}place ${kind} at:3.5,-4`);
    expect((await game.must('status')).unbuilt).toBe(game.world.pieces.length);
    expect((await game.must('route from:0,-3 to:20,-3')).cost).toBe(20);
    expect(await game.must('tick 150')).toMatchObject({ unbuilt: 0, stuck: 0, waiting: [] });
    for (const { at } of game.world.agents)
      expect((await game.must(`route from:${at.map((mm) => mm / 1000)} to:-9,0`)).found).toBe(true);
  },
);

test('building goes the same through any number of saves', { tags: 'long' }, async () => {
  const script = `${SITE}\n${hired(2)}place canteen at:3,-4\nlift at:15,0 to:5`;
  const game = await play(script);
  for (let n = 0; n < 12; n++) await game.must('tick 11\nsave a\nload a');
  expect(await game.hash()).toBe((await (await play(script)).must('tick 132')).hash);
});

test('a room with no door is closed only once everyone has left it', async () => {
  const game = await play(`${SITE}\n${hired(2)}hire hauler-t1\nroom rect:-8,-8;8,8 door:none`);
  expect(await game.must('tick 90')).toMatchObject({ unbuilt: 0, stuck: 0 });
  for (const { at } of game.world.agents)
    expect(Math.max(Math.abs(at[0]), Math.abs(at[1]))).toBeGreaterThan(8000);
});

test('a machine that is built over is set down on the main ground, though a pit is nearer', async () => {
  const pit = 'drill rect:4,-10;14,10 depth:5\nblast';
  const game = await play(`${SITE} build:instant\n${pit}\nrally at:0,0\nhire hauler-t3\nrally at:-20,0`);
  const [hauler] = game.world.agents;
  await game.must('floor rect:-10,-10;3,10');
  expect(hauler.at[2]).toBe(0);
  expect((await game.must(`route from:${hauler.at.map((mm) => mm / 1000)} to:-20,0 as:t3`)).found).toBe(true);
});

test('a builder crosses the site for a building only if it will still be going up when they get there', async () => {
  const setsOff = async (order) => {
    const site = 'new flat size:256 crew:none cash:100000';
    const game = await play(
      `${site}\nrally at:100,0\nhire builder\n${order}\ntick 1\nrally at:-110,0\nhire builder`,
    );
    const [, far] = game.world.agents;
    let hasSetOff = false;
    for (let step = 0; step < 3000 && game.mine.structures.pending.size > 0; step++) {
      advance(game.mine, 1);
      hasSetOff ||= far.task?.kind === 'build';
    }
    expect(game.mine.structures.pending.size).toBe(0);
    return hasSetOff;
  };
  expect(await setsOff('room rect:104,0;108,4')).toBe(false);
  expect(await setsOff('place canteen at:104,0')).toBe(true);
});

test('a route is kept when a wall goes up beside it, and found again when one goes up across it', async () => {
  const routeAfter = async (wall) => {
    const { mine, world, must } = await play(
      'new flat size:128 crew:none\nrally at:-50,0\nhire hauler-t1\nrally at:20,-4',
    );
    const [truck] = world.agents;
    await must(`hire builder\n${wall}`);
    sendTo(mine, truck, { kind: 'park' }, mine.nav.graph.cellAt(50, 2));
    advance(mine, 5);
    const { trip } = truck;
    while (mine.structures.pending.size > 0) advance(mine, 1);
    expect(truck.at[0]).toBeLessThan(15_000);
    return truck.trip === trip ? 'kept' : 'new';
  };
  expect(await routeAfter('wall from:20,0 to:22,0')).toBe('kept');
  expect(await routeAfter('wall from:20,1 to:20,4')).toBe('new');
});

test('work that nobody can do says why, and a cancel gives all of its price back', async () => {
  const game = await play(SITE);
  expect((await game.must('floor rect:4,0;8,4 z:6')).warnings[0]).toMatch(/Hire a builder/);
  expect((await game.must('hire builder\ntick 20')).message).toMatch(/floor 1. It needs stairs/);
  expect(await game.must('cancel id:1')).toMatchObject({ cost: -64 });
  await game.must('undo\nstairs at:-2,0 to:6\ntick 40\nexpect unbuilt == 0');
  await game.refuses('cancel id:1', 'finished');
});

test('a floor is not pulled from under someone', async () => {
  const game = await play(
    `${SITE} build:instant\nfloor rect:4,0;12,4 z:2.5\nstairs at:1.5,0 to:2.5\nplace stool at:9,2 z:2.5\nhire builder\ntick 20\ndemolish id:3`,
  );
  await game.refuses('demolish rect:8,1;11,4 z:2.5', 'supports_person', /Builder 4/);
});

test.each([
  ['hoist', 2, 1.5],
  ['cage', 6, 3],
])('a %s carries %i at a time, at %d m a second, past every stop', async (style, capacity, speed) => {
  const stools = Array.from({ length: 7 }, (_, n) => `place stool at:${8 + n / 2},3 z:9`).join('\n');
  const game = await play(
    `${SITE} build:instant\nfloor rect:4,0;12,4 z:9\nfloor rect:4,0;12,4 z:3\nlift at:5,1 z:0 to:9 style:${style}\n${stools}\n${hired(7)}`,
  );
  const { agents, pieces } = game.world;
  const { car } = pieces.find(({ kind }) => kind === 'lift');
  const seen = { aboard: 0, stride: 0 };
  for (let step = 0; step < 900; step++) {
    const { at } = car;
    advance(game.mine, 1);
    const riders = agents.filter((agent) => liftAt(game.mine, agent.at));
    for (const rider of riders) expect(rider.at[2]).toBe(car.from);
    seen.aboard = Math.max(seen.aboard, riders.length);
    seen.stride = Math.max(seen.stride, Math.abs(car.at - at));
  }
  expect(seen).toEqual({ aboard: capacity, stride: speed * 100 });
  expect(agents.map(({ at }) => at[2])).toEqual(Array(7).fill(9000));
  await game.must('demolish rect:8,3;12,4 only:decoration\ntick 90');
  expect(agents.map(({ at }) => at[2])).toEqual(Array(7).fill(0));
});
