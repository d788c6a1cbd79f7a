import { expect, test } from 'vitest';
import { cancel } from '../../src/core/commands/cancel.ts';
import { hashOf as hashOfWorld } from '../../src/core/saves/hash.ts';
import { writeSave } from '../../src/core/saves/save.ts';
import { canRestart, makeLevel, restart } from '../../src/hud/app.ts';
import {
  continueGame,
  deleteRecord,
  exportOpenGame,
  exportRecord,
  fileNameOf,
  gameToContinue,
  openRecord,
  renameRecord,
} from '../../src/hud/saves/actions.ts';
import { browserProfile } from '../support/browser-profile.ts';
import { play } from '../support/play.ts';
import { randomOf } from '../support/random.ts';

const SANDBOX = 'new flat size:32\nhire builder\ntick 3';
const CAREER = 'new flat size:32 career:on\nhire builder\ntick 3';
const DESIGN = 'new flat size:48\nedit\nsculpt pit rect:-8,8;8,20\nlevel name:Quarry\ngoal ore:500';
const DIG = 'drill rect:10,10;16,16\ntick 5';

async function started(lines) {
  const profile = browserProfile();
  const tab = await profile.open();
  await tab.must(lines);
  return { profile, tab, hash: await tab.hash() };
}

const hashOf = async (tab, name) => (await tab.must(`load "${name}"`)).hash;

test('a sandbox outlasts a campaign level that is tried again, and so does an attempt under way', async () => {
  const { tab, hash } = await started(SANDBOX);
  const attempt = await tab.must('new level:first-ramp\ntick 70');
  await restart(tab);
  await tab.must('tick 65');
  const next = await tab.reload();
  expect(await next.names()).toEqual([`${attempt.name} 2`, attempt.name, 'Sandbox']);
  expect(next.games.attemptAt('first-ramp').summary.tick).toBe(65);
  expect(await hashOf(next, 'Sandbox')).toBe(hash);
  expect(await hashOf(next, attempt.name)).toBe(attempt.hash);
});

test("a retry takes the lost attempt's record, but only once it is played", { tags: 'long' }, async () => {
  const { tab, hash } = await started('new level:first-ramp\ntick 1200');
  const [name] = await tab.names();
  await restart(tab);
  await tab.must('edit\nlevel name:Mine');
  expect(await hashOf(tab, name)).toBe(hash);
  await restart(tab);
  await tab.must('tick 61');
  expect(await tab.names()).toEqual([name, 'Mine']);
  expect(tab.entry(name).summary).toMatchObject({ tick: 61, outcome: 'playing' });
});

test.each([
  ['renamed', async (tab) => renameRecord(tab, tab.entry((await tab.names())[0]), 'My try')],
  ['given an order since', (tab) => tab.must('rally at:1,1')],
  ['played on', (tab) => tab.front.putCardAway()],
])(
  'a retry leaves a lost attempt that has been %s, even after a reload',
  { tags: 'long' },
  async (_, want) => {
    const { tab } = await started('new level:first-ramp\ntick 420');
    await want(tab);
    const hash = await tab.hash();
    const next = await tab.reload();
    const [name] = await next.names();
    expect(next.front.card).toBe('lost');
    await restart(next);
    await next.must('tick 61');
    expect(await next.names()).toHaveLength(2);
    expect(await hashOf(next, name)).toBe(hash);
  },
);

test('a game from a link is exported with its start, and can be restarted wherever it is imported', async () => {
  const { fragment } = await (await play(DESIGN)).must('link');
  const { tab, hash } = await started(`open ${fragment}`);
  const played = await tab.must(DIG);
  await exportOpenGame(tab);
  const text = tab.downloads['Quarry.game.json'];
  await tab.names();
  await exportRecord(tab, tab.entry('Quarry'));
  expect(tab.downloads).toEqual({ 'Quarry.game.json': text });

  const other = await browserProfile().open();
  other.downloads['a.json'] = text;
  expect((await other.must('import a.json')).hash).toBe(played.hash);
  await other.names();
  expect(other.entry('Quarry').summary.kind).toBe('level');
  await restart(other);
  expect(await other.hash()).toBe(hash);
  for (const [from, to, code] of [
    ['"version": 1', '"version": 2', 'save_too_new'],
    ['"start"', '"begin"', 'bad_save'],
  ]) {
    other.downloads['a.json'] = text.replace(from, to);
    expect(await other.session.run('import a.json')).toMatchObject({ ok: false, code });
  }
});

test('a play-test of a minute or more is kept when it is left, and the player is told', async () => {
  const { tab, hash } = await started(DESIGN);
  const messages = [];
  tab.play.listen(({ reply }) => reply && messages.push(reply.message));
  await tab.must(`play\n${DIG}\nedit`);
  expect(await tab.names('named')).toEqual([]);
  const tested = await tab.must(`play\n${DIG}\ntick 60`);
  await tab.names();
  expect(gameToContinue(tab).summary.cash).toBe(tab.entry('Quarry').summary.cash);
  expect((await tab.must('edit\nstatus')).hash).toBe(hash);
  expect(await tab.names('named')).toEqual(['Quarry (last play-test)']);
  expect(messages).toEqual(['The play-test is kept as the named save "Quarry (last play-test)".']);
  expect(await hashOf(tab, 'Quarry (last play-test)')).toBe(tested.hash);
});

test('a copy leads back to its game after a reload', async () => {
  const { tab } = await started(`${CAREER}\nedit\nsculpt raise rect:-14,-14;-10,-10`);
  const next = await tab.reload();
  expect(next.games.original.name).toBe('Career');
  await next.must('sculpt raise rect:-14,-14;-10,-10');
  expect((await next.reload()).games.original.name).toBe('Career');
});

test('a named save outlasts a page that closes before the store has it', async () => {
  const { profile, tab, hash } = await started(SANDBOX);
  const saving = tab.games.save('pit', tab.play.mine).catch(({ code }) => code);
  const next = await tab.reload();
  expect(await saving).toBe('cannot_write');
  expect([await hashOf(next, 'pit'), profile.local.size]).toEqual([hash, 0]);
});

test('a level outlasts choosing Editor twice, and untouched games are not listed', async () => {
  const { tab, hash } = await started(DESIGN);
  for (let n = 0; n < 2; n++) {
    await makeLevel(tab);
    await tab.games.autosave.save();
  }
  const untouched = await tab.must('new flat size:16\ntick 20');
  const next = await tab.reload();
  expect(await next.hash()).toBe(untouched.hash);
  expect(await next.names()).toEqual(['Quarry']);
  expect(next.games.entries).toHaveLength(2);
  expect(await hashOf(next, 'Quarry')).toBe(hash);
});

test.each([
  ['a career', CAREER],
  ['a career with no order yet', 'new flat size:32 career:on'],
  ['a campaign level', 'new level:first-ramp\ntick 2'],
])('editing %s makes a copy, and the game can be gone back to', async (_, lines) => {
  const { tab, hash } = await started(lines);
  tab.play.switchMode();
  const [name, ...others] = await tab.names();
  expect(others).toEqual([]);
  const copy = await tab.must('sculpt raise rect:-14,-14;-10,-10\nstatus');
  expect(await tab.names()).toEqual([`${name} (copy)`, name]);
  await openRecord(tab, tab.games.original.id);
  expect(await tab.hash()).toBe(hash);
  const later = await tab.must('tick 2');
  const next = await tab.reload();
  expect(await next.hash()).toBe(later.hash);
  expect(await hashOf(next, `${name} (copy)`)).toBe(copy.hash);
});

test('a save or an export during a play-test holds the design, and a reload keeps both', async () => {
  const { tab, hash } = await started(DESIGN);
  const design = writeSave(tab.play.mine.world);
  const tested = await tab.must(`play\n${DIG}`);
  expect((await tab.must('save kept')).message).toMatch(/without this play-test/);
  await exportOpenGame(tab);
  expect(tab.downloads).toEqual({ 'Quarry.save.json': design });

  const next = await tab.reload();
  expect(await next.hash()).toBe(tested.hash);
  await exportRecord(next, next.entry('Quarry'));
  expect(next.downloads).toEqual({ 'Quarry.save.json': design });
  expect((await next.must('edit\nstatus')).hash).toBe(hash);
  await next.must(`play\n${DIG}\nexport play.sb`);
  expect(await (await play(next.downloads['play.sb'])).hash()).toBe(tested.hash);
  expect(await hashOf(next, 'kept')).toBe(hash);
  expect(await next.names()).toEqual(['Quarry']);
});

test('a trial with test movers leaves only the design', async () => {
  const { tab, hash } = await started(DESIGN);
  await tab.must('drop t1 at:-12,-12\ntick 2');
  expect(await (await tab.reload()).hash()).toBe(hash);
});

test('a level from a link is restarted after a reload, also from a named save', async () => {
  const { fragment } = await (await play(DESIGN)).must('link');
  const { tab, hash } = await started(`open ${fragment}`);
  const untouched = await tab.reload();
  const played = await untouched.must(`${DIG}\nsave half\nstatus`);
  const next = await untouched.reload();
  for (const line of ['status', 'load half']) {
    expect((await next.must(line)).hash).toBe(played.hash);
    expect(canRestart(next.play)).toBe(true);
    await restart(next);
    expect(await next.hash()).toBe(hash);
  }
  expect(await hashOf(next, 'Quarry')).toBe(played.hash);
});

test('a named save stays as it was made, and play from it has its own record', async () => {
  const { tab, hash } = await started(`${SANDBOX}\nsave pit`);
  await tab.must('load pit\nhire builder');
  expect(await tab.names()).toEqual(['pit 2', 'Sandbox']);
  expect(await hashOf(tab, 'pit')).toBe(hash);
});

test('an imported save is listed at once', async () => {
  const { tab } = await started('new flat size:16\ntick 3\nexport a.json\nimport a.json');
  expect(await tab.names()).toEqual(['Sandbox']);
});

test('Autosave and Previous game name the last two games', async () => {
  const { tab, hash } = await started(SANDBOX);
  const career = await tab.must(CAREER);
  expect(await hashOf(tab, 'Autosave')).toBe(career.hash);
  expect(await hashOf(tab, 'Previous game')).toBe(hash);
  await tab.must('tick 1');
  expect(await tab.names()).toEqual(['Sandbox', 'Career']);
});

test('a second tab that is only opened and closed changes nothing, and Continue in it takes the newest', async () => {
  const { profile, tab } = await started(SANDBOX);
  await tab.games.autosave.save();
  const [closed, waiting] = [await profile.open(), await profile.open()];
  const { hash } = await tab.must('tick 9');
  tab.close();
  closed.close();
  await continueGame(waiting);
  expect(await waiting.hash()).toBe(hash);
  const next = await waiting.reload();
  expect([await next.hash(), await next.names()]).toEqual([hash, ['Sandbox']]);
});

test('two tabs that play one record end with one each', async () => {
  const { profile, tab } = await started(SANDBOX);
  await tab.games.autosave.save();
  const other = await profile.open();
  for (let turn = 0; turn < 2; turn++)
    for (const [each, line] of [
      [tab, 'tick 1'],
      [other, 'hire driver'],
    ]) {
      await each.must(line);
      await each.games.autosave.save();
    }
  expect(other.notices.map(({ kind }) => kind)).toEqual(['forked', 'saved']);
  const hashes = [(await tab.must('tick 1')).hash, (await other.must('tick 1')).hash];
  tab.close();
  const next = await other.reload();
  expect(await next.names()).toHaveLength(2);
  expect([await hashOf(next, 'Sandbox'), await hashOf(next, 'Sandbox (other tab)')]).toEqual(hashes);
});

test("a named save moves another open tab's aside, and replaces its own", async () => {
  const { profile, tab, hash } = await started(`${SANDBOX}\nsave pit\nsave pit`);
  const other = await profile.open();
  expect((await other.must('new flat size:16\nsave pit')).message).toContain('"pit (other tab)"');
  const next = await other.reload();
  await next.must('save pit');
  expect(await next.names('named')).toEqual(['pit', 'pit (other tab)']);
  expect(await hashOf(tab, 'pit (other tab)')).toBe(hash);
});

test("a paused game's record comes back if another tab deletes it", async () => {
  const { profile, tab, hash } = await started(SANDBOX);
  await tab.games.autosave.save();
  const other = await profile.open();
  await deleteRecord(other, other.entry('Sandbox'));
  expect(await other.names()).toEqual([]);
  await tab.games.refresh();
  expect(await (await tab.reload()).hash()).toBe(hash);
});

test('deleting the open game closes it, and it does not come back', async () => {
  const { tab } = await started(SANDBOX);
  await tab.names();
  await tab.must('tick 1');
  await deleteRecord(tab, tab.entry('Sandbox'));
  expect(tab.front).toMatchObject({ showsTitle: true, canContinue: false });
  expect((await tab.reload()).games.entries).toEqual([]);
});

test("a name that the player gives is kept, and cannot be another record's", async () => {
  const { tab } = await started(`${CAREER}\n${SANDBOX}`);
  await tab.names();
  expect(await renameRecord(tab, tab.entry('Sandbox'), 'Career')).toMatchObject({ ok: false });
  await renameRecord(tab, tab.entry('Sandbox'), '../North: "pit"?');
  await tab.must('tick 1');
  const [name] = await tab.names();
  expect([name, fileNameOf(name)]).toEqual(['../North: "pit"?', 'North pit.save.json']);
});

test('an order is stored at the next poll, and a running game is not stored at each', {
  tags: 'long',
}, async () => {
  const { tab } = await started('new flat size:16');
  const writesAfter = async (line) => {
    await tab.must(line);
    await new Promise((resolve) => setTimeout(resolve, 1000));
    tab.games.autosave.poll();
    await new Promise((resolve) => setTimeout(resolve));
    return tab.notices.splice(0).length;
  };
  tab.play.clock.paused = false;
  expect([await writesAfter('hire builder'), await writesAfter('tick 1')]).toEqual([1, 0]);
  tab.play.clock.paused = true;
  expect(await writesAfter('status')).toBe(1);
});

test('a save of over 5 MB keeps its last seconds when the page closes', { tags: 'long' }, async () => {
  const { tab } = await started('new flat size:1024 crew:none\nrally at:2,2');
  const { terrain } = tab.play.mine.world;
  const random = randomOf(1);
  for (let n = 0; n < terrain.heights.length; n++)
    terrain.heights[n] = terrain.natural[n] = 1000 * random.int(0, 40);
  tab.play.mine.become();
  await tab.games.autosave.save();
  const { hash } = await tab.must('step 3');
  expect(writeSave(tab.play.mine.world).length).toBeGreaterThan(5.3e6);
  expect(await (await tab.reload()).hash()).toBe(hash);
});

test('a closing page that can leave no save leaves its orders and steps, which replay', async () => {
  const { profile, tab } = await started(SANDBOX);
  profile.localRoom = 1000;
  await tab.games.autosave.save();
  const first = await tab.must(`step 4\n${DIG}\nhire driver\nlevel name:"A \\u0022pit"\nstep 7`);
  const next = await tab.reload();
  expect(await next.hash()).toBe(first.hash);
  // From the record that it opened, with a write on its way that never arrives.
  await next.must('blast\ntick 9');
  void next.games.autosave.save();
  next.play.give(cancel, { id: next.play.mine.world.patterns[0].id });
  const hash = hashOfWorld(next.play.mine.world);
  const last = await next.reload();
  expect([await last.hash(), (await last.names()).length, profile.local.size]).toEqual([hash, 1, 0]);
});

test('a game that could not be stored is stored when there is room, even after it was left', async () => {
  const { profile, tab, hash } = await started(SANDBOX);
  profile.isFull = true;
  await tab.must(CAREER);
  expect(await tab.games.autosave.save()).toBe(false);
  expect(tab.notices.at(-1)).toMatchObject({
    kind: 'failed',
    message: expect.stringMatching(/Career.*full/),
  });
  profile.isFull = false;
  expect(await tab.names()).toEqual(['Career', 'Sandbox']);
  expect(await hashOf(tab, 'Sandbox')).toBe(hash);
});

test('a state that would not open replaces no record and no named save, even on closing', async () => {
  const { tab, hash } = await started(`${SANDBOX}\nsave pit`);
  await tab.games.autosave.save();
  tab.play.mine.world.cash = Number.NaN;
  expect(await tab.games.autosave.save()).toBe(false);
  expect(tab.notices.at(-1).message).toMatch(/last good save is kept/);
  expect(await tab.session.run('save pit')).toMatchObject({ ok: false, code: 'cannot_write' });
  tab.play.mine.world.step++;
  const next = await tab.reload();
  expect([await next.hash(), await hashOf(next, 'pit')]).toEqual([hash, hash]);
  expect(await next.names('named')).toContain('Sandbox (unreadable)');
});

test.each([
  [/"cash": \d+/, '"cash": "lots"', /^"Sandbox" is damaged, or needs content[^:]*kept as it is\.$/],
  [/"version": \d+/, '"version": 999', /newer Switchback/],
])('a record that does not open is kept as it is, and says so', async (from, to, message) => {
  const { profile, tab } = await started(SANDBOX);
  await tab.names();
  const texts = profile.values.get(JSON.stringify(['texts', tab.entry('Sandbox').id]));
  texts.save = texts.save.replace(from, to);
  const next = await tab.reload();
  expect(next.refusal.message).toMatch(message);
  await next.must(SANDBOX);
  expect(await next.names()).toEqual(['Sandbox 2', 'Sandbox']);
  expect(next.entry('Sandbox').problem).toBeDefined();
  await exportRecord(next, next.entry('Sandbox'));
  expect(next.downloads['Sandbox.save.json']).toBe(texts.save);
});
