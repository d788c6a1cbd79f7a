import { expect } from '@playwright/test';
import { byMouseAndTouch, test } from './game.ts';

/** Blasted ore in a crater, and a road up from it that reaches the surface at 0,-4. */
const MINE = [
  'new flat size:96 mining:full build:instant cash:200000',
  'drill rect:-6,14;6,26 depth:5',
  'blast',
  'build_ramp start:0,-4 end:0,14 width:5',
  'rally at:0,-14',
  'hire operator',
];
/** The line runs east along this, over the top of the road. */
const Y = -3.5;

function playerOf(page, game, press) {
  const isTouch = press === 'tap';
  const push = async (...names) => {
    for (const name of names) await game.button(name)[press]();
  };
  /** Zooms out until a place is clear of the screen's edges and its panels. */
  const bringIn = async (...places) => {
    const isOpen = ([x, y]) =>
      page.evaluate(
        (at) => [-30, 30].every((dx) => document.elementFromPoint(at[0] + dx, at[1])?.tagName === 'CANVAS'),
        [x, y],
      );
    const { width, height } = page.viewportSize();
    for (const place of places) {
      for (let n = 0; n < 12 && !(await isOpen(await game.locate(...place))); n++)
        await page.dispatchEvent('#game canvas', 'wheel', {
          deltaY: 80,
          clientX: width / 2,
          clientY: height / 3,
        });
    }
  };
  return {
    push,
    bringIn,
    async drag(from, to) {
      await bringIn(from, to);
      if (isTouch) await game.swipe([await game.locate(...from), await game.locate(...to)]);
      else await game.drag(from, to);
    },
    /** From the open palette, and back to it. */
    async build(name, at, verdict) {
      await push(name);
      await bringIn(at);
      if (isTouch) await game.tap(...at);
      else await page.mouse.move(...(await game.locate(...at)));
      await expect(game.verdict).toContainText(verdict);
      await (isTouch ? push('Confirm') : game.click(...at));
      await push('Cancel');
    },
  };
}

byMouseAndTouch((press) => {
  test('a line is laid from hopper to load-out over a haul road, and sells', async ({ page, game }) => {
    const { push, drag, build } = playerOf(page, game, press);
    await game.open();
    for (const line of MINE) await game.run(line);
    await push('Plant');
    await game.shot('palette');
    await build('Hopper', [-18, Y], 'at 0 m');
    await build('Jaw crusher', [-14, Y + 0.5], 'fed by the hopper');
    await build('Load-out', [15, Y], 'at 0 m');
    await push('Belt');
    await drag([-12.5, Y], [12.5, Y]);
    await expect(game.verdict).toContainText('from the jaw crusher to the load-out');
    await expect(page.getByTestId('survey')).toContainText(/Up to 3\.\d m off the ground/);
    await game.shot('belt-ghost');
    await push('Confirm');

    expect(await game.run('route from:0,8 to:0,-12 as:t1')).toMatchObject({ ok: true });
    const { cash } = await game.run('status');
    await game.run('tick 200');
    expect((await game.run('status')).cash).toBeGreaterThan(cash);
    await expect(page.getByTestId('rate')).not.toHaveText('0');
    await game.shot('sale');
  });

  test('a belt is bent and raised by its handles, and a screen is set', { tag: '@long' }, async ({
    page,
    game,
  }) => {
    const { push, drag, bringIn } = playerOf(page, game, press);
    const units = async () => (await game.run('plant')).units;
    await game.open();
    await game.run('new flat size:96 mining:full build:instant cash:90000');
    for (const line of ['place screen at:-14,9', 'place load-out at:12,8.5']) await game.run(line);
    await bringIn([-12, 10], [14, 10]);
    await game[press](-12, 10);
    await push('Rotate', 'Rotate', 'Rotate', 'Rotate', 'Waste');
    await expect(game.button('Waste')).toHaveAttribute('aria-pressed', 'true');
    await push('Belt from its outlet');
    await expect(game.verdict).toContainText('Now choose where it ends');
    await game[press](12.5, 10);
    await expect(game.verdict).toContainText('21 m, from the screen to the load-out');
    await drag([1, 10], [1, 4]);
    await expect(game.verdict).toContainText('25 m');
    await push('More turn height', 'More turn height', 'Remove turn');
    await expect(game.verdict).toContainText('21 m');
    await push('Confirm');
    expect(await units()).toMatchObject([{ setting: 'waste' }, { kind: 'belt' }, { kind: 'load-out' }]);

    await push('Cancel');
    await game[press](1, 10);
    await expect(page.getByRole('region', { name: /^Belt$/ })).toContainText('FeedsLoad-out');
    await page.getByRole('button', { name: /^Demolish/ })[press]();
    expect(await units()).toHaveLength(2);
  });

  test('the alert of a stopped line leads to the machine, and to the palette', { tag: '@long' }, async ({
    page,
    game,
  }) => {
    const { push } = playerOf(page, game, press);
    const crusher = page.getByRole('region', { name: /^Jaw crusher$/ });
    await game.open();
    for (const line of [...MINE, 'place hopper at:-20,-5.5', 'place jaw-crusher at:-16,-5', 'tick 200'])
      await game.run(line);
    await page.getByRole('button', { name: /^The jaw crusher is stopped/ })[press]();
    await expect(crusher).toContainText('nothing takes the copper ore from its outlet');
    await game.shot('stopped');
    await push('Close', 'Open Plant');
    await expect(game.button('Belt')).toBeVisible();
  });

  test('the editor has the plant too', { tag: '@long' }, async ({ page, game }) => {
    const { push, bringIn } = playerOf(page, game, press);
    await game.open();
    for (const line of ['new flat size:96 mining:full', 'edit']) await game.run(line);
    await push('Place');
    await page.getByRole('region', { name: 'Place' }).getByRole('button', { name: 'Plant' })[press]();
    await push('Small mill');
    await bringIn([0, 16]);
    await game[press](0, 16);
    if (press === 'tap') await push('Confirm');
    expect((await game.run('plant')).count).toBe(6);
  });
});
