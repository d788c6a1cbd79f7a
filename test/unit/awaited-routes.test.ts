import { expect, test } from 'vitest';
import { EMPTY, play } from '../support/play.ts';

const WALL = 'terrain rect:-2,-12;2,12 height:3';

test.each([
  ['is kept through a change elsewhere that opens nothing', 'terrain rect:20,20;26,26 height:3', true],
  ['is dropped if its way is barred', 'terrain rect:-2,-20;2,20 height:3', false],
  ['is dropped if a shorter way opens', 'terrain rect:-2,-4;2,4 height:0', false],
])('a route that was found early %s', async (_, change, isKept) => {
  const game = await play(`${EMPTY}\n${WALL}`);
  const { searches } = game.mine.nav;
  const network = game.mine.nav.network('t1');
  const request = { network, start: network.graph.cellAt(-20, 0), goal: network.graph.cellAt(20, 0) };
  searches.advance([request], 1e6);
  await game.must(change);
  expect(searches.isReady(request)).toBe(isKept);
  const answer = searches.finish(request);
  searches.advance([], 0);
  expect(searches.finish(request)).toEqual(answer);
});
