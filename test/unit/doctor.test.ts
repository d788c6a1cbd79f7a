import { expect, test } from 'vitest';
import { writeSvg } from '../../src/formats/svg.ts';
import { EMPTY, play } from '../support/play.ts';

const PIT = 'terrain rect:0,10;20,28 height:-5';
const HOUSE = `${EMPTY}\nroom rect:4,4;12,10 z:0\nroom rect:4,4;12,10 z:2.5 door:none`;

test('a steep ramp is told with its grade against the limit, and eased', async () => {
  const game = await play(`${EMPTY} progression:on\n${PIT}\nbuild_ramp start:10,-2 end:10,10 width:3`);
  const why = await game.must('why from:0,0 to:10,20 as:t3');
  expect(why).toMatchObject({
    cause: 'too_steep',
    fixes: ['regrade_ramp id:1 extend:4'],
    faults: [{ grade: 22.62, limit: 18 }],
  });
  expect(why.message).toContain('22.6° against 18°');
});

test("the crew can carry out a red ghost's fix, and meanwhile it is said to be in hand", async () => {
  const game = await play(`new flat size:64\n${PIT}\ndrill rect:6,16;12,22`);
  const { fixes, cause } = await game.must('why to:7.5,17.5');
  expect(cause).toBe('no_ramp');
  expect(await game.must(`${fixes.join('\n')}\nwhy`)).toMatchObject({
    found: false,
    pending: true,
    fixes: [],
  });
  await game.must('tick 200\nwhy to:7.5,17.5 as:t1\nexpect found == true');
});

test('a machine is found a driver, a licence and a way to its cab, in that order', async () => {
  const game = await play(`${EMPTY}\nrally at:10,20\nbuy hauler-t3\nrally at:-10,-10\n${PIT}`);
  const why = await game.must('why id:1');
  expect(why.faults.map(({ cause }) => cause)).toEqual(['no_driver', 'no_ramp']);
  expect(why.fixes.slice(0, 3)).toEqual(['hire driver', 'train id:2', 'train id:2']);
  expect((await game.must(`${why.fixes.join('\n')}\ntick 60\ncrew id:1`)).crew[0].driver).toBe(2);
});

test('work that nobody is hired for says so', async () => {
  const game = await play('new flat size:32 crew:none\ndrill rect:4,4;10,10');
  expect(await game.must('why')).toMatchObject({ cause: 'no_crew', fixes: ['hire rig-t1'] });
});

test.each([
  ['t1', 'hire digger-t1'],
  ['walker', 'hire builder'],
])('a fix for %s that nobody can build is staffed, and not offered again', async (body, hire) => {
  const game = await play(`new flat size:64 crew:none\n${PIT}`);
  const ask = `why from:-10,0 to:10,20 as:${body}`;
  const { fixes } = await game.must(ask);
  expect(await game.must(`${fixes.join('\n')}\n${ask}`)).toMatchObject({ cause: 'no_crew', fixes: [hire] });
  await game.must(`${hire}\ntick 300\n${ask}\nexpect found == true`);
});

test('only an idle, empty machine can be towed', async () => {
  const game = await play('new flat size:64\ndrill rect:10,10;16,16\ntick 2');
  await game.refuses('tow id:1', 'at_work');
  await game.must('tow id:2 near:-20,-20\nstatus\nexpect tows == 1\ncrew id:2\nexpect crew.0.at.0 < -15');
});

test('a chain tells a break, a detour and a sound link apart', async () => {
  const game = await play(HOUSE);
  const { links } = await game.must('chain via:0,0;8,3.5;8,4.5;8,6,2.5');
  expect(links).toMatchObject([
    { verdict: 'open' },
    { verdict: 'detour' },
    { verdict: 'broken', cause: 'no_stairs' },
  ]);
});

test('a ray rides a lift that is on its line, and does not call one that is off it broken', async () => {
  const game = await play(`${HOUSE}\nlift at:7,4 z:0 to:2.5`);
  expect(await game.must('ray from:5,4.75 to:11,4.75,2.5')).toMatchObject({
    verdict: 'clear',
    connectors: ['hoist 3'],
  });
  expect(await game.must('ray from:5,8 to:11,8,2.5')).toMatchObject({
    verdict: 'cannot_follow',
    found: true,
    connectors: ['hoist 3'],
  });
  expect(await game.must('ray from:0,8 to:6,8')).toMatchObject({
    verdict: 'blocked',
    cause: 'no_door',
    found: true,
  });
});

const ROOM = 'room rect:4,4;12,10 z:0';

test.each([
  ['a room with no door', `${ROOM} door:none`, ['island']],
  [
    'a door on a deck that nothing leads to',
    'room rect:4,4;12,10 z:5\ndoor from:7,10 to:8,10 z:5',
    ['island', 'entrance_unreachable'],
  ],
  [
    'half-metre stairs',
    `${ROOM}\nfloor rect:4,4;12,10 z:2.5\nstairs at:6,4 z:0 to:2.5 width:0.5`,
    ['opening_closed'],
  ],
  [
    'a half-metre gap that is the only way in',
    `${ROOM} door:none\ndemolish rect:4,5;4,5.5`,
    ['opening_closed'],
  ],
  ['the same beside a door', `${ROOM}\ndemolish rect:4,5;4,5.5`, []],
  [
    'a front door with a table against it',
    `${ROOM}\ndoor from:4,5 to:4,6 z:0 style:sliding\nplace table at:4,5 z:0`,
    ['door_avoided'],
  ],
  ['a flag in a pit', 'terrain rect:-2,-2;2,2 height:-4', ['spawn_off_main']],
  [
    'a truck on a crag',
    'hire hauler-t1\nrally at:20,20\nterrain rect:-5,-5;5,5 height:4',
    ['spawn_off_main'],
  ],
])('the errors of %s', async (_, lines, codes) => {
  const { findings, passed } = await (await play(`${EMPTY}\n${lines}`)).must('check');
  expect(findings.filter(({ level }) => level === 'error').map(({ code }) => code)).toEqual(codes);
  expect(passed).toBe(codes.length === 0);
});

test('a floor that a file puts off the claim, or under its own ground, is an error; one on lower ground is not', async () => {
  const game = await play(
    'new flat size:20 crew:none build:instant\nterrain rect:2,2;10,10 height:-0.5\nfloor rect:4,4;8,8 z:-0.5',
  );
  const codesWith = async (change) => {
    await game.must('save sound');
    const save = JSON.parse(game.stored.sound);
    game.stored.changed = JSON.stringify({ ...save, pieces: [{ ...save.pieces[0], ...change }] });
    const { codes } = await game.must('load changed\ncheck');
    await game.must('load sound');
    return codes;
  };
  expect(await codesWith({})).toEqual([]);
  expect(await codesWith({ rect: { x0: 8, y0: 4, x1: 12, y1: 8 } })).toContain('outside_claim');
  expect(await codesWith({ rect: { x0: -8, y0: 4, x1: -4, y1: 8 } })).toEqual(['phantom_layer']);
});

test('coverage is tight, and a loose tolerance shows how it would pass floor through a wall', async () => {
  const game = await play(`${EMPTY}\nroom rect:4,4;6,6 z:0 door:none`);
  expect((await game.must('check')).coverage).toEqual({ floor: 4, covered: 0, tolerance: 0.05 });
  expect((await game.must('check tolerance:1')).coverage.covered).toBe(4);
});

test('a plan keeps markup as text', async () => {
  const { mine } = await play(EMPTY);
  expect(writeSvg(mine, [{ shape: 'label', at: [0, 0], tone: 'good', text: '<b>&"' }])).toContain(
    '>&#60;b&#62;&#38;&#34;</text>',
  );
});

test('an end that is only a little out is told where to ask instead', async () => {
  const game = await play(`${EMPTY}\n${PIT}`);
  const cramped = await game.must('why from:5,20 to:0.5,10.5 as:t3');
  const [, x, y] = cramped.message.match(/It has room at \(([\d.]+), ([\d.]+)\)/);
  await game.must(`route from:5,20 to:${x},${y} as:t3\nexpect found == true`);
  expect((await game.must('ray from:-5,0 to:-9,0,7')).message).toContain(
    'the nearest surface was used, at 0 m',
  );
  expect((await game.must('chain via:-5,0;-90,0')).links).toMatchObject([{ cause: 'unclaimed' }]);
});
