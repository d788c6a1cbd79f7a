import { expect, test } from 'vitest';
import { bodyOf } from '../../src/core/routing/body.ts';
import { Network } from '../../src/core/routing/network.ts';
import { Search } from '../../src/core/routing/search.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { EMPTY, play } from '../support/play.ts';

const PIT = 'terrain rect:0,-10;20,10 height:-5';

const turnsIn = (waypoints) => {
  const steps = waypoints.slice(1).map(([x, y], n) => `${x - waypoints[n][0]},${y - waypoints[n][1]}`);
  return steps.filter((step, n) => n > 0 && step !== steps[n - 1]).length;
};

function heard(game, kind) {
  const events = [];
  game.mine.listeners.add((event) => event.kind === kind && events.push(event));
  return events;
}

test('a route across open ground turns once at most', async () => {
  const game = await play(EMPTY);
  for (const [to, turns] of [
    ['25,0', 0],
    ['20,20', 0],
    ['28,9', 1],
    ['-7,-30', 1],
    ['-29,13', 1],
  ]) {
    expect(turnsIn((await game.must(`route from:0,0 to:${to}`)).waypoints)).toBe(turns);
  }
  expect(await game.must('route from:3,3 to:3.9,3.2')).toMatchObject({
    found: true,
    cost: 0,
    waypoints: [[3.5, 3.5, 0]],
    legs: [],
  });
});

test('a route between benches is legs: to the ramp, down it, and on', async () => {
  const game = await play(`${EMPTY}\n${PIT}\nbuild_ramp start:-12,0 end:0,0 width:3`);
  const { legs, cost } = await game.must('route from:-20,0 to:10,0');
  expect(legs).toMatchObject([
    { kind: 'ground', from: [-19.5, 0.5, 0], to: [-11.5, 0.5, 0], fromBench: 0, toBench: 0 },
    { kind: 'ramp', to: [0.5, 0.5, -5], fromBench: 0, toBench: 1 },
    { kind: 'ground', to: [10.5, 0.5, -5], fromBench: 1, toBench: 1 },
  ]);
  expect(legs.reduce((sum, leg) => sum + leg.cost, 0)).toBeCloseTo(cost, 9);
});

test('each way of having no route has its reason, and none costs a search', async () => {
  const game = await play(`${EMPTY}\n${PIT}\nterrain rect:-10,-32;-9,32 height:2\nplace dump at:20,20`);
  const events = heard(game, 'no_ramp_available');
  game.mine.nav.searches.finish = () => expect.unreachable();
  const reason = async (args) => (await game.must(`route ${args}`)).reason;
  expect(await reason('from:-5,0 to:5,0')).toBe('no_ramp_available');
  expect(await reason('from:-5,0 to:-15,0')).toBe('unreachable');
  expect(await reason('from:22,22 to:-5,0')).toBe('start_blocked');
  expect(await reason('from:-5,0 to:22,22')).toBe('goal_blocked');
  expect(await reason('from:-5,0 to:99,0')).toBe('outside_area');
  expect(events).toHaveLength(1);
});

test.each([
  [10, 'on', [true, true, false, false]],
  [13, 'on', [true, true, true, false]],
  [17, 'on', [true, true, true, true]],
  [10, 'off', [true, true, true, true]],
])(
  'a narrow ramp of %i m, with progression %s, takes the tiers that can climb it',
  async (length, progression, climbs) => {
    const game = await play(
      `${EMPTY} progression:${progression}\n${PIT}\nbuild_ramp start:${-length},0 end:0,0 width:3`,
    );
    const routes = await Promise.all(
      ['walker', 't1', 't2', 't3'].map((body) => game.must(`route from:10,0 to:-25,0 as:${body}`)),
    );
    expect(routes.map((route) => route.found)).toEqual(climbs);
  },
);

test('a vehicle weaves up a wide ramp that is too steep head-on, unless the rules forbid it', async () => {
  const game = await play(`${EMPTY} progression:on\n${PIT}\nbuild_ramp start:-13,0 end:0,0 width:5`);
  const { waypoints } = await game.must('route from:10,0 to:-25,0 as:t3');
  expect(turnsIn(waypoints)).toBeGreaterThan(5);
  const { graph } = game.mine.nav;
  const strict = new Network(graph, bodyOf({ ...graph.rules, weaving: false }, 't3', true));
  strict.prepare(Infinity);
  expect(strict.regions.reaches(graph.cellAt(10, 0), graph.cellAt(-25, 0))).toBe(false);
  expect(strict.regions.reaches(graph.cellAt(-20, -20), graph.cellAt(-25, 0))).toBe(true);
});

test('a connection needs a climbable step to both sides', async () => {
  const game = await play(`${EMPTY} progression:on\n${PIT}\nbuild_ramp start:-10,0 end:0,0 width:3`);
  const { connections } = await game.must('connections');
  expect(connections.map(({ at }) => at)).toEqual([-0.5, 0.5, 1.5].map((y) => [-5.5, y, -2]));
  expect(connections[0]).toMatchObject({ upperBench: 0, lowerBench: 1 });
  expect((await game.must('connections as:t3')).connections).toEqual([]);
  await game.must('terrain rect:-7,-1;-6,2 height:3');
  expect((await game.must('connections')).connections).toEqual([]);
});

test('a one-way ramp is travelled one way, and warns if it is the only road', async () => {
  const game = await play(`${EMPTY}\n${PIT}\nbuild_ramp start:-12,0 end:0,0`);
  expect((await game.must('one_way id:1 dir:down')).warnings).toEqual(['No other road leads back up.']);
  expect((await game.must('route from:-20,0 to:10,0 as:t1')).found).toBe(true);
  expect((await game.must('route from:10,0 to:-20,0 as:t1')).found).toBe(false);
  expect((await game.must('one_way id:1 dir:both\nroute from:10,0 to:-20,0 as:t1')).found).toBe(true);
});

test('a request may keep the whole body clear of parked vehicles', async () => {
  const game = await play(
    `${EMPTY}\nterrain rect:-32,4;32,32 void\nterrain rect:-32,-32;32,-4 void\nhire hauler-t3`,
  );
  const [truck] = game.mine.parked();
  const through = `route from:-20,${truck.y0 + 1} to:20,${truck.y0 + 1}`;
  expect((await game.must(`cell at:${truck.x0},${truck.y0}`)).parked).toBe(true);
  expect((await game.must(`${through} as:t1`)).cost).toBe(40);
  const { waypoints, cost } = await game.must(`${through} as:t1 avoid_vehicles`);
  expect(cost).toBeGreaterThan(40);
  const hits = ([x, y]) =>
    x + 1.5 > truck.x0 && x - 0.5 < truck.x1 && y + 1.5 > truck.y0 && y - 0.5 < truck.y1;
  expect(waypoints.filter(hits)).toEqual([]);
  await game.must(
    `terrain rect:${truck.x0},-9;${truck.x1},${truck.y0} void\nterrain rect:${truck.x0},${truck.y1};${truck.x1},9 void`,
  );
  expect((await game.must(`${through} avoid_vehicles`)).reason).toBe('blocked_by_vehicle');
  expect(
    (await game.must(`route from:${truck.x0 + 1},${truck.y0 + 1} to:20,0 as:t3 avoid_vehicles`)).found,
  ).toBe(true);
});

test('the nearest place depends on what is asked of it', async () => {
  const game = await play(`${EMPTY}\n${PIT}\nterrain rect:2,-1;5,2 void`);
  const at = async (args) => (await game.must(`nearest ${args}`)).at;
  expect(await at('to:2.2,0.5')).toEqual([1.5, 0.5, -5]);
  expect(await at('to:2.2,0.5 main')).toEqual([-0.5, 0.5, 0]);
  expect(await at('to:2.2,0.5 from:-20,0')).toEqual([-0.5, 0.5, 0]);
  expect(await at('to:2.2,0.5 from:-20,0 any_slope')).toEqual([1.5, 0.5, -5]);
  expect(await at('to:-9.5,1.5 from:10,0 as:t2')).toEqual([1.5, 3.5, -5]);
  expect(await at('to:900,0.5')).toEqual([31.5, 0.5, 0]);
});

test('reach is measured with and without the climb gate, from many places, and as things might be', async () => {
  const game = await play(`${EMPTY}\n${PIT}\nterrain rect:25,25;26,26 void`);
  const area = async (args) => (await game.must(`reach ${args}`)).area;
  expect(await area('from:5,0')).toBe(400);
  expect(await area('from:5,0 as:t2')).toBe(18 * 18);
  expect(await area('from:5,0 any_slope')).toBe(64 * 64 - 1);
  expect(await area('from:5,0;-900,0')).toBe(64 * 64 - 1);
  expect(await area('from:25,25')).toBe(1);
  expect(await area('from:2,0 block:5,-10;6,10')).toBe(100);
  await game.must('terrain rect:0,6;20,10 void\nterrain rect:0,-10;20,-2 void\nplace dump at:7,-1');
  await game.must('terrain rect:7,-2;13,-1 void\nterrain rect:7,5;13,6 void');
  const hash = await game.hash();
  expect((await game.must('reach from:2,2 to:17,2;9,2')).reached).toEqual([false, false]);
  expect((await game.must('reach from:2,2 to:17,2;9,2 free:7,-1;13,5')).reached).toEqual([true, true]);
  expect(await game.hash()).toBe(hash);
});

test("a building's approach is on a side that the mover can really reach", async () => {
  const game = await play(`${EMPTY}\nplace dump at:0,0`);
  expect((await game.must('approach id:1 from:-10.5,2.5')).at).toEqual([-0.5, 2.5, 0]);
  await game.must('terrain rect:-2,-3;-1,9 void\nterrain rect:-2,-3;7,0 void\nterrain rect:-2,6;7,9 void');
  expect((await game.must('approach id:1 from:-10.5,2.5')).at).toEqual([6.5, 2.5, 0]);
  expect((await game.must('terrain rect:6,-3;7,9 void\napproach id:1 from:-10.5,2.5')).found).toBe(false);
});

test('each kind of change patches only its own region, and a claim rebuilds', async () => {
  const game = await play('new flat size:128 cash:90000');
  const { nav } = game.mine;
  const { graph } = nav;
  const areas = [];
  const patch = nav.patch.bind(nav);
  nav.patch = (extents) => {
    for (const { rect } of extents) areas.push((rect.x1 - rect.x0) * (rect.y1 - rect.y0));
    return patch(extents);
  };
  const patched = async (script) => {
    await game.must(script);
    return [...new Set(areas.splice(0))];
  };
  expect(await patched('drill rect:10,10;16,16\ntick 40')).toEqual([36, 1]);
  expect(await patched('blast\ntick 20')).toEqual([36]);
  expect(await patched('build_ramp start:-20,10 end:-20,20 depth:2 width:3\ntick 40')).toEqual([3]);
  expect(await patched('place dump at:20,-20')).toEqual([6 * 6, 8 * 8]);
  expect(await patched(`demolish id:${game.world.buildings[0].id}\nhire hauler-t1`)).toEqual([36]);
  expect(nav.graph).toBe(graph);
  await game.must('claim at:70,0');
  expect(nav.graph).not.toBe(graph);
});

test('only a route that crosses a change goes stale, and its mover takes the new way without a jump', async () => {
  const game = await play('new flat size:128 crew:none\nhire hauler-t1\nrally at:50,0\ntick 2');
  const [truck] = game.world.agents;
  const { ahead } = truck.trip;
  await game.must('terrain rect:20,20;30,30 height:3');
  expect(truck.trip.ahead).toBe(ahead);
  expect(truck.trip.due).toBe(null);
  await game.must('terrain rect:30,-8;32,8 height:3');
  expect(truck.trip.due).toBeGreaterThan(game.world.step);
  let farthest = 0;
  for (let step = 0; step < 200; step++) {
    const before = truck.at;
    advance(game.mine, 1);
    expect(Math.hypot(truck.at[0] - before[0], truck.at[1] - before[1], truck.at[2])).toBeLessThan(1415);
    farthest = Math.max(farthest, Math.abs(truck.at[1]));
  }
  expect(farthest).toBeGreaterThan(8000);
  expect(truck.at[0]).toBeGreaterThan(45000);
});

async function maze() {
  const walls = Array.from(
    { length: 15 },
    (_, n) => `terrain rect:${n * 8 - 56},${n % 2 ? -60 : -64};${n * 8 - 55},${n % 2 ? 64 : 60} void`,
  );
  const game = await play(`new flat size:128 crew:none\n${walls.join('\n')}`);
  const network = game.mine.nav.network('walker');
  const request = (from, to) => ({
    network,
    start: network.graph.cellAt(...from),
    goal: network.graph.cellAt(...to),
  });
  return { game, network, request, searches: game.mine.nav.searches };
}

test('long searches never starve a short one, and each overrun is reported once', async () => {
  const { game, request, searches } = await maze();
  const overruns = heard(game, 'pathfinding_budget_exceeded');
  const long = [0, 1, 2, 3, 4, 5].map((y) => request([-62, y], [62, y]));
  const short = request([2, 0], [4, 20]);
  expect(searches.advance([...long, short], 4000)).toBe(0);
  expect([...long, short].map((each) => searches.isReady(each))).toEqual([...long.map(() => false), true]);
  for (let step = 0; step < 40; step++) searches.advance(long, 4000);
  expect(long.every((each) => searches.isReady(each))).toBe(true);
  expect(overruns).toHaveLength(6);
});

test('preprocessing comes a step at a time, and spares a search most of its work', async () => {
  const { game, network, request } = await maze();
  const expanded = () => {
    const search = new Search();
    const { start, goal } = request([-62, 0], [62, 0]);
    search.begin(network, start, goal);
    return search.resume(Infinity);
  };
  const before = expanded();
  network.searched = true;
  let steps = 0;
  for (; !network.landmarks.complete; steps++) game.mine.nav.work([]);
  expect(steps).toBeGreaterThan(20);
  expect(expanded()).toBeLessThan(before / 3);
});

test('a network that is edited while half built ends as a whole one', async () => {
  const game = await play(`${EMPTY} progression:on`);
  for (let n = 0; n < 30; n++) {
    game.mine.nav.work([], 1500);
    await game.must(
      `terrain rect:${n * 2 - 30},${((n * 17) % 60) - 30};${n * 2 - 27},${((n * 17) % 60) - 27} height:${n % 3}`,
    );
  }
  const { moves, graph, body } = game.mine.nav.network('t3');
  const whole = new Network(graph, body);
  whole.prepare(Infinity);
  expect([moves.out, moves.into]).toEqual([whole.moves.out, whole.moves.into]);
});
