import { expect, test } from 'vitest';
import { playCareer } from '../support/careers.ts';

// `npm run bench -- career` plays two hours of twenty seeds. This is the first three quarters of one.
test('a competent bot is still going when idle and lazy play have ended', { tags: ['long'] }, () => {
  const [idle, lazy, deep] = ['idle', 'lazy', 'deep'].map((name) => playCareer(7, name, 2700));
  expect([idle.outcome, lazy.outcome, deep.outcome]).toEqual(['lost', 'lost', 'playing']);
  expect(2 * lazy.score).toBeLessThan(deep.score);
  for (const order of ['take_contract', 'take_gain', 'borrow', 'core', 'pushback'])
    expect(deep.given(order), order).toBeGreaterThan(0);
});
