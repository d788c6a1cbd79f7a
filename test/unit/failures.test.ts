import { expect, test } from 'vitest';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { writeSave } from '../../src/core/saves/save.ts';
import { Mine } from '../../src/core/sim/mine.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { BODY_IDS } from '../support/bodies.ts';
import { BUSY_MINE, play } from '../support/play.ts';
import { graphDifference } from '../support/same-graph.ts';

/** Makes the game fail at the next event of a kind, in the middle of whatever raises it. */
function failAt(mine, wanted) {
  const listener = ({ kind }) => {
    if (kind !== wanted) return;
    mine.listeners.delete(listener);
    throw new RangeError('planted');
  };
  mine.listeners.add(listener);
}

test('a route goes round a building that has been moved a short way', async () => {
  const game = await play('new flat size:48\nplace dump at:0,-14\nmove id:7 at:0,-22');
  expect((await game.must('route from:-20,-19 to:20,-19 as:t1')).cost).toBeCloseTo(42.49, 2);
});

test.each([-58, -54, -50, -46, -42, 20])(
  'a building at y %i, while the graph is half built, is in the graph',
  async (y) => {
    const game = await play(`new flat size:128\nstep 1\nplace crusher at:20,${y}\ntick 1`);
    const rebuilt = new Mine(game.world, SHIPPED_PACK);
    for (const body of BODY_IDS) expect(graphDifference(game.mine, rebuilt, body)).toBeUndefined();
  },
);

test('an order that fails leaves the game, and its script, as they were', async () => {
  const script = `${BUSY_MINE}\ntick 130\nzone high rect:0,0;5,5\nundo\nhire builder\ntick 3`;
  const [game, unharmed] = [await play(script), await play(script)];
  failAt(game.mine, 'changed');
  await expect(game.run('move id:8 at:-20,-8')).rejects.toThrow('planted');
  expect(writeSave(game.world)).toBe(writeSave(unharmed.world));
  expect(game.mine.journal.all).toEqual(unharmed.mine.journal.all);
  const [ours, theirs] = [
    await game.must('move id:8 at:-20,-8\ntick 30'),
    await unharmed.must('move id:8 at:-20,-8\ntick 30'),
  ];
  expect(ours.hash).toBe(theirs.hash);
});

test('a step that fails leaves the game at the end of the step before', { tags: 'long' }, async () => {
  const [game, unharmed] = [await play(BUSY_MINE), await play(BUSY_MINE)];
  failAt(game.mine, 'blast');
  await expect(game.run('tick 600')).rejects.toThrow('planted');
  expect(game.world.step).toBeGreaterThan(100);
  expect(game.world.patterns).toHaveLength(1);
  advance(unharmed.mine, game.world.step);
  expect(await game.hash()).toBe(await unharmed.hash());
  expect((await game.must('tick 30')).hash).toBe((await unharmed.must('tick 30')).hash);
});

test('an edit that fails keeps the history of the level', async () => {
  const game = await play('new flat size:32\nedit');
  const blank = await game.hash();
  const sculpted = (await game.must('sculpt pit rect:4,4;12,12\nstatus')).hash;
  failAt(game.mine, 'changed');
  await expect(game.run('sculpt raise rect:-12,-12;-4,-4')).rejects.toThrow('planted');
  expect(await game.hash()).toBe(sculpted);
  expect((await game.must('undo\nstatus')).hash).toBe(blank);
});
