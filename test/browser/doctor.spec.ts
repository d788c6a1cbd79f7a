import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { byMouseAndTouch, test } from './game.ts';
import { openView } from './views.ts';

const HOUSE = [
  'new flat size:48 build:instant crew:none',
  'room rect:-4,4;4,10 z:0',
  'room rect:-4,4;4,10 z:2.5 door:none',
  'lock rect:-4,10;4,10',
];

const TIED = [
  'new flat size:64 cash:500000 build:instant progression:on foreman:off',
  'place crusher at:-20,-20',
  'place dump at:12,-20',
  'drill rect:-8,14;8,30',
  'blast',
  'build_ramp start:0,-2 end:0,14 width:5 grade:27',
  'hire digger-t3',
  'assign id:3 digger:11',
  'assign id:4 digger:11',
  'tick 200',
  'buy rig-t1',
];

byMouseAndTouch((press) => {
  test('a red ghost says where the way breaks, and one press mends it', async ({ page, game }) => {
    const doctor = page.getByTestId('doctor');
    await game.open();
    for (const line of [
      'new flat size:64',
      'terrain rect:-8,14;8,28 height:-5',
      'drill rect:-3,18;3,24',
      'tick 2',
    ])
      await game.run(line);

    await game[press](-1.5, 19.5);
    await expect(doctor).toContainText(/A face 5.0 m high at .* has no ramp/);
    await expect(doctor).not.toContainText('build_ramp');
    await game.shot('ghost');
    const { cash } = await game.run('status');
    await page.getByRole('button', { name: 'Cut a ramp, $810' })[press]();
    await expect(doctor).toContainText('Work that is ordered already will open the way.');
    expect((await game.run('status')).cash).toBe(cash - 810);
    expect((await game.run('tick 200')).waiting).not.toContain('target_unreachable');
    await expect(doctor).toContainText('The way is open.');
  });

  test('an alert names a locked door, and leads to the press that unlocks it', { tag: '@long' }, async ({
    page,
    game,
  }) => {
    await game.open();
    for (const line of [...HOUSE.slice(0, 2), 'edit', 'spawn builder at:0,7', 'play', HOUSE[3], 'tick 8'])
      await game.run(line);
    const alert = page.getByRole('button', { name: /Builder \d+ is cut off. The door .* is locked/ });
    await expect(alert).toBeVisible();
    await game.shot('alert');
    await alert[press]();
    await expect(page.getByTestId('doctor')).toContainText('is locked');
    await game.shot('card');
    await game.button('Unlock the door')[press]();
    await expect(page.getByTestId('doctor')).toContainText('The way is open.');
    expect((await game.run('tick 3')).alerts).toEqual([]);
    await expect(alert).toBeHidden();
  });

  test("an alert's own fix takes one press, and a ghost warns before the order is given", {
    tag: '@long',
  }, async ({ page, game }) => {
    await game.open();
    for (const line of TIED) await game.run(line);
    await expect(page.getByText(/2 haulers are tied to Giant digger.* too steep/)).toBeVisible();
    await game.shot('offer');
    await page.getByRole('button', { name: /^All alerts/ })[press]();
    await game.shot('alerts');
    await game.button('Untie them')[press]();
    expect((await game.run('status')).waiting).toEqual(['no_driver']);
    await game.button('Close')[press]();
    const { hash } = await game.run('level build:crew').then(() => game.run('status'));
    await game.button('Drill')[press]();
    if (press === 'tap') await game.tap(0, 20);
    else await page.mouse.move(...(await game.locate(0, 20)));
    await expect(game.verdict).toContainText(/foot of ramp 10. Rubble covers \d+ holes/);
    await game.shot('warning');
    expect((await game.run('status')).hash).toBe(hash);
  });

  test('the checks follow the level, and lead to its faults in order', { tag: '@long' }, async ({
    page,
    game,
  }) => {
    const [checks, doctor] = ['checks', 'doctor'].map((id) => page.getByTestId(id));
    await game.open();
    for (const line of HOUSE) await game.run(line);
    await openView(game, press, 'Checks');
    await expect(checks).toContainText('2 errors');
    await game.shot('checks');
    await page.getByRole('button', { name: /floor is cut off for people at \(0, 7, 2.5\)/ })[press]();
    await expect(doctor.getByRole('listitem')).toHaveText([/is locked/, /No stairs climb the 2.5 m/]);
    await game.shot('faults');
    await page.getByRole('button', { name: /Mend both/ })[press]();
    await expect(checks).toContainText(/0 errors, 0 warnings.* 100% of/);
    await page.getByText('Openings and lattice')[press]();
    await page.getByLabel('Cell', { exact: true }).fill('0.19');
    await expect(checks).toContainText('2 errors');
    await page.getByText('Try an opening')[press]();
    await page.getByLabel('Opening width').fill('0.6');
    await expect(page.getByText('0.1 is left')).toContainText('closed');
    await game.shot('lattice');
    const download = page.waitForEvent('download');
    await game.button('Plan as SVG')[press]();
    expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/id="overlay">[\s\S]*#ff5140/);
  });

  test('a chain gives a verdict for each link, and a ray for its line', { tag: '@long' }, async ({
    page,
    game,
  }) => {
    const answer = page.getByTestId('route');
    await game.open();
    for (const line of HOUSE.filter((_, n) => n !== 2)) await game.run(line);
    await openView(game, press, 'Routes');
    await game.button('Walker')[press]();
    await page.getByLabel('Probe').selectOption('chain');
    for (const at of [
      [-8, -2],
      [0, 1],
      [0, 7],
    ])
      await game[press](...at);
    await expect(answer.getByRole('button')).toHaveText([/Link 1: open/, /Link 2: broken.* is locked/]);
    await game.shot('chain');
    await page.getByLabel('Probe').selectOption('ray');
    await game[press](0, 7);
    await expect(answer).toContainText('The line is blocked. The wall of the room');
  });
});
