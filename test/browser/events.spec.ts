import { expect } from '@playwright/test';
import { byMouseAndTouch, SLOW, test } from './game.ts';
import { openView } from './views.ts';

byMouseAndTouch((press) => {
  test('rules are made by forms and by pointing, and the timeline says what they did', {
    tag: '@long',
  }, async ({ page, game }) => {
    await game.open();
    for (const line of ['new flat size:64', 'edit', 'level mining:full', 'goal ore:900'])
      await game.run(line);
    const confirm = () => press === 'tap' && game.button('Confirm').tap();
    const choose = (label, option) => page.getByLabel(label, { exact: true }).selectOption({ label: option });
    await openView(game, press, 'Events');
    await game.shot('empty');

    await game.button('Add rule')[press]();
    await page.getByLabel('Time, minutes').fill('0');
    await page.getByLabel('Time, seconds').fill('5');
    await choose('Add an action', 'Say something');
    await page.getByLabel('Message').fill('A <b>crusher</b>, "on the house"');
    await game.button('Point at a place')[press]();
    await game[press](12, -10);
    await confirm();
    await choose('Add an action', "Use any of the editor's tools");
    await game.shot('capture');
    await game.button('Place')[press]();
    await game.button('Crusher')[press]();
    await game[press](12, -10);
    await confirm();
    await choose('Add an action', 'Add a contract');
    await game.shot('form');
    expect((await game.run('pieces rect:-32,-32;32,32')).count).toBe(0);
    await game.button('Save rule')[press]();

    // The same crusher again has no room, which the designer hears of.
    await game.button('Add rule')[press]();
    await choose('When', 'Another rule is done');
    await choose('Which rule', 'Rule 1');
    await choose('Add an action', "Use any of the editor's tools");
    await game.button('Place')[press]();
    await game.button('Crusher')[press]();
    await game[press](12, -10);
    await confirm();
    await page.getByText('Wait and repeat')[press]();
    await page.getByLabel('Wait, seconds').fill('3');
    await game.shot('wait');
    await game.button('Save rule')[press]();
    await expect(page.getByRole('list', { name: 'Rules' })).toContainText(
      /At 0:05Say "A <b>crusher<\/b>, "on the house"", and pointPlace: Crusher.*When rule 1 is done, after a wait of 0:03/,
    );
    await game.shot('list');

    await game.button('Play')[press]();
    const message = page.getByRole('region', { name: 'Message' });
    await expect(message).toContainText('A <b>crusher</b>, "on the house"', SLOW);
    await game.shot('message');
    await openView(game, press, 'Timeline');
    await expect(page.getByRole('list', { name: 'Fired' })).toContainText(
      /0:05Rule 1 The clock reached 0:05.*0:08Rule 2 Rule 1 was done.Nothing was done./,
      SLOW,
    );
    await game.shot('timeline');
    await game.button('OK')[press]();
    await expect(message).toBeHidden();

    await game.button('Close')[press]();
    await openView(game, press, 'Edit');
    await openView(game, press, 'Events');
    await expect(page.getByRole('list', { name: 'Rules' })).toContainText(
      /Last play: fired at 0:05.*Last play, at 0:08/,
    );
    await game.button('Change Rule 1')[press]();
    await expect(page.getByLabel('Message')).toHaveValue('A <b>crusher</b>, "on the house"');
    await game.button('Remove action 2')[press]();
    await game.button('Save rule')[press]();
    expect((await game.run('events')).rules[0].do).toHaveLength(2);
  });
});
