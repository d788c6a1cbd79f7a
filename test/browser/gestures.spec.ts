import { expect } from '@playwright/test';
import { fingerFor, fingerOn } from './finger.ts';
import { PHONE, test } from './game.ts';

const frames = (page, count = 3) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

async function expectStill(page, game) {
  await frames(page);
  const before = await game.locate(0, 0);
  await frames(page);
  expect(await game.locate(0, 0)).toEqual(before);
}

test.describe('a finger', () => {
  test.use(PHONE);

  test('draws where it goes, carries a staged ghost above itself, and pans at the edge', async ({
    page,
    game,
  }) => {
    const finger = await fingerOn(page);
    const draw = async (from, to, aim = (pixel) => pixel) => {
      await finger.down(await game.locate(...from));
      await finger.move(aim(await game.locate(...to)));
      await finger.up();
    };
    const carry = (from, to) => draw(from, to, fingerFor);
    await game.open();
    for (const line of ['new flat size:96 crew:none', 'edit']) await game.run(line);
    await game.button('Sculpt').tap();
    await draw([-7.5, -7.5], [-2.5, -2.5]);
    await carry([-4.5, -4.5], [5.5, -3.5]);
    await game.button('Confirm').tap();
    const isDug = async (at) => (await game.run(`cell at:${at}`)).height < 0;
    for (const at of ['2,-7', '7,-2']) expect(await isDug(at), at).toBe(true);
    for (const at of ['1,-7', '2,-8', '8,-2', '7,-1', '-5,-5']) expect(await isDug(at), at).toBe(false);

    const [x] = await game.locate(0, 0);
    await finger.down([200, 300]);
    await finger.move([388, 400]);
    await expect.poll(async () => (await game.locate(0, 0))[0]).toBeLessThan(x - 20);
    await finger.cancel();
    await expectStill(page, game);

    await game.run('new flat size:96 crew:none');
    await game.button('Crusher').tap();
    await game.tap(-6, -6);
    await expect(game.verdict).toContainText('at (-9.5, -8.5)');
    await carry([-7, -5], [3, -7]);
    await expect(game.verdict).toContainText('at (0.5, -10.5)');
  });
});

test('a mouse pans at the edge as it draws, and a dialog or a blur lets go of it and of the keys', {
  tag: '@long',
}, async ({ page, game }) => {
  await game.open();
  for (const line of ['new flat size:256 crew:none', 'edit']) await game.run(line);
  const { hash } = await game.run('status');
  await page.keyboard.press('f');
  const openDialog = () => game.button('Menu').evaluate((button) => button.click());
  const blur = () => page.evaluate(() => window.dispatchEvent(new Event('blur')));
  for (const interrupt of [openDialog, blur]) {
    const [x] = await game.locate(0, 0);
    await page.mouse.move(320, 160);
    await page.mouse.down();
    await page.mouse.move(12, 170, { steps: 2 });
    await expect.poll(async () => (await game.locate(0, 0))[0]).toBeGreaterThan(x + 10);
    await page.keyboard.down('s');
    await interrupt();
    await expectStill(page, game);
    await page.mouse.up();
    await page.keyboard.up('s');
    if (interrupt === openDialog) await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    expect((await game.run('status')).hash).toBe(hash);
  }
});
