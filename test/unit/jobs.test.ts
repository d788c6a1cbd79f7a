import { expect, test } from 'vitest';
import { EMPTY, play } from '../support/play.ts';

const PIT = `${EMPTY}
  place crusher at:-20,-14
  place dump at:10,-14
  drill rect:-15,12;15,30
  blast
  build_ramp start:0,-4 end:0,12 width:7`;
const one = async (game, id) => (await game.must(`crew id:${id}`)).crew[0];

test('a bought machine waits for a driver with the licence, who walks to it and climbs in', async () => {
  const game = await play(`${EMPTY}\nbuy hauler-t2\nrally at:20,0\nhire driver`);
  expect(await game.must('tick 20')).toMatchObject({
    waiting: ['no_driver'],
    message: expect.stringMatching(/tier 2 licence/),
  });
  expect(await game.must('train id:2\ntick 2')).toMatchObject({ waiting: [] });
  expect(await one(game, 2)).toMatchObject({ task: 'drive', state: 'moving', aboard: null });
  await game.must('tick 10');
  expect(await one(game, 1)).toMatchObject({ driver: 2 });
  expect((await game.must('refit id:1')).warnings).toEqual(['No driver has the licence for it. Train one.']);
  await game.must('tick 5');
  expect(await one(game, 1)).toMatchObject({ kind: 'hauler-t3', driver: null });
  await game.refuses('refit id:1', 'no_upgrade');
  await game.refuses('sell id:2', 'bad_argument', /not a machine/);
  expect(await game.must('train id:2\ntick 8\nsell id:1')).toMatchObject({ cost: -4600 });
  expect(await one(game, 2)).toMatchObject({ aboard: null, task: null });
});

test('a machine and the driver that it came with count as one, and leave as one', async () => {
  const game = await play('new flat size:64');
  expect(await game.must('status')).toMatchObject({ agents: 6, people: 6 });
  expect(await game.must('dismiss id:3\nstatus')).toMatchObject({ agents: 5, people: 5 });
  expect((await game.must('hire hauler-t1')).id).toBe(7);
  const { driver } = await one(game, 4);
  expect((await game.must(`dismiss id:${driver}\nstatus`)).waiting).toEqual(['no_driver']);
  // Nobody who has left still takes up room.
  const holders = Array.from(
    game.mine.nav.graph.cost,
    (_, node) => game.mine.spaces.holderOf(node)?.agent.id,
  );
  expect([...new Set(holders)].filter(Boolean).sort()).toEqual([1, 2, 4, 5, 6, 7]);
});

test('a tied hauler serves only its digger, and work in a priority area comes first', async () => {
  const game = await play(
    `${PIT}\nhire digger-t1\nhire digger-t1\nhire hauler-t1\nassign id:7 digger:6\nzone high rect:6,22;15,30\nzone low rect:-15,12;0,30`,
  );
  const [served, piles] = [new Set(), []];
  for (let tick = 0; tick < 90; tick++) {
    await game.must('tick');
    served.add(game.mine.roster.get(7).task?.digger);
    piles.push(game.mine.roster.get(5).task?.pile ?? [9, 25]);
  }
  expect([...served].filter(Boolean)).toEqual([6]);
  expect(piles.filter(([x, y]) => x < 6 || y < 22)).toEqual([]);
  await game.refuses('assign id:5 digger:6', 'bad_argument', /not a hauler/);
  const { loads, cycle } = await game.must('traffic');
  expect(loads).toBeGreaterThan(1);
  expect(Math.min(cycle.load, cycle.haul, cycle.dump)).toBeGreaterThan(1);
});

test('a keep-out zone is left but not entered, and work in it says why it waits', async () => {
  const game = await play('new flat size:64\ndrill rect:12,12;18,18\nzone no_machines rect:-8,-8;24,24');
  expect((await game.must('route from:-20,0 to:28,0')).cost).toBe(48);
  expect(
    (await game.must('route from:-20,0 to:28,0 as:t1')).waypoints.some(
      ([x, y]) => x > -9 && x < 24 && y > -9 && y < 24,
    ),
  ).toBe(false);
  expect(await game.must('tick 20')).toMatchObject({
    stuck: 0,
    message: expect.stringMatching(/It is in zone 8/),
  });
  for (const { at } of game.mine.crew('hauler'))
    expect(Math.min(at[0], at[1]) < -8000 || Math.max(at[0], at[1]) > 24000).toBe(true);
  await game.must('cancel id:8\nblast\ntick 60\nexpect patterns == 0');
});

test('an order that nobody can reach costs no search', async () => {
  const game = await play(
    'new flat size:64\nterrain rect:10,10;30,30 height:6\ntick 20\ndrill rect:14,14;26,26',
  );
  const { nav } = game.mine;
  let searches = 0;
  const route = nav.route.bind(nav);
  nav.route = (journey) => ++searches && route(journey);
  expect((await game.must('tick 30')).waiting).toEqual(['target_unreachable']);
  expect(searches).toBe(0);
});

test('the stuck lose 2 morale a tick; on a progression site those on foot are fetched after 300, and nobody aboard', async () => {
  const game = await play(
    'new flat size:64 build:instant progression:on foreman:off\nbuy rig-t1\nterrain rect:-10,-10;10,10 height:-4\ntick 5',
  );
  const tows = [];
  game.mine.listeners.add(({ kind, message }) => kind === 'towed' && tows.push(message));
  const { morale } = await one(game, 5);
  expect(await game.must('tick 10\ncrew id:5')).toMatchObject({
    crew: [{ state: 'stuck', morale: morale - 20 }],
  });
  expect((await game.must('tick 280')).tows).toBe(0);
  expect(await game.must('tick 70')).toMatchObject({ tows: 3, stuck: 4 });
  expect(tows.map((message) => message.split(' was')[0]).sort()).toEqual([
    'Drill rig 7',
    'Shotfirer 5',
    'Shotfirer 6',
  ]);
});

test('rubble to which no road can be planned is given up after 600 ticks, until a ramp is ordered', async () => {
  const game = await play(
    'new flat size:64 build:instant progression:on cash:90000\nplace dump at:-20,-9\nplace crusher at:-20,0\ndrill rect:22,22;28,28\nblast\nterrain rect:18,18;32,21 void\nterrain rect:18,18;21,32 void',
  );
  expect((await game.must('tick 560')).waiting).toEqual(['debris_out_of_reach']);
  expect((await game.must('tick 60')).waiting).toEqual([]);
  expect((await game.must('build_ramp start:0,-20 end:12,-20 depth:1\nstatus')).waiting).toEqual([
    'debris_out_of_reach',
  ]);
});

test('a camp keeps the crew fresh, and without one they work on and slow down', async () => {
  const paces = [];
  for (const camp of ['', 'place canteen at:-28,-28\nplace bunkhouse at:-12,-28']) {
    const game = await play(`${EMPTY}\n${camp}\nhire hauler-t1\nhire builder\ntick 1100`);
    expect((await game.must('crew')).crew.map(({ task }) => task)).toEqual(
      camp ? [null, 'sleep', 'sleep'] : ['park', 'drive', 'park'],
    );
    paces.push((await game.must('tick 1400\ncrew')).crew.map(({ pace }) => pace));
  }
  expect(paces).toEqual([
    [67, 67, 67],
    [116, 116, 116],
  ]);
});

test('the late shift takes its break half a day apart', async () => {
  const game = await play(
    `${EMPTY}\nplace bunkhouse at:-12,-18\nhire builder\nhire builder\nshift id:3 late\ntick 400`,
  );
  expect((await game.must('crew')).crew.map(({ task }) => task)).toEqual(['park', 'sleep']);
});

test('a bed or a place in a queue is given up on every way out', async () => {
  const game = await play(`${EMPTY}\nplace hut at:8,8\nhire builder\nhire builder\nhire builder\ntick 930`);
  const doing = async (script, task) =>
    (await game.must(`${script}\ncrew`)).crew.filter((each) => each.task === task).map(({ id }) => id);
  const [first, second] = await doing('', 'sleep');
  expect(await doing(`dismiss id:${first}\ntick 20`, 'sleep')).toHaveLength(2);
  expect(await doing('demolish id:1\ntick 3', 'sleep')).toEqual([]);
  expect(game.mine.roster.get(second).person.berth).toBeNull();
  expect(await doing('room rect:-28,-28;-20,-20\nplace counter at:-28,-27\ntick 2', 'dine')).toHaveLength(2);
  expect(await doing('lock id:5\ntick 2', 'dine')).toEqual([]);
  expect(await doing('move id:5 only:door at:-20,-25 rot:270\nunlock id:5\ntick 2', 'dine')).toHaveLength(2);
  expect(await doing('tick 60', 'dine')).toEqual([]);
  expect(game.world.agents.map(({ person }) => person.fed)).toEqual([true, true]);
});
