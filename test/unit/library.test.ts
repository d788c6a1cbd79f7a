import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/console/commands.ts';
import { loadGame, newGame, openLevel, Refusal } from '../../src/core/index.ts';
import { OWN } from '../support/own-content.ts';
import { BUSY_MINE, play } from '../support/play.ts';

function after(script, game = newGame({ site: 'flat', size: 16 })) {
  for (const line of script.split('\n')) expect(game.run(line), line).toMatchObject({ ok: true });
  return game;
}

const PIT = 'new flat size:48 build:instant cash:99000\nterrain rect:-8,8;8,20 height:-5';

test('the library answers lines as the console does', async () => {
  const [game, console] = [newGame({ site: 'flat', size: 16 }), await play()];
  const lines = `${BUSY_MINE}\n# a comment\ntick 3\nexpect tick == 3\nexpect cash < 0\nstep\nSTATUS\nlink\nundo\ndril\nhelp tick`;
  for (const line of lines.split('\n')) expect(game.run(line), line).toEqual(await console.run(line));
});

test('it has every command of the console, but says why it has none that needs a file', () => {
  const game = newGame({ site: 'flat', size: 16 });
  const missing = COMMANDS.filter(({ name }) => !game.run(`help ${name}`).ok).map(({ name }) => name);
  expect(missing).toEqual(['import', 'save', 'load', 'export']);
  for (const name of missing)
    expect(game.run(`${name} a.json`)).toMatchObject({
      code: 'no_files',
      message: expect.stringMatching(/needs a file/),
    });
  for (const wrong of [[], [7], ['status', null], ['status', 'now']])
    expect(game.run(...wrong)).toMatchObject({ ok: false, code: 'bad_argument' });
});

test('the fixes of why can be priced and run as they are', () => {
  const game = after(PIT);
  const way = { from: [0, -10], to: [0, 14], as: 't1' };
  const { fixes, cost } = game.run('why', way);
  expect(game.preview(fixes[0])).toMatchObject({ ok: true, cost });
  expect(after(fixes.join('\n'), game).run('route', way).found).toBe(true);
});

test.each([
  [
    'status',
    `new flat size:96 cash:500000 build:instant progression:on foreman:off
    place crusher at:-20,-20\nplace dump at:12,-20\ndrill rect:-8,14;8,30\nblast
    build_ramp start:0,-2 end:0,14 width:5\nregrade_ramp id:10 grade:27
    hire digger-t3\nassign id:3 digger:11\nassign id:4 digger:11\ntick 300`,
    (reply) => reply.alerts.flatMap(({ offers }) => offers),
  ],
  ['flow', 'drill rect:4,4;10,10\ntick 100', (reply) => reply.offers],
  ['check cell:0.5', 'room rect:10,-20;16,-14', (reply) => reply.findings],
])('so can those of %s', { tags: 'long' }, (name, script, offersIn) => {
  const game = after(`new flat size:48 cash:99000 build:instant\n${script}`);
  const offers = offersIn(game.run(name)).filter(({ fixes }) => fixes.length > 0);
  expect(offers).not.toEqual([]);
  for (const { fixes } of offers) after(fixes.join('\n'), loadGame(game.save()));
});

test('the examples in the manual come out true', { tags: 'long' }, () => {
  const examples = [...readFileSync('docs/library.md', 'utf8').matchAll(/```js\n.*\n([^`]*)```/g)];
  expect(examples).toHaveLength(4);
  for (const [, code] of examples) {
    const claims = [];
    const checked = code.replace(/^(.*); \/\/ true$/gm, 'claims.push($1);');
    new Function('newGame', 'loadGame', 'openLevel', 'claims', checked)(newGame, loadGame, openLevel, claims);
    expect(claims, code).toEqual([true]);
  }
});

test('a level opens from its text and from its link, and gives its text back', async () => {
  const text = readFileSync('test/fixtures/level-v3.json', 'utf8');
  const { hash } = await (await play('import a.json', { 'a.json': text })).must('tick 2');
  const game = openLevel(`\uFEFF${text}`);
  expect(game.tick(2).hash).toBe(hash);
  for (const again of [game.level(), `https://example.com/game/${game.run('link').fragment}\n`])
    expect(openLevel(again).tick(2).hash).toBe(hash);
  for (const wrong of ['', 'not a level!', game.save(), Buffer.from(text)])
    expect(() => openLevel(wrong)).toThrow(Refusal);
});

test('content is given as data, and stays with its own game', () => {
  const plain = newGame({ site: 'flat', size: 32 });
  const content = structuredClone(OWN);
  const games = [
    newGame({ site: 'flat', size: 32, content }),
    openLevel(plain.level(), { content }),
    loadGame(plain.save(), { content }),
  ];
  content.crew.mule.price = 1;
  for (const game of games) expect(loadGame(game.save()).run('hire mule').cost).toBe(900);
  expect(plain.run('hire mule').ok).toBe(false);
  expect(() => newGame({ site: 'flat', content: { crew: { mule: { name: 'Mule' } } } })).toThrow(
    'The content is wrong at crew.mule.role: it is missing; expected text.',
  );
});

test('listeners hear what happened and when, can stop, and cannot harm the game', () => {
  const script = 'new flat size:32\ndrill rect:4,4;10,10\nblast';
  const [game, quiet] = [after(script), after(script)];
  const [all, first, fault] = [[], [], new Error('mine')];
  game.on('drilled', (event) => {
    all.push(event.tick);
    event.at[0] = 999;
    throw fault;
  });
  const stop = game.on('*', ({ kind }) => {
    if (kind !== 'drilled') return;
    first.push(game.run('status').tick);
    stop();
  });
  const reply = game.tick(40);
  expect(reply).toEqual({ ...quiet.tick(40), listenerErrors: Array(4).fill(fault) });
  expect(game.run('status').hash).toBe(reply.hash);
  expect(all).toEqual(all.toSorted((a, b) => a - b));
  expect(all.at(-1)).toBeLessThan(40);
  expect(first).toEqual([40]);
});

test('listening for a misspelt kind of event, or with no listener, is refused at once', () => {
  const game = after('new flat size:16 crew:none');
  expect(() => game.on('driled', () => {})).toThrow(
    'There is no kind of event "driled". Did you mean drilled?',
  );
  expect(() => game.on(undefined, () => {})).toThrow('There is no kind of event "undefined".');
  expect(() => game.on('drilled')).toThrow('A listener must be a function.');
});

test('the heights are those of each cell, and a copy', () => {
  const game = after('new generated size:20\nterrain rect:2,3;4,4 void');
  const { west, north, width, height, heights } = game.heights();
  expect([west, north, width, height]).toEqual([-10, -10, 20, 20]);
  for (const [n, metres] of heights.entries()) {
    const at = [west + (n % width), north + Math.floor(n / width)];
    const isVoid = at[1] === 3 && (at[0] === 2 || at[0] === 3);
    expect(metres).toBe(isVoid ? Number.NaN : game.run('cell', { at }).height);
  }
  heights.fill(99);
  expect(game.heights().heights).not.toContain(99);
});
