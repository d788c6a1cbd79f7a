import { expect, test } from 'vitest';
import { attempt } from '../../src/core/base/refusal.ts';
import { loadGame, newGame, openLevel, Refusal } from '../../src/core/index.ts';
import { figuresOf, folderOf, OWN, OWN_LEVEL, setAt, TRIAL_LINES } from '../support/own-content.ts';
import { play } from '../support/play.ts';
import { randomOf } from '../support/random.ts';

const MARKUP = '<script>"&\'</svg>';
const KEYS = ['__proto__', 'constructor', 'toString', 'prototype', '', 'A b', 'walker', 'driver'];
const WORDS = [
  ...KEYS,
  MARKUP,
  'x'.repeat(5000),
  'nowhere',
  't3',
  'huge',
  'builder',
  'digger',
  'tailings',
  'mule',
];
const JUNK = [null, true, [], {}, [[]], -1, 0, 0.3, 1e-300, 1e308, 2 ** 53, ...WORDS];
const CODE_WORDS = /Invalid|received|Too (small|big)|undefined|NaN|Infinity|\[object/;

function* pathsIn(value, path = []) {
  yield path;
  if (typeof value === 'object')
    for (const [key, each] of Object.entries(value)) yield* pathsIn(each, [...path, key]);
}

const valueAt = (tables, path) => path.reduce((inner, key) => inner?.[key], tables);

function levelWithOwn() {
  const game = newGame({ site: 'flat', content: OWN });
  for (const line of OWN_LEVEL.split('\n')) expect(game.run(line), line).toMatchObject({ ok: true });
  return JSON.parse(game.level());
}

/** Returns whether it opened. If it does, it plays, and its save opens as the same game. */
function opensOrIsRefused(level, content, lines, note) {
  const game = attempt(() => openLevel(JSON.stringify({ ...level, content })));
  if (game instanceof Refusal) {
    expect(game.message, note).toMatch(/^The level is wrong at line 1: .{5,420}\.$/s);
    expect(game.message, note).not.toMatch(CODE_WORDS);
    return false;
  }
  for (const line of lines) expect(game.run(line).message, `${note}: ${line}`).not.toMatch(CODE_WORDS);
  expect(loadGame(game.save()).tick(1).hash, note).toBe(game.tick(1).hash);
  return true;
}

test('carried content with junk in it is refused in plain words, or plays', {
  tags: 'long',
  timeout: 900_000,
}, () => {
  const level = levelWithOwn();
  const { blueprints: _, ...whole } = folderOf(OWN).content;
  const seen = { true: 0, false: 0 };
  for (let seed = 0; seed < 400; seed++) {
    const { pick } = randomOf(seed);
    const content = structuredClone({ ...level.content, ...(seed % 2 && whole) });
    const path = pick([...pathsIn(content)].slice(1));
    const old = valueAt(content, path);
    const [at, value] = pick([
      [path, pick(JUNK)],
      [path, typeof old === 'string' ? pick(WORDS) : undefined],
      [[...path.slice(0, -1), pick(KEYS)], old],
    ]);
    setAt(content, at, value);
    const note = `seed ${seed}: ${at.join('.')} = ${JSON.stringify(value)?.slice(0, 40)}`;
    seen[opensOrIsRefused(level, content, ['hire titan', 'place piano at:16,-20', 'tick 10'], note)]++;
  }
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(15);
  expect({}.name).toBeUndefined();
});

test('figures at the very limits of their ranges play', { tags: 'long', timeout: 900_000 }, () => {
  const level = levelWithOwn();
  const whole = folderOf(OWN).content;
  const figures = figuresOf(whole).filter(
    ({ path }) => !/^blueprints.*(pieces|seats)|ports|recipe/.test(`${path}`),
  );
  let opened = 0;
  for (let seed = 0; seed < 16; seed++) {
    const { pick } = randomOf(seed);
    const content = structuredClone(whole);
    for (let n = 0; n < 10; n++) {
      const { path, limits } = pick(figures);
      setAt(content, path, pick(limits));
    }
    opened += opensOrIsRefused(level, content, TRIAL_LINES, `seed ${seed}`);
  }
  expect(opened).toBeGreaterThan(6);
});

test('markup in a carried name stays text in a plan and in a Tiled map', { tags: 'long' }, async () => {
  const content = structuredClone(OWN);
  for (const path of pathsIn(OWN)) if (/^(name|about)$/.test(path.at(-1))) setAt(content, path, MARKUP);
  const game = await play(
    `${OWN_LEVEL}\ncheck\nexport a.svg\nexport a.tmx\nimport a.tmx`,
    {},
    folderOf(content),
  );
  for (const name of ['a.svg', 'a.tmx']) expect(game.stored[name]).not.toMatch(/<script/i);
  expect((await play('import a.tmx', game.stored)).mine.content.crew.mule.name).toBe(MARKUP);
});
