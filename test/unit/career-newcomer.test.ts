import { expect, test } from 'vitest';
import { Play } from '../../src/tools/play/play.ts';
import { play } from '../support/play.ts';

const CAREER = 'new flat size:128 career:on cash:500000';

test('a career shows no coordinates, in news or on the ghost of a building', async () => {
  const ui = new Play((await play(CAREER)).mine);
  expect(ui.plain('140 jobs at -2,27 are out of reach.')).toBe('140 jobs here are out of reach.');
  expect(ui.plain('at 26.5, -17.5, slab at 0 m')).toBe('slab at 0 m');
});
