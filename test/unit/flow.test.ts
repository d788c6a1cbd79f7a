import { expect, test } from 'vitest';
import { flowOf } from '../../src/core/doctor/flow.ts';
import { diagnosed, LIMITS } from '../support/bottlenecks.ts';
import { play, playFixed } from '../support/play.ts';

const PIT = `new flat size:112 crew:none build:instant cash:1000000
drill rect:-22,8;22,52 depth:5
blast
build_ramp start:0,-14 end:0,8 width:5
place crusher at:-24,-36
place dump at:16,-36
rally at:-36,-10
hire digger-t1`;
const haulers = (count) => '\nhire hauler-t1'.repeat(count);

test.each(LIMITS.map((limit, n) => [limit, n + LIMITS.length]))(
  'flow names a planted lack of %s, and its fix raises the rate',
  { tags: 'long' },
  (limit, seed) => {
    const { named, was, is } = diagnosed(seed);
    expect(named).toBe(limit);
    expect(is).toBeGreaterThan(1.05 * was);
  },
);

test('the rate is that of the last few minutes, and is the same after a save', async () => {
  const game = await play(`${PIT}${haulers(2)}\ntick 300`);
  const before = await game.must(`flow${haulers(4)}\ntick 120`);
  const after = await game.must('tick 180');
  const flow = await game.must('flow');
  const tipped = after.oreTonnes + after.wasteTonnes - before.oreTonnes - before.wasteTonnes;
  expect((flow.oreRate + flow.wasteRate) / (tipped / 3)).toBeCloseTo(1, 0.6);
  expect(tipped / 3).toBeGreaterThan((1.3 * (after.oreTonnes + after.wasteTonnes)) / 10);
  expect(await game.must('save a\nload a\nflow')).toEqual(flow);
});

test('haulers with no digger are an alert, whose offer is not made again once it is taken', async () => {
  const game = await play(`${PIT}${haulers(15)}`);
  const status = await game.must('tick 600 until:alert');
  expect(status.tick).toBeLessThan(120);
  expect(status.stopped).toMatch(/^\d+ haulers are parked for want of diggers\.$/);
  const [flow, why] = [await game.must('flow'), await game.must('why')];
  expect(flow).toMatchObject({ limit: 'loading', fixes: why.fixes });
  expect(new Set(flow.fixes)).toEqual(new Set(['hire digger-t1']));
  expect(await game.must(`${flow.fixes.join('\n')}\nflow`)).toMatchObject({ settling: true, fixes: [] });
  expect((await game.must('status')).waiting).toEqual([]);
});

test('with running costs, hauling nothing but waste is an alert', async () => {
  const game = await play(PIT.replace('new flat', 'new flat economy:on'));
  for (const pile of Object.values(game.world.rubble)) {
    game.mine.piles.lift(pile.at);
    game.mine.piles.add(pile.at, { shale: 5000 });
  }
  expect(await game.must(`${haulers(2)}\ntick 600 until:alert`)).toMatchObject({
    waiting: ['only_waste'],
    stopped: expect.stringMatching(/^Only waste/),
  });
});

test('an empty site has no limit, and a mine with nothing blasted is limited by drilling', async () => {
  const game = await play('new flat size:64\ntick 60');
  expect((await game.must('flow')).limit).toBe('none');
  const status = await game.must('drill rect:4,8;10,14\ntick 600 until:alert');
  expect(status.stopped).toBe('Pattern 7 is charged, and waits to be fired.');
  expect(await game.must('flow')).toMatchObject({ limit: 'drilling', fixes: ['blast id:7'] });
});

test('a run stops once for each thing, at the outcome, and never changes the game', async () => {
  const game = await playFixed('new level:first-ramp');
  const first = await game.must('tick 100 until:alert');
  expect([first.tick, first.stopped]).toEqual([5, expect.stringMatching(/No digger can reach/)]);
  const second = await game.must('tick 100 until:alert');
  expect([second.tick, second.stopped]).toEqual([105, null]);
  expect(second.hash).toBe(await (await playFixed('new level:first-ramp\ntick 105')).hash());
  const end = await game.must('tick 5000 until:won');
  expect(end).toMatchObject({
    outcome: 'lost',
    stopped: 'The level is lost.',
    wonAt: null,
    tick: end.ending.tick,
  });
});

test('a run stops again when the fix for an alert is dropped, and after the level is begun again', async () => {
  const game = await playFixed('new level:first-ramp\ntick 100 until:alert');
  const { id } = await game.must('build_ramp start:0,0 end:0,14 width:5');
  expect((await game.must('tick 5 until:alert')).stopped).toBe(null);
  expect((await game.must(`cancel id:${id}\ntick 100 until:alert`)).stopped).toMatch(/No digger can reach/);
  const level = await play('new flat size:48\nedit\nplay');
  expect((await level.must('tick 100 until:alert')).tick).toBe(5);
  expect((await level.must('edit\nplay\ntick 100 until:alert')).tick).toBe(5);
});

test.each([
  [
    'holes that no rig can reach',
    'new flat size:64\nzone no_machines rect:2,6;18,22\ndrill rect:7,11;13,17\ntick 90',
    'drilling',
    /No rig can reach/,
  ],
  [
    'a crusher that has gone',
    `${PIT}${haulers(3)}\ntick 90\ndemolish id:3\ntick 120`,
    'outlet',
    /needs a crusher/,
  ],
  ['a crew that is asleep', 'new level:long-commute\ntick 780', 'crew', /eats, sleeps or walks/],
  [
    'a pit that is worked out',
    `${PIT.replace('-22,8;22,52', '-4,8;5,14')}${haulers(2)}\ntick 2000 until:alert`,
    'drilling',
    /no broken rock/,
  ],
])('nobody is offered for hire for %s', async (_, script, limit, message) => {
  expect(await (await play(script)).must('flow')).toMatchObject({
    limit,
    fixes: [],
    message: expect.stringMatching(message),
  });
});

test('no rig or shotfirer is advised while a charged shot waits for the bench above to be cleared', {
  tags: 'long',
}, async () => {
  const game = await play(`new flat size:96 mining:full career:on hidden:off endless:on cash:500000
place crusher at:-30,-12
tip rect:5,-46;46,-8
pit rect:-20,6;18,44 round depth:10
hire digger-t1
hire digger-t1`);
  const limits = [];
  while (game.world.pits[0].state === 'mining' && limits.length < 200) {
    const { limit, message, fixes } = await game.must('tick 10\nflow');
    const [next] = game.world.patterns;
    const isHeld = next?.state === 'open' && next.holes.every(({ state }) => state === 'charged');
    if (isHeld) expect(`${limit} ${fixes}`).not.toMatch(/drilling|rig|shotfirer/);
    limits.push(message);
  }
  expect(limits.join()).toContain('waits until the rubble around it has been hauled away');
});

test('another crusher is offered only while there is ore enough to pay for it', {
  tags: ['long'],
}, async () => {
  const game = await play(`new flat size:128 mining:full build:instant cash:500000 crew:none
paint copper rect:-24,8;24,40 bench:1
drill rect:-24,8;24,40 depth:5
blast
build_ramp start:0,-12 end:0,8 width:7
place crusher at:14,-30
${'hire digger-t2\n'.repeat(2)}${'hire hauler-t2\n'.repeat(8)}tick 200`);
  const told = () => {
    const { limit, reason, offers } = flowOf(game.mine);
    return [limit, reason, ...offers.map(({ label }) => label)];
  };
  expect(told()).toEqual(['outlet', expect.stringMatching(/A crusher takes/), 'Build another crusher']);
  for (const pile of Object.values(game.world.rubble).slice(80)) pile.abandoned = true;
  expect(told()).toEqual(['outlet', expect.stringMatching(/run out before another could pay/)]);
});
