import { expect } from '@playwright/test';
import { test } from './game.ts';
import { countGlObjects, heldAfter } from './memory.ts';

test('ten level changes leave nothing behind', { tag: '@long' }, async ({ page, game }) => {
  await page.addInitScript(countGlObjects);
  await game.open();
  const cdp = await page.context().newCDPSession(page);
  const level = ['new flat size:32', 'place hut at:6,6', 'tick 2'];
  const frame = () => page.evaluate(() => new Promise(requestAnimationFrame));
  await heldAfter(page, cdp, level);
  const before = await heldAfter(page, cdp, level);
  for (let change = 1; change < 10; change++) {
    for (const line of level) await game.run(line);
    await frame();
  }
  const after = await heldAfter(page, cdp, level);
  expect(after.glObjects).toBeLessThanOrEqual(before.glObjects);
  // A game that was kept would keep its terrain and its graph, which are buffers.
  expect(after.buffersMb - before.buffersMb).toBeLessThan(0.1);
  // The engine's compiled code grows for a while.
  expect(after.heapMb - before.heapMb).toBeLessThan(3);
});
