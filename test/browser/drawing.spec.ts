import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium, expect } from '@playwright/test';
import { decode, encode } from 'fast-png';
import { drawn, test } from './game.ts';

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

test('a shader that fails when it is first needed is told of', { tag: '@long' }, async ({ page, server }) => {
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
  // Advice comes from the worker in its own time, and would push the minimap along.
  const style = `.panel:not(.minimap) { visibility: hidden }
    .minimap { position: fixed !important; inset: 0 auto auto 0 !important }`;
  const pixels = async () => decode(await page.screenshot({ style })).data;
  await expect(page.locator('.minimap canvas')).toHaveAttribute('aria-busy');
  await drawn(page);
  const before = await pixels();

  await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await page.evaluate(() => window.restored);
  await expect
    .poll(async () => (await pixels()).filter((value, n) => Math.abs(value - before[n]) > 24).length)
    .toBeLessThan(before.length / 1000);
  await browser.close();
});

async function colourAt(page, game, x, y) {
  await drawn(page);
  const { data, width, channels } = decode(await page.screenshot({ style: '#hud { visibility: hidden }' }));
  const [column, row] = (await game.locate(x, y)).map(Math.round);
  return [...data.subarray(channels * (row * width + column)).subarray(0, 3)];
}

test('a pit and a floor appear where they are made, and go when undone', { tag: '@long' }, async ({
  page,
  game,
}) => {
  await game.open();
  for (const line of ['new flat size:64 crew:none', 'edit', 'level ore:painted']) await game.run(line);
  const brightness = async (x, y) => (await colourAt(page, game, x, y)).reduce((a, b) => a + b);
  const blueness = async (x, y) => colourAt(page, game, x, y).then(([red, , blue]) => blue - red);
  await expect.poll(() => brightness(-6, 12)).toBeGreaterThan(300);
  const plain = await brightness(-6, 12);

  await game.run('terrain rect:-10,8;6,24 height:-15');
  await expect.poll(() => brightness(-6, 12)).toBeLessThan(0.8 * plain);
  await game.run('floor rect:8,0;14,5 finish:carpet');
  await expect.poll(() => blueness(11, 2)).toBeGreaterThan(15);
  await game.run('undo');
  await expect.poll(() => blueness(11, 2)).toBeLessThan(-15);
  await game.run('undo');
  await expect.poll(() => brightness(-6, 12)).toBeGreaterThan(0.95 * plain);
});

test('what the crew finishes shows, and so does an order given while the game runs', {
  tag: '@long',
}, async ({ page, game }) => {
  await game.open();
  for (const line of [
    'new flat size:32 cash:900000',
    'floor rect:-9,-7;-4,-2',
    'tick 60',
    'place table at:-7,-5',
    'drill rect:4,4;7,7',
    'rally at:-10,8',
  ])
    expect(await game.run(line)).toMatchObject({ ok: true });
  const picture = async (x, y) => {
    await drawn(page);
    const [left, top] = await game.locate(x - 0.5, y - 0.5);
    const side = await game.pixelsPerMetre();
    const clip = { x: left, y: top, width: side, height: side };
    return decode(await page.screenshot({ clip, style: '#hud { visibility: hidden }' })).data;
  };
  const change = async (before, x, y) =>
    (await picture(x, y)).reduce((sum, value, n) => sum + Math.abs(value - before[n]), 0) / before.length;
  const places = [
    [-6.5, -4.5],
    [5.5, 5.5],
  ];
  const before = [await picture(...places[0]), await picture(...places[1]), await picture(10, -8)];
  // By then the crew has gone back to the flag.
  await game.run('tick 50');
  for (const [n, place] of places.entries())
    await expect.poll(() => change(before[n], ...place)).toBeGreaterThan(10);
  await page.keyboard.press('1');
  expect(await change(before[2], 10, -8)).toBeLessThan(2);
  await game.run('zone keep_out rect:8,-10;12,-6');
  await expect.poll(() => change(before[2], 10, -8)).toBeGreaterThan(3);
});

test(
  "a folder's own tiles reach the running game, and a wrong sheet is told of",
  { tag: '@long' },
  async ({ page, game }, info) => {
    const folder = info.outputPath('own');
    mkdirSync(folder, { recursive: true });
    const server = spawn('node', ['dist/node/cli.js', '--port', '0', '--content', folder]);
    try {
      const [said] = await once(server.stdout, 'data');
      await page.goto(String(said).match(/http\S+/)[0]);
      for (const line of ['step 0', 'new flat size:32 crew:none']) await game.run(line);
      const data = new Uint8Array(256 * 400 * 4).map((_, n) => [0, 0, 250, 255][n % 4]);
      writeFileSync(`${folder}/ground.png`, encode({ width: 256, height: 400, data }));
      await expect.poll(async () => (await colourAt(page, game, 5, 3))[2]).toBeGreaterThan(200);
      writeFileSync(`${folder}/ground.png`, encode({ width: 400, height: 256, data }));
      await expect(page.getByRole('alert')).toContainText('ground.png is wrong: it is 400 by 256 pixels');
      expect((await colourAt(page, game, 5, 3))[2]).toBeGreaterThan(200);
    } finally {
      server.kill();
    }
  },
);
