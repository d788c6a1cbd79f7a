import { expect } from '@playwright/test';
import { byMouseAndTouch, test } from './game.ts';

const SITE = 'new flat size:32 crew:none build:instant mining:full cash:90000';

byMouseAndTouch((press) => {
  const touch = press === 'tap';

  function hands(page, game) {
    const ready = () => expect(page.locator('.tap-shield')).toHaveCount(0);
    return {
      ready,
      confirm: () => touch && game.button('Confirm').tap(),
      async take(tab: string, name: string) {
        if (!(await game.button(tab).isVisible())) await game.button('Camp')[press]();
        await game.button(tab)[press]();
        await game.shot(tab);
        await game.button(name)[press]();
        await ready();
      },
      draw: async (from, to) =>
        touch ? game.swipe([await game.locate(...from), await game.locate(...to)]) : game.drag(from, to),
    };
  }

  test('a bunkroom is furnished in rows, and says what it lacks', async ({ page, game }) => {
    const { take, draw, confirm, ready } = hands(page, game);
    const beds = async (): Promise<number> => (await game.run('crew')).beds;
    const room = page.getByTestId('room');
    await game.open();
    for (const line of [SITE, 'room rect:-5,-10;7,-4', 'step 0']) await game.run(line);
    await take('Furnish', 'Bunk');
    await draw([-4, -9.5], [4, -9.4]);
    await game.shot('row');
    await confirm();
    await expect.poll(beds).toBe(4);
    await game.button('Undo')[press]();
    await expect.poll(beds).toBe(0);
    await game.button('Redo')[press]();
    await take('Decorate', 'Lamp');
    await game[press](6.25, -9.25);
    await confirm();
    await game.button('Cancel')[press]();
    await ready();
    await game[press](-2, -6);
    await expect(room).toContainText('Bunkroom: fair, 55%');
    await expect(room).toContainText(/Lacks storage. Add locker ×\d, shelves ×\d or crate ×\d./);
    await game.run('place crusher at:-4,6');
    await expect(room).toContainText('Noise from the crusher');
    await game.shot('room');

    await game.button('Crew')[press]();
    await game.button('Hire relief')[press]();
    expect((await game.run('crew')).crew).toMatchObject([{ kind: 'driver', shift: 'late' }]);
    await game.shot('crew');
    await page.getByRole('button', { name: /^Bunkroom: poor/ })[press]();
    await expect(room).toContainText('Bunkroom: poor');
  });

  test('blueprints from two games keep their names, and are listed once', { tag: '@long' }, async ({
    page,
    game,
  }) => {
    const { take, ready } = hands(page, game);
    await game.open();
    for (const corner of ['3,-6', '5,-5']) {
      for (const line of [SITE, `room rect:-3,-10;${corner}`, 'step 0']) await game.run(line);
      await take('Build', 'Copy');
      await game[press](0, -8);
      await game.button('Confirm')[press]();
      await game.button('Cancel')[press]();
      await ready();
    }
    for (const line of [SITE, 'paste SB1/Blueprint%201/wall,0,0,3,0,0,2/end', SITE, 'step 0'])
      await game.run(line);
    for (const n of [3, 2, 1, 3]) {
      await take('Blueprints', `Blueprint ${n}`);
      await game.button('Cancel')[press]();
    }
    if (!(await game.button('Blueprints').isVisible())) await game.button('Camp')[press]();
    await expect(page.getByRole('button', { name: /^Blueprint \d/ })).toHaveCount(3);
  });
});
