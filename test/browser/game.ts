import { test as base, expect } from '@playwright/test';
import { hostGame } from './host.ts';

/** Software WebGL pays for each pixel, so only `SHARP=1` draws them all, and takes screenshots. */
const { SHARP } = process.env;
/** Canvas pixels to a CSS pixel. */
const PIXEL_RATIO = SHARP ? 1 : 1 / 4;
const PANNING_EDGE = 32;

/** Waits until the map and the minimap have no gaps. */
export function drawn(page) {
  return expect(page.locator('canvas[aria-busy=true]')).toHaveCount(0, { timeout: 60_000 });
}

function driver(page, url, testInfo) {
  /** A drag that ends near an edge pans the map, and the slower the machine is, the farther. */
  const clearOfEdges = ([x, y]) => {
    const { width, height } = page.viewportSize();
    const inside = Math.min(x, y, width - x, height - y);
    expect(inside, "pixels from a drag's end to the edge").toBeGreaterThanOrEqual(PANNING_EDGE);
    return [x, y];
  };
  const game = {
    run: (line) => page.evaluate((text) => window.switchback.run(text), line),
    locate: (x, y) => page.evaluate((at) => window.switchback.locate(...at), [x, y]),
    button: (name) => page.getByRole('button', { name, exact: true }),
    verdict: page.getByTestId('verdict'),
    async shot(name) {
      if (!SHARP) return;
      await drawn(page);
      await page.screenshot({ path: testInfo.outputPath(`${name}.png`) });
    },
    /** The save in the record of that name, read straight from IndexedDB. */
    stored: (record) =>
      page.evaluate(async (name) => {
        const result = (request) =>
          new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
        const saves = (await result(indexedDB.open('switchback'))).transaction('saves').objectStore('saves');
        const entry = (await result(saves.getAll())).find((each) => each.name === name);
        return entry ? (await result(saves.get(['texts', entry.id]))).save : '';
      }, record),
    /** Opens the page, and leaves it at the title. */
    async visit() {
      // A game that throws as it starts never answers, so its error ends the wait.
      const crash = page.waitForEvent('pageerror', { timeout: 0 }).then((error) => Promise.reject(error));
      await Promise.race([crash, page.goto(url).then(() => game.run('status'))]);
    },
    /** Opens the page, and goes past the title to the game behind it, paused. */
    async open() {
      await game.visit();
      await game.run('step 0');
    },
    async click(x, y) {
      await page.mouse.click(...(await game.locate(x, y)));
    },
    async tap(x, y) {
      await page.touchscreen.tap(...(await game.locate(x, y)));
    },
    async drag(from, to) {
      await page.mouse.move(...(await game.locate(...from)));
      await page.mouse.down();
      await page.mouse.move(...clearOfEdges(await game.locate(...to)), { steps: 3 });
      await page.mouse.up();
    },
    /** Each finger goes from one pixel to another. */
    async swipe(...fingers) {
      if (fingers.length === 1) clearOfEdges(fingers[0][1]);
      const cdp = await page.context().newCDPSession(page);
      const at = (t) =>
        fingers.map(([[x0, y0], [x1, y1]], id) => ({ id, x: x0 + (x1 - x0) * t, y: y0 + (y1 - y0) * t }));
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
      for (const t of [0.5, 1])
        await cdp.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(t) });
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    },
    async pixelsPerMetre() {
      return (await game.locate(1, 0))[0] - (await game.locate(0, 0))[0];
    },
  };
  return game;
}

function keepSharp() {
  const key = 'switchback-settings';
  if (location.protocol === 'http:')
    localStorage.setItem(
      key,
      JSON.stringify({ alwaysSharp: true, ...JSON.parse(localStorage.getItem(key)) }),
    );
}

/** Every test fails if the page logs an error. */
export const test = base.extend({
  server: [
    async ({ browserName: _ }, use) => {
      const server = await hostGame();
      await use(server);
      server.close();
    },
    { scope: 'worker' },
  ],
  game: async ({ page, server }, use, testInfo) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('console', (message) => {
      const { url } = message.location();
      // The game names its own icon. Now and then the browser asks for this one anyway, between two pages.
      if (message.type() === 'error' && !url.endsWith('/favicon.ico'))
        errors.push(`${message.text()} ${url}`);
    });
    await page.addInitScript((ratio) => {
      window.devicePixelRatio = ratio;
    }, PIXEL_RATIO);
    // Software WebGL is always late, which would lower the resolution of screenshots.
    if (SHARP) await page.addInitScript(keepSharp);
    // The last test's page saved its game as it went.
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Storage.clearDataForOrigin', { origin: new URL(server.url).origin, storageTypes: 'all' });
    await use(driver(page, server.url, testInfo));
    expect(errors).toEqual([]);
    if (testInfo.status === 'passed' && !page.isClosed()) await page.goto('about:blank');
  },
});

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SLOW = { timeout: 90_000 };

/** Declares the same tests for a desktop and for a phone, where they are all long. `press` names the method that presses on each. */
export function byMouseAndTouch(declare) {
  for (const [name, device, press, tag] of [
    ['mouse', DESKTOP, 'click', []],
    ['touch', PHONE, 'tap', ['@long']],
  ]) {
    test.describe(`by ${name}`, { tag }, () => {
      test.use(device);
      declare(press);
    });
  }
}
