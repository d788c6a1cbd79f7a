import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { byMouseAndTouch, DESKTOP, test } from './game.ts';
import { openView } from './views.ts';

const NAME = '<img src=x> Copper Hole';
const GREETING = 'Welcome to the <b>floor</b>.';

byMouseAndTouch((press) => {
  test('the walk-through leads from flat ground, by a story and a playtest, to a link that opens as the same game', {
    tag: '@long',
  }, async ({ page, game, browser }) => {
    test.setTimeout(480_000);
    const push = async (...names) => {
      for (const name of names) await game.button(name)[press]();
    };
    const drag = async (from, to) =>
      press === 'click'
        ? game.drag(from, to)
        : game.swipe([await game.locate(...from), await game.locate(...to)]);
    /** The mouse acts at once. A finger shows what it would do first. */
    const confirm = () => press === 'tap' && push('Confirm');
    const put = async (...at) => {
      await game[press](...at);
      await confirm();
    };
    await game.open();
    await push('Menu', 'Make a level', 'Sculpt');
    await drag([-7.5, 6.5], [7.5, 16.5]);
    await game.shot('sculpt');
    await confirm();
    expect(await game.run('cell at:0,12')).toMatchObject({ height: -5 });

    await push('Paint');
    await drag([-7.5, 6.5], [7.5, 16.5]);
    await confirm();
    expect((await game.run('survey at:0,12')).layers[0].rock).toBe('copper');
    await game.shot('paint');
    await push('Ramp');
    if (press === 'click') await drag([6.5, -6.5], [6.5, 6.5]);
    else for (const y of [-6.5, 6.5]) await game.tap(6.5, y);
    await game.shot('ramp');
    await push('Confirm', 'Place');
    await game.shot('place');
    await push('Crusher');
    await put(-8, -10);

    await push('Test');
    await put(0, -6);
    await put(-4, 12);
    await game.shot('trial');
    await expect.poll(async () => (await game.run('crew')).crew[0].at[2]).toBeLessThan(0);
    await push('Cancel', 'Tune');
    await page.getByLabel('Find a value').fill('hauler speed');
    await page.getByLabel('Hauler: speed', { exact: true }).fill('8');
    await page.keyboard.press('Enter');
    await game.shot('tune');

    await push('Level');
    await page.getByLabel('Level name').fill(NAME);
    await page.getByLabel('Amount').fill('100');
    await push('Add goal');
    await game.shot('goal');
    const drafted = await game.run('status');
    await push('Play');
    await expect(page.getByRole('region', { name: 'Goals' })).toContainText('Sell 100 t of ore');
    await game.shot('play');
    await game.run('drill rect:-6,17;0,23');
    await game.run('blast');
    await game.run('tick 400');
    await expect(page.getByText('Level won')).toBeVisible();
    await game.shot('won');
    await push('Edit');
    expect((await game.run('status')).hash).toBe(drafted.hash);

    await push('Level', 'Remove goal 1');
    await page.getByLabel('Amount').fill('1500');
    await push('Add goal', 'Rules', 'Full mining rules', 'Close');
    const choose = (label, option) => page.getByLabel(label, { exact: true }).selectOption({ label: option });
    await openView(game, press, 'Events');
    await push('Add rule');
    await page.getByLabel('Time, minutes').fill('5');
    await choose('Add an action', 'Slip a wall');
    await drag([10.5, 5.5], [0.5, 0.5]);
    await game.shot('slip');
    await confirm();
    await push('Save rule', 'Add rule');
    await choose('When', 'Someone enters an area');
    await choose('Who', 'A truck');
    await push('Draw an area');
    await page.getByLabel('Name', { exact: true }).fill('Floor');
    await drag([-7.5, 7.5], [7.5, 16.5]);
    await game.shot('area');
    await push('Confirm');
    await choose('Add an action', 'Say something');
    await page.getByLabel('Message').fill(GREETING);
    await push('Save rule');
    await game.shot('events');

    await push('Playtest');
    await expect(page.getByTestId('playtest-report')).toContainText(/bots? won/, { timeout: 240_000 });
    await game.shot('playtest');
    await push('Take these stars');

    await push('Level', 'Share', 'Copy link');
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    await game.shot('share');
    const hashOfPlay = (each) =>
      each.evaluate(async () => {
        await window.switchback.run('play');
        return (await window.switchback.run('tick 20')).hash;
      });
    const hash = await hashOfPlay(page);
    await page.close();
    const friend = await browser.newContext({ viewport: { width: 400, height: 300 } });
    const theirs = await friend.newPage();
    await theirs.goto(link);
    await expect(theirs.getByRole('region', { name: NAME })).toContainText(
      /Sell 1,500 t of ore.*Finish within.*Spend at most/,
    );
    const run = (line) => theirs.evaluate((text) => window.switchback.run(text), line);
    expect((await run('tick 20')).hash).toBe(hash);
    for (const line of ['drill rect:-8,17;0,23', 'blast', 'tick 279']) await run(line);
    await expect(theirs.getByRole('region', { name: 'Message' })).toContainText(GREETING);
    const road = 'route from:6,-10 to:0,12 as:t1';
    expect([(await run(road)).found, (await run('status')).slips]).toEqual([true, 0]);
    expect([(await run('tick 30')).slips, (await run(road)).found]).toEqual([1, false]);
    await friend.close();
  });
});

test.describe(() => {
  test.use(DESKTOP);

  test(
    'a saved file reaches the running game, and a mistake in it is shown',
    { tag: '@long' },
    async ({ page, game }, info) => {
      const folder = info.outputPath('own');
      mkdirSync(`${folder}/levels`, { recursive: true });
      copyFileSync('test/fixtures/level-v1.json', `${folder}/levels/mine.json`);
      const server = spawn('node', ['dist/node/cli.js', '--port', '0', '--content', folder]);
      try {
        const [said] = await once(server.stdout, 'data');
        await page.goto(String(said).match(/http\S+/)[0]);
        await game.button('Campaign').click();
        await page.getByRole('listitem').last().click();
        await game.button('Start').click();
        await page.mouse.move(500, 300);
        await game.drag([20, -5], [10, 0]);
        const priceOfBuilder = async () => (await game.run('hire builder')).cost;

        writeFileSync(`${folder}/crew.json`, '{"builder": {"price": 7}}');
        await expect.poll(priceOfBuilder).toBe(7);
        writeFileSync(`${folder}/crew.json`, '{"builder": {"price": "free"}}');
        await expect(page.getByRole('alert')).toContainText(/crew.json.*builder.price.*expected a number/);
        await game.shot('mistake');
        expect(await priceOfBuilder()).toBe(7);

        const camera = await game.locate(0, 0);
        writeFileSync(`${folder}/crew.json`, '{}');
        const level = `${folder}/levels/mine.json`;
        writeFileSync(level, readFileSync(level, 'utf8').replace('"tonnes":50', '"tonnes":75'));
        await expect(page.getByText('Sell 75 t of ore')).toBeVisible();
        await expect(page.getByRole('alert')).toBeHidden();
        expect(await game.locate(0, 0)).toEqual(camera);
      } finally {
        server.kill();
      }
    },
  );

  test('the console completes a command, shows its usage and remembers it', async ({ page, game }) => {
    await game.open();
    await game.button('Console').click();
    const field = page.getByRole('textbox', { name: 'Command' });
    await field.pressSequentially('surv');
    await field.press('Tab');
    await field.press('Tab');
    await expect(field).toHaveValue(/^survey /);
    await expect(page.getByText('survey at:x,y [depth:D]')).toBeVisible();
    await game.shot('console');
    await field.fill('survey at:1,1');
    await field.press('Enter');
    await field.press('ArrowUp');
    await expect(field).toHaveValue('survey at:1,1');
  });
});
