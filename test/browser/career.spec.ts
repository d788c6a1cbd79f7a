import { expect } from '@playwright/test';
import { byMouseAndTouch, DESKTOP, SLOW, test } from './game.ts';

byMouseAndTouch((press) => {
  test('a career is played from the title to its score, and begun again by its link', {
    tag: '@long',
  }, async ({ page, game }) => {
    test.setTimeout(600_000);
    const office = page.getByRole('region', { name: 'Office' });
    const named = (name) => page.getByRole('button', { name });
    await game.visit();
    await game.button('Career')[press]();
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
    await named(/^Office/)[press]();
    await expect(office).toContainText(/Your crew can dig [\w ,]+ t for it in time/);
    await office.getByRole('button', { name: 'Close' })[press]();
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

test.describe(() => {
  test.use(DESKTOP);

  test("a career's first offers, pit and tip are all in sight, and have names", { tag: '@long' }, async ({
    page,
    game,
  }) => {
    const survey = page.getByTestId('survey');
    await game.open();
    await game.run('new generated seed:6248 size:256 career:on');
    await page.getByRole('button', { name: /^Office/ }).click();
    await expect(page.getByRole('button', { name: /^Take it/ }).nth(2)).toBeInViewport({ ratio: 1 });
    const tab = await game.button('Gains').boundingBox();
    await game.button('Bank').click();
    await expect(game.button('Borrow $5,000')).toBeVisible();
    expect(await game.button('Gains').boundingBox()).toEqual(tab);

    await game.button('Pit').click();
    await expect(game.button('Drill a core')).toBeVisible();
    await game.click(30, 24);
    await expect(game.verdict).toContainText('34 × 34 m', SLOW);
    await expect(game.verdict).not.toContainText('Widen');
    await game.button('More depth').click();
    await game.button('Widen').click();
    await expect(game.button('Widen')).toBeHidden(SLOW);
    await expect(survey).toContainText('drill cores', SLOW);
    expect(await survey.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await game.button('Cancel').click();
    await game.button('Pit').click();
    await game.click(30, 24);
    await expect(game.verdict).toContainText('34 × 34 m', SLOW);
    await game.button('Confirm').click();
    await expect(page.getByRole('button', { name: 'Undo' })).toHaveAttribute('data-tip', 'Undo pit A');

    await game.button('Tip').click();
    await page.mouse.click(1150, 420);
    await expect(survey).toContainText(/NeededUp to [\d,]+ t/, SLOW);
    await game.button('Confirm').click();
    await expect(page.getByRole('button', { name: 'Undo' })).toHaveAttribute('data-tip', 'Undo tip A');

    await game.button('Camp').click();
    await game.button('Blueprints').click();
    await expect(game.button('Bunkhouse')).toContainText('Eight bunks');
    await game.shot('blueprints');
  });
});
