import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { byMouseAndTouch, test } from './game.ts';
import { dropFile } from './host.ts';

/** Point number, northing, easting and height, over 30 by 40 m. */
const PNEZ =
  '1,5000,2000,100.5\n2,5040,2001,104.5\n3,5039,2030,104.25\n4,5001,2029,100.75\n5,5017,2013,102.5';
const MAP = `<map class="switchback" orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
  <tileset firstgid="1" source="../sets/own.tsx"/><layer name="Ground"><data encoding="csv">1,1</data></layer></map>`;
const TILESET =
  '<tileset name="own"><tile id="0"><properties><property name="height" value="7"/></properties></tile></tileset>';

async function pick(
  page: Page,
  press: 'click' | 'tap',
  files: Record<string, string | Uint8Array>,
): Promise<void> {
  await page.getByRole('button', { name: 'Menu', exact: true })[press]();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import a file' })[press]();
  const list = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: '',
    buffer: Buffer.from(content),
  }));
  await (await chooser).setFiles(list);
}

byMouseAndTouch((press) => {
  test('the page asks for columns, says how the file was read, and can read it another way', async ({
    page,
    game,
  }) => {
    const dialog = page.getByRole('dialog', { name: 'Import' });
    const card = page.getByRole('region', { name: 'How it was read' });
    await game.open();
    await pick(page, press, { 'pegs.csv': PNEZ });
    await expect(dialog).toContainText('more like a list of points');
    await expect(dialog).toContainText('5040');
    await expect(dialog).not.toContainText('columns:');
    await game.shot('asked');
    await dialog.getByLabel('East (x)').selectOption('3');
    await game.button('Import')[press]();
    await expect(dialog.getByRole('alert')).toContainText('need a column each');
    await dialog.getByLabel('North (y)').selectOption('2');
    await game.button('Import')[press]();
    await expect(card).toContainText(/30 by 40 m.*east from column 3.*Distances were read as metres/);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await game.shot('read');

    await game.button('Read it another way')[press]();
    await dialog.getByLabel('Distances in').selectOption('feet');
    await game.shot('adjusting');
    await game.button('Import')[press]();
    await expect(card).toContainText(/9 by 12 m.*east from column 3.*Heights were read as feet/);
  });

  test('a picked map finds the tileset that came with it, and a picture takes a range', {
    tag: '@long',
  }, async ({ page, game }) => {
    await game.open();
    await pick(page, press, { 'own.tsx': TILESET, 'own.png': 'x', 'a.tmx': MAP });
    await expect.poll(async () => (await game.run('cell at:0,0')).height).toBe(7);
    await pick(page, press, { 'hill.tif': readFileSync('test/fixtures/geotiff/float-unit-range.tif') });
    await game.button('Read it another way')[press]();
    await page.getByLabel('Height of white (m)').fill('40');
    await page.getByLabel('Height that becomes 0').fill('0');
    await game.shot('range');
    await game.button('Import')[press]();
    await expect.poll(async () => (await game.run('cell at:15,0')).height).toBe(40);
  });
});

test('a drop on the title asks too, and giving up leaves the game alone', { tag: '@long' }, async ({
  page,
  game,
}) => {
  await game.visit();
  const { hash } = await game.run('status');
  await dropFile(page, 'srtm.asc', 'ncols 2\nnrows 2\nxllcorner 15\nyllcorner 60\ncellsize 0.0005\n1 2\n3 4');
  await expect(page.getByRole('alert')).toContainText('looks like degrees');
  await game.shot('title');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Import' })).toHaveCount(0);
  expect((await game.run('status')).hash).toBe(hash);
  await dropFile(page, 'srtm.asc', 'ncols 2\nnrows 2\nxllcorner 15\nyllcorner 60\ncellsize 0.0005\n1 2\n3 4');
  await game.button('Import').click();
  await expect(page.getByText(/as 56 by 111 m.*Degrees were converted/)).toBeVisible();
});

test('a tileset may follow its map, and several files or a zip of them ask which to open', {
  tag: '@long',
}, async ({ page, game }) => {
  await game.open();
  await dropFile(page, 'a.tmx', MAP);
  await expect(page.getByText(/"own.tsx" is missing/)).toBeVisible();
  await dropFile(page, 'own.tsx', TILESET);
  await expect.poll(async () => (await game.run('cell at:0,0')).height).toBe(7);

  const grids = { 'a.csv': strToU8('1,2\n3,4'), 'b.csv': strToU8('1,2,3,4\n2,3,4,5') };
  for (const [files, name, size] of [
    [grids, 'b.csv', 'b.csv as 4 by 2 m'],
    [{ 'both.zip': zipSync(grids) }, 'a.csv', 'a.csv as 2 by 2 m'],
  ] as const) {
    await pick(page, 'click', files);
    await page.getByLabel('File to open').selectOption(name);
    await game.button('Import').click();
    await expect(page.getByText(size)).toBeVisible();
  }
});
