import { chromium, expect } from '@playwright/test';
import { decode } from 'fast-png';
import { test } from './game.ts';

/** Spoils every shader that is compiled while `window.spoils` is set. */
function spoilShaders(fromTheStart) {
  window.spoils = fromTheStart;
  const { shaderSource } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.shaderSource = function (shader, source) {
    shaderSource.call(this, shader, window.spoils ? `${source} nonsense` : source);
  };
}

test('a shader that fails at the start is told of', async ({ page, server }) => {
  await page.addInitScript(spoilShaders, true);
  await page.goto(server.url);
  await expect(page.locator('#hud')).toContainText('refused one of its shaders');
});

test('a shader that fails when it is first needed is told of', async ({ page, server }) => {
  await page.addInitScript(spoilShaders, false);
  await page.goto(server.url);
  await page.evaluate(async () => {
    await window.switchback.run('new flat size:16');
    window.spoils = true;
  });
  await page.keyboard.press('z');
  await expect(page.getByRole('alert')).toContainText('refused one of its shaders');
});

test('a script that does not arrive is told of', async ({ page, server }) => {
  await page.route('**/phaser-*.js', (route) => route.abort());
  await page.goto(server.url);
  await expect(page.locator('#hud')).toContainText('could not be loaded');
});

test('sprites and the minimap come back after the GPU process dies', { tag: '@long' }, async ({
  server,
  launchOptions,
}) => {
  // A browser of its own, whose 2D canvases are on the GPU as they are for a player.
  const args = launchOptions.args.filter((flag) => !/gpu-compositing|2d-canvas/.test(flag));
  const browser = await chromium.launch({
    ...launchOptions,
    args: [...args, '--ignore-gpu-blocklist', '--disable-domain-blocking-for-3d-apis'],
  });
  const page = await browser.newPage({ viewport: { width: 480, height: 400 }, serviceWorkers: 'block' });
  await page.goto(server.url);
  await page.evaluate(async () => {
    for (const line of ['step 0', 'new flat size:32', 'place crusher at:4,4', 'floor rect:-9,4;-2,9'])
      await window.switchback.run(line);
    const canvas = document.querySelector('#game canvas');
    window.restored = new Promise((resolve) =>
      canvas.addEventListener('webglcontextrestored', () => resolve()),
    );
  });
  await page.keyboard.press('u');
  const style = '.panel:not(.minimap) { visibility: hidden }';
  const pixels = async () => decode(await page.screenshot({ style })).data;
  const before = await pixels();

  await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await page.evaluate(() => window.restored);
  await expect
    .poll(async () => (await pixels()).filter((value, n) => Math.abs(value - before[n]) > 24).length)
    .toBeLessThan(before.length / 1000);
  await browser.close();
});
