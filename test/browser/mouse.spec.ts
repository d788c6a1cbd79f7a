import { expect } from '@playwright/test';
import { DESKTOP, SLOW, test } from './game.ts';

test.use(DESKTOP);

test('the loop is played by mouse and keyboard', { tag: '@long' }, async ({ page, game }) => {
  await game.open();
  await game.shot('opening');

  await game.button('Drill').click();
  await game.drag([-5.5, 20.5], [5.5, 28.5]);
  await expect(game.verdict).toContainText('$720');
  await game.shot('drill-ghost');
  await game.button('Confirm').click();
  await expect(page.getByTestId('cash')).toHaveText('$19,280');
  await game.button('Blast').click();
  await game.button('8x').click();

  await game.button('Crusher').click();
  await page.mouse.move(...(await game.locate(0, 24)));
  await expect(game.verdict).toContainText(/drill pattern|rubble/);
  await page.mouse.move(...(await game.locate(-14, 9)));
  await expect(game.verdict).toContainText('at (-17.5, 6.5)');
  await page.keyboard.press('r');
  await expect(game.verdict).toContainText('at (-16.5, 5.5)');
  await game.shot('crusher-ghost');
  await game.click(-14, 9);
  await game.button('Dump').click();
  await game.click(14, 11);
  for (const name of ['Camp', 'Blueprints', 'Crew hut']) await game.button(name).click();
  await game.click(11, 1);
  await expect(page.getByTestId('cash')).toHaveText('$11,280');

  await expect(page.getByText('It needs a ramp')).toBeVisible(SLOW);
  await game.button('Ramp').click();
  await game.drag([0.5, 15.5], [0.5, 20.5]);
  await expect(game.verdict).toContainText('over the 29.5° limit');
  await expect(game.button('Confirm')).toBeDisabled();
  await page.keyboard.press('Backspace');
  await game.drag([0.5, 7.5], [0.5, 20.5]);
  await expect(game.verdict).toContainText('$1,950');
  await game.shot('ramp-ghost');
  await page.keyboard.press('Enter');

  await expect(page.getByTestId('ore')).not.toHaveText('0', SLOW);
  await page.keyboard.press('Space');
  await game.click(-14, 9);
  await expect(page.getByRole('region', { name: /^Crusher$/ })).toContainText(/Taken in[1-9]/);
  await game.shot('hauling');
  expect((await game.run('status')).cash).toBeGreaterThan(11280 - 1950);
});

test('dragging, the wheel and WASD move the camera, and Esc puts a tool down', async ({ page, game }) => {
  await game.open();
  const [x, y] = await game.locate(0, 16);
  await page.mouse.move(600, 400);
  await page.mouse.down();
  await page.mouse.move(700, 440, { steps: 2 });
  await page.mouse.up();
  expect((await game.locate(0, 16)).map(Math.round)).toEqual([x + 100, y + 40].map(Math.round));

  const scale = await game.pixelsPerMetre();
  await page.mouse.wheel(0, -400);
  await expect.poll(game.pixelsPerMetre).toBeCloseTo(scale * 2);

  const [before] = await game.locate(0, 16);
  await page.keyboard.down('d');
  await expect.poll(async () => (await game.locate(0, 16))[0]).toBeLessThan(before - 20);
  await page.keyboard.up('d');

  for (const name of ['Camp', 'Blueprints', 'Crew hut']) await game.button(name).click();
  await expect(page.getByRole('region', { name: 'Crew hut' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Crew hut' })).toBeHidden();
});
