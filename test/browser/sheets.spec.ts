import { expect, type Page } from '@playwright/test';
import { fingerOn } from './finger.ts';
import { test } from './game.ts';

const SITE = 'new flat size:128 crew:none build:instant mining:full cash:900000';
const SCREENS = [
  [390, 664],
  [667, 331],
  [390, 844],
];
/** The buttons that lead to each tool. */
const TOOLS = [
  ['Camp', 'Build', 'Room'],
  ['Camp', 'Build', 'Wall'],
  ['Camp', 'Build', 'Stairs'],
  ['Camp', 'Build', 'Lift'],
  ['Camp', 'Furnish', 'Bunk'],
  ['Camp', 'Blueprints', 'Canteen'],
  ['Plant', 'Crusher'],
  ['Plant', 'Jaw crusher'],
  ['Drill'],
  ['Pit'],
  ['Tip'],
];

/** Whether a tap at the middle of Undo would reach it. */
function isUndoClear(page: Page): Promise<boolean> {
  return page.evaluate(() => {
    const undo = document.querySelector('button[aria-label="Undo"]') as Element;
    const { x, y, width, height } = undo.getBoundingClientRect();
    return [0.15, 0.85].every((share) =>
      undo.contains(document.elementFromPoint(x + width / 2, y + height * share)),
    );
  });
}

/** The bare pixel of the map that is nearest to the corner at which sheets open. */
function lastBarePixel(page: Page): Promise<[number, number]> {
  return page.evaluate(() => {
    const pixels: [number, number][] = [];
    for (let y = 20; y < innerHeight; y += 10)
      for (let x = 20; x < innerWidth - 20; x += 10) pixels.push([x, y]);
    const isBare = ([x, y]: number[]): boolean =>
      [-18, 18].every((dx) =>
        [-18, 18].every((dy) => document.elementFromPoint(x + dx, y + dy)?.tagName === 'CANVAS'),
      );
    return pixels.filter(isBare).sort((a, b) => b[0] + 3 * b[1] - a[0] - 3 * a[1])[0];
  });
}

for (const [width, height] of SCREENS) {
  test.describe(`by touch at ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test('no sheet covers its ghost or Undo', { tag: '@long' }, async ({ page, game }) => {
      const isBare = async (x: number, y: number): Promise<boolean> =>
        page.evaluate(
          ([px, py]) => document.elementFromPoint(px, py)?.tagName === 'CANVAS',
          await game.locate(x, y),
        );
      await game.open();
      for (const path of TOOLS) {
        for (const line of [SITE, 'goal ore:50', 'room rect:-3,-3;3,3', 'step 0']) await game.run(line);
        const name = path.join(' ');
        for (const label of path) {
          await game.button(label).tap();
          expect.soft(await isUndoClear(page), `Undo after ${label}`).toBe(true);
        }
        await expect(page.locator('.tap-shield')).toHaveCount(0);
        const pixel = await lastBarePixel(page);
        const [[x0, y0], scale] = [await game.locate(0, 0), await game.pixelsPerMetre()];
        const [x, y] = [(pixel[0] - x0) / scale, (pixel[1] - y0) / scale];
        await page.touchscreen.tap(...pixel);
        await expect(page.getByRole('button', { name: /^Confirm/ })).toBeVisible();
        const reach =
          { Room: 2, Canteen: 4, Crusher: 2, Drill: 2, Pit: 8, Tip: 8 }[path.at(-1) as string] ?? 0;
        for (const [dx, dy] of [
          [-1, -1],
          [1, -1],
          [-1, 1],
          [1, 1],
        ])
          await expect.soft
            .poll(() => isBare(x + dx * reach, y + dy * reach), { message: name, timeout: 3000 })
            .toBe(true);
        expect.soft(await isUndoClear(page), `Undo over ${name}`).toBe(true);
        await game.shot(name);
        await game.button('Cancel').tap();
        if (await game.button('Close').isVisible()) await game.button('Close').tap();
      }
      await game.button('Crew').tap();
      expect.soft(await isUndoClear(page), 'Undo over Crew').toBe(true);
    });

    test('a double tap on Confirm gives one order and nothing else', {
      tag: height === 664 ? [] : '@long',
    }, async ({ page, game }) => {
      await game.open();
      const finger = await fingerOn(page);
      for (const path of [
        ['Camp', 'Build', 'Floor'],
        ['Plant', 'Crusher'],
      ]) {
        for (const line of [SITE, 'step 0']) await game.run(line);
        for (const label of path) await game.button(label).tap();
        await expect(page.locator('.tap-shield')).toHaveCount(0);
        await page.touchscreen.tap(0.4 * width, 0.5 * height);
        const box = await game.button('Confirm').boundingBox();
        const at = [box.x + box.width / 2, box.y + box.height / 2];
        const { cash } = await game.run('status');
        // What the second tap lands on is settled as soon as the first has been dealt with.
        await page.evaluate(([x, y]) => {
          const look = (): void =>
            Object.assign(window, { under: document.elementFromPoint(x + 8, y + 8)?.className });
          window.addEventListener('click', look, { once: true });
        }, at);
        await finger.down(at);
        await finger.up();
        await expect.poll(() => page.evaluate(() => window.under)).toBe('tap-shield');
        expect((await game.run('status')).cash).toBeLessThan(cash);
        await expect(page.locator('.tap-shield')).toHaveCount(0);
        await page.evaluate(() => delete window.under);
        if (path[0] === 'Camp') for (const label of ['Cancel', 'Close']) await game.button(label).tap();
      }
    });
  });
}
