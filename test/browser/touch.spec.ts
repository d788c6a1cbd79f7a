import { expect } from '@playwright/test';
import { PHONE, test } from './game.ts';

test.use(PHONE);

test('the loop is played by touch', async ({ page, game }) => {
  await game.open();
  await game.shot('opening');

  await game.button('Drill').tap();
  await game.tap(0, 26);
  await game.button('Less length').tap();
  await expect(game.verdict).toContainText('$720');
  await game.shot('drill-ghost');
  await game.button('Confirm').tap();
  await game.button('Blast').tap();

  await game.button('Crusher').tap();
  await game.tap(-10, 10);
  await expect(game.verdict).toContainText('at (-13.5, 7.5)');
  await game.button('Nudge east').tap();
  await game.button('Rotate').tap();
  await expect(game.verdict).toContainText('at (-12, 6.5)');

  const [x] = await game.locate(0, 0);
  await game.swipe([
    [150, 300],
    [190, 300],
  ]);
  expect((await game.locate(0, 0))[0]).toBeCloseTo(x + 40, 0);
  const scale = await game.pixelsPerMetre();
  await game.swipe(
    [
      [120, 350],
      [140, 350],
    ],
    [
      [280, 350],
      [260, 350],
    ],
  );
  expect(await game.pixelsPerMetre()).toBeCloseTo(scale * 0.75, 1);
  await expect(game.verdict).toContainText('at (-12, 6.5)');
  await expect(page.getByTestId('cash')).toHaveText('$19,280');
  await game.shot('crusher-ghost');
  await game.button('Confirm').tap();

  await game.button('Dump').tap();
  await game.tap(10, 10);
  await game.button('Confirm').tap();
  await expect(page.getByTestId('cash')).toHaveText('$12,480');

  await game.run('tick 120');
  await expect(page.getByText('It needs a ramp')).toBeVisible();
  await game.button('Ramp').tap();
  await game.tap(0.5, 20.5);
  await game.button('Straight').tap();
  await expect(game.verdict).toContainText('The foot meets the floor');
  await game.shot('ramp-ghost');
  await game.button('Confirm').tap();

  await game.run('tick 120');
  await expect(page.getByTestId('ore')).not.toHaveText('0');
  await game.shot('hauling');
});

test('land is claimed and a truck is bought by touch', { tag: '@long' }, async ({ page, game }) => {
  await game.open();
  await game.run('new flat size:32');
  await game.swipe(
    [
      [100, 400],
      [170, 400],
    ],
    [
      [300, 400],
      [230, 400],
    ],
  );
  await game.button('Land').tap();
  await game.tap(-20, 4);
  await expect(game.verdict).toContainText('$1,024');
  await game.button('Confirm').tap();
  expect((await game.run('cell at:-30,4')).type).toBe('walkable');

  await game.button('Crew').tap();
  await game.shot('crew');
  await game.button('Hire Big hauler').tap();
  await expect(page.getByTestId('cash')).toHaveText('$13,476');
  expect((await game.run('status')).agents).toBe(7);
});
