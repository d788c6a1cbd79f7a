import { expect } from '@playwright/test';
import { byMouseAndTouch, test } from './game.ts';
import { openView } from './views.ts';

byMouseAndTouch((press) => {
  test('a zone shuts work off, which turns red and says why, until it is lifted', { tag: '@long' }, async ({
    page,
    game,
  }) => {
    await game.open();
    for (const line of ['new flat size:64', 'drill rect:3,7;9,13']) await game.run(line);
    await openView(game, press, 'Traffic');
    await game.button('Mark a zone')[press]();
    await game.button('Keep out')[press]();
    await game[press](6, 10);
    await game.button('Confirm')[press]();
    await game[press](6, 10);
    await expect(page.getByTestId('doctor')).toContainText(/Zone A at .* is closed to tier 1/);
    await game.shot('red-ghost');
    await game[press](1, 5);
    await game.button('Lift the zone')[press]();
    expect((await game.run('status')).waiting).toEqual([]);
  });

  test('a machine is bought, tied, upgraded and sold, and its driver hired and trained', async ({
    page,
    game,
  }) => {
    const find = async (name) => {
      await game.button('Crew')[press]();
      await page.getByRole('button', { name: new RegExp(`^${name} `) })[press]();
    };
    const offer = (name) => page.getByRole('button', { name: new RegExp(`^${name}`) })[press]();
    await game.open();
    for (const line of ['new flat size:64 crew:none cash:90000', 'hire digger-t3']) await game.run(line);
    await game.button('Crew')[press]();
    await page.getByLabel('Machines come with a driver')[press]();
    await game.button('Buy Hauler')[press]();
    await expect(page.getByText('needs a driver with a tier 1 licence')).toBeVisible();
    await game.button('Hire Driver')[press]();
    await game.shot('hiring');
    await game.button('Close')[press]();
    await game.run('tick 8');
    await find('Hauler 1');
    await offer('Tie to Giant digger 1');
    await offer('Train driver');
    await offer('To late shift');
    await offer('Upgrade');
    await expect(page.getByRole('region', { name: 'Big hauler 1' })).toContainText(
      /Tied toGiant digger 1Driver 2Tier 2 licenceShiftLate/,
    );
    await game.shot('machine');
    await offer('Sell, keep driver');
    expect(await game.run('status')).toMatchObject({ agents: 2, people: 2 });
  });

  test('a late shift is hired and trained from the crew panel, and a level has no foreman', async ({
    page,
    game,
  }) => {
    await game.open();
    for (const line of ['new flat size:64 crew:none cash:90000 progression:on', 'hire hauler-t2'])
      await game.run(line);
    await game.button('Crew')[press]();
    await expect(game.button('Foreman on')).toBeVisible();
    await page.getByLabel('Hire for the late shift')[press]();
    for (const name of ['Shotfirer', 'Driver', 'Driver']) await game.button(`Hire ${name}`)[press]();
    await expect(page.getByRole('button', { name: /Late shift/ })).toHaveCount(3);
    await expect(game.button('Train relief')).toHaveText('$800');
    const { cash } = await game.run('status');
    await game.button('Train relief')[press]();
    await expect(game.button('Train relief')).toBeHidden();
    expect(await game.run('status')).toMatchObject({ cash: cash - 800 });

    await game.run('new level:causeway');
    await game.button('Plan while paused')[press]();
    await game.button('Crew')[press]();
    await expect(game.button('Move the rally flag')).toBeVisible();
    await expect(page.getByRole('button', { name: /^Foreman/ })).toHaveCount(0);
  });
});
