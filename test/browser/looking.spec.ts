import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { decode } from 'fast-png';
import { byMouseAndTouch, DESKTOP, SLOW, test } from './game.ts';
import { openView } from './views.ts';

/** A pit of two benches that is cut at once, with its floor around 0,24. */
const PIT = [
  'new flat size:96 mining:full crew:none',
  'edit',
  'pit rect:-20,4;20,44 round depth:10',
  'play',
  'step 0',
];

/** How bright the map is around a place, from 0 to 255. */
async function brightness(page: Page, game, x: number, y: number): Promise<number> {
  const [left, top] = await game.locate(x, y);
  const { data, channels } = decode(
    await page.screenshot({ clip: { x: left - 4, y: top - 4, width: 8, height: 8 } }),
  );
  return (
    [...data].filter((_, n) => n % channels < 3).reduce((sum, each) => sum + each) /
    (3 * (data.length / channels))
  );
}

byMouseAndTouch((press) => {
  test('the selector steps down the benches and dims the rest, and a section follows a drag', {
    tag: '@long',
  }, async ({ page, game }) => {
    const level = page.getByRole('status', { name: 'Level shown' });
    await game.open();
    for (const line of PIT) await game.run(line);
    await expect(level).toHaveText('All');
    await expect.poll(() => brightness(page, game, -19, 6)).toBeGreaterThan(70);
    const outside = await brightness(page, game, -19, 6);
    for (const text of ['0 m Bench 0', '−5 m Bench 1', '−10 m Bench 2']) {
      await game.button('Level down')[press]();
      await expect(level).toHaveText(text);
    }
    await expect.poll(() => brightness(page, game, -19, 6)).toBeLessThan(0.6 * outside);
    await game.shot('bench');
    await openView(game, press, 'Ore');
    await page.keyboard.press('PageDown');
    await expect(page.getByRole('region', { name: 'Ore by bench' })).toContainText('Bench 3');
    await game.button('Hide the ore')[press]();
    await expect.poll(() => brightness(page, game, -19, 6)).toBeGreaterThan(0.9 * outside);

    await openView(game, press, 'Section');
    const chart = page.getByRole('img', { name: /^Section/ });
    await expect(chart).toContainText('−10 m');
    await expect(page.locator('.tap-shield')).toHaveCount(0);
    const ends = [
      [-12, 8],
      [12, 18],
    ];
    if (press === 'click') await game.drag(...ends);
    else await game.swipe([await game.locate(...ends[0]), await game.locate(...ends[1])]);
    await expect(chart).toHaveAccessibleName(/26 m long/);
    await game.shot('section');
  });

  test('the time-lapse outlives a reload, and the picture is a clean PNG', { tag: '@long' }, async ({
    page,
    game,
  }) => {
    const moment = page.getByRole('slider', { name: 'Moment' });
    const film = (): Promise<string> =>
      page.locator('.timelapse canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    await game.open();
    await game.run('new flat size:96 mining:full cash:90000');
    for (const line of [
      'place crusher at:-4,-16',
      'tip rect:-46,-40;-14,-8',
      'pit rect:-17,7;17,41 round depth:10',
      'tick 900',
    ])
      await game.run(line);
    await openView(game, press, 'Time-lapse');
    const frames = Number(await moment.getAttribute('max'));
    expect(frames).toBeGreaterThan(5);
    await expect(moment).toHaveValue(`${frames}`, SLOW);
    await game.shot('time-lapse');
    const last = await film();
    await moment[press]({ position: { x: 4, y: 22 } });
    await expect(moment).toHaveValue('0');
    expect(await film()).not.toBe(last);
    await game.button('Play the time-lapse')[press]();
    await expect(moment).toHaveValue(`${frames}`, SLOW);
    expect(await film()).toBe(last);

    const [before, scale] = [await game.locate(0, 0), await game.pixelsPerMetre()];
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      game.button('Save a picture')[press](),
    ]);
    expect(download.suggestedFilename()).toBe('Sandbox.png');
    const { data } = decode(readFileSync(await download.path()));
    expect(new Set(data).size).toBeGreaterThan(100);
    expect([await game.locate(0, 0), await game.pixelsPerMetre()]).toEqual([before, scale]);

    await game.run('save kept');
    await game.visit();
    await game.button('Continue')[press]();
    await game.button('Pause')[press]();
    for (const line of ['status', 'load kept']) {
      await game.run(line);
      await openView(game, press, 'Time-lapse');
      expect(Number(await moment.getAttribute('max'))).toBeGreaterThanOrEqual(frames);
      await game.button('Close')[press]();
    }
  });
});

test.describe(() => {
  test.use(DESKTOP);

  test("a mine works behind the title, and is no part of the player's game or saves", {
    tag: '@long',
  }, async ({ page, game }) => {
    const sight = (): Promise<Buffer> => page.screenshot({ clip: { x: 640, y: 0, width: 640, height: 720 } });
    await game.visit();
    const status = await game.run('status');
    await expect(page.locator('.title')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)', SLOW);
    const first = await sight();
    await expect.poll(async () => (await sight()).equals(first)).toBe(false);
    await game.shot('title');
    expect(await game.run('status')).toEqual(status);
    await game.visit();
    await expect(game.button('Sandbox')).toBeVisible();
    await expect(game.button('Continue')).toBeHidden();
  });
});
