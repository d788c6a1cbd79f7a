import { expect } from '@playwright/test';
import { byMouseAndTouch, SLOW, test } from './game.ts';

byMouseAndTouch((press) => {
  const touch = press === 'tap';

  /** The gestures of building, by whichever pointer this is. A finger's ghost waits for Confirm. */
  function hands(page, game) {
    const confirm = () => touch && game.button('Confirm').tap();
    const draw = async (from, to) =>
      touch ? game.swipe([await game.locate(...from), await game.locate(...to)]) : game.drag(from, to);
    return {
      draw,
      async take(tab, name) {
        if (!(await game.button(tab).isVisible())) await game.button('Camp')[press]();
        await game.button(tab)[press]();
        await game.button(name)[press]();
      },
      async lay(from, to) {
        await draw(from, to);
        await confirm();
      },
      async put(x, y) {
        await game[press](x, y);
        await confirm();
      },
      /** Brings a place to the clear part of the screen, at about 30 pixels to the metre. */
      async zoomTo(x, y) {
        const [at, factor] = [await game.locate(x, y), 30 / (await game.pixelsPerMetre())];
        const to = touch ? [220, 330] : [560, 330];
        const fingers = [-1, 1].map((side) => [
          [at[0] + 20 * side, at[1]],
          [to[0] + 20 * side * factor, to[1]],
        ]);
        if (touch) return game.swipe(...fingers);
        await page.mouse.move(...at);
        await page.mouse.wheel(0, -400 * Math.log2(factor));
        await expect.poll(() => game.pixelsPerMetre()).toBeGreaterThan(29);
        await game.drag([x, y], [x + (to[0] - at[0]) / 30, y + (to[1] - at[1]) / 30]);
      },
    };
  }

  test('a two-storey building goes up, and someone walks upstairs', { tag: '@long' }, async ({
    page,
    game,
  }) => {
    const { take, lay, put, zoomTo } = hands(page, game);
    const deck = page.getByRole('status', { name: 'Level shown' });
    await game.open();
    await game.run('new flat size:64 crew:none cash:20000');
    await game.run('hire builder');
    await zoomTo(0, 9);
    await take('Build', 'Room');
    await lay([-3.9, 6.1], [3.9, 11.9]);
    await take('Build', 'Stairs');
    await put(-1.25, 6.5);
    await game.button('Level up')[press]();
    await expect(deck).toHaveText('2.5 m');
    await take('Build', 'Floor');
    await lay([-3.9, 6.1], [3.9, 11.9]);
    await take('Build', 'Wall');
    await lay([-4, 12], [4, 12]);
    await take('Furnish', 'Table');
    if (!touch) await page.mouse.move(...(await game.locate(0.6, 6.5)));
    else await game.tap(0.6, 6.5);
    await expect(game.verdict).toContainText('overlaps');
    await game.shot('conflict');
    await put(2, 9.5);
    await take('Decorate', 'Stool');
    await put(1.25, 9.25);
    await game.button('Undo')[press]();
    expect((await game.run('pieces rect:-4,6;4,12 only:decoration')).count).toBe(0);
    await game.button('Redo')[press]();
    await game.button('Cancel')[press]();
    await game.shot('ordered');
    await game.button('Close')[press]();
    expect((await game.run('route from:0,0 to:1.25,9.25,2.5')).waypoints).toEqual([]);

    await game.button(press === 'tap' ? '4x' : '8x')[press]();
    const builder = page.getByRole('region', { name: 'Builder 1' });
    await expect.poll(async () => (await game.run('status')).unbuilt, SLOW).toBe(0);
    // The stool is upstairs, and only someone on the deck that is showing can be picked.
    await expect(async () => {
      await game[press](1.25, 9.25);
      await expect(builder).toContainText('Idle', { timeout: 500 });
    }).toPass(SLOW);
    await expect(builder).toContainText('2.5 m');
    await game.shot('upstairs');
  });

  test('pieces are moved, locked, upgraded, copied, shared and demolished', { tag: '@long' }, async ({
    page,
    game,
  }) => {
    const { take, draw, lay, put, zoomTo } = hands(page, game);
    const kinds = async (rect) =>
      ((await game.run(`pieces rect:${rect}`)).pieces ?? []).map(({ kind }) => kind);
    await game.open();
    for (const line of [
      'new flat size:64 crew:none build:instant cash:20000',
      'room rect:-4,6;1,10 door:none',
      'place workbench at:-4,6',
    ])
      await game.run(line);
    await zoomTo(0, 9);
    await take('Build', 'Door');
    await put(-1.5, 9.8);
    await take('Build', 'Move');
    await game[press](-3, 6.5);
    await put(-0.5, 6.5);
    await take('Build', 'Upgrade');
    await put(-0.25, 6.75);
    expect(await kinds('-1,6.5;0,7')).toEqual(['floor', 'lathe']);
    await take('Build', 'Pipette');
    await game[press](-0.25, 6.75);
    await expect(page.getByRole('region', { name: 'Lathe' })).toBeVisible();

    await take('Build', 'Wall');
    await draw([-4, 8], [1, 8]);
    await expect(game.verdict).toContainText('cuts off the lathe');
    await game.shot('warning');
    await game.button('Cancel')[press]();
    await game[press](-1.5, 10);
    await page.getByRole('button', { name: /^Lock.*cuts off the lathe/ })[press]();
    await expect(page.getByRole('region', { name: 'Door' })).toContainText('Locked');

    await take('Build', 'Copy');
    await draw([-4.4, 5.6], [1.4, 10.4]);
    await page.getByLabel('Name').fill('<i>Shed');
    await game.button('Confirm')[press]();
    await game.button('Cancel')[press]();
    await take('Build', 'Demolish');
    await lay([-4.4, 5.6], [1.4, 10.4]);
    expect(await kinds('-5,5;2,11')).toEqual([]);

    await game.run('new flat size:64 crew:none build:instant cash:20000');
    await take('Blueprints', 'Share <i>Shed');
    const text = await page.getByLabel('Blueprint text').inputValue();
    await game.shot('shelf');
    await page.getByLabel('Paste a blueprint').fill(text.replace('Shed', 'Hut'));
    await game.button('Add')[press]();
    await put(0, 4);
    expect(await kinds('-5,0;5,8')).toEqual(expect.arrayContaining(['floor', 'wall', 'door', 'lathe']));
  });
});
