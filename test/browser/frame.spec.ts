import { expect, type Page } from '@playwright/test';
import { DESKTOP, drawn, SLOW, test } from './game.ts';

/** Runs in the page, and counts the draw calls of the last frame that had any. */
function countDraws(): void {
  const { prototype } = WebGLRenderingContext;
  let count = 0;
  for (const name of ['drawElements', 'drawArrays']) {
    const draw = prototype[name];
    prototype[name] = function (...args) {
      if (count++ === 0) queueMicrotask(() => ([window.draws, count] = [count, 0]));
      draw.apply(this, args);
    };
  }
}

/** Runs in the page. Its frames are a 60th of a second apart by its own clock, plus `window.gpuMs` for the pixels of a whole canvas. */
function pretendGpu(): void {
  const request = requestAnimationFrame.bind(window);
  let [clock, real] = [0, 0];
  window.devicePixelRatio = 1;
  window.gpuMs = 0;
  performance.now = () => clock;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const share = (document.querySelector('#game canvas')?.width ?? 0) / innerWidth;
      if (now !== real) clock += Math.max(1000 / 60, window.gpuMs * share ** 2);
      real = now;
      callback(clock);
    });
}

const frames = (page: Page, count: number): Promise<void> =>
  page.evaluate(async (all) => {
    for (let n = 0; n < all; n++) await new Promise(requestAnimationFrame);
  }, count);

test('a crowd at many heights takes no more draw calls than one person', { tag: '@long' }, async ({
  page,
  game,
}) => {
  const drawsAfter = async (lines: string[]): Promise<number> => {
    for (const line of lines) expect(await game.run(line)).toMatchObject({ ok: true });
    // A frame that is still baking the ground's light takes more.
    await frames(page, 3);
    await drawn(page);
    await frames(page, 3);
    return page.evaluate(() => window.draws);
  };
  await page.addInitScript(countDraws);
  await game.open();
  const few = await drawsAfter(['new generated seed:1 size:48 crew:none cash:900000', 'hire builder']);
  const kinds = ['builder', 'hauler-t1', 'digger-t1', 'rig-t1'];
  const many = await drawsAfter(Array.from({ length: 24 }, (_, n) => `hire ${kinds[n % 4]}`));
  expect(few).toBeGreaterThan(0);
  expect(many).toBeLessThanOrEqual(few);
});

test.describe(() => {
  test.use(DESKTOP);

  test('the panels of a running game are written to only where a value has changed', {
    tag: '@long',
  }, async ({ page, game }) => {
    await game.open();
    await game.run('new flat size:32');
    await page.keyboard.press('4');
    const { changes, idle } = await page.evaluate(async () => {
      const seen = { changes: 0, idle: [] };
      const options = {
        subtree: true,
        childList: true,
        attributeOldValue: true,
        characterDataOldValue: true,
      };
      const tickNow = async () => (await window.switchback.run('status')).tick;
      const runFor = async (ticks) => {
        const until = (await tickNow()) + ticks;
        while ((await tickNow()) < until) await new Promise(requestAnimationFrame);
      };
      await runFor(2);
      new MutationObserver((records) => {
        for (const { type, target, attributeName, oldValue, addedNodes, removedNodes } of records) {
          const textOf = (nodes) => [...nodes].map((node) => node.outerHTML ?? node.data).join();
          const [before, after] =
            type === 'childList'
              ? [textOf(removedNodes), textOf(addedNodes)]
              : [oldValue, attributeName ? target.getAttribute(attributeName) : target.data];
          seen.changes++;
          if (before === after) seen.idle.push(`${target.nodeName} ${attributeName} ${after}`);
        }
      }).observe(document.getElementById('hud'), options);
      await runFor(10);
      return seen;
    });
    expect(changes).toBeGreaterThan(0);
    expect(idle).toEqual([]);
  });
});

test.describe(() => {
  test.use({ viewport: { width: 320, height: 320 } });

  test('the resolution falls while frames are late, unless the game is still or the player forbids it', {
    tag: '@long',
  }, async ({ page, server }) => {
    const width = (): Promise<number> => page.evaluate(() => document.querySelector('#game canvas').width);
    const setGpu = (ms: number): Promise<unknown> =>
      page.evaluate((gpuMs) => void Object.assign(window, { gpuMs }), ms);
    await page.addInitScript(pretendGpu);
    await page.goto(server.url);
    await page.evaluate(() => window.switchback.run('new flat size:16 crew:none'));
    await page.keyboard.press('1');
    await setGpu(24);
    await expect.poll(width, SLOW).toBe(256);
    await page.keyboard.press('Space');
    await expect.poll(width, SLOW).toBe(320);
    await page.keyboard.press('Space');
    await expect.poll(width, SLOW).toBe(256);
    await setGpu(0);
    await expect.poll(width, SLOW).toBe(320);

    await setGpu(100);
    await expect.poll(width, SLOW).toBeLessThan(320);
    await page.getByRole('button', { name: 'Menu', exact: true }).click();
    await page.getByText('Settings', { exact: true }).click();
    await page.getByLabel('Always sharp').check();
    await page.keyboard.press('Escape');
    await page.keyboard.press('1');
    await frames(page, 40);
    expect(await width()).toBe(320);
  });
});
