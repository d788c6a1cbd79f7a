import { expect } from '@playwright/test';
import { byMouseAndTouch, test } from './game.ts';

byMouseAndTouch((press) => {
  test('the level panel shows only what the level holds', async ({ page, game }) => {
    await game.open();
    for (const line of ['new flat size:32', 'edit']) await game.run(line);
    for (const name of ['Level', 'Rules']) await game.button(name)[press]();
    const type = async (label, text) => {
      await page.getByLabel(label).fill(text);
      await page.keyboard.press('Enter');
    };
    for (const text of ['-5', '']) {
      await type('Budget, $', text);
      await expect(page.getByLabel('Budget, $')).toHaveValue('20000');
    }
    await type('Deadline, s', '90');
    await expect(page.getByLabel('Deadline, s')).toHaveValue('90');
    await expect(page.getByRole('region', { name: 'Level' })).toContainText('can only be lost');
    await game.shot('rules');

    for (const name of ['Share', 'Copy link']) await game.button(name)[press]();
    await expect(page.getByLabel('Link', { exact: true })).toBeVisible();
    await type('Level name', 'Changed');
    await expect(page.getByLabel('Link', { exact: true })).toBeHidden();
    await expect(page.getByRole('region', { name: 'Level' })).toContainText('has changed since');
    await game.shot('share');
  });

  test('a lost level shows the same card after a reload, and a ramp what each rework would make of it', {
    tag: '@long',
  }, async ({ page, game }) => {
    await game.open();
    const lines = [
      'new flat size:48 progression:on',
      'build_ramp start:8,-8 end:8,8 width:3',
      'level deadline:15',
      'tick 100',
    ];
    for (const line of lines) await game.run(line);
    await page.reload();
    await game.button('Continue')[press]();
    await expect(page.getByRole('region', { name: 'Level lost' })).toContainText(
      /Time ran out at 0:15.*Time0:15/,
    );
    await game.button('Play on')[press]();
    await game.run('step 0');
    await game[press](8.5, 0.5);
    await expect(page.getByRole('button', { name: /^Ease by/ })).toContainText(
      '13.4°, for tier 1, tier 2, tier 3',
    );
    await game.shot('rework');
  });
});
