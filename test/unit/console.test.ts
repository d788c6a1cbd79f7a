import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMANDS, completions } from '../../src/console/commands.ts';
import { usageOf } from '../../src/core/game/help.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { EMPTY, play } from '../support/play.ts';

test.each([
  'BUILD_RAMP Start:0,0 END:10,0 Depth:2 width:3',
  '  build_ramp\tstart: 0, 0  end:10 ,0 depth:2m width:3m  # the east ramp',
  'build_ramp width=3 depth=+2.0 end=10,0 start=-0,0',
])('%j reads like the clean command', async (line) => {
  const clean = await play(`${EMPTY}\nbuild_ramp start:0,0 end:10,0 depth:2 width:3`);
  expect(await (await play(`${EMPTY}\n${line}`)).hash()).toBe(await clean.hash());
});

test('a malformed command names its cause and changes nothing', async () => {
  const game = await play(EMPTY);
  await game.refuses('dril rect:0,0;3,3', 'unknown_command', /Did you mean drill\?/);
  await game.refuses('drill rcet:0,0;3,3', 'bad_argument', /Did you mean rect\?/);
  await game.refuses('drill', 'missing_argument', /needs rect/);
  await game.refuses('drill rect:0,0', 'bad_argument', /two opposite corners/);
  await game.refuses('cell at:0x10,4', 'bad_argument', /"0x10,4"/);
  await game.refuses('cell at:1,', 'bad_argument');
  await game.refuses('cell at:1,1 at:2,2', 'bad_argument', /twice/);
  await game.refuses('tick -1', 'bad_argument');
  await game.refuses('tick 1e99', 'bad_argument', /86400/);
  await game.refuses('place constructor at:0,0', 'bad_argument', /crusher, dump, hut/);
  await game.refuses('save "half', 'bad_argument', /quote/);
  await game.refuses('export pit.xyz', 'unknown_format');
  expect(await (await play()).run('status')).toMatchObject({ ok: false, code: 'no_game' });
});

test('a file name keeps its case, spaces, colons and hashes', async () => {
  const game = await play(`${EMPTY}\nsave "My Pit #2.json"\nsave C:\\pits\\a#1.json # a comment`);
  expect(Object.keys(game.stored)).toEqual(['My Pit #2.json', 'C:\\pits\\a#1.json']);
});

test('expect checks the last reply, any number of times, and can fail', async () => {
  const game = await play(`${EMPTY}
    route from:0,0 to:3,3
    expect found == true
    expect cost == 4.242641
    expect waypoints.length >= 4`);
  expect(await game.run('expect cost < 4')).toMatchObject({ ok: false, code: 'expect_failed' });
  expect((await game.run('expect cots == 4')).message).toMatch(/Did you mean cost/);
  await game.run('claim at:0,0');
  expect(await game.run('expect code == already_claimed')).toMatchObject({ ok: true });
});

test('expect fails on a field that has no value', async () => {
  const layers = [{ type: 'tilelayer', name: 'Walls', data: [1, 0, 0, 0] }];
  const map = JSON.stringify({ width: 2, height: 2, tilewidth: 16, tileheight: 16, layers });
  const game = await play('import a.tmj\nexpect given.file == a.tmj', { 'a.tmj': map });
  expect(await game.run('expect given.scale == 1')).toMatchObject({ ok: false, code: 'expect_failed' });
});

test('one schema gives help, completion and the manual', async () => {
  expect((await (await play()).must('help place')).message).toContain(
    'place KIND at:x,y [z:Z] [rot:0|90|180|270]',
  );
  expect(completions('bui', SHIPPED_PACK)).toEqual(['build_ramp']);
  expect(completions('route from:0,0 as:t', SHIPPED_PACK)).toEqual(['as:t1', 'as:t2', 'as:t3']);
  const manual = readFileSync('docs/commands.md', 'utf8').replaceAll('\\|', '|');
  for (const command of COMMANDS) expect(manual).toContain(`\`${usageOf(command, SHIPPED_PACK)}\``);
});
