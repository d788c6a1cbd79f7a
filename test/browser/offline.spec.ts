import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { SLOW, test } from './game.ts';
import { dropFile, hostGame } from './host.ts';

const built = (name) => readFileSync(`dist/web/${name}`);

test('the first load is under 1 MB gzip, and has no sound and no worker in it', async ({ page, game }) => {
  const bodies = new Map();
  page.on(
    'response',
    (response) => response.url().startsWith('http') && bodies.set(response.url(), response.body()),
  );
  await game.visit();
  await expect.poll(() => [...bodies.keys()].join(), { message: "the title's mine" }).toMatch(/mine\.save/);
  await page.waitForLoadState('networkidle');
  const sizes = (await Promise.all(bodies.values())).map((body) => gzipSync(body).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_000_000);
  expect([...bodies.keys()].join()).not.toMatch(/\.(wav|mp3|ogg|webm|m4a)\b|\/worker-/);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  /** Opens the game and waits until its worker holds all of it. */
  async function install(page, game, path) {
    const host = await hostGame(path);
    await page.goto(host.url);
    await game.run('new flat size:16');
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    return host;
  }

  test('after one visit it can be installed, and plays with its host gone', { tag: '@long' }, async ({
    page,
    game,
  }) => {
    const host = await install(page, game);
    const cdp = await page.context().newCDPSession(page);
    const { installabilityErrors } = await cdp.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    const { icons } = JSON.parse(built('manifest.webmanifest'));
    expect(icons.map(({ purpose }) => purpose)).toContain('maskable');

    const { hash } = await game.run('tick 3');
    host.close();
    await cdp.send('Network.clearBrowserCache');
    await page.goto(`${host.url}?from=a-friend`);
    expect((await game.run('load Autosave')).hash).toBe(hash);
    await dropFile(page, 'hill.csv', '1,2,3\n2,3,4\n3,4,5\n');
    await expect(page.getByText('Imported hill.csv')).toBeVisible();
    // Its answer comes from the worker for long jobs, and a banner would say if that were missing.
    expect(await game.run('check')).toMatchObject({ ok: true });
    await expect(page.getByText('the game may stutter')).toBeHidden();
    expect(page.workers()).toHaveLength(1);
    const assets = readdirSync('dist/web/assets').filter((name) => !name.endsWith('.woff'));
    const names = [...icons.map(({ src }) => src), ...assets.map((name) => `assets/${name}`)];
    const sizes = await page.evaluate(
      (all) => Promise.all(all.map(async (name) => (await (await fetch(name)).blob()).size)),
      names,
    );
    expect(sizes).toEqual(names.map((name) => built(name).length));
  });

  test('an update is offered, and reloads only once the game is saved', { tag: '@long' }, async ({
    page,
    game,
  }) => {
    const host = await install(page, game);
    // The first press fetches the sounds, and the first long job its worker. Either would keep the old service worker busy.
    await page.keyboard.press('u');
    await game.run('check');
    await page.waitForFunction(
      () => performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.wav')).length >= 2,
    );
    const { hash } = await game.run('tick 3');
    host.changed.set('index.html', String(built('index.html')).replace('<html', '<html data-version="2"'));
    host.changed.set('sw.js', String(built('sw.js')).replace(/(index\.html",revision:")\w+/, '$1second'));
    await page.evaluate(() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await game.button('Save and update').click();
    await expect(page.getByText('so it was not reloaded')).toBeVisible();

    await page.evaluate(() => Object.assign(IDBObjectStore.prototype, { put: window.put }) && undefined);
    await game.button('Save and update').click();
    // A new service worker may wait until the old one is stopped for being idle, which one under a debugger never is.
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('ServiceWorker.enable');
    const isUpdated = (timeout) =>
      expect(page.locator('html')).toHaveAttribute('data-version', '2', { timeout });
    await isUpdated(20_000).catch(() => cdp.send('ServiceWorker.stopAllWorkers'));
    await isUpdated(40_000);
    await page.waitForLoadState();
    expect((await game.run('status')).hash).toBe(hash);
    host.close();
  });

  test(
    "a designer's folder gets past the worker of an earlier visit",
    { tag: '@long' },
    async ({ page, game }, info) => {
      const host = await install(page, game, '/');
      host.close();
      const folder = info.outputPath('own');
      mkdirSync(folder, { recursive: true });
      writeFileSync(`${folder}/crew.json`, '{"builder": {"price": 7}}');
      const server = spawn('node', ['dist/node/cli.js', '--port', host.port, '--content', folder]);
      try {
        await once(server.stdout, 'data');
        await page.reload();
        await expect(page.locator('meta[name="switchback-folder"]')).toBeAttached(SLOW);
        await page.waitForLoadState();
        await game.run('new flat size:16');
        expect((await game.run('hire builder')).cost).toBe(7);
        expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
      } finally {
        server.kill();
      }
    },
  );
});
