import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BLUEPRINT_VERSION } from '../../src/core/features/camp/blueprint-text.ts';
import { newGame } from '../../src/core/index.ts';
import { SHIPPED_CONTENT } from '../../src/core/state/content.ts';
import { brokenRules } from '../support/deck-oracle.ts';
import { EMPTY, play, rulesFor } from '../support/play.ts';

const SHED = `${EMPTY}\nroom rect:0,0;6,4\nplace corner-counter at:0,0 rot:90\nstairs at:2,0 to:2.5\nlift at:6,0 to:2.5\nlock id:1`;
/** By version: what its fixture was copied from. */
const COPIED = [
  SHED,
  `${EMPTY} mining:full\nplace screen at:0,0\nadjust rich id:1\nplace bin at:16,3 rot:90\nbelt path:4.5,1;17.5,2.5\nchute path:8,6,3;8.25,7,0`,
];
const shapesOf = ({ world }, id) =>
  world.pieces.filter(({ building }) => !id || building === id).map(({ building, of, ...shape }) => shape);

test.each(Object.keys(SHIPPED_CONTENT.blueprints))(
  'the %s keeps the rules, and all of its floor can be walked to',
  async (kind) => {
    const game = await play(`${EMPTY}${rulesFor(kind)}\nplace ${kind} at:0.5,0 rot:90`);
    const { graph, moves, regions } = game.mine.nav.network('walker');
    expect(brokenRules(game.world.pieces)).toEqual([]);
    const nodes = Array.from({ length: graph.nodeCount }, (_, node) => node).filter((node) =>
      moves.canStand(node),
    );
    expect(
      nodes.filter((node) => regions.regionOf(node) !== regions.main).map((node) => `${graph.pointOf(node)}`),
    ).toEqual([]);
  },
);

test('a selection is copied, shared as text, and placed the same in another game', async () => {
  const first = await play(SHED);
  const { text } = await first.must('copy "My <b>shed" rect:0,0;8,4\nshare "my <b>SHED"');
  const second = await play(`${EMPTY}\npaste ${text}\nsave a\nload a\nplace "My <b>shed" at:0,0`);
  expect(shapesOf(second)).toEqual(shapesOf(first));
  await second.must('place "My <b>shed" at:10,0 rot:270');
  expect(brokenRules(second.world.pieces)).toEqual([]);
});

test('no blueprint is written over, and forgetting one can be undone', async () => {
  const game = await play(`${SHED}\ncopy shed id:1`);
  expect((await game.must('copy shed id:1')).name).toBe('shed');
  expect((await game.must('copy SHED id:2')).name).toBe('SHED 2');
  expect((await game.must('copy table id:2')).name).toBe('table 2');
  expect((await game.must('forget shed\nshare')).names).toEqual(['SHED 2', 'table 2']);
  expect((await game.must('undo\nshare')).names).toEqual(['shed', 'SHED 2', 'table 2']);
  const long = 'copy "Workers canteen north"';
  expect((await game.must(`${long} id:1\n${long} id:2`)).name).toBe('Workers canteen north 2');
});

test.each(Array.from({ length: BLUEPRINT_VERSION }, (_, n) => n + 1))(
  'the version %i blueprint opens whole, however it was pasted',
  async (version) => {
    const text = readFileSync(`test/fixtures/blueprint-v${version}.txt`, 'utf8').trim();
    const variants = [
      text,
      `\ufeff${text}\r\n`,
      `Try this: ${text} (mine)`,
      text.replace(/.{30}/g, '$&\r\n  '),
      text.toUpperCase(),
      text.replaceAll(',', '; '),
    ];
    const built = shapesOf(await play(COPIED[version - 1]));
    for (const pasted of variants) {
      const game = newGame({ site: 'flat', size: 64, crew: 'none', build: 'instant', mining: 'full' });
      expect(game.run('paste', { text: pasted })).toMatchObject({ ok: true, pieces: built.length });
      expect(game.run('place', { kind: 'shed', at: [0, 0] }).ok).toBe(true);
      expect(shapesOf({ world: JSON.parse(game.save()) })).toEqual(built);
    }
  },
);

test('a damaged or outsized blueprint is refused with the cause', async () => {
  const game = await play(EMPTY);
  await game.refuses('paste hello', 'bad_blueprint', /begins with SB1/);
  await game.refuses('paste SB3/a/end', 'blueprint_too_new');
  await game.refuses('paste SB1/a/floor,0,0,2,2,0,planks', 'bad_blueprint', /cut short/);
  await game.refuses('paste SB1/a/floor,0,0,2,2,0,gold/end', 'bad_blueprint', /Piece 1.*finish/);
  await game.refuses('paste SB1/a/wall,0,0,2,2,0,2/end', 'bad_blueprint', /straight/);
  await game.refuses('paste SB1/a/object,0,0,6,4,0,crusher,0/end', 'bad_blueprint', /crusher/);
  await game.refuses('paste SB1/%zz/wall,0,0,2,0,0,2/end', 'bad_blueprint', /name/);
  await game.refuses(`paste SB1/a/${'wall,0,0,2,0,0,2/'.repeat(2001)}end`, 'too_large');
  await game.must(`paste SB1/a/${'floor,0,0,7,7,0,planks/'.repeat(2000)}end`);
  await game.refuses('place a at:0,0', 'overlap', /its own floor/);
});
