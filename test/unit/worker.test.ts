import { expect, test, vi } from 'vitest';
import { Refusal } from '../../src/core/base/refusal.ts';
import { rally } from '../../src/core/features/crew/orders.ts';
import { changePack, packOf } from '../../src/core/game/packs.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { Play } from '../../src/tools/play/play.ts';
import { browserProfile } from '../support/browser-profile.ts';
import { mockWorker } from '../support/mock-worker.ts';
import { play } from '../support/play.ts';

const PIT = `new flat size:64 cash:90000 build:instant progression:on
place crusher at:-20,-20
place dump at:12,-20
drill rect:-8,14;8,30
blast
level build:crew`;
const PATIENTLY = { timeout: 60_000 };

/** A game with rubble that no digger can reach, whose first verdicts have come. */
async function stranded() {
  const game = await play(PIT);
  const screen = new Play(game.mine);
  const worker = mockWorker(screen);
  expect(screen.watch.hasLooked).toBe(false);
  await worker.idle();
  return { game, screen, worker };
}

/** The same with the doctor's card open on its fix. */
async function consulted() {
  const { game, screen, worker } = await stranded();
  screen.inspection.consult(screen.verdicts[0].complaint);
  screen.workSlice();
  const resume = worker.stall();
  await vi.waitFor(() => expect(screen.jobs.awaited?.label).toBe('Looking for a fix'), PATIENTLY);
  resume();
  await worker.idle();
  return { game, screen, worker, fixes: screen.inspection.consultation.outcome.fixes };
}

test('the worker gives the replies and refusals that the console does', async () => {
  const { game, screen } = await stranded();
  for (const [name, args, line] of [
    ['why', {}, 'why'],
    ['status', {}, 'status'],
    ['check', {}, 'check'],
    ['flow', {}, 'flow'],
    ['suggest_road', { at: [0, 20] }, 'suggest_road at:0,20'],
  ])
    expect({ ok: true, ...(await screen.jobs.ask('query', { name, args })) }).toEqual(await game.must(line));
  const refusal = await screen.jobs.ask('query', { name: 'why', args: { id: 999 } });
  expect([refusal instanceof Refusal, refusal.code]).toEqual([true, 'not_found']);
});

test("the worker plays with a designer's content", async () => {
  const { game, screen } = await stranded();
  const ask = () => screen.jobs.ask('query', { name: 'why', args: {} });
  const before = await ask();
  changePack(game.mine, packOf({ 'geology.json': '{"rocks":{"soil":{"density":1.1}}}' }));
  const after = await ask();
  expect([after.message === before.message, after.message]).toEqual([
    false,
    (await game.must('why')).message,
  ]);
});

test('verdicts from before an order are not current, and those of another game are never shown', async () => {
  const { screen, worker } = await stranded();
  expect([screen.verdicts.length, screen.watch.isCurrent]).toEqual([1, true]);
  const resume = worker.stall();
  screen.give(rally, { at: [1, 1] });
  expect([screen.verdicts.length, screen.watch.isCurrent]).toEqual([1, false]);
  screen.open((await play('new flat size:16')).mine);
  resume();
  await worker.idle();
  expect(screen.verdicts).toEqual([]);
});

test('a fix from the worker is given as its orders', async () => {
  const { game, screen, fixes } = await consulted();
  const { cash } = game.world;
  screen.inspection.mend(fixes);
  expect([game.world.ramps.length, game.world.cash]).toEqual([1, cash - fixes[0].cost]);
});

test('a fix for a site that has changed is checked with time held still, and is not given if it is wrong', async () => {
  const { game, screen, worker, fixes } = await consulted();
  advance(game.mine, 510);
  const { cash, step } = game.world;
  screen.clock.paused = false;
  screen.inspection.mend(fixes);
  screen.clock.run(game.mine, 200);
  await worker.idle();
  expect([game.world.ramps.length, game.world.cash, game.world.step]).toEqual([1, cash, step]);
  expect(screen.inspection.consultation.outcome).toMatchObject({ isPending: true, fixes: [] });
  screen.clock.run(game.mine, 200);
  expect(game.world.step).toBe(step + 2);
});

test.each([
  ['is given if it is still right', () => {}, 1],
  ['is not given if its card is closed meanwhile', ({ inspection }) => inspection.consult(undefined), 0],
  ['is not given if an order comes first', (screen) => screen.give(rally, { at: [2, 2] }), 0],
])('a fix that is being checked %s', async (_, meanwhile, ramps) => {
  const { game, screen, worker, fixes } = await consulted();
  screen.give(rally, { at: [1, 1] });
  screen.inspection.mend(fixes);
  screen.inspection.mend(fixes);
  meanwhile(screen);
  await worker.idle();
  expect([game.world.ramps.length, screen.clock.isHeld]).toEqual([ramps, false]);
});

test('when the worker fails the player is told once, and what it owed is answered as of when it was asked', async () => {
  const { game, screen, worker } = await stranded();
  worker.stall();
  const hash = await game.hash();
  const asked = screen.jobs.ask('query', { name: 'status', args: {} });
  advance(game.mine, 5);
  worker.break();
  worker.break();
  expect([(await asked).hash, worker.failures]).toEqual([hash, 1]);
});

test('a worker that falls silent is given up', async ({ onTestFinished }) => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const { screen, worker } = await stranded();
  vi.advanceTimersByTime(120_000);
  expect(worker.failures).toBe(0);
  worker.stall();
  const asked = screen.jobs.ask('query', { name: 'status', args: {} });
  vi.advanceTimersByTime(120_000);
  expect([(await asked).tick, worker.failures]).toEqual([0, 1]);
});

async function openTab() {
  const tab = await browserProfile().open();
  const worker = mockWorker(tab.play);
  await tab.must('new flat size:32\nhire builder');
  return { tab, worker };
}

test('the worker writes the save of the moment at which it was asked for', async () => {
  const { tab, worker } = await openTab();
  const hash = await tab.hash();
  const saved = tab.games.save('then', tab.play.mine);
  advance(tab.play.mine, 20);
  await saved;
  expect([(await tab.must('load then')).hash, worker.jobs]).toEqual([
    hash,
    expect.arrayContaining(['saves']),
  ]);
});

test('a page that closes while the worker has its saves loses none', async () => {
  const { tab, worker } = await openTab();
  worker.stall();
  const hash = await tab.hash();
  void tab.games.autosave.save();
  tab.games.save('named', tab.play.mine).catch(() => {});
  await vi.waitFor(() => expect(worker.jobs).toEqual(['saves', 'saves']), PATIENTLY);
  const next = await tab.reload();
  expect([await next.hash(), (await next.must('load named')).hash]).toEqual([hash, hash]);
});

test('a worker that fails with a save in hand does not lose it', async () => {
  const { tab, worker } = await openTab();
  worker.stall();
  const saved = tab.games.autosave.save();
  await vi.waitFor(() => expect(worker.jobs).toEqual(['saves']), PATIENTLY);
  worker.break();
  expect([await saved, await tab.names()]).toEqual([true, ['Sandbox']]);
});

test('the worker refuses a state that would not open again', async () => {
  const { tab } = await openTab();
  tab.play.mine.world.cash = Number.NaN;
  expect(await tab.games.autosave.save()).toBe(false);
});

test.for([
  [0, 1000],
  [20, 3000],
  [500, 4000],
])('where copying a running game takes %i ms, it is looked at again after %i', async ([copying, rest], t) => {
  const { game, screen, worker } = await stranded();
  let now = performance.now();
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  t.onTestFinished(() => vi.restoreAllMocks());
  const start = screen.jobs.start.bind(screen.jobs);
  screen.jobs.start = (...job) => {
    now += copying;
    return start(...job);
  };
  const looksAfter = async (ms) => {
    const sent = worker.jobs.length;
    now += ms;
    advance(game.mine, 1);
    expect(screen.watch.hasLooked).toBe(true);
    await worker.idle();
    return worker.jobs.length > sent;
  };
  screen.clock.paused = false;
  expect([await looksAfter(60_000), await looksAfter(rest - 10), await looksAfter(20)]).toEqual([
    true,
    false,
    true,
  ]);
});
