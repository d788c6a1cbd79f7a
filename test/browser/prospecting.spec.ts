import { expect } from '@playwright/test';
import { byMouseAndTouch, test } from './game.ts';
import { openView } from './views.ts';

byMouseAndTouch((press) => {
  test('hidden ore is a range on a plan, until a core shows it', { tag: '@long' }, async ({ page, game }) => {
    await game.open();
    await game.run('new flat size:96 mining:full economy:on hidden:on');
    const quote = async () => {
      await game.button('Pit')[press]();
      await game[press](0, 16);
      await expect(page.getByTestId('survey')).toContainText(/Ore[\d,]+–[\d,]+ t.*Not known\d+%/);
      await game.shot('quote');
      const [, share] = /Not known\s*(\d+)%/.exec(await page.getByTestId('survey').innerText());
      await game.button('Cancel')[press]();
      return Number(share);
    };
    const before = await quote();

    await openView(game, press, 'Ore');
    await expect(page.getByRole('region', { name: 'Ore by bench' })).toContainText('Not known');
    for (let n = 0; n < 2; n++) await game.button('Level down')[press]();
    await game.button('Drill a core')[press]();
    await game[press](0, 16);
    await expect(game.verdict).toContainText('$500');
    await game.shot('ghost');
    await game.button('Confirm')[press]();
    await game.run('tick 25');
    await game.shot('drilling');
    await game.run('tick 50');
    await expect(page.getByText(/^The core has \d+ m of copper ore/)).toBeVisible();
    await game.shot('shown');
    await game.button('Hide the ore')[press]();
    expect(await quote()).toBeLessThan(before);
  });
});
