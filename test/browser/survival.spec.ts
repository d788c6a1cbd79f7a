import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { test } from './game.ts';

test('two tabs that play one game are told, and both games survive', { tag: '@long' }, async ({
  page,
  game,
}) => {
  await game.open();
  for (const line of ['new flat size:16', 'hire builder', 'save pit']) await game.run(line);
  await expect.poll(() => game.stored('Sandbox')).toContain('"step": 0');

  const other = await page.context().newPage();
  await other.setViewportSize({ width: 320, height: 240 });
  await other.goto(page.url());
  const runThere = (line) => other.evaluate((text) => window.switchback.run(text), line);
  await runThere('tick 2');
  expect((await runThere('save pit')).message).toContain('"pit (other tab)"');
  await expect.poll(() => game.stored('Sandbox')).toContain('"step": 20');
  await game.run('tick 1');
  await expect(page.getByRole('alert')).toContainText('"Sandbox (other tab)"');
  await game.shot('two-tabs');

  await runThere('tick 2');
  await other.close();
  expect(await game.run('load Sandbox')).toMatchObject({ tick: 4 });
  expect(await game.run('load "Sandbox (other tab)"')).toMatchObject({ tick: 1 });
});

test('the picture comes back after a lost WebGL context', { tag: '@long' }, async ({ page, game }) => {
  const pixels = async () => decode(await page.screenshot({ style: '#hud { visibility: hidden }' })).data;
  await game.open();
  for (const line of ['new generated seed:1 size:64', 'place hut at:6,6', 'drill rect:-6,8;0,14'])
    await game.run(line);
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  const before = await pixels();
  const changedShare = async () =>
    (await pixels()).filter((value, n) => Math.abs(value - before[n]) > 24).length / before.length;
  const context = await page.evaluateHandle(() =>
    document.querySelector('#game canvas').getContext('webgl').getExtension('WEBGL_lose_context'),
  );

  await context.evaluate((it) => it.loseContext());
  await expect(page.getByRole('alert')).toContainText('taken the picture away');
  await expect.poll(() => game.stored('Sandbox')).toContain('"hut"');
  expect(await changedShare()).toBeGreaterThan(0.3);
  await context.evaluate((it) => it.restoreContext());
  await expect(page.getByRole('alert')).toBeHidden();
  await expect.poll(changedShare).toBeLessThan(0.01);
  await game.shot('restored');
  await page.keyboard.press('4');
  await expect.poll(async () => (await game.run('status')).tick).toBeGreaterThan(0);
});

test('without WebGL it says so', async ({ page, game }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, options);
    };
  });
  await expect(game.open()).rejects.toThrow('WebGL');
  await expect(page.getByText('Switchback needs WebGL')).toBeVisible();
});
