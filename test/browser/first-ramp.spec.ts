import { expect } from '@playwright/test';
import { PHONE, SLOW, test } from './game.ts';

test.use(PHONE);

test('the second level is won by touch alone', { tag: '@long' }, async ({ page, game }) => {
  test.slow();
  const message = page.getByRole('region', { name: 'Message' });
  const goals = page.getByRole('region', { name: 'Goals' });
  const tap = (name) => game.button(name).tap();
  /** A button that takes another's place is covered for a moment, against a double tap. */
  const tapMap = async (x, y) => {
    await expect(page.locator('.tap-shield')).toHaveCount(0);
    await game.tap(x, y);
  };
  /** A rush stops for whatever needs the player, at the same tick on any machine. */
  const rushTo = (text) =>
    expect(async () => {
      if (await page.getByRole('button', { name: 'Paused. Resume' }).isVisible()) {
        if (await page.getByText(text).first().isVisible()) return;
        await tap('Run until something needs me');
      }
      await expect(page.getByText(text).first()).toBeVisible({ timeout: 5000 });
    }).toPass(SLOW);
  const blast = async (x, y, verdict) => {
    await tap('OK');
    await tap('Drill');
    await tapMap(x, y);
    await expect(game.verdict).toContainText(verdict);
    await tap('Confirm');
    await tap('Blast');
  };

  await game.visit();
  await tap('Campaign');
  await page.getByRole('button', { name: /The first ramp/ }).tap();
  await expect(page.getByText('More goals may follow.')).toBeVisible();
  await tap('Plan while paused');
  await expect(message).toContainText('Cut a short, narrow ramp');
  await expect(game.button('Level down')).toHaveCount(0);
  await tap('OK');

  await tap('Ramp');
  await tapMap(-5.5, 13.5);
  await tap('Straight');
  await expect(game.verdict).toContainText('A narrower or a shorter road costs less.');
  await tap('Less width');
  await tap('Confirm');
  await rushTo('Drill more copper');
  await expect(message).not.toContainText('narrow ramp');

  await blast(6, 18, /t copper ore(?!.*need a ramp)/);
  await rushTo('You can hire another');
  await expect(goals).toContainText('Deliver 1,100 t more copper ore');
  await rushTo('Now for the blue cobalt');
  await blast(20, 18, /t cobalt ore.*it will need a ramp/);
  await rushTo('No digger can reach');

  await tap('Ramp');
  await tapMap(20.5, 11.5);
  await tap('Straight');
  await tap('Less width');
  await tap('Confirm');
  await rushTo('Level won');
  await tap('Next level');
  await expect(page.getByText(/^Level 3 /)).toBeVisible();
});
