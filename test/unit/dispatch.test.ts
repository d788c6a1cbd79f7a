import { expect, test } from 'vitest';
import { roundFor } from '../../src/core/features/haulage/metering.ts';
import { bookingsOf, FULL } from '../../src/core/jobs/bookings.ts';
import { haulMapOf } from '../../src/core/jobs/haul-map.ts';
import { pointAt } from '../../src/core/sim/places.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { requestRoute } from '../../src/core/traffic/trips.ts';
import { fleetMine, outputOf } from '../support/fleets.ts';
import { play } from '../support/play.ts';

const PIT = (width) => `new flat size:112 crew:none build:instant cash:100000000
drill rect:-22,8;22,52 depth:5
blast
build_ramp start:0,-14 end:0,8 width:${width}
place crusher at:-24,-36
place dump at:16,-36
rally at:-36,-10`;
const hired = (kind, count) => `\nhire ${kind}`.repeat(count);
const atWork = (mine, role) => mine.crew(role).filter(({ task }) => task && task.kind !== 'park');

test('21 haulers on a single lane move more than 9, and those that it has no room for wait off the haul road', () => {
  const ticks = { settling: 120, measured: 180 };
  const mine = fleetMine(3, [1], 21);
  expect(outputOf(mine, ticks)).toBeGreaterThan(1.1 * outputOf(fleetMine(3, [1], 9), ticks));
  const held = mine.crew('hauler').filter(({ heldBy, trip }) => heldBy === mine.world.ramps[0].id && !trip);
  expect(held.length).toBeGreaterThan(3);
  const onRoad = held.filter(({ at }) =>
    haulMapOf(mine).isNear(Math.floor(at[0] / 1000), Math.floor(at[1] / 1000)),
  );
  expect(onRoad.length).toBeLessThan(2);
});

test.each([3, 5, 7, 0])(
  'on a road of %i m, 60 mixed haulers move at least as much as 12',
  { tags: 'long' },
  (width) => {
    const [few, many] = [12, 60].map((count) =>
      outputOf(fleetMine(width, [1, 2, 3], count), { settling: 180, measured: 240 }),
    );
    expect(many).toBeGreaterThan(few);
  },
);

test('a far digger is given more than three haulers, and kept busy', { tags: 'long' }, async () => {
  const game = await play(`${PIT(7)}\nhire digger-t1${hired('hauler-t1', 12)}\ntick 240`);
  expect(atWork(game.mine, 'hauler').length).toBeGreaterThan(5);
  const three = await play(`${PIT(7)}\nhire digger-t1${hired('hauler-t1', 3)}\ntick 240`);
  expect((await game.must('flow')).busy.loading).toBeGreaterThan(
    1.6 * (await three.must('flow')).busy.loading,
  );
});

test('where the road is full, the biggest haulers are the ones that work', async () => {
  const game = await play(
    `${PIT(3)}${hired('digger-t3', 4)}${hired('hauler-t1', 16)}\ntick 120${hired('hauler-t3', 6)}\ntick 150`,
  );
  const working = atWork(game.mine, 'hauler').map(({ kind }) => kind);
  expect(working.filter((kind) => kind === 'hauler-t3').length).toBeGreaterThan(4);
  expect(working.filter((kind) => kind === 'hauler-t1').length).toBeLessThan(12);
});

test('no hauler is sent along a ramp that is being widened, and the ghost says so', async () => {
  const game = await play(`${PIT(3)}${hired('digger-t1', 2)}${hired('hauler-t1', 8)}\ntick 90`);
  game.world.options.build = 'crew';
  const [ramp] = game.world.ramps;
  expect((await game.must(`widen_ramp id:${ramp.id} width:5`)).warnings).toContain(
    'No hauler is sent along it until the work is done.',
  );
  const sent = new Set();
  while (ramp.work) {
    const before = game.mine.crew('hauler').map(({ task }) => task?.kind);
    const isClosed = game.mine.crew('digger').some(({ task }) => task?.kind === 'cut');
    advance(game.mine, 1);
    for (const [n, { id, task }] of game.mine.crew('hauler').entries())
      if (isClosed && ramp.work && task?.kind === 'collect' && before[n] === 'tip') sent.add(id);
  }
  expect([...sent]).toEqual([]);
  await game.must('tick 60');
  expect(atWork(game.mine, 'hauler').length).toBeGreaterThan(5);
});

test('a digger uncovers buried holes before it digs anything else', async () => {
  const game = await play(`${PIT(5)}\nhire digger-t1${hired('hauler-t1', 3)}\nhire rig-t1`);
  game.world.options.build = 'crew';
  await game.must('drill rect:14,44;20,50\ntick 150');
  const [{ holes }] = game.world.patterns;
  expect(holes.map(({ state }) => state)).toEqual(holes.map(() => 'drilled'));
});

test('a lone digger goes back to ore, however near the waste is', { tags: 'long' }, async () => {
  const game = await play(`new generated seed:7 size:128 career:on mining:simple progression:on
drill rect:-12,12;12,36
blast
place crusher at:-14,-10
place dump at:10,-10
tick 250
drill rect:-60,-60;-45,-45
blast
tick 750`);
  const before = await game.must('status');
  const after = await game.must('tick 300');
  expect(after.oreTonnes - before.oreTonnes).toBeGreaterThan(200);
  const [{ at }] = game.mine.crew('digger');
  expect(at[1]).toBeGreaterThan(12_000);
});

test('haulers that cannot get down to a digger do not keep out those that can, and are not said to lack one', async () => {
  const steep = PIT(5)
    .replace('new flat', 'new flat progression:on foreman:off')
    .replace('start:0,-14', 'start:0,-3');
  const game = await play(
    `${steep}\nhire digger-t1${hired('hauler-t1', 9)}${hired('hauler-t3', 2)}\ntick 200`,
  );
  expect(
    game.mine
      .crew('hauler')
      .slice(9)
      .map(({ heldBy }) => heldBy),
  ).toEqual([null, null]);
  expect((await game.must('flow')).busy.loading).toBeGreaterThan(0.8);
});

test('a hauler waits for a digger that has made way, and does not follow it', async () => {
  const { mine, world } = await play(`${PIT(7)}\nhire digger-t1\nhire hauler-t1`);
  const [[digger], [hauler]] = [mine.crew('digger'), mine.crew('hauler')];
  while (hauler.task?.kind !== 'collect' || hauler.worked === 0) advance(mine, 1);
  const place = [...hauler.at];
  requestRoute(mine, digger, pointAt(mine, [0, -20]));
  advance(mine, 30);
  expect([hauler.at, hauler.trip, hauler.task.kind]).toEqual([place, null, 'collect']);
  const { loads } = world.ledger.cycle;
  advance(mine, 900);
  expect(world.ledger.cycle.loads).toBeGreaterThan(loads);
});

test('the way to a farther outlet is surveyed only once that has room', async () => {
  const { mine } = await play(`${PIT(7)}\nplace dump at:30,-36${hired('hauler-t1', 2)}`);
  const [, near, far] = mine.world.buildings;
  const [hauler, other] = mine.crew('hauler');
  const fill = (...outlets) => {
    other.task = { kind: 'tip', building: near.id };
    bookingsOf(mine).book(
      other,
      outlets.map(({ id }) => ({ link: id, share: FULL })),
    );
    const { outlet, full } = roundFor(mine, hauler, { hauler, at: [500, 20_500, -5000], material: 'waste' });
    return { outlet: outlet.id, full, surveys: Object.keys(mine.world.hauls.found).length };
  };
  expect(fill(near, far)).toEqual({ outlet: near.id, full: near.id, surveys: 1 });
  expect(fill(near)).toEqual({ outlet: far.id, full: null, surveys: 2 });
});
