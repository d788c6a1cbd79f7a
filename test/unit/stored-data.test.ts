import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { attempt } from '../../src/core/base/refusal.ts';
import { restart } from '../../src/hud/app.ts';
import { restoreProgress, storedProgress } from '../../src/hud/browser/progress.ts';
import { Recorder } from '../../src/hud/features/timelapse/recorder.ts';
import { FILM_VERSION } from '../../src/hud/features/timelapse/stored-film.ts';
import {
  checkBackupSize,
  readBackup,
  recordsToBackUp,
  restoreRecords,
  writeBackup,
} from '../../src/hud/saves/backup.ts';
import { browserProfile } from '../support/browser-profile.ts';

/** What Chromium held after a visit to release 0.1, and what `status` said of each game in it. */
const released = () => JSON.parse(readFileSync('test/fixtures/browser-storage-0.1.json', 'utf8'));
const BACKUP = readFileSync('test/fixtures/backup-v1.json', 'utf8');

test("the slots of 0.1 and its closing page's leftover open under their names", async () => {
  const { statuses, ...stored } = released();
  const profile = browserProfile(stored);
  const first = await profile.open();
  expect(await first.must('status')).toMatchObject(statuses.Autosave);
  const tab = await first.reload();
  expect(await tab.names()).toEqual(['Autosave', 'Previous game']);
  expect(await tab.names('named')).toEqual(['Draft', 'North <pit>']);
  for (const [name, status] of Object.entries(statuses))
    expect(await tab.must(`load "${name}"`), name).toMatchObject(status);
  expect([...profile.local.keys()].sort()).toEqual(['switchback-progress', 'switchback-settings']);
});

test("of 0.1's slots, another tab's autosave and an unreadable one are both kept", async () => {
  const stored = released();
  stored.saves.Autosave.tab = 'another';
  stored.saves['Unreadable autosave'] = { text: '{"format": "switchback-save"', savedAt: 1 };
  const tab = await browserProfile(stored).open();
  expect(await tab.names()).toEqual(['Autosave', 'Autosave (other tab)', 'Previous game']);
  const { texts } = await tab.games.store.read(tab.entry('Unreadable autosave').id);
  expect(texts.save).toBe('{"format": "switchback-save"');
});

test('a carry-over that fails leaves the slots for the next visit', async () => {
  const { statuses, ...stored } = released();
  const profile = browserProfile(stored);
  profile.isFull = true;
  const tab = await profile.open();
  expect(tab.refusal.message).toMatch(/full/);
  profile.isFull = false;
  expect(await (await tab.reload()).must('status')).toMatchObject(statuses.Autosave);
});

test('the version 1 backup restores whole, and twice adds nothing', async () => {
  const { records, blueprints, progress, settings } = readBackup(BACKUP);
  const tab = await browserProfile().open();
  expect(await restoreRecords(tab.games.store, records)).toBe(5);
  expect(await restoreRecords(tab.games.store, records)).toBe(0);
  for (const [name, status] of Object.entries(released().statuses))
    expect(await tab.must(`load "${name}"`), name).toMatchObject(status);
  expect(await tab.must('load Pit')).toMatchObject({ mode: 'play', tick: 2 });
  expect(await tab.must('edit\nstatus')).toMatchObject({ mode: 'edit', name: 'Pit' });
  expect(await tab.must(`paste ${blueprints[0]}`)).toMatchObject({ name: 'Shed' });
  expect([progress.stars[0][0], settings]).toEqual(['first-ramp', { muted: true }]);
});

test('a restore puts what differs beside what is stored', async () => {
  const tab = await browserProfile().open();
  const old = await tab.must('new flat size:16\nhire builder\nsave pit\nsave same\nstatus');
  await tab.names();
  const bytes = writeBackup({ ...readBackup(BACKUP), records: await recordsToBackUp(tab.games.store) });
  const { hash } = await tab.must('tick 5\nsave pit\nstatus');
  await tab.names();
  const { records } = readBackup(new TextDecoder().decode(bytes));
  expect(await restoreRecords(tab.games.store, records)).toBe(2);
  expect(await restoreRecords(tab.games.store, records)).toBe(0);
  for (const name of ['pit', 'Sandbox']) {
    expect((await tab.must(`load ${name}`)).hash).toBe(hash);
    expect((await tab.must(`load "${name} (backup)"`)).hash).toBe(old.hash);
  }
});

test('restored stars never lower a result', () => {
  const stars = (byLevel) => ({ stars: Object.entries(byLevel), hasSkipped: false });
  restoreProgress(stars({ a: 3, b: 1 }));
  expect(restoreProgress(stars({ a: 1, b: 2, c: 1 }))).toBe(2);
  expect(storedProgress()).toEqual(stars({ a: 3, b: 2, c: 1 }));
});

test('a backup that is wrong is refused in plain words', () => {
  const changed = (fields) => JSON.stringify({ ...JSON.parse(BACKUP), ...fields });
  for (const [text, code, message] of [
    [released().saves.Draft.text, 'bad_backup', /not a Switchback backup/],
    [BACKUP.slice(0, -200), 'bad_backup', /cut short/],
    [changed({ version: 2 }), 'backup_too_new', /Update the game/],
    [changed({ version: 'one' }), 'bad_backup', /which version/],
    [changed({ records: [{ name: 7 }] }), 'bad_backup', /its games cannot be read/],
    [changed({ blueprints: Array(5001).fill('') }), 'too_large', /5000 blueprints/],
  ])
    expect(attempt(() => readBackup(text))).toMatchObject({ code, message: expect.stringMatching(message) });
  expect(() => checkBackupSize(257 * 2 ** 20)).toThrow(/256 MB/);
});

test('the version 1 game file opens, and restarts from its level', async () => {
  const tab = await browserProfile().open();
  tab.downloads['a.json'] = readFileSync('test/fixtures/game-v1.json', 'utf8');
  expect(await tab.must('import a.json')).toMatchObject({ name: 'Quarry', tick: 5, cash: 4700, agents: 1 });
  await restart(tab);
  expect(await tab.must('status')).toMatchObject({ name: 'Quarry', tick: 0, cash: 5000, agents: 0 });
});

/** A fixture's film as IndexedDB holds it, and the save that it belongs to. */
const filmFixture = (version) =>
  JSON.parse(readFileSync(`test/fixtures/film-v${version}.json`, 'utf8'), (key, value) =>
    key === 'cells' ? Int32Array.from(value) : value,
  );

/** Visits a browser that holds one game, with this beside it. */
async function visitWith({ save, film }) {
  const first = await browserProfile().open();
  await restoreRecords(first.games.store, [{ role: 'game', name: 'Pit', savedAt: 1, texts: { save } }]);
  await first.names();
  const key = ['film', first.entry('Pit').id];
  await first.table('readwrite', async (transaction) => transaction.put(key, film));
  const tab = await first.reload();
  await tab.must('load Pit');
  const stored = () => tab.table('readonly', (transaction) => transaction.get(key));
  return { tab, stored, recorder: new Recorder(tab.play, tab.games, tab.table) };
}

test.each(Array.from({ length: FILM_VERSION }, (_, n) => n + 1))(
  'a time-lapse of version %i opens whole, and is stored again as the latest',
  async (version) => {
    const { tab, stored, recorder } = await visitWith(filmFixture(version));
    const frames = await recorder.frames();
    // A frame that differed from the save would be followed by a fourth, of the present.
    expect(frames.map(({ step, cells }) => [step, cells.length / 4])).toEqual([
      [200, 4],
      [400, 2],
      [600, 1],
    ]);
    await tab.must('rally at:4,4');
    await tab.games.autosave.save();
    await expect.poll(stored, { timeout: 60_000 }).toEqual(filmFixture(FILM_VERSION).film);
  },
);

test.each([
  ['damaged', [{ step: 200, cells: 'lost' }]],
  ['from a newer release', { version: FILM_VERSION + 1, frames: filmFixture(1).film }],
])('a time-lapse that is %s gives way to one frame of the game as it stands', async (_, film) => {
  const { recorder } = await visitWith({ save: filmFixture(1).save, film });
  expect((await recorder.frames()).map(({ step, cells }) => [step, cells.length / 4])).toEqual([[650, 6]]);
});
