import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/console/commands.ts';
import { paramIn } from '../../src/core/commands/params.ts';
import { artOf } from '../../src/tools/features/crew/art-names.ts';
import { folderOf, OWN } from '../support/own-content.ts';
import { EMPTY, play, unaccountedRock } from '../support/play.ts';

const PACK = folderOf(OWN);

test('every as: takes a body from the content', () => {
  const taking = COMMANDS.filter(({ params }) => 'as' in params);
  expect(taking.length).toBeGreaterThan(12);
  for (const { name, params } of taking) expect(paramIn(PACK, params.as).choices, name).toContain('wide');
});

test("a body's tier decides its licence, its rank and its picture", async () => {
  const game = await play(`${EMPTY}\nhire ox`, {}, PACK);
  expect(game.world.agents.at(-1).person.licence).toBe(2);
  expect((await game.must('buy titan')).warnings[0]).toMatch(/No driver has the licence/);
  expect(artOf(game.mine.content, 'titan')).toContain('hauler-t3');
  await game.must('new flat size:48 career:on crew:none\nhire mule');
  await game.refuses('hire ox', 'locked', /Open pit/);
});

test('a plan is refused a road that its body could not stand on', async () => {
  const game = await play(`${EMPTY} mining:full`, {}, PACK);
  for (const plan of ['pit depth:5', 'tip'])
    await game.refuses(`${plan} rect:-30,8;30,30 as:wide width:3`, 'bad_argument', /too narrow.*needs 4 m/);
});

test('the doctor says that a ramp is too narrow for a wide body, and its fix opens the way', async () => {
  const site = `${EMPTY}\nterrain rect:-10,10;10,28 height:-5\nbuild_ramp start:0,-8 end:0,10 width:3`;
  const game = await play(site, {}, PACK);
  const way = 'from:0,-16 to:0,20 as:';
  expect((await game.must(`route ${way}t3`)).found).toBe(true);
  const { message, fixes } = await game.must(`why ${way}wide`);
  expect(message).toMatch(/too narrow for wide.*3 m against 4 m/);
  expect((await game.must(`${fixes.join('\n')}\nroute ${way}wide`)).found).toBe(true);
});

test.each([
  ['mule', 'slim', 3],
  ['ox', 'wide', 5],
  ['titan', 'huge', 7],
])(
  '%s trucks haul from a pit that is laid out for the %s body',
  { tags: 'long' },
  async (kind, body, width) => {
    const game = await play(
      `new flat size:128 mining:full progression:on crew:none cash:900000
    rally at:0,-45\nplace crusher at:20,-55\ntip rect:-62,-62;-30,0 as:${body} width:7
    hire rig-t2\nhire shotfirer\nhire digger-t1\nhire ${kind}\nhire ${kind}
    pit rect:-25,-25;25,25 depth:5 as:${body} width:${Math.max(width, 5)}`,
      {},
      PACK,
    );
    const status = await game.must('tick 600');
    expect(status.oreTonnes + status.wasteTonnes).toBeGreaterThan(200);
    expect(status).toMatchObject({ stuck: 0, tows: 0 });
    expect(unaccountedRock(game.world)).toBe(0);
  },
);
