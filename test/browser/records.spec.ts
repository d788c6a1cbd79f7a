import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { byMouseAndTouch, test } from './game.ts';

byMouseAndTouch((press) => {
  test('news on the title covers no button, and a failed restore is told once', { tag: '@long' }, async ({
    page,
    game,
  }) => {
    const pick = async (button) => {
      const chooser = page.waitForEvent('filechooser');
      await game.button(button)[press]();
      await (await chooser).setFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from('{') });
    };
    await game.visit();
    await pick('Import a file');
    const toast = await page.locator('.toasts p').boundingBox();
    await game.shot('toast');
    for (const button of await page.getByRole('main').getByRole('button').all()) {
      const { x, y, width } = await button.boundingBox();
      expect(y >= toast.y + toast.height || x + width <= toast.x || x >= toast.x + toast.width).toBe(true);
    }
    await game.button('Load')[press]();
    await pick('Restore a backup');
    await expect(page.getByText('This is not a Switchback backup')).toHaveCount(1);
    await game.shot('restore');
  });

  test('a career is saved twice, edited, gone back to, renamed, exported and deleted', {
    tag: '@long',
  }, async ({ page, game }) => {
    const push = async (...names) => {
      for (const name of names) await game.button(name)[press]();
    };
    await game.open();
    for (const line of ['new flat size:32 career:on', 'hire builder']) await game.run(line);
    const { hash } = await game.run('tick 3');
    await push('Menu');
    await page.getByLabel('Save name').fill('pit');
    await push('Save');
    await expect(game.button('Load pit')).toBeVisible();
    await push('Save');
    await expect(page.getByRole('alert')).toContainText('already a save named "pit"');
    await push('Keep both');
    await expect(game.button('Load pit 2')).toBeVisible();

    await push('Edit this one', 'Back to the game');
    await expect.poll(async () => (await game.run('status')).hash).toBe(hash);
    await push('Menu', 'Title screen', 'Options for Career', 'Rename');
    await page.getByLabel('New name').fill('<b>North/pit');
    await push('Rename');
    const row = game.button('Load <b>North/pit');
    await expect(row).toContainText(/\$[\d,]+ · Career.*Today/);
    await expect(row.locator('img')).toBeVisible();
    await game.shot('title');
    for (const button of await page.getByRole('main').getByRole('button').all()) {
      const { width, height } = await button.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }

    const download = page.waitForEvent('download');
    await push('Options for <b>North/pit', 'Export');
    expect((await download).suggestedFilename()).toBe('b North pit.save.json');
    await push('Options for <b>North/pit', 'Delete', 'Delete for good');
    await expect(row).toBeHidden();
    await expect(game.button('Continue')).toBeHidden();
    await push('Load', 'Load pit');
    await expect.poll(async () => (await game.run('status')).hash).toBe(hash);
  });
});

test('what release 0.1 stored carries over, and a backup brings it all to an empty browser', {
  tag: '@long',
}, async ({ page, game, server }) => {
  const released = JSON.parse(readFileSync('test/fixtures/browser-storage-0.1.json', 'utf8'));
  server.changed.set('blank.html', '<link rel="icon" href="data:,">');
  /** Leaves the game for another page of its origin, and puts these values in place of all that is stored. */
  const replaceStorage = async (stored) => {
    await page.goto(`${server.url}blank.html`);
    await page.evaluate(async ({ saves = {}, blueprints = {}, localStorage: local = {} }) => {
      localStorage.clear();
      Object.assign(localStorage, local);
      for (const [database, name, values] of [
        ['switchback', 'saves', saves],
        ['switchback-blueprints', 'texts', blueprints],
      ]) {
        const request = indexedDB.open(database);
        request.onupgradeneeded = () => request.result.createObjectStore(name);
        await new Promise((resolve) => request.addEventListener('success', resolve));
        const store = request.result.transaction(name, 'readwrite').objectStore(name);
        store.clear();
        for (const [key, value] of Object.entries(values)) store.put(value, key);
        await new Promise((resolve) => store.transaction.addEventListener('complete', resolve));
      }
    }, stored);
    await game.visit();
  };
  await replaceStorage(released);
  expect(await game.run('status')).toMatchObject(released.statuses.Autosave);
  await game.button('Load').click();
  const download = page.waitForEvent('download');
  await game.button('Download a backup').click();
  const backup = await (await download).path();

  await replaceStorage({});
  // Chromium may have granted it already, to a site that earlier tests have used.
  await page.evaluate(() => {
    Object.assign(navigator.storage, { persisted: async () => false, persist: async () => true });
  });
  await game.button('Load').click();
  await game.button('Ask it not to').click();
  await expect(page.getByText('The browser has agreed to keep')).toBeVisible();
  const chooser = page.waitForEvent('filechooser');
  await game.button('Restore a backup').click();
  await (await chooser).setFiles(backup);
  await expect(page.getByRole('main')).toContainText('Restored 4 games, 1 blueprint and 3 stars.');
  await game.button('Back').click();
  await expect(game.button('Continue')).toBeVisible();
  await game.button('Settings').click();
  await expect(page.getByLabel('Mute')).toBeChecked();
  for (const [name, status] of Object.entries(released.statuses))
    expect(await game.run(`load "${name}"`), name).toMatchObject(status);
});
