import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test } from './game.ts';
import { dropFile } from './host.ts';

const GRID = 'ncols 3\r\nnrows 2\r\ncellsize 10\r\n1 2 3\r\n2 3 -9999\r\n';

test('Chromium reaches the same hash as Node, also across a save and load', { tag: '@long' }, async ({
  game,
}) => {
  const script = readFileSync('assets/scenarios/first-pit.sb', 'utf8');
  const output = execFileSync('node', ['dist/node/cli.js', 'run', '-', '--json'], {
    input: `${script}\ntick 150`,
  });
  await game.open();
  for (const line of [...script.split('\n'), 'save half', 'load half'])
    expect((await game.run(line)).ok, line).toBe(true);
  expect(await game.run('tick 150')).toEqual(JSON.parse(String(output).trim().split('\n').at(-1)));
});

test('a running game reaches the same hash as a ticked one', { tag: '@long' }, async ({ game }) => {
  const start = async () => {
    for (const line of ['new flat size:48', 'drill rect:6,6;15,15', 'blast']) await game.run(line);
  };
  await game.open();
  await start();
  await game.button('8x').click();
  await expect.poll(async () => (await game.run('status')).tick).toBeGreaterThan(10);
  await game.button('Pause').click();
  const { step, hash } = await game.run('status');
  await start();
  expect((await game.run(`step ${step}`)).hash).toBe(hash);
});

test("a named save, the game's own record and an exported file each bring the game back", async ({
  page,
  game,
}) => {
  await game.open();
  await game.run('new flat size:32');
  await game.run('place hut at:6,6');
  const { hash } = await game.run('tick 5');
  await game.button('Menu').click();
  await page.getByLabel('Save name').fill('<b>North</b> "pit"');
  await game.button('Save').click();
  await expect(page.getByRole('dialog')).toContainText('Saved <b>North</b> "pit".');
  const download = page.waitForEvent('download');
  await game.button('Export save').click();
  const exported = await (await download).path();

  await expect.poll(() => game.stored('Sandbox')).toContain('"hut"');
  await game.open();
  expect((await game.run('status')).hash).toBe(hash);

  await game.run('new flat size:16');
  expect(await game.stored('Sandbox')).toContain('"hut"');
  await game.button('Menu').click();
  await game.button('Load <b>North</b> "pit"').click();
  await expect.poll(async () => (await game.run('status')).hash).toBe(hash);

  await game.run('new flat size:16');
  await dropFile(page, 'mine.json', readFileSync(exported, 'utf8'));
  await expect.poll(async () => (await game.run('status')).hash).toBe(hash);
});

test('elevation comes in by the picker and by a drop, and a bad file leaves the game alone', {
  tag: '@long',
}, async ({ page, game }) => {
  await game.open();
  await game.button('Menu').click();
  const chooser = page.waitForEvent('filechooser');
  await game.button('Import a file').click();
  await (await chooser).setFiles({ name: 'my hill.asc', mimeType: 'text/plain', buffer: Buffer.from(GRID) });
  await expect(page.getByText('Imported my hill.asc as 30 by 20 m.')).toBeVisible();

  await dropFile(page, 'wide.asc', GRID.replace('10', '100'));
  await expect(page.getByText(/as 256 by 171 m.* shrunk/)).toBeVisible();
  expect(await game.run('import wide.asc scale:0.2')).toMatchObject({ width: 60, height: 40 });

  const { hash } = await game.run('status');
  await dropFile(page, 'bad.asc', GRID.replace('1 2 3', '1 x 3'));
  await expect(page.getByText('bad.asc: Line 4: "x" is not a height.')).toBeVisible();
  expect((await game.run('status')).hash).toBe(hash);
});

test('a full store says so and keeps the last good save', { tag: '@long' }, async ({ page, game }) => {
  await game.open();
  const { hash } = await game.run('new flat size:16');
  await game.run('save slot');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await game.run('tick 3');
  expect(await game.run('save slot')).toMatchObject({
    ok: false,
    message: expect.stringMatching(/storage is full/),
  });
  expect((await game.run('load slot')).hash).toBe(hash);
});

test('with storage forbidden the game still plays, and says that it cannot save', { tag: '@long' }, async ({
  page,
  game,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await game.open();
  await game.button('Console').click();
  await page.getByRole('textbox', { name: 'Command' }).fill('save slot');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText('Could not save slot. The browser forbids');
  expect((await game.run('tick 1')).ok).toBe(true);
});
