import { expect, test } from '@playwright/test';
import { createServer } from 'vite';

for (const hand of ['mouse', 'finger']) {
  test.describe(`by ${hand}`, () => {
    if (hand === 'finger') test.use({ hasTouch: true, viewport: { width: 390, height: 480 } });

    test(
      'the Phaser example walks over a bridge and round walls',
      { tag: '@long' },
      async ({ page }, info) => {
        const errors = [];
        page.on('pageerror', (error) => errors.push(error));
        const server = await createServer({
          root: 'examples/phaser-tilemap',
          cacheDir: info.outputPath('vite'),
          logLevel: 'warn',
          server: { host: '127.0.0.1', port: 0 },
        });
        try {
          await page.goto((await server.listen()).resolvedUrls.local[0]);
          const status = page.getByRole('status');
          await expect(status).toHaveText('Ready.', { timeout: 90_000 });
          const canvas = page.locator('canvas');
          const press = async (x, y) => {
            const tile = (await canvas.boundingBox()).width / 20;
            await canvas[hand === 'mouse' ? 'click' : 'tap']({
              position: { x: (x + 0.5) * tile, y: (y + 0.5) * tile },
            });
          };
          const arrives = (text) => expect(status).toHaveText(text, { timeout: 60_000 });

          // Four tiles of road, at a half each.
          await press(5, 9);
          await arrives('The way costs 2.0. Arrived.');
          await page.getByRole('checkbox').check();
          await press(6, 9);
          await arrives('The way costs 0.0. Arrived.');
          await page.getByRole('checkbox').uncheck();
          // Round the new wall by the mud, cutting no corner: 4 + 1 + 1 + 0.5.
          await press(7, 9);
          await arrives('The way costs 6.5. Arrived.');
          await press(6, 9);
          await arrives('There is no way there.');
          // The east bank can be reached only by the stairs and the bridge.
          await press(17, 3);
          await arrives(/by the stairs\. Arrived\.$/);
          await page.screenshot({ path: info.outputPath('example.png') });
          expect(errors).toEqual([]);
        } finally {
          await server.close();
        }
      },
    );
  });
}
