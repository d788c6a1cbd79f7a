import { expect } from '@playwright/test';
import { byMouseAndTouch, SLOW, test } from './game.ts';
import { openView } from './views.ts';

const MINE = [
  'new flat size:128 build:instant cash:200000',
  'drill rect:-24,10;24,58 depth:5',
  'blast',
  'build_ramp start:0,-8 end:0,10 width:3',
  'place crusher at:-22,-32',
  'place dump at:14,-32',
  'rally at:-40,-12',
];

byMouseAndTouch((press) => {
  test('with the standard crew and 15 more haulers, doing what the screen says doubles the rate', {
    tag: '@long',
  }, async ({ page, game }) => {
    test.setTimeout(2 * SLOW.timeout);
    const rate = async () => Number(await page.getByTestId('rate').textContent());
    await game.open();
    for (const line of MINE) await game.run(line);
    await game.button('Crew')[press]();
    for (let n = 0; n < 15; n++) await page.getByRole('button', { name: /^Hire hauler\b/i })[press]();
    await game.button('Close')[press]();
    await game.button('Run until something needs me')[press]();
    await expect(page.locator('.advice')).toContainText(/\d+ haulers are parked for want of diggers/, SLOW);
    await expect(game.button('Pause')).toHaveAttribute('aria-pressed', 'true', SLOW);
    await game.run('tick 200');
    await game.shot('alert');
    const before = await rate();
    await openView(game, press, 'Traffic');
    await expect(page.getByTestId('limit')).toContainText('Loading is the limit.');
    await game.shot('chain');
    const pressed = [];
    for (let turn = 0; turn < 6 && (await rate()) < 2 * before; turn++) {
      const cure = page.locator('.traffic .fixes button').first();
      pressed.push(await cure.textContent());
      await cure[press]();
      await expect(page.locator('.traffic')).toContainText('The last change has not had time to show.');
      await game.run('tick 280');
      await game.shot(`turn-${turn}`);
    }
    expect(await rate(), pressed.join()).toBeGreaterThanOrEqual(2 * before);
    expect(before).toBeGreaterThan(300);
  });

  test('the menu pauses the game until it is closed, and a rush stops for a charged pattern', async ({
    page,
    game,
  }) => {
    const step = async () => (await game.run('status')).step;
    await game.open();
    await game.run('new flat size:48');
    await game.button('1x')[press]();
    await game.button('Menu')[press]();
    await expect(page.locator('.top-bar [aria-label=Pause]')).toHaveAttribute('aria-pressed', 'true');
    const paused = await step();
    await page.getByRole('dialog').getByRole('button', { name: 'Close' })[press]();
    await expect.poll(step).toBeGreaterThan(paused);
    // A rush does not stop for what was so before it began, so the holes must not be charged by then.
    await game.button('Pause')[press]();
    await game.run('drill rect:4,8;10,14');
    await game.button('Run until something needs me')[press]();
    await expect(page.locator('.toasts')).toContainText('Pattern A is charged, and waits to be fired.');
    await expect(game.button('Pause')).toHaveAttribute('aria-pressed', 'true');
  });
});
