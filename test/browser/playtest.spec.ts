import { expect } from '@playwright/test';
import { byMouseAndTouch, SLOW, test } from './game.ts';

const LEVEL = [
  'new flat size:64',
  'edit',
  'level name:Quarry economy:on ore:painted budget:14000 deadline:600',
  'paint copper rect:-10,8;10,26 bench:1',
  'star time:50',
  'goal ore:400',
];

async function makeLevel(game) {
  await game.open();
  for (const line of LEVEL) expect(await game.run(line), line).toMatchObject({ ok: true });
}

byMouseAndTouch((press) => {
  test('bots play the level, propose its stars and can be watched @long', async ({ page, game }) => {
    test.setTimeout(240_000);
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await makeLevel(game);
    expect(fetched.join()).not.toMatch(/playtest|views-/);
    const { hash } = await game.run('status');
    await game.button('Playtest')[press]();
    const report = page.getByTestId('playtest-report');
    await expect(report).toContainText('bots won', SLOW);
    await expect(page.getByTestId('bot-idle')).toContainText('Lost 10:00');
    await game.shot('report');

    const steep = page.getByTestId('bot-steep');
    const [won] = /\d+:\d\d/.exec(await steep.innerText());
    await steep.getByRole('button', { name: 'Steep' })[press]();
    await page.getByRole('img', { name: "The steep bot's cash" }).scrollIntoViewIfNeeded();
    await game.shot('chart');
    await steep.getByRole('button', { name: 'Watch' })[press]();
    await game.button('32x')[press]();
    // Neither keys nor presses reach the level that lies behind.
    await page.keyboard.press('Control+z');
    await game[press](0, 0);
    await expect(page.getByRole('region', { name: 'Replay' })).toContainText(`Won at ${won}`, SLOW);
    await expect(page.getByTestId('replay')).toContainText(/· [45]\d\d t/);
    await game.shot('replay');
    await game.button('Back to the editor')[press]();
    expect(await game.run('status')).toMatchObject({ hash, mode: 'edit' });

    await game.button('Take these stars')[press]();
    await expect(report).toContainText('The level has these stars.');
    await game.shot('taken');
    for (let n = 0; n < 3; n++) await game.run('undo');
    expect((await game.run('status')).hash).toBe(hash);
    await expect(page.getByText('changed since')).toHaveCount(0);
    await game.run('undo');
    expect((await game.run('status')).goals).toEqual([]);
    await expect(page.getByText('The level has changed since this playtest.')).toBeVisible();
  });

  test('a playtest shows its progress, and can be cancelled @long', async ({ page, game }) => {
    await makeLevel(game);
    await game.run('level deadline:14000 budget:900000 ore:seeded');
    await game.run('goal cash:900000000');
    await game.button('Playtest')[press]();
    await expect
      .poll(() => page.getByLabel('Playtest progress').evaluate((bar) => bar.value), SLOW)
      .toBeGreaterThan(0);
    await game.shot('running');
    await game.button('Cancel')[press]();
    await expect(page.getByText('The playtest was stopped.')).toBeVisible();
    await expect(game.button('Run again')).toBeVisible();
  });
});
