import { expect } from '@playwright/test';
import { SLOW, test } from './game.ts';
import { monkey } from './monkey.ts';

/** `MONKEY_SEEDS=2,3,4` tries others. */
const SEEDS = (process.env.MONKEY_SEEDS ?? '1').split(',').map(Number);

/** A plant where the camera opens, so that the gestures land on it. */
const PLANT = [
  'new flat size:64 cash:500000 mining:full build:instant',
  'place small-mill at:-18,6',
  'place screen at:4,8',
  'place bin at:10,16',
];

const RUNS = SEEDS.flatMap((seed) => [
  { seed, mining: 'simple', gestures: 5000 },
  { seed, mining: 'full', gestures: 2500 },
  { seed, mining: 'full', gestures: 1500, hasPlant: true },
]);

for (const { seed, mining, gestures, hasPlant } of RUNS) {
  test(`${gestures} random gestures of seed ${seed} under the ${mining} rules${hasPlant ? ', at a plant,' : ''} raise no error, and leave a save that loads`, {
    tag: '@long',
  }, async ({ page, game }) => {
    await game.open();
    await game.run(`new generated seed:${seed} size:64 cash:500000 mining:${mining}`);
    if (hasPlant) {
      for (const line of PLANT) expect(await game.run(line), line).toMatchObject({ ok: true });
      for (const name of ['Plant', 'Belt']) await game.button(name).click();
    }
    await page.evaluate(() => Object.assign(window, { devicePixelRatio: 1 / 20 }) && undefined);
    const made = await page.evaluate(monkey, { seed, gestures });
    for (const kind of ['tap', 'drag', 'pinch', 'wheel', 'key', 'button', 'field'])
      expect(made[kind], kind).toBeGreaterThan(gestures / 50);

    // A game or an order that the last gestures asked for may still be on its way.
    let status = null;
    let saved = null;
    await expect(async () => {
      status = await game.run('status');
      saved = await game.run('save monkey');
      expect((await game.run('status')).hash).toBe(status.hash);
    }).toPass(SLOW);
    expect(saved.ok).toBe(true);
    // A save made during a play-test or a trial holds the level as it is in the editor.
    const holdsDesign = status.mode === 'trial' || saved.message.includes('without this play-test');
    const { hash } = holdsDesign ? await game.run('edit').then(() => game.run('status')) : status;
    await game.open();
    expect(await game.run('load Autosave')).toMatchObject({ ok: true });
    expect(await game.run('load monkey')).toMatchObject({ ok: true, hash });
  });
}
