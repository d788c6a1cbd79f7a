import { expect } from '@playwright/test';
import { byMouseAndTouch, test } from './game.ts';

byMouseAndTouch((press) => {
  test('a first visit leads through the tutorial, by pressing only what it points at', {
    tag: '@long',
  }, async ({ page, game }) => {
    const lesson = page.getByRole('region', { name: 'Tutorial' });
    const pointer = press === 'click' ? page.mouse : page.touchscreen;
    /** The middle of the button or the place that is pointed at. Whatever lies on top there gets the press. */
    const follow = async (prompt) => {
      await expect(lesson).toContainText(`${press === 'click' ? 'Click' : 'Tap'} ${prompt}`);
      // Blast comes up just where Confirm was, and that place is covered against a double tap from the next frame.
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await expect(page.locator('.tap-shield')).toHaveCount(0);
      const { x, y, width, height } = await page.locator('.cued, .target').boundingBox();
      await pointer[press](x + width / 2, y + height / 2);
    };
    const build = async (tool, place) => {
      await follow(tool);
      await follow(place);
    };
    const runUntil = async (text) => {
      for (let n = 0; n < 20 && !(await page.getByText(text).isVisible()); n++) await game.run('tick 15');
    };

    await game.visit();
    await game.button('Learn to play')[press]();
    await game.button('Plan while paused')[press]();
    await build('Drill', 'the marked ground');
    await game.shot('drill');
    await follow('Confirm');
    await follow('Blast');
    await runUntil('Cut a ramp');
    await build('Ramp', 'the pit wall');
    await follow('Straight');
    await follow('Confirm');
    await runUntil('Level won');
    await expect(page.getByRole('img', { name: /^[123] of 3 stars$/ })).toBeVisible();
    await game.shot('won');
    await game.button('Next level')[press]();
    await expect(page.getByText(/^Level 2 /)).toBeVisible();

    await game.button('Menu')[press]();
    await game.button('Title screen')[press]();
    await game.button('Campaign')[press]();
    await expect(page.getByRole('listitem').first().getByRole('img')).toHaveAccessibleName(/^[123] of/);
    await expect(page.getByRole('listitem').nth(1)).toContainText('Next');
  });
});
