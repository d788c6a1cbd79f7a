import { expect } from '@playwright/test';
import { byMouseAndTouch, test } from './game.ts';

const NAME = '<b>Big</b> Ox';

byMouseAndTouch((press) => {
  test('a truck that is made in Tune is tuned, placed, kept over a reload, and hired from its link', {
    tag: '@long',
  }, async ({ page, game, browser }) => {
    const push = async (...names) => {
      for (const name of names) await game.button(name)[press]();
    };
    const field = (label) => page.getByLabel(label, { exact: true });
    await game.open();
    for (const line of ['new flat size:48', 'edit']) await game.run(line);
    await push('Tune');
    await field('Find a value').fill('truck');
    await expect(page.getByRole('region', { name: 'Tuning' })).toContainText('Hauler: speed0.5 to 10 m/s');
    await game.shot('truck');

    await push('Your own');
    await field('Name of the copy').fill(NAME);
    await page.getByLabel('Size, m a side').selectOption('4');
    await page.getByLabel('Tier of licence').selectOption('2');
    await game.shot('copy');
    await push('Make a copy');
    await field(`${NAME}: load`).fill('90');
    await page.keyboard.press('Enter');
    await game.shot('tuned');

    await push('Place');
    await page.getByRole('button', { name: NAME })[press]();
    await game[press](2, 8);
    if (press === 'tap') await push('Confirm');
    await expect
      .poll(async () => (await game.run('crew')).crew.map(({ kind }) => kind))
      .toContain('b-big-b-ox');
    await game.shot('placed');

    // Its tool is still in hand as the copy is undone.
    const { hash } = await game.run('status');
    for (const line of ['undo', 'undo', 'undo', 'redo', 'redo', 'redo']) await game.run(line);
    await expect.poll(() => game.run('save kept').then(({ ok }) => ok)).toBe(true);
    await page.reload();
    await push('Continue');
    expect((await game.run('status')).hash).toBe(hash);
    expect((await game.run('check as:b-big-b-ox')).ok).toBe(true);
    await push('Tune', 'Your own', `Drop ${NAME}`);
    await expect(page.getByText(`${NAME} is still needed`)).toBeVisible();
    await game.shot('carried');

    const link = page.url() + (await game.run('link')).fragment;
    await game.run('play');
    await push('Crew');
    await game.button(`Hire ${NAME}`)[press]();
    await game.shot('crew');
    const played = (await game.run('tick 10')).hash;
    await page.close();
    const friend = await browser.newContext({ viewport: { width: 700, height: 500 } });
    const theirs = await friend.newPage();
    await theirs.goto(link);
    const run = (line) => theirs.evaluate((text) => window.switchback?.run(text), line);
    await expect.poll(async () => (await run('hire b-big-b-ox'))?.ok).toBe(true);
    expect((await run('tick 10')).hash).toBe(played);
    await friend.close();
  });
});
