import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { toPoint } from '../../src/core/geometry/waypoint.ts';
import { SAVE_VERSION } from '../../src/core/index.ts';
import { BERTHED } from '../../src/core/state/world.ts';
import { BUSY_MINE, play, unaccountedRock } from '../support/play.ts';
import { randomOf } from '../support/random.ts';

test('the hash is the same for tick 600 and six of tick 100, whatever is asked meanwhile', async () => {
  const whole = await (await play(BUSY_MINE)).must('tick 600');
  const game = await play(BUSY_MINE);
  const hashes = new Set();
  for (let n = 0; n < 6; n++)
    hashes.add((await game.must('route from:-30,-30 to:30,30 as:t3\ntick 100')).hash);
  expect(whole.oreTonnes).toBeGreaterThan(0);
  expect(hashes.size).toBe(6);
  expect([...hashes].at(-1)).toBe(whole.hash);
});

test('a game saved and loaded again and again ends as one that never was', { tags: 'long' }, async () => {
  const game = await play(BUSY_MINE);
  for (let n = 0; n < 20; n++) await game.must('tick 14\nsave a\nload a');
  expect(await game.hash()).toBe((await (await play(BUSY_MINE)).must('tick 280')).hash);
});

test.each(Array.from({ length: SAVE_VERSION }, (_, n) => n + 1))(
  'the version %i fixture opens whole and plays on',
  async (version) => {
    const text = readFileSync(`test/fixtures/save-v${version}.json`, 'utf8');
    const { format, version: _, terrain, agents, ...saved } = JSON.parse(text);
    const game = await play('load old', { old: text });
    expect(game.world).toMatchObject(saved);
    // Machines that drove themselves have been given drivers.
    const withPoints = ({ trip, ...rest }) => ({
      ...rest,
      trip: trip && {
        ...trip,
        ahead: trip.ahead.map((each) => (Array.isArray(each) ? each : toPoint(each))),
      },
    });
    expect(game.world.agents.slice(0, agents.length).map(withPoints)).toMatchObject(agents.map(withPoints));
    expect(unaccountedRock(game.world)).toBe(0);
    const { oreTonnes } = await game.must('status');
    expect((await game.must('tick 200')).oreTonnes).toBeGreaterThan(oreTonnes);
  },
);

test('the version 6 fixture of a level opens with its own truck, its rules and its crack, and plays on', async () => {
  const text = readFileSync('test/fixtures/save-v6-level.json', 'utf8');
  const { brief, story, walls, content } = JSON.parse(text);
  const game = await play('load old', { old: text });
  expect(game.world).toMatchObject({
    brief,
    story,
    walls,
    content: { crew: { tipper: content.crew.tipper } },
  });
  expect((await game.must('tick 40')).slips).toBe(1);
  expect((await game.must('tick 430')).said).toEqual(['Late']);
});

test('a damaged save names its line and cause, and the game goes on', async () => {
  const game = await play(`${BUSY_MINE}\ntick 5\nsave good`);
  const { good } = game.stored;
  const lineOf = (text) => good.slice(0, good.indexOf(text)).split('\n').length;
  const cases = [
    [good.slice(0, good.indexOf('"agents"')), /line \d+: the file ends too early/],
    [good.replace('"cash":', '"cash" '), new RegExp(`line ${lineOf('"cash"')}: it is not JSON`)],
    [good.replace(/"cash": \d+/, '"cash": "lots"'), new RegExp(`line ${lineOf('"cash"')}: cash: .*number`)],
    [good.replace('digger-t1', 'dragline'), new RegExp(`line ${lineOf('digger-t1')}: agents.2.kind`)],
    [
      good.replace('"ground": [\n      "', '$&9 '),
      new RegExp(`line ${lineOf('"ground"') + 1}: terrain.ground.0`),
    ],
    [good.replace('"nextId": 12', '"nextId": 3'), /agents.4: its id/],
    ['ncols 4', /not a Switchback save/],
    ['{"type":"map"}', /not a Switchback save/],
    [`{"a":${'['.repeat(100000)}`, /nested too deeply/],
  ];
  for (const [text, message] of cases) {
    game.stored.bad = text;
    await game.refuses('load bad', 'bad_save', message);
  }
  game.stored.bad = good.replace(/"version": \d+/, '"version": 99');
  await game.refuses('load bad', 'save_too_new', /version 99/);
});

test('a save with any one number changed is refused or plays on, and never crashes', {
  tags: 'long',
}, async () => {
  const game = await play(`${BUSY_MINE.replace('size:96', 'size:64')}\ntick 45\nsave good`);
  const { good } = game.stored;
  const numbers = [...good.slice(0, good.indexOf('"ground"')).matchAll(/-?\d+/g)];
  const random = randomOf(1);
  const outcomes = new Set();
  for (let n = 0; n < 80; n++) {
    const { 0: old, index } = random.pick(numbers);
    game.stored.bad =
      good.slice(0, index) + random.pick([0, -1, 7, 900, 1e9, 0.5]) + good.slice(index + old.length);
    const reply = await game.run('load bad');
    outcomes.add(reply.ok ? (await game.must('tick 3')).outcome : reply.code);
  }
  expect(outcomes).toEqual(new Set(['playing', 'bad_save']));
});

test('a driver who is climbing in goes along in the cab of a machine that a building moves aside', async () => {
  const game = await play('new flat size:48 crew:none\nbuy hauler-t1\nhire driver');
  const [machine, driver] = game.world.agents;
  while (!(driver.person.berth?.climb > 2)) await game.must('step 1');
  const stood = machine.at;
  await game.must(`place crusher at:${stood[0] / 1000 - 1.5},${stood[1] / 1000 - 1.5}\nsave a`);
  expect(machine.at).not.toEqual(stood);
  expect([driver.at, driver.person.berth.climb]).toEqual([machine.at, BERTHED]);
  const { hash } = await game.must('step 2');
  expect((await game.must('load a\nstep 2')).hash).toBe(hash);
});
