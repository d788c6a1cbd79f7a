import { describe, expect, test } from 'vitest';
import { changePack, SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { hashOf } from '../../src/core/saves/hash.ts';
import { frozen } from '../../src/core/state/frozen-world.ts';
import { WarmCopy } from '../../src/tools/worker/warm-copy.ts';
import { folderOf, OWN, OWN_LEVEL, setAt } from '../support/own-content.ts';
import { EMPTY, play } from '../support/play.ts';

const EDITOR = 'new flat size:32 crew:none\nedit';
const MULE = { ...OWN.crew.mule, body: 't1' };
const withMule = (changes = {}) => folderOf({ crew: { mule: { ...MULE, ...changes } } });

describe('what is made with a content folder plays the same without it', () => {
  const PLAY = 'hire titan\nplace piano at:16,-20\ntick 8';

  test.each([
    ['a level file', 'export own.level.json', 'import own.level.json'],
    ['a link', 'link', 'open'],
    ['a Tiled map', 'export own.tmx', 'import own.tmx'],
    ['a Tiled project', 'export own.tiled.zip', 'import own.tiled.zip'],
    ['a save', 'play\nsave own', 'load own'],
  ])('%s', { tags: 'long' }, async (_, sharing, opening) => {
    const designer = await play(OWN_LEVEL, {}, folderOf(OWN));
    const { fragment = '' } = await designer.must(sharing);
    const stranger = await play(`${opening} ${fragment}`, designer.stored);
    expect((await stranger.must(PLAY)).hash).toBe((await designer.must(`play\n${PLAY}`)).hash);
  });

  test.each(['new flat size:32', 'new level:mine', 'import plain.level.json'])(
    'a script that began with %s',
    async (opening) => {
      const { stored } = await play(`${EDITOR}\nexport plain.level.json`);
      const pack = folderOf({ crew: { mule: MULE } }, { 'levels/mine.json': stored['plain.level.json'] });
      await play(`${opening}\nhire mule\ntick 2\nedit\nplay\nhire mule\nexport own.sb`, stored, pack);
      expect((await play(stored['own.sb'])).world.agents.map(({ kind }) => kind)).toContain('mule');
    },
  );
});

test('a level carries only what differs, and with nothing of its own has no such field', async () => {
  const pack = folderOf({ crew: { 'hauler-t1': { speed: 8, price: 2500 } }, rules: { bench: 5 } });
  const [own, plain] = await Promise.all(
    [pack, SHIPPED_PACK].map(async (each) =>
      JSON.parse((await play(`${EDITOR}\nexport a.level.json`, {}, each)).stored['a.level.json']),
    ),
  );
  expect(own.content).toEqual({ crew: { 'hauler-t1': { speed: 8 } } });
  expect(plain).not.toHaveProperty('content');
});

test('what one level carries is gone from the next game, however that is opened', async () => {
  const { stored } = await play(
    `${EDITOR}\nexport plain.level.json\nexport plain.tmj\nexport plain.asc\nplay\nsave plain`,
  );
  const pack = folderOf({ rules: { startingCash: 5 }, crew: { mule: MULE } });
  await play(`${EDITOR}\nexport own.level.json`, stored, pack);
  const openings = ['new flat size:16', 'new level:tutorial', 'load plain'];
  for (const opening of [...openings, ...['level.json', 'tmj', 'asc'].map((end) => `import plain.${end}`)]) {
    const game = await play(`import own.level.json\n${opening}`, stored);
    expect(await game.hash(), opening).toBe(await (await play(opening, stored)).hash());
    await game.refuses('hire mule', 'bad_argument');
  }
});

test("a folder's newer value wins, in the editor, in its history and in what is opened", async () => {
  const game = await play(
    `${EDITOR}\ncopy_kind hauler-t1 name:Ass\nexport old.level.json\nplay`,
    {},
    withMule({ fuel: 3 }),
  );
  const mule = () => game.mine.content.crew.mule;
  changePack(game.mine, withMule({ speed: 2 }));
  for (const line of ['status', 'edit', 'undo', 'redo', 'import old.level.json']) {
    await game.must(line);
    expect([mule().speed, mule().fuel], line).toEqual([2, undefined]);
  }
  changePack(game.mine, SHIPPED_PACK);
  expect(Object.keys(game.world.content.crew)).toEqual(['ass']);
});

test('a copy of a machine is tuned, placed, undone and dropped like anything else in a level', async () => {
  const game = await play(`${EDITOR}\ntune crew.hauler-t2.speed 9`);
  const before = await game.hash();
  expect((await game.must('copy_kind hauler-t2 name:"Große <b>Ox</b>" size:4')).kind).toBe('gro-e-b-ox-b');
  await game.must('undo');
  expect(await game.hash()).toBe(before);

  await game.must('copy_kind hauler-t2 name:Ox size:4\ntune crew.ox.capacity 99\nspawn ox at:0,0');
  expect(game.mine.content.crew.ox).toMatchObject({ name: 'Ox', speed: 9, capacity: 99, body: 'ox' });
  expect(game.mine.content.rules.bodies.ox).toMatchObject({ cells: 4, tier: 2, degrees: 24 });
  expect((await game.must('carried')).carried.map(({ path }) => path)).toEqual([
    'rules.bodies.ox',
    'crew.ox',
  ]);
  await game.refuses('drop_content crew.ox', 'in_use', /^Ox is still needed/);
  await game.refuses('copy_kind hauler-t1 name:ox', 'bad_argument', /taken/);
  await game.refuses('copy_kind builder name:Giant size:2', 'bad_argument', /Only a machine/);
  await game.must('undo');
  await game.refuses('drop_content rules.bodies.ox', 'in_use');
  await game.must('drop_content crew.ox\ndrop_content rules.bodies.ox');
  expect(await game.hash()).toBe(before);
  expect((await game.must('copy_kind hauler-t1 name:constructor')).kind).toBe('constructor-2');
  await game.must('play');
  await game.refuses('copy_kind hauler-t1 name:Late', 'not_editing');
});

test("the worker's copy follows what the level carries", async () => {
  const game = await play(EDITOR);
  const copy = new WarmCopy();
  const follow = () => copy.mineOf({ world: frozen(game.world), site: '' }, SHIPPED_PACK);
  follow();
  await game.must('copy_kind hauler-t1 name:Ox size:4');
  const first = follow();
  expect(first.nav.network('ox').body.cells).toBe(4);
  await game.must('spawn ox at:0,0');
  expect(follow()).toBe(first);
  expect(hashOf(first.world)).toBe(await game.hash());
});

test.each([
  [['crew', '__proto__'], MULE, /content.crew.__proto__: "__proto__" cannot be an id/],
  [['crew', 'constructor'], MULE, /"constructor" cannot be an id/],
  [['crew', 'mule', 'upgrade'], 'toString', /"toString" cannot be an id/],
  [['crew', 'My Mule'], MULE, /expected an id of up to 40 small letters/],
  [['crew', 'mule', 'body'], 'whale', /mule.body: expected one of walker, t1, t2, t3, not "whale"/],
  [['crew', 'mule', 'upgrade'], 'builder', /a machine and a person/],
  [['crew', 'mule', 'speed'], 1e308, /mule.speed: expected at most 10\./],
  [['crew', 'mule', 'name'], 'M'.repeat(41), /expected at most 40 characters/],
  [['crew', 'mule', 'name'], 'Two\nlines', /one line/],
  [['crew', 'mule', 'wheels'], 4, /it has no field "wheels"/],
  [['crew', 'driver'], { role: 'builder' }, /stays a driver/],
  [
    ['crew'],
    Object.fromEntries(Array.from({ length: 90 }, (_, n) => [`m${n}`, MULE])),
    /at most 100 entries/,
  ],
  [
    ['blueprints'],
    { hut: { pieces: [{ kind: 'object', object: 'bunk', at: [9000, 0], z: 0 }] } },
    /within 256 m/,
  ],
  [['blueprints'], { hut: { pieces: [{ kind: 'moat' }] } }, /kind: expected one of floor, wall/],
  [['geology'], { strata: { thickness: 1e-9 } }, /thickness: expected at least 0.5/],
  [['rules'], { bodies: { t1: { tier: 0 } } }, /1 or more for any other body/],
  [['rules'], { standardCrew: Array(300_000).fill(0) }, /over the limit of 250 kB/],
  [['rules'], JSON.parse(`${'['.repeat(20)}${']'.repeat(20)}`), /nested too deeply/],
])('a level that carries a wrong %j is refused with the cause', async (path, value, message) => {
  const level = { format: 'switchback-level', version: 4, terrain: { box: [0, 0, 1, 1], heights: ['0'] } };
  const content = { crew: { mule: { ...MULE } } };
  setAt(content, path, value);
  const game = await play(EMPTY, { 'bad.json': JSON.stringify({ ...level, content }) });
  await game.refuses('import bad.json', 'bad_level', message);
});
