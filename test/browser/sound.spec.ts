import { expect } from '@playwright/test';
import { test } from './game.ts';

test.use({ viewport: { width: 400, height: 400 }, hasTouch: true });

test('sound waits for a touch, stops while the tab is hidden, and comes back', async ({ page, game }) => {
  const fetched = [];
  page.on('request', (request) => request.url().endsWith('.wav') && fetched.push(request.url()));
  const heard = () =>
    page.evaluate(() => ({
      state: window.Howler.ctx?.state,
      isAudible: window.Howler.volume() > 0,
      playing: window.Howler._howls.some((howl) => howl.playing()),
    }));
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await game.open();
  await game.run('new flat size:32 crew:none');
  expect(fetched).toEqual([]);
  await page.touchscreen.tap(5, 200);
  await expect.poll(heard).toEqual({ state: 'running', isAudible: true, playing: true });
  expect(fetched).toHaveLength(2);
  await hide(true);
  await expect.poll(heard).toMatchObject({ state: 'suspended', isAudible: false });
  await hide(false);
  await expect.poll(heard).toEqual({ state: 'running', isAudible: true, playing: true });
});
