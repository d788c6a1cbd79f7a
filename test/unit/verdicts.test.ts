import { expect, test } from 'vitest';
import { finish } from '../../src/core/base/resumable.ts';
import { verdictsOf } from '../../src/core/doctor/verdicts.ts';
import { notices } from '../../src/core/jobs/notices.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { adviceFor } from '../../src/hud/alerts/advice.ts';
import { describeSubject } from '../../src/hud/inspector/describe.ts';
import { Play } from '../../src/tools/play/play.ts';
import { subjectOf } from '../../src/tools/play/selection.ts';
import { alertsAgainstWhy, watchForStalls } from '../support/advice-checks.ts';
import { play, playFixed } from '../support/play.ts';

const SITE = 'new flat size:64 cash:500000 build:instant foreman:off';
const PLANT = 'place crusher at:-20,-20\nplace dump at:12,-20';
const PIT = `${PLANT}\ndrill rect:-8,14;8,30\nblast`;
/** Its ramp is number 10. */
const WORKING = `${PIT}\nbuild_ramp start:0,-2 end:0,14 width:5`;
const SEVERED = `${SITE}\nrally at:-20,0\n${PLANT}\ndrill rect:-8,18;8,30\nblast\nbuild_ramp start:0,-6 end:0,18 width:3\nterrain rect:-2,6;3,10 height:-8`;
const TIED = `${SITE} progression:on\n${WORKING}\nregrade_ramp id:10 grade:27\nhire digger-t3\nassign id:3 digger:11\nassign id:4 digger:11\ntick 200`;
const HUT = 'new flat size:32 build:instant crew:none\nedit\nspawn digger-t1 at:-6,-6\nspawn builder at:7,7';

test.each([
  [
    'a locked door',
    `${HUT}\nroom rect:4,4;10,10\nplay\nlock rect:4,4;10,10`,
    'locked_door',
    /door .* is locked/,
  ],
  ['a room with no door', `${HUT}\nroom rect:4,4;10,10 door:none\nplay`, 'no_door', /has no door/],
  [
    'a zone over the crusher',
    `${SITE}\n${WORKING}\nzone no_machines rect:-26,-26;-7,-9`,
    'keep_out',
    /in zone 11/,
  ],
  ['a zone over the dump', `${SITE}\n${WORKING}\nzone keep_out rect:4,-32;24,-8`, 'keep_out', /in zone 11/],
  ['a zone across the ramp', `${SITE}\n${WORKING}\nzone no_machines rect:-5,8;5,11`, 'keep_out', /Zone 11/],
  [
    'a one-way ramp',
    `${SITE}\n${PIT}\nbuild_ramp start:20,22 end:7,22\none_way id:10 dir:up`,
    'one_way',
    /one-way/,
  ],
  ['a severed ramp', SEVERED, 'no_ramp', /Ramp 10 is severed/],
  ['a ramp that is too steep for the tied digger', TIED, 'too_steep', /tied to Giant digger 11.* too steep/],
  [
    'a bed behind a locked door',
    `${SITE}\nroom rect:4,4;10,10\nplace bunk at:5,5\nlock rect:4,4;10,10`,
    'locked_door',
    /Nobody can get to .* is locked/,
  ],
])('%s is told alike by the alert, status and why, and one fix ends it', async (_, script, cause, words) => {
  const game = await play(`${script}\ntick 8`);
  const { alerts, message } = await game.must('status');
  const advice = adviceFor(game.mine, notices(game.mine), finish(verdictsOf(game.mine)));
  expect(alerts[0]).toMatchObject({ cause, message: expect.stringMatching(words) });
  expect([advice.text, advice.isAlert]).toEqual([alerts[0].message, true]);
  expect(message).toContain(alerts[0].message);
  expect(alerts[0].message).not.toContain('needs a ramp');
  const why = await game.must('why');
  expect([why.cause, why.fixes.length]).toEqual([cause, 1]);
  const after = await game.must(`${why.fixes[0]}\ntick 2`);
  expect(after.alerts.map(({ code }) => code)).not.toContain(alerts[0].code);
});

test('a building is never in the way of the road to itself', async () => {
  const zoned = await play(`${SITE}\n${WORKING}\nzone keep_out rect:4,-32;24,-8`);
  expect((await zoned.must('why')).faults).toMatchObject([{ cause: 'keep_out' }]);
  const walled =
    await play(`${SITE}\n${WORKING}\nwall from:10.5,-21.5 to:19.5,-21.5\nwall from:10.5,-12.5 to:19.5,-12.5
wall from:10.5,-21.5 to:10.5,-12.5\nwall from:19.5,-21.5 to:19.5,-12.5`);
  const why = await walled.must('why');
  expect(why.message).toMatch(/reach the dump/);
  expect(why.message).not.toMatch(/dump 8/i);
  expect((await walled.must(`${why.fixes.join('\n')}\nstatus`)).waiting).toEqual([]);
});

test('a severed ramp is marked at its break, says so, and is not offered widening', async () => {
  const game = await play(SEVERED);
  const { at, fixes } = await game.must('why');
  expect([at[1], fixes]).toEqual([6, ['regrade_ramp id:10']]);
  const { rows, offers } = describeSubject(game.mine, subjectOf(game.mine, 10));
  expect(rows[0][0]).toBe('Severed');
  expect(offers.map(([label]) => label).join()).not.toMatch(/Widen/);
  expect((await game.must('widen_ramp id:10 width:5')).warnings[0]).toMatch(/severed/);
});

test('tied haulers can be freed at one press, and the offer is good only while they are idle', async () => {
  const game = await play(TIED);
  expect((await game.must('why id:3')).offers).toMatchObject([
    { fixes: ['assign id:3', 'assign id:4'], cost: 0 },
  ]);
  const screen = new Play(game.mine);
  const [offer] = screen.verdicts[0].offers;
  await game.must('save tied\nregrade_ramp id:10 extend:2');
  screen.inspection.accept(offer);
  expect(game.mine.roster.get(3).tiedTo).toBe(11);
  const { oreTonnes } = await game.must('load tied');
  screen.open(game.mine);
  screen.inspection.accept(screen.verdicts[0].offers[0]);
  expect([game.mine.roster.get(3).tiedTo, screen.verdicts]).toEqual([null, []]);
  await game.must(`tick 100\nexpect oreTonnes > ${oreTonnes}`);
});

test('a load whose dump has gone is told, though no rubble is left', async () => {
  const game = await play(`${SITE}\n${PLANT}`);
  game.mine.roster.get(3).load = { shale: 5000 };
  expect((await game.must('demolish id:8\nstatus')).alerts).toMatchObject([
    { code: 'no_outlet', message: 'The waste has nowhere to go. It needs a dump.' },
  ]);
});

test('beds and counters that nobody can get to are not counted', async () => {
  const game = await play(`${SITE}\nplace bunkhouse at:4,4\nplace canteen at:-24,4`);
  const open = await game.must('crew');
  expect(Math.min(open.beds, open.counters)).toBeGreaterThan(0);
  expect(await game.must('lock rect:-30,3;30,30\ncrew')).toMatchObject({ beds: 0, counters: 0 });
  expect((await game.must('status')).waiting).toEqual(['amenity_unreachable', 'amenity_unreachable']);
});

test('the most costly comes first, and cash that is running out comes after its cause', async () => {
  const game = await play(`${SITE} economy:on\n${PIT}\nbuy rig-t1`);
  game.world.cash = -1;
  const { alerts } = await game.must('status');
  expect(alerts.map(({ code }) => code)).toEqual(['debris_out_of_reach', 'no_driver', 'cash_low']);
  expect(alerts[0].loss).toBeGreaterThan(alerts[1].loss);
});

test('spoil on a ledge is no alert, and is not blamed on the ramp beside it', { tags: 'long' }, async () => {
  const game = await playFixed(
    'new level:tight-claim\nbuild_ramp path:2,-16;2,15;6,15;6,10 depth:20 width:3',
  );
  expect(await game.must('tick 1000')).toMatchObject({ waiting: [], alerts: [] });
  const why = await game.must('why');
  expect(why.message).toMatch(/t of scraps[\s\S]*past crusher 5/);
  expect([why.message, ...why.fixes].join()).not.toMatch(/ramp 6|build_ramp/i);
});

test('an open card does not sell a second ramp once the foreman has ordered one', async () => {
  const game = await play(
    `new flat size:64 cash:90000 build:instant progression:on\n${PIT}\nlevel build:crew`,
  );
  const screen = new Play(game.mine);
  const { inspection } = screen;
  inspection.consult(screen.verdicts[0].complaint);
  while (!inspection.consultation.outcome) screen.workSlice();
  const { fixes } = inspection.consultation.outcome;
  expect(fixes).toHaveLength(1);
  advance(game.mine, 510);
  const [{ cash }, ramps] = [game.world, game.world.ramps.length];
  inspection.mend(fixes);
  expect([ramps, game.world.ramps.length, game.world.cash]).toEqual([1, 1, cash]);
  expect(inspection.consultation.outcome).toMatchObject({ isPending: true, fixes: [] });
  expect(screen.verdicts).toMatchObject([{ isPending: true, isAlert: false }]);
});

test('a running game gets its verdicts now and then, even if the ground changes meanwhile', {
  tags: 'long',
}, async ({ onTestFinished }) => {
  const game = await play(
    `new flat size:64 cash:90000 build:instant\n${PIT}\nlevel build:crew\nbuild_ramp start:0,-2 end:0,14`,
  );
  const screen = new Play(game.mine);
  const [real, start] = [performance.now, performance.now()];
  onTestFinished(() => Object.assign(performance, { now: real }));
  screen.clock.paused = false;
  const seen = new Set();
  for (let second = 0; second < 200; second++) {
    performance.now = () => start + 1000 * second;
    seen.add(screen.verdicts.map(({ isPending }) => isPending).join());
    advance(game.mine, 10);
    screen.workSlice();
  }
  expect([...seen]).toEqual(['true', '']);
});

test('the checks of the random player catch a stall and a verdict that are kept quiet', {
  tags: 'long',
}, async () => {
  const { mine } = await play(TIED);
  expect(watchForStalls(mine, 200)).toEqual({ stalls: 1 });
  const other = (await play(`${SITE}\n${PIT}`)).mine;
  expect(alertsAgainstWhy(mine, other).fault).toMatch(/other alerts/);
  const { rulebook } = mine.pack;
  mine.pack = { ...mine.pack, rulebook: { ...rulebook, hooks: { ...rulebook.hooks, notices: [] } } };
  expect(watchForStalls(mine, 200).fault).toMatch(/no cause shown/);
});
