import { expect, test } from 'vitest';
import { blastZone } from '../../src/core/features/blasting/blast.ts';
import { inMetres, toMm } from '../../src/core/geometry/plane.ts';
import { addHired } from '../../src/core/jobs/staff.ts';
import { canGoRound } from '../../src/core/routing/severance.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { BERTHED } from '../../src/core/state/world.ts';
import { positionOf } from '../../src/core/traffic/position.ts';
import { stepSearches, stepTraffic } from '../../src/core/traffic/travel.ts';
import { sendTo } from '../../src/core/traffic/trips.ts';
import { EMPTY, play } from '../support/play.ts';
import { watch } from '../support/soak.ts';

const PIT = (width) =>
  `${EMPTY}\nterrain rect:-12,10;12,30 height:-5\nbuild_ramp start:0,-14 end:0,10 width:${width}`;

/** Sets down each `[kind, from, to]`. `step` runs the traffic alone. */
async function setOff(script, journeys) {
  const { mine } = await play(script);
  const nodeOf = (kind, [x, y]) =>
    mine.nav.network(mine.content.crew[kind].body).nodeAt([x * 1000, y * 1000, -9000]);
  const agents = journeys.map(([kind, from, to]) => {
    const agent = addHired(mine, kind, nodeOf(kind, from));
    if (to) sendTo(mine, agent, { kind: 'park' }, nodeOf(kind, to));
    return agent;
  });
  const step = () => {
    mine.world.step++;
    stepSearches(mine);
    stepTraffic(mine);
  };
  return { mine, agents, step };
}

/** Runs those journeys until all are there. Returns each one's track. */
async function drive(script, journeys, most = 1500) {
  const { mine, agents, step } = await setOff(script, journeys);
  const watcher = watch(mine, step);
  const tracks = agents.map(() => []);
  while (agents.some(({ trip }) => trip) && mine.world.step < most) {
    watcher.step();
    for (const [n, agent] of agents.entries()) if (agent.trip) tracks[n].push(positionOf(mine, agent));
  }
  expect(watcher.faults).toEqual([]);
  expect(agents.filter(({ trip }) => trip)).toEqual([]);
  return { tracks, agents, mine };
}

/** The most that a track goes back on itself from north to south, or the other way. */
function reversal(track, way) {
  let farthest = -Infinity;
  let most = 0;
  for (const [, y] of track) {
    farthest = Math.max(farthest, way * y);
    most = Math.max(most, farthest - way * y);
  }
  return most;
}

const isOnRamp = ([x, y] = [9, 0]) => Math.abs(x - 0.5) < 3.5 && y > -12 && y < 8;

test('alone, a machine follows its route exactly, in the time that its cost says', async () => {
  const game = await play(PIT(5));
  const { cost, waypoints } = await game.must('route from:-20,-20 to:5,20 as:t1');
  const { tracks } = await drive(PIT(5), [['hauler-t1', [-20, -20], [5, 20]]]);
  expect(Math.abs(tracks[0].length / 10 - cost / 6)).toBeLessThan(0.3);
  for (const [x, y] of tracks[0])
    expect(Math.min(...waypoints.map((at) => Math.hypot(at[0] + 0.5 - x, at[1] + 0.5 - y)))).toBeLessThan(
      0.71,
    );
});

test('a single lane is taken one way at a time, and nobody has to back up', async () => {
  const down = [-20, -24, -28].map((y, n) => ['hauler-t1', [0, y], [-8 + 4 * n, 26]]);
  const up = [16, 20].map((y, n) => ['hauler-t2', [0, y], [12 + 5 * n, -24]]);
  const { tracks } = await drive(PIT(3), [...down, ...up]);
  for (let step = 0; step < 400; step++) {
    expect(
      tracks.slice(0, 3).some((track) => isOnRamp(track[step])) &&
        tracks.slice(3).some((track) => isOnRamp(track[step])),
    ).toBe(false);
  }
  for (const [n, track] of tracks.entries()) expect(reversal(track.filter(isOnRamp), n < 3 ? 1 : -1)).toBe(0);
});

test.each([
  [200, 100, true],
  [199, 100, false],
  [200, 99, false],
])(
  'with one held up on a single lane for %i steps, another that has waited %i at the far end goes in: %s',
  async (stuck, waited, goesIn) => {
    const { mine, agents, step } = await setOff(PIT(3), [
      ['hauler-t1', [0, -16], [0, 26]],
      ['hauler-t1', [0, 20], [0, -24]],
    ]);
    const [down, up] = agents;
    while (up.waited < 2 && mine.world.step < 100) step();
    expect([down.trip.lane, up.trip.lane]).toEqual([mine.world.ramps[0].id, 0]);
    down.waited = stuck;
    up.waited = waited;
    step();
    expect(up.trip.lane !== 0).toBe(goesIn);
  },
);

test.each([
  ['hauler-t1', 5],
  ['hauler-t3', 7],
])('two of %s pass on a ramp %i m wide', async (kind, width) => {
  const { tracks } = await drive(PIT(width), [
    [kind, [0, -20], [0, 24]],
    [kind, [0, 16], [0, -26]],
  ]);
  expect(tracks[0].some((at, step) => isOnRamp(at) && isOnRamp(tracks[1][step]))).toBe(true);
  expect(Math.max(reversal(tracks[0], 1), reversal(tracks[1], -1))).toBeLessThan(1.1);
});

const SLOT = `${EMPTY}\nterrain rect:-32,0;0,32 void\nterrain rect:3,0;32,32 void`;

test('one who is idle in a dead end comes out, lets the other in, and stays out', async () => {
  const { agents } = await drive(SLOT, [
    ['hauler-t2', [1, -10], [1, 30]],
    ['hauler-t1', [0, 20]],
  ]);
  expect(agents.map(({ at }) => at[1] > 0)).toEqual([true, false]);
});

test('those who meet in a dead end with no lock swap, however many are behind them', async () => {
  const going = [2, -2, -6].map((y, n) => ['hauler-t2', [1, y], [1, 30 - 4 * n]]);
  const coming = [20, 24, 28].map((y, n) => ['hauler-t1', [0, y], [-10 - 4 * n, -20]]);
  const { tracks } = await drive(SLOT, [...going, ...coming, ['builder', [1, 12]]]);
  for (const [n, [, , goal]] of [...going, ...coming].entries())
    expect(tracks[n].some(([, y]) => Math.abs(y - 0.5 - goal[1]) < 1.3)).toBe(true);
});

test('a way round someone counts only if it is found within the limit', async () => {
  const { mine } = await play(`${EMPTY}\nterrain rect:-28,0;0,1 void\nterrain rect:1,0;28,1 void`);
  const { graph, moves } = mine.nav.network('walker');
  const [gap, open] = [0, 10].map((y) => new Set([graph.cellAt(0, y)]));
  expect(canGoRound(moves, gap)).toBe(true);
  expect(canGoRound(moves, gap, 1000)).toBe(false);
  expect(canGoRound(moves, open, 1000)).toBe(true);
});

test('people give way to a truck', async () => {
  const truck = ['hauler-t1', [-20, 0], [20, 0]];
  const people = [-8, -7, -6, -5].map((y) => ['builder', [-6, y], [-6, 12 + y]]);
  expect((await drive(EMPTY, [truck, ...people])).tracks[0].length).toBeLessThan(
    (await drive(EMPTY, [truck])).tracks[0].length + 8,
  );
});

test('two people pass in a 1 m door, and in a gap of one cell', async () => {
  const door = `${EMPTY}\nfloor rect:-3,-4;3,4\nwall from:-32,0 to:32,0\ndoor from:0,0 to:1,0`;
  const gap = `${EMPTY}\nterrain rect:-32,-3;0,3 void\nterrain rect:1,-3;32,3 void`;
  for (const site of [door, gap]) {
    const { tracks } = await drive(site, [
      ['builder', [0.25, -3.25], [0.25, 3.25]],
      ['builder', [0.25, 3.25], [0.25, -3.25]],
    ]);
    expect(Math.max(reversal(tracks[0], 1), reversal(tracks[1], -1))).toBe(0);
    expect(tracks[0].length).toBeLessThan(32);
  }
});

test.each([
  ['out', () => ({ task: null })],
  ['in', ({ person }) => ({ person: { ...person, berth: { ...person.berth, climb: 0 } } })],
])('a machine does not set off while its driver climbs %s', async (_, change) => {
  const { mine, world } = await play('new flat size:48 crew:none\nhire hauler-t3\ntick 5');
  const [truck, driver] = world.agents;
  const { at } = truck;
  const beside = [at[0] + 2000, at[1], at[2]];
  mine.note(Object.assign(driver, change(driver), { at: beside }));
  advance(mine, 1);
  sendTo(mine, truck, { kind: 'park' }, mine.nav.graph.cellAt(-20, -20));
  let climbs = 0;
  for (; driver.person.berth?.climb < BERTHED; advance(mine, 1), climbs++)
    expect(positionOf(mine, truck)).toEqual(inMetres(at));
  expect(climbs).toBeGreaterThan(5);
  advance(mine, 10);
  expect(truck.at).not.toEqual(at);
});

test('a machine that flees a blast does not queue behind one that waits for the blast', async () => {
  const { mine, world } = await play(`${PIT(3)}\ndrill rect:2,11;8,14`);
  const [pattern] = world.patterns;
  pattern.state = 'clearing';
  const zone = blastZone(mine, pattern);
  const nodeOf = (x, y) => mine.nav.network('t1').nodeAt([x * 1000, y * 1000, -9000]);
  const [waiting, fleeing] = [zone.y1, zone.y1 + 2].map((y) => addHired(mine, 'hauler-t1', nodeOf(-1, y)));
  sendTo(mine, waiting, { kind: 'park' }, nodeOf(-1, -20));
  sendTo(mine, fleeing, { kind: 'evacuate' }, nodeOf(-1, -22));
  for (; fleeing.trip && world.step < 400; stepTraffic(mine)) world.step++;
  expect([fleeing.trip, fleeing.at[1] < toMm(zone.y0)]).toEqual([null, true]);
  expect(waiting.at[1]).toBeGreaterThan(toMm(zone.y1));
});
