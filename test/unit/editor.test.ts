import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LEVEL_VERSION } from '../../src/core/levels/schema.ts';
import { DRAFT, EMPTY, play, unaccountedRock } from '../support/play.ts';
import { quickAndLong } from '../support/quick-and-long.ts';
import { randomOf } from '../support/random.ts';

const heightAt = async (game, x, y) => (await game.must(`cell at:${x},${y}`)).height;

test('each brush shapes the ground as it says, for nothing', async () => {
  const game = await play('new flat size:64 crew:none cash:7\nedit');
  await game.must('sculpt raise rect:0,0;10,10 by:3\nsculpt lower rect:5,0;10,10 by:1');
  expect([await heightAt(game, 2, 2), await heightAt(game, 7, 2)]).toEqual([3, 2]);
  await game.must('sculpt flatten rect:0,0;10,10');
  expect([await heightAt(game, 2, 2), await heightAt(game, 7, 2)]).toEqual([2.5, 2.5]);
  await game.must('sculpt raise rect:0,0;10,10 by:1.5\nsculpt terrace rect:0,0;10,10');
  expect(await heightAt(game, 2, 2)).toBe(5);
  await game.must('sculpt pit rect:-30,-30;0,0 by:10 round');
  expect([
    await heightAt(game, -15, -15),
    await heightAt(game, -29, -15),
    await heightAt(game, -30, -30),
  ]).toEqual([-10, -5, 0]);
  await game.must('paint gold rect:20,20;24,24 bench:2');
  expect((await game.must('survey at:21,21 depth:12')).layers).toContainEqual({
    rock: 'gold',
    top: -5,
    bottom: -10,
  });
  expect(game.world.cash).toBe(7);
  expect(unaccountedRock(game.world)).toBe(0);
});

test('every change can be undone and redone, also after playing', { tags: 'long' }, async () => {
  const game = await play('new flat size:64\nedit');
  const hashes = [await game.hash()];
  const lines = DRAFT.split('\n').slice(2);
  for (let n = 0; n < 120; n++) lines.push(`sculpt raise rect:${-30 + (n % 9)},-30;-20,-24 by:0.5`);
  for (const line of lines) {
    await game.must(line);
    hashes.push(await game.hash());
  }
  await game.must('play\ntick 20\nhire builder\nedit');
  for (const hash of hashes.toReversed().slice(0, -1)) {
    expect(await game.hash()).toBe(hash);
    await game.must('undo');
  }
  await game.refuses('undo', 'nothing_to_undo');
  for (const hash of hashes.slice(1)) {
    await game.must('redo');
    expect(await game.hash()).toBe(hash);
  }
});

test('a level file opens as the game that playing begins, and is written the same again', async () => {
  const game = await play(`${DRAFT}\nexport a.level.json\nplay`);
  const copy = await play('import a.level.json\nexport b.level.json', game.stored);
  expect(await copy.hash()).toBe(await game.hash());
  expect(game.stored['b.level.json']).toBe(game.stored['a.level.json']);
  expect((await copy.must('tick 100')).hash).toBe((await game.must('tick 100')).hash);
});

test('a small change to a level is a small change to its file', async () => {
  const game = await play(
    `${DRAFT}\nexport a.level.json\nsculpt raise rect:-30,-30;-28,-28 by:1\nexport b.level.json`,
  );
  const [before, after] = ['a', 'b'].map((name) => game.stored[`${name}.level.json`].split('\n'));
  expect(after.length).toBe(before.length);
  expect(after.filter((line, n) => line !== before[n])).toHaveLength(2);
});

test.each(Array.from({ length: LEVEL_VERSION }, (_, n) => n + 1))(
  'the version %i level and link open whole',
  async (version) => {
    const [text, link] = [`level-v${version}.json`, `link-v${version}.txt`].map((name) =>
      readFileSync(`test/fixtures/${name}`, 'utf8'),
    );
    const { version: _, ...level } = JSON.parse(text);
    for (const line of ['import old.json', `open ${link.trim()}`]) {
      const game = await play(`${line}\nexport new.level.json`, { 'old.json': text });
      expect(JSON.parse(game.stored['new.level.json'])).toMatchObject(level);
    }
  },
);

test('a link that is damaged, or would be too long, says so', async () => {
  const game = await play(DRAFT);
  const { fragment } = await game.must('link');
  await game.refuses(`open "https://example.org/${fragment.slice(0, -40)}"`, 'bad_link', /cut short/);
  const random = randomOf(1);
  const rows = Array.from({ length: 128 }, () =>
    Array.from({ length: 128 }, () => random.int(0, 999) / 100).join(' '),
  );
  game.stored['rough.asc'] = `ncols 128\nnrows 128\nxllcorner 0\nyllcorner 0\ncellsize 1\n${rows.join('\n')}`;
  await game.must('import rough.asc');
  await game.refuses('link', 'too_large', /Share it as a file/);
});

test('a mistake in a level names its line, its field and what was expected', async () => {
  const game = await play(`${DRAFT}\nexport a.level.json`);
  const refuses = async (from, to, code, message) => {
    game.stored['b.json'] = game.stored['a.level.json'].replace(from, to);
    await game.refuses('import b.json', code, message);
  };
  await refuses('"tonnes":50', '"tonnes":"lots"', 'bad_level', /line \d+.*goals.*tonnes.*expected number/);
  await refuses('"hauler-t2"', '"hauler-t9"', 'bad_level', /line \d+.*crew.*kind/);
  await refuses(
    `"version": ${LEVEL_VERSION}`,
    `"version": ${LEVEL_VERSION + 1}`,
    'level_too_new',
    /Update the game/,
  );
});

test('a level is won when every goal is met, and lost at its deadline', async () => {
  const game = await play(
    'new flat size:64\nedit\nsculpt pit rect:-8,12;8,28\ngoal reach:0,20 as:t1\nlevel deadline:200',
  );
  expect((await game.must('play\ntick 199')).outcome).toBe('playing');
  expect((await game.must('tick 2')).outcome).toBe('lost');
  expect((await game.must('play\nbuild_ramp start:4,0 end:4,12\ntick 199')).outcome).toBe('won');
});

test('a player has only the tools that the level allows, and no editing in the campaign', async () => {
  const game = await play('new level:first-ramp');
  await game.refuses('room rect:4,-20;10,-14', 'not_allowed', /does without the camp/);
  for (const line of ['terrain rect:0,0;2,2 height:1', 'tune crew.hauler-t1.speed 9'])
    await game.refuses(line, 'editing_refused');
  await game.must('tick 5\nplay');
  await game.refuses('sculpt raise rect:0,0;2,2', 'editing_refused');
  expect((await game.must('edit\nplay')).message).toMatch(/Playing/);
  expect((await game.must('status')).mode).toBe('play');
});

test('a test mover goes where it is sent, in the time that it says, and leaves no trace', async () => {
  const game = await play(DRAFT);
  const before = await game.hash();
  const { id } = await game.must('drop t1 at:-20,-4');
  const { seconds } = await game.must(`send id:${id} to:-3.5,18.5`);
  await game.refuses('hire builder', 'in_trial');
  const [{ at }] = (await game.must(`tick ${Math.ceil(seconds)}\ncrew id:${id}`)).crew;
  // The cell is the north-west one of the four under it.
  expect(at).toEqual([-3, 19, -5]);
  await game.must('edit');
  expect(await game.hash()).toBe(before);
});

test('a tuned value acts at once, and stays with its own level', async () => {
  const game = await play(
    `${EMPTY} progression:on\nterrain rect:0,10;20,28 height:-5\nbuild_ramp start:10,-2 end:10,10 width:3`,
  );
  const isOpen = async (each) => (await each.must('route from:0,0 to:10,20 as:t3')).found;
  expect(await isOpen(game)).toBe(false);
  await game.must('save plain\ntune rules.bodies.t3.degrees 25\nexport tuned.level.json');
  expect(await isOpen(game)).toBe(true);
  expect(await isOpen(await play('import tuned.level.json', game.stored))).toBe(true);
  expect(await isOpen(await play('load plain', game.stored))).toBe(false);
  await game.refuses('tune rules.bodies.t3.degrees 400', 'bad_argument');
  await game.refuses('tune rules.bodies.t3.degres 20', 'not_tunable', /rules.bodies.t3.degrees/);
});

quickAndLong(
  [['a new game', 'new generated seed:3 size:64']],
  [
    ['a level', 'new level:first-ramp'],
    ['a draft', `${DRAFT}\nplay`],
    ['a save', 'new flat size:64\ndrill rect:0,10;8,18\ntick 30\nsave kept\nload kept'],
  ],
)('play from %s is exported as a script that ends at the same hash', async (_, opening) => {
  const game = await play(opening);
  for (const line of [
    'step 7',
    'hire hauler-t1',
    'drill rect:-28,-14;-22,-8',
    'undo',
    'tick 9',
    'rally at:900,0',
    'redo',
    'step 333',
  ])
    await game.run(line);
  await game.must('export play.sb');
  expect(await (await play(game.stored['play.sb'])).hash()).toBe(await game.hash());
});
