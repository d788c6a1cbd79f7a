import { expect } from '@playwright/test';
import { byMouseAndTouch, SLOW, test } from './game.ts';

byMouseAndTouch((press) => {
  test('a career is played from the title to its score, and begun again by its link', {
    tag: '@long',
  }, async ({ page, game }) => {
    test.setTimeout(600_000);
    const office = page.getByRole('region', { name: 'Office' });
    const named = (name) => page.getByRole('button', { name });
    await game.visit();
    await named(/^Sandbox/)[press]();
    await page.getByLabel('Seed').fill('7');
    await page.getByLabel('Size').selectOption('96');
    await game.shot('title');
    await game.button('Start')[press]();
    await game.button('Pause')[press]();
    await expect(page.getByText('Quota 1: sell')).toBeVisible();
    const { board } = await game.run('career');
    await game.shot('begun');

    await named(/^Office/)[press]();
    await expect(office.getByRole('button', { name: /^Take it/ })).toHaveCount(3);
    await game.shot('board');
    await office.getByRole('region', { name: 'Steady rate' }).getByRole('button')[press]();
    await expect(office).toContainText('Lot 1 of 4');
    await game.button('Bank')[press]();
    await game.button('Borrow $5,000')[press]();
    await game.button('Borrow $5,000')[press]();
    await game.button('Repay $5,000')[press]();
    await game.shot('bank');
    expect(await game.run('career')).toMatchObject({
      loan: 5000,
      contracts: [{ advance: board[1].advance }],
    });
    await office.getByRole('button', { name: 'Close' })[press]();

    await game.run('pit rect:-11,13;13,37 round depth:5');
    await game.run('tick 900');
    await named('Choose a gain')[press]();
    await game.shot('gains');
    const { choice } = await game.run('career');
    await office.locator('.gain').last()[press]();
    expect((await game.run('career')).gains).toEqual([choice[1]]);
    await office.getByRole('button', { name: 'Close' })[press]();

    const { score } = await game.run('tick 1800 until:won');
    await expect(page.getByRole('heading', { name: `Score: ${score}` })).toBeVisible(SLOW);
    await expect(page.getByRole('img', { name: /^The site at (?!0:00)/ })).toBeVisible(SLOW);
    await game.shot('over');
    const link = await page.getByLabel('Link to the same seed').inputValue();
    await game.button('Look around')[press]();
    await named('Final score')[press]();
    await named('Same seed again')[press]();
    await expect(named(/^Office/)).toBeVisible(SLOW);
    expect(await game.run('career')).toMatchObject({ board, loan: 0 });

    await game.run('new flat size:16');
    await page.goto(link);
    await expect(named(/^Office/)).toBeVisible(SLOW);
    expect(await game.run('career')).toMatchObject({ board, quarter: 1 });
  });
});
