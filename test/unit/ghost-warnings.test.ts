import { expect, test } from 'vitest';
import { play } from '../support/play.ts';

const SITE = 'new flat size:64 cash:500000';
const PIT = `${SITE}\nterrain rect:-8,14;8,30 height:-5`;
const RAMP = 'build_ramp start:0,-2 end:0,14';
const RUBBLE = `${SITE} build:instant\ndrill rect:10,10;19,19\nblast\nlevel build:crew`;
const ROOM = `${SITE}\nroom rect:4,4;12,10 z:0`;

test.each([
  [
    'a ramp to a floor that is to be blasted',
    `${PIT}\ndrill rect:-6,14;6,26\nblast`,
    RAMP,
    /floor at its foot will drop to -10 m/,
  ],
  ['a ramp across a pattern', `${PIT}\ndrill rect:-6,2;6,8`, RAMP, /ground under it will drop/],
  [
    'a pattern at the foot of a ramp',
    `${PIT}\n${RAMP}`,
    'drill rect:-6,14;6,26',
    /floor at the foot of ramp 7/,
  ],
  ['a blast under a ramp that came later', `${PIT}\ndrill rect:-6,2;6,8\n${RAMP}`, 'blast', /may cut ramp 8/],
  ['a pattern under rubble', RUBBLE, 'drill rect:10,10;19,19', /Rubble covers 9 holes/],
  [
    "a refit for which only another machine's driver is licensed",
    `${SITE}\nhire hauler-t2`,
    'refit id:3',
    /stand idle/,
  ],
  ['a machine with no driver to spare', SITE, 'buy hauler-t1', /stand idle/],
  ['a bed in a room with no door', `${ROOM} door:none`, 'place bunk at:5,5', /Nobody will be able to get to/],
  [
    'a bed upstairs with no stairs',
    `${ROOM}\nfloor rect:4,4;12,10 z:2.5`,
    'place bunk at:5,5 z:2.5',
    /Nobody will be able to get to/,
  ],
  [
    'a bunkhouse in a closed zone',
    `${SITE}\nzone keep_out rect:8,8;30,30`,
    'place bunkhouse at:12,12',
    /get to the .* more/,
  ],
])('%s is warned of', async (_, script, line, warning) => {
  const game = await play(script);
  expect((await game.must(line)).warnings.join(' ')).toMatch(warning);
});

test.each([
  ['a ramp clear of a pattern', `${PIT}\ndrill rect:-6,20;6,26`, RAMP],
  ['a refit with a trained driver', `${SITE}\ntrain id:3`, 'refit id:3'],
  ['a machine for a free driver', `${SITE}\nhire driver`, 'buy hauler-t1'],
  ['a bed in a room that is only ordered', ROOM, 'place bunk at:5,5'],
  ['a bunkhouse', SITE, 'place bunkhouse at:12,12'],
  ['a canteen', SITE, 'place canteen at:12,12'],
])('%s draws no warning', async (_, script, line) => {
  expect((await (await play(script)).must(line)).warnings).toBeUndefined();
});
