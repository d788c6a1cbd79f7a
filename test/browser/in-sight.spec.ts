import { expect } from '@playwright/test';
import { DESKTOP, PHONE, test } from './game.ts';

test.describe('by touch', () => {
  test.use(PHONE);

  test('what is tapped low on the screen is brought out from under its panel', async ({ page, game }) => {
    await game.open();
    await game.run('new level:first-ramp');
    await game.button('Plan while paused').tap();
    await game.swipe([
      [300, 300],
      [300, 410],
    ]);
    const place = [4.5, 30.5] as const;
    const [, before] = await game.locate(...place);
    await game.tap(...place);
    const panel = page.getByRole('region', { name: /^(Level ground|Slope)/ });
    await expect(panel).toBeVisible();
    const top = async () => (await panel.boundingBox()).y;
    expect(before).toBeGreaterThan(await top());
    await expect.poll(async () => (await top()) - (await game.locate(...place))[1]).toBeGreaterThan(0);
  });

  test('the folded goals count those that they do not show', async ({ page, game }) => {
    const goals = page.getByRole('region', { name: 'Goals' });
    await game.open();
    for (const line of ['new flat size:64', 'edit', 'contract tonnes:100 due:900', 'play', 'step 1'])
      await game.run(line);
    await expect(goals).toContainText('Deliver 100 t');
    await expect(goals).not.toContainText('+1 more');
    for (const line of ['edit', 'contract tonnes:50 due:990', 'play', 'step 1']) await game.run(line);
    await expect(goals).toContainText('+1 more');
  });
});

test.describe('by mouse', () => {
  test.use(DESKTOP);

  test("a stepper's tip does not cover the figures that it changes", async ({ page, game }) => {
    await game.open();
    await game.run('new flat size:128 mining:full');
    await game.button('Pit').click();
    await game.click(0, 20);
    await expect(game.button('Confirm')).toBeEnabled();
    await game.button('More depth').hover();
    const tip = await page.locator('.tooltip').boundingBox();
    expect(tip.y + tip.height).toBeLessThanOrEqual((await page.locator('.tool-strip').boundingBox()).y);
  });

  test('the loan that an alert offers gives its sum once', async ({ page, game }) => {
    await game.open();
    await game.run('new flat size:64 mining:full career:on cash:100');
    await game.run('tick 120');
    await page.keyboard.press('n');
    await expect(page.getByRole('button', { name: /^Borrow/ }).first()).toHaveText(/^Borrow \$[\d,]+$/);
  });
});
