import { expect, test } from 'vitest';
import { adviceFor } from '../../src/hud/alerts/advice.ts';
import { offersCore } from '../../src/hud/features/prospecting/core-offer.ts';
import { DrillTool } from '../../src/tools/features/blasting/drill-tool.ts';
import { Play } from '../../src/tools/play/play.ts';
import { play } from '../support/play.ts';

const CAREER = 'new flat size:128 career:on cash:500000';

test('a career shows no coordinates, in news or on the ghost of a building', async () => {
  const ui = new Play((await play(CAREER)).mine);
  expect(ui.plain('140 jobs at -2,27 are out of reach.')).toBe('140 jobs here are out of reach.');
  expect(ui.plain('at 26.5, -17.5, slab at 0 m')).toBe('slab at 0 m');
});

test('an overtired crew with too few beds is told how many it has', async () => {
  const game = await play(
    `${CAREER} build:instant\nplace bunkhouse at:20,-20\nhire builder\nhire builder\nhire builder`,
  );
  game.world.agents.find(({ person }) => person).person.tired = 1e6;
  expect(adviceFor(game.mine, [], []).text).toContain('You have 8 beds for 9 people.');
});

test('a pattern that is all charged is not said to wait for its holes', async () => {
  const game = await play(`${CAREER}\ndrill rect:-4,12;4,20\nblast`);
  const advice = () => adviceFor(game.mine, [], []).text;
  expect(advice()).toMatch(/It fires when all are.$/);
  for (const hole of game.world.patterns[0].holes) hole.state = 'charged';
  expect(advice()).toMatch(/It fires once the zone is clear.$/);
});

test('the Drill tool leads to cores, until a pattern is put down', () => {
  expect([false, true].map((isStaged) => offersCore(new DrillTool(), isStaged))).toEqual([true, false]);
  expect(offersCore({ id: 'tip' }, false)).toBe(false);
});
