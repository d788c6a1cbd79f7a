import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { test } from './game.ts';

const hide = (page) =>
  page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  });

test('two tabs are told when they save under one name, and both games survive', async ({ page, game }) => {
  await game.open();
  await game.run('new flat size:16 cash:111');
  await game.run('save pit');
  await hide(page);
  await expect.poll(() => game.stored('Autosave')).toContain('"cash": 111');

  const other = await page.context().newPage();
  await other.setViewportSize({ width: 320, height: 240 });
  await other.goto(page.url());
  const runThere = (line) => other.evaluate((text) => window.switchback.run(text), line);
  await runThere('new flat size:16 cash:222');
  await runThere('save pit');
  await expect(other.getByRole('alert')).toContainText('The earlier game is kept as "pit (other tab)"');
  await expect(page.getByRole('alert')).toContainText(`This tab's game is kept as "pit (other tab)"`);
  await game.shot('two-tabs');
  expect(await game.stored('pit')).toContain('"cash": 222');
  expect(await game.stored('pit (other tab)')).toContain('"cash": 111');

  // Leaving is all that saves this one.
  await runThere('tick 2');
  await other.goto('about:blank');
  await other.goto(page.url());
  expect(await runThere('status')).toMatchObject({ tick: 2 });
  await expect(page.getByRole('alert')).toContainText('"Autosave (other tab)"');
  expect(await game.stored('Autosave (other tab)')).toContain('"cash": 111');
});

test('one tab saves over its own slots, also after a reload', async ({ page, game }) => {
  await game.open();
  await game.run('new flat size:16');
  await game.run('save pit');
  const { hash } = await game.run('tick 2');
  await game.open();
  expect((await game.run('status')).hash).toBe(hash);
  await game.run('save pit');
  expect(await game.stored('pit (other tab)')).toBe('');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('the picture comes back after a lost WebGL context', async ({ page, game }) => {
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
  await expect.poll(() => game.stored('Autosave')).toContain('"hut"');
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
