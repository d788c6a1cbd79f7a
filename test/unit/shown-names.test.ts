import { expect, test } from 'vitest';
import { Play } from '../../src/tools/play/play.ts';
import { letterAt, Series } from '../../src/tools/play/series.ts';
import { play } from '../support/play.ts';

test('the panels letter each kind of earthwork from A, whatever its id', async () => {
  const game = await play('new flat size:128 mining:full cash:500000');
  const ui = new Play(game.mine);
  const shown = async (line) => ui.plain((await game.must(line)).message);
  expect(await shown('pit rect:-17,10;17,44 round depth:10')).toMatch(/^Pit A: .* \d,\d{3} t of waste/);
  expect(await shown('tip rect:24,0;56,32')).toMatch(/^Tip A: /);
  expect(await shown('tip rect:-56,0;-24,32')).toMatch(/^Tip B: /);
  expect(await shown('build_ramp start:0,-20 end:20,-20')).toMatch(/^Ramp A: /);
  expect(await shown('drill rect:-30,-30;-24,-24')).toMatch(/^Pattern A: /);

  const [first, second] = game.world.tips.map(({ id }) => id);
  expect(await shown(`cancel id:${first}`)).toMatch(/^Tip A is closed/);
  expect(ui.plain(`It overlaps tip ${second}, by pit ${game.world.pits[0].id}.`)).toBe(
    'It overlaps tip B, by pit A.',
  );
  for (const text of [
    `Deleted "tip ${second}".`,
    `A tip ${second} m high.`,
    `Hauler ${second} is in pit 999.`,
  ])
    expect(ui.plain(text)).toBe(text);
});

test('people and machines are numbered from 1 in each role, and keep their numbers', async () => {
  const game = await play('new flat size:64 crew:none cash:90000');
  const ui = new Play(game.mine);
  const shown = async (line) => ui.plain((await game.must(line)).message);
  await game.must('drill rect:-30,-30;-24,-24');
  expect(await shown('hire digger-t1')).toMatch(/^Digger 1 /);
  expect(await shown('hire hauler-t1')).toMatch(/^Hauler 1 /);
  expect(await shown('hire hauler-t1')).toMatch(/^Hauler 2 /);
  expect(await shown('hire shotfirer')).toMatch(/^Shotfirer 1 /);

  const [[digger], [first, second]] = ['digger', 'hauler'].map((role) => game.mine.crew(role));
  expect(await shown(`assign id:${second.id} digger:${digger.id}`)).toBe('Hauler 2 serves Digger 1.');
  expect(await shown(`sell id:${first.id}`)).toMatch(/^Hauler 1 is sold/);
  expect(await shown(`refit id:${second.id}`)).toMatch(/^It is now Big hauler 2,/);
  expect(await shown(`train id:${second.id}`)).toMatch(/^Driver 3 may now drive tier 2/);
  expect(await shown('hire hauler-t1')).toMatch(/^Hauler 1 /);
});

test('no two things that are there share a letter, even when one that had gone comes back', () => {
  const letters = new Series(letterAt);
  const of = (...ids) => {
    letters.refresh(ids);
    return ids.map((id) => letters.of(id));
  };
  expect(of(7, 9)).toEqual(['A', 'B']);
  expect(of(9, 12)).toEqual(['B', 'A']);
  expect(of(7, 9, 12)).toEqual(['C', 'B', 'A']);
  const many = of(...Array.from({ length: 800 }, (_, n) => 100 + n));
  expect([new Set(many).size, many[25], many[26], many[702]]).toEqual([800, 'Z', 'AA', 'AAA']);
});
