import { expect } from '@playwright/test';
import { toPoint } from '../../src/core/geometry/waypoint.ts';
import { byMouseAndTouch, test } from './game.ts';
import { openView } from './views.ts';

const PIT = [
  'new flat size:64 build:instant progression:on cash:90000',
  'terrain rect:-10,10;10,22 height:-5',
  'build_ramp start:-8,-3 end:-8,10 width:3',
  'place hut at:6.5,-2',
];

/** The mean red and blue of the screen around a place. */
async function colourAt(page, game, x, y) {
  const [left, top] = await game.locate(x, y);
  const png = await page.screenshot({ clip: { x: left - 8, y: top - 8, width: 16, height: 16 } });
  return page.evaluate(async (base64) => {
    const pen = new OffscreenCanvas(16, 16).getContext('2d');
    pen.drawImage(
      await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob()),
      0,
      0,
    );
    const { data } = pen.getImageData(0, 0, 16, 16);
    const mean = (channel) =>
      data.filter((_, n) => n % 4 === channel).reduce((sum, value) => sum + value) / 256;
    return { red: mean(0), blue: mean(2) };
  }, png.toString('base64'));
}

byMouseAndTouch((press) => {
  test('the reach overlay and a route show which bodies can use a ramp', async ({ page, game }) => {
    await game.open();
    for (const line of PIT) await game.run(line);
    const redness = async () => {
      const { red, blue } = await colourAt(page, game, 6, 13);
      return red - blue;
    };
    await openView(game, press, 'Routes');
    await game[press](2, 13);
    await expect(page.getByTestId('route')).toContainText(
      'along bench 0, down a ramp to bench 1, along bench 1',
    );
    await expect.poll(redness).toBeLessThan(0);
    await game.shot('route');

    await game.button('Tier 3')[press]();
    await expect(page.getByTestId('route')).toContainText('no ramp that it can use');
    await expect.poll(redness).toBeGreaterThan(40);
    await game.shot('cut-off');

    await game.button('Walker')[press]();
    await game[press](9.25, 0.25);
    await expect(page.getByTestId('route')).toContainText('up the stairs');
    await game.shot('upstairs');
  });

  test('a selected mover shows its route', { tag: '@long' }, async ({ page, game }) => {
    await game.open();
    for (const line of ['new flat size:64 crew:none', 'hire rig-t1', 'rally at:0,-20', 'step 12', 'save now'])
      await game.run(line);
    const [{ at, trip }] = JSON.parse(await game.stored('now')).agents;
    const middleOf = ([x, y]) => [x / 1000 + 0.5, y / 1000 + 0.5];
    const onTheWay = middleOf(toPoint(trip.ahead[trip.ahead.length >> 1]));
    const before = await colourAt(page, game, ...onTheWay);
    await game[press](...middleOf(at));
    await expect(page.getByRole('region', { name: 'Drill rig 1' })).toContainText(/\d+ steps to go/);
    await expect
      .poll(async () => (await colourAt(page, game, ...onTheWay)).red)
      .toBeGreaterThan(before.red + 5);
    await game.button('Show its reach')[press]();
    await expect(game.button('Tier 1')).toHaveAttribute('aria-pressed', 'true');
  });
});
