import { expect } from '@playwright/test';
import { byMouseAndTouch, test } from './game.ts';
import { openView } from './views.ts';

const WORKER = /\/assets\/worker-[^/]*\.js$/;
const STRANDED = ['new flat size:64', 'terrain rect:-8,14;8,28 height:-5', 'drill rect:-3,18;3,24', 'tick 2'];

byMouseAndTouch((press) => {
  test('a job that keeps the player waiting shows its progress', async ({ page, game }) => {
    let arrive = () => {};
    const arrival = new Promise((resolve) => {
      arrive = resolve;
    });
    await page.route(WORKER, (route) => arrival.then(() => route.continue()));
    await game.open();
    for (const line of STRANDED) await game.run(line);
    await openView(game, press, 'Checks');
    await expect(page.getByRole('progressbar', { name: 'Checking the level' })).toBeVisible();
    await game.shot('progress');
    arrive();
    await expect(page.getByTestId('checks')).toContainText('0 errors');
    await expect(page.getByTestId('job')).toBeHidden();
    expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringMatching(WORKER)]);
    await page.unrouteAll();
  });
});

test('a worker that cannot start is told of, and the doctor and saving go on without it', {
  tag: '@long',
}, async ({ page, game }) => {
  await page.route(WORKER, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'close(); throw 0' }),
  );
  await game.open();
  for (const line of STRANDED) await game.run(line);
  await expect(page.getByRole('alert')).toContainText('the game may stutter');
  await game.shot('failed');
  await game.button('OK').click();
  await game.click(-1.5, 19.5);
  await page.getByRole('button', { name: 'Cut a ramp, $810' }).click();
  const { cash } = await game.run('status');
  await expect.poll(() => game.stored('Sandbox')).toContain(`"cash": ${cash}`);
  await page.unrouteAll();
});
