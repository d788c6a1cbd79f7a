import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { expect } from '@playwright/test';
import axe from 'axe-core';
import { PHONE, test } from './game.ts';

/** The grave findings of axe, and the controls in sight that are too small for a finger or stick out of the window. */
function faultsOnScreen(page) {
  return page.evaluate(async () => {
    const { violations } = await window.axe.run('#hud', { resultTypes: ['violations'], preload: false });
    const grave = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    const awkward = [...document.querySelectorAll('button, input, select, summary')].filter((control) => {
      const { width, height, left, right } = control.getBoundingClientRect();
      return control.checkVisibility() && (Math.min(width, height) < 43.9 || left < 0 || right > innerWidth);
    });
    return [...grave, ...awkward.map(({ outerHTML }) => `size: ${outerHTML.slice(0, 120)}`)];
  });
}

test.describe(() => {
  test.use({ ...PHONE, reducedMotion: 'reduce' });

  test('the title and every panel pass axe, and suit a finger', { tag: '@long' }, async ({ page, game }) => {
    const check = async (...names) => {
      // A press that waits for the page to settle costs several frames, and other tests make those.
      for (const name of names) await game.button(name).dispatchEvent('click');
      expect.soft(await faultsOnScreen(page), names.join(', ')).toEqual([]);
    };
    await game.visit();
    await page.evaluate(axe.source);
    await check();
    await check('Campaign');
    await check('Back', 'Career');
    await check('Back', 'Sandbox');
    await check('Back', 'Settings');
    await game.run('new level:tutorial');
    await check();
    await check('Plan while paused', 'Views', 'Map', 'Views', 'Ore');
    await game.run('new level:first-ramp');
    await game.run('tick 1');
    await check();
    // This one has all its tools and views from the start.
    const level = readFileSync('test/fixtures/levels/first-ramp.json', 'utf8');
    await game.run(`open ${deflateRawSync(level).toString('base64url')}`);
    await game.run('tick 30');
    await page.getByRole('region', { name: 'Goals' }).getByRole('button').tap();
    await check('Views');
    await check('Charts');
    for (const name of ['Routes', 'Traffic', 'Section', 'Time-lapse']) await check('Close', 'Views', name);
    await check('Close', 'Crew');
    await page.keyboard.press('n');
    await check();
    await page.getByRole('button', { name: /It needs a ramp/ }).tap();
    await check();
    await check('Close', 'Ramp');
    for (const y of [0, 9]) await game.tap(0, y);
    await check();
    await game.run('tick 420');
    await check();
    await check('Menu');
    await check('Open the console');
    await check('Close', 'Menu', 'Make a level');
    await page.keyboard.press('k');
    await check();
    await check('Close', 'Camp');
    for (const name of [
      'Furnish',
      'Blueprints',
      'Place',
      'Tune',
      'Level',
      'Contracts',
      'Words',
      'Rules',
      'Share',
    ])
      await check(name);
    await page.setViewportSize({ width: 844, height: 390 });
    await check('Play', 'Drill');
  });

  test('the panels of the full mining rules pass axe, and suit a finger', { tag: '@long' }, async ({
    page,
    game,
  }) => {
    const check = async (...names) => {
      for (const name of names) await game.button(name).dispatchEvent('click');
      expect.soft(await faultsOnScreen(page), names.join(', ')).toEqual([]);
    };
    await game.open();
    await page.evaluate(axe.source);
    await game.run('new flat size:96 mining:full');
    await check('Views', 'Walls');
    await check('Hide the walls', 'Pit');
    await game.tap(0, 24);
    await check('More depth');
    await game.button('Confirm 10 m').tap();
    await game.tap(0, 24);
    await check();
    await check('Push back');
    await check('Cancel', 'Tip');
    await game.tap(0, 0);
    await check();
  });

  test('the panels of a plant pass axe, and suit a finger', { tag: '@long' }, async ({ page, game }) => {
    const check = async (...names) => {
      for (const name of names) await game.button(name).dispatchEvent('click');
      expect.soft(await faultsOnScreen(page), names.join(', ')).toEqual([]);
    };
    await game.open();
    await page.evaluate(axe.source);
    await game.run('new flat size:96 mining:full build:instant cash:90000');
    for (const line of ['place screen at:-10,6', 'place mill at:8,6', 'tick 2']) await game.run(line);
    await check('Plant');
    await check('Hopper');
    await game.tap(0, 14);
    await check();
    await check('Cancel', 'Belt');
    for (const x of [-5.5, 7.5]) await game.tap(x, 7);
    await expect(game.verdict).toContainText('to the mill');
    await check('More head height');
    await check('Confirm', 'Cancel', 'Close', 'Views', 'Traffic');
    for (const name of [/^The screen(?! is)/, /^The mill(?! is)/]) {
      await page.getByRole('button', { name }).tap();
      await check();
      await check('Close');
    }
    for (const line of ['drill rect:-6,20;6,26 depth:5', 'blast']) await game.run(line);
    await page.keyboard.press('n');
    await expect(game.button('Open Plant').first()).toBeVisible();
    await check();
    await page.setViewportSize({ width: 844, height: 390 });
    await check('Plant');
  });
});

test('the title gives way to an order but not to a question, and settings and a lost level outlast a reload', {
  tag: '@long',
}, async ({ page, game }) => {
  const title = page.getByRole('heading', { name: 'Switchback' });
  await game.visit();
  await game.run('cell at:0,0');
  await expect(game.button('Continue')).toBeHidden();
  await game.button('Settings').click();
  await page.getByLabel('Mute').check();
  await page.getByLabel('Size of the panels').selectOption('115%');
  await game.button('Back').click();
  await game.run('hire builder');
  await expect(title).toBeHidden();

  await game.run('new level:first-ramp');
  await expect(game.button('Start')).toBeVisible();
  await game.run('tick 1');
  await expect(game.button('Start')).toBeHidden();
  expect((await game.run('tick 1200')).outcome).toBe('lost');

  await game.visit();
  await game.button('Settings').click();
  await expect(page.getByLabel('Mute')).toBeChecked();
  expect((await game.button('Back').boundingBox()).height).toBeCloseTo(44 * 1.15, 0);
  await game.button('Back').click();
  await game.button('Continue').click();
  await expect(page.getByRole('region', { name: 'Level lost' })).toContainText('was due at');
  await game.button('Try again').click();
  await expect(game.button('Start')).toBeVisible();
  expect(await game.run('status')).toMatchObject({ tick: 0, outcome: 'playing' });
});

test('a career is begun and worked by the keyboard, and the minimap moves the camera', {
  tag: '@long',
}, async ({ page, game }) => {
  const keys = async (...pressed) => {
    for (const key of pressed) await page.keyboard.press(key);
  };
  await game.visit();
  await keys('Tab', 'Tab', 'Enter');
  await page.getByLabel('Seed').fill('1');
  await keys('Enter');
  await expect(game.button('Land locked')).toBeVisible();
  await keys('Space');
  await game.button('Drill').focus();
  await keys('Shift+Tab', 'Tab');
  await expect(page.locator('.tooltip kbd')).toHaveText('F');

  await keys('Enter', 'ArrowDown', 'Shift+Enter', 'Shift+ArrowRight', 'Shift+ArrowDown', 'Enter');
  await expect(game.verdict).toContainText('$240');
  await keys('Enter');
  await expect(page.getByText(/^Pattern A: 4 holes/)).toBeVisible();
  await keys('t');
  await expect(page.getByText('Needs the rank of Open pit').first()).toBeVisible();
  await keys('Escape', 'z', ']');
  await expect(page.getByRole('region', { name: 'Ore by bench' })).toContainText(/Bench 2.*Gold ore \$48\/t/);

  await keys('z', 'u');
  await page.getByRole('img', { name: 'Minimap' }).click();
  const [x, y] = await game.locate(0, 0);
  expect(Math.hypot(x - 320, y - 240)).toBeLessThan(15);
});
