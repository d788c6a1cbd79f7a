import { expect } from '@playwright/test';
import { byMouseAndTouch, DESKTOP, PHONE, test } from './game.ts';
import { openView } from './views.ts';

const SITE = 'new flat size:96 mining:full cash:90000';

/** Drags from one place on the map to another, by mouse or by finger, once the camera has come to rest. */
async function drag(game, press, from, to) {
  const seen = [];
  await expect
    .poll(async () => seen.push(`${await game.locate(...from)}`) > 2 && new Set(seen.slice(-3)).size, {
      intervals: [150],
    })
    .toBe(1);
  if (press === 'click') await game.drag(from, to);
  else await game.swipe([await game.locate(...from), await game.locate(...to)]);
}

async function isClearOfStrip(page, game, corners) {
  const strip = await page.locator('.tool-strip').boundingBox();
  const { width } = page.viewportSize();
  const pixels = await Promise.all(corners.map((corner) => game.locate(...corner)));
  return pixels.every(([x, y]) => x > 0 && x < width && y > 44 && (x < strip.x || y < strip.y));
}

byMouseAndTouch((press) => {
  test('a pit and a tip are planned, and the crew blasts and tips', async ({ page, game }) => {
    const survey = page.getByTestId('survey');
    await game.open();
    await game.run(SITE);
    await game.button('Pit')[press]();
    await game[press](0, 24);
    await expect(game.verdict).toContainText('34 × 34 m, 2 benches');
    await expect
      .poll(() =>
        isClearOfStrip(page, game, [
          [-17, 7],
          [17, 41],
        ]),
      )
      .toBe(true);
    await drag(game, press, [-17, 24], [-21, 24]);
    await expect(game.verdict).toContainText('38 × 34 m');
    await expect(survey).toContainText(/Ore[\d,]+ t.*Waste[\d,]+ t.*Strip ratio/);
    await game.shot('pit-ghost');
    await game.button('Confirm')[press]();

    await game.button('Tip')[press]();
    await game[press](0, 20);
    await expect(game.verdict).toContainText('is still being mined there');
    await drag(game, press, [8, 35], [8, -9]);
    await expect(survey).toContainText(/Holds[\d,]+ t/);
    await game.shot('tip-ghost');
    await game.button('Confirm')[press]();

    await game.run('tick 240');
    const { pits, tips } = await game.run('plans');
    expect(pits[0].done).toBeGreaterThan(0);
    expect(tips[0].room).toBeLessThan(tips[0].capacity);
    await game.shot('mining');
  });

  test('a pit is drawn by its corners, paused, pushed back and cancelled', { tag: '@long' }, async ({
    page,
    game,
  }) => {
    const pit = async () => (await game.run('plans')).pits[0];
    await game.open();
    await game.run('new flat size:128 mining:full cash:200000');
    await game.button('Pit')[press]();
    await game.button('Outline')[press]();
    for (const corner of [
      [-18, 6],
      [18, 6],
      [18, 34],
      [-18, 34],
    ])
      await game[press](...corner);
    await drag(game, press, [18, 6], [-8, 38]);
    await expect(game.verdict).toContainText('crosses itself');
    await game.shot('crossing');
    await drag(game, press, [-8, 38], [18, 6]);
    await game.button('More depth')[press]();
    await expect(game.verdict).toContainText('room to go down 10 m, not 15 m');
    await game.shot('too-small');
    await game.button('Confirm 10 m')[press]();

    await game[press](4, 24);
    await game.button('Pause mining')[press]();
    await game.button('Give priority')[press]();
    expect(await pit()).toMatchObject({ state: 'paused', priority: true, depth: 10 });
    await game.shot('inspector');
    await game.button('Deepen one bench')[press]();
    await expect(game.verdict).toContainText('3 benches');
    await game.button('More depth')[press]();
    await expect(game.verdict).toContainText('Push the walls farther back');
    await game.button('Widen')[press]();
    await expect(game.button('Widen')).toBeHidden();
    // Its place is kept, so a second press does not land on Confirm.
    expect(await page.locator('.remedy').evaluate(({ clientWidth }) => clientWidth)).toBeGreaterThan(40);
    await game.button('Less depth')[press]();
    await expect(game.verdict).toContainText('3 benches');
    await expect(page.getByTestId('survey')).toContainText(/Waste\+[\d,]+ t/);
    await game.shot('pushback');
    await game.button('Confirm')[press]();
    expect((await pit()).depth).toBe(15);

    await game[press](4, 24);
    await page.getByRole('button', { name: /^Cancel pit/ })[press]();
    await expect(page.getByTestId('cash')).toHaveText('$200,000');
  });

  test('a tip that holds too little is widened, and a roof gives its building', { tag: '@long' }, async ({
    page,
    game,
  }) => {
    await game.open();
    await game.run('new flat size:128 mining:full cash:500000 build:instant');
    await game.run('pit rect:-62,0;-8,54 round depth:15 later');
    await game.button('Tip')[press]();
    await game[press](14, 22);
    await expect(game.verdict).toContainText(/Heaped in \d layer/);
    await game.shot('tip-too-small');
    await game.button('Widen')[press]();
    await expect(game.button('Confirm')).toBeEnabled({ timeout: 60_000 });
    await expect(game.button('Widen')).toBeHidden();
    await game.shot('tip-widened');
    await game.button('Confirm')[press]();
    const { tips } = await game.run('plans');
    expect(tips[0].capacity).toBeGreaterThan(30_000);

    await game.run('new flat size:64 mining:full cash:500000 build:instant');
    await game.run('place bunkhouse at:-4,8');
    await game[press](-1, 11);
    const card = page.locator('.inspector');
    await expect(card.getByRole('heading')).toHaveText('Bunkhouse');
    await game.shot('roof');
    await game.button('Look inside')[press]();
    await expect(card).toContainText('Part of');
  });

  test('a ghost warns of a slip; one crack is bolted, and another slips', { tag: '@long' }, async ({
    page,
    game,
  }) => {
    await game.open();
    for (const line of [SITE, 'terrain rect:-12,12;12,32 height:-5']) await game.run(line);
    await game.button('Drill')[press]();
    await game[press](-6, 18);
    await expect(game.verdict).toContainText(/about [\d,]+ t would slip/);
    await game.shot('warning');
    await game.button('Cancel')[press]();

    // A berm of 2 m is too narrow for this rock, and wide enough once it is bolted.
    for (const line of ['terrain rect:-10,14;10,30 height:-10', 'tick 2']) await game.run(line);
    await openView(game, press, 'Walls');
    await expect(page.getByRole('region', { name: 'Walls' })).toContainText('Too steep');
    await game[press](0, 11.5);
    await expect(page.getByRole('region', { name: 'Cracked wall' })).toContainText(
      /Slips in1:2\d.*leaning [\d.]+°/,
    );
    await game.shot('crack');
    await game.button('Mark bolts')[press]();
    await expect(game.verdict).toContainText('The wall will stand');
    await game.button('Confirm')[press]();
    expect((await game.run('tick 100')).slips).toBe(0);
    await game.shot('bolted');

    await game.run('terrain rect:-10,14;10,30 height:-20');
    expect((await game.run('tick 95')).slips).toBe(1);
    await expect(page.getByText(/A wall has slipped/)).toBeVisible();
    await game.shot('slipped');
  });
});

test('the keyboard plans a pit in a new sandbox, which has the full rules', { tag: '@long' }, async ({
  page,
  game,
}) => {
  await game.visit();
  await game.button('Sandbox').click();
  await page.getByLabel('Ground').selectOption('Flat');
  await game.button('Start').click();
  await expect(page.getByText(/^Plan a pit/)).toBeVisible();
  for (const key of ['y', 'ArrowDown', 'Shift+ArrowDown', 'Enter', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByText(/^Open Plant, and place a crusher/)).toBeVisible();
  await page.keyboard.press('9');
  await expect(page.getByRole('region', { name: 'Walls' })).toBeVisible();
});

test('the editor switches to the full rules, and stamps a pit', { tag: '@long' }, async ({ game }) => {
  await game.open();
  for (const line of ['new flat size:96', 'edit']) await game.run(line);
  await expect(game.button('Pit')).toBeHidden();
  for (const name of ['Level', 'Rules', 'Full mining rules', 'Place']) await game.button(name).click();
  await expect(game.button('Tip')).toBeVisible();
  await expect(game.button('Dump')).toBeHidden();
  await game.button('Pit').last().click();
  await game.click(-10, 20);
  await expect(game.verdict).toContainText('cut at once');
  await game.button('Confirm').click();
  expect((await game.run('plans')).pits).toMatchObject([{ state: 'done', depth: 10 }]);
});

test.describe(() => {
  test.use(PHONE);

  test('on the smallest touch screens, the build bar fits and Confirm is in sight', { tag: '@long' }, async ({
    page,
    game,
  }) => {
    await game.open();
    for (const size of [
      { width: 390, height: 664 },
      { width: 667, height: 331 },
    ]) {
      await page.setViewportSize(size);
      await expect
        .poll(async () => (await page.locator('#game canvas').boundingBox()).width)
        .toBe(size.width);
      await game.run(SITE);
      for (const name of ['Pit', 'Land', 'Views'])
        await expect(game.button(name)).toBeInViewport({ ratio: 1 });
      await game.button('Pit').tap();
      await game.tap(-4, 22);
      await game.button('More depth').tap();
      for (const name of ['Less depth', 'Widen', 'Confirm 10 m'])
        await expect(game.button(name)).toBeInViewport({ ratio: 1 });
      await expect
        .poll(() =>
          isClearOfStrip(page, game, [
            [-21, 5],
            [13, 39],
          ]),
        )
        .toBe(true);
      await game.shot(`${size.width}`);
    }
  });
});

test.describe('on a desktop', () => {
  test.use(DESKTOP);

  test('a panel that grows over the mouse leaves the drag to the map', async ({ page, game }) => {
    const strip = page.locator('.tool-strip');
    await game.open();
    await game.run('new flat size:128 career:on cash:90000');
    for (const tool of ['Pit', 'Tip', 'Drill']) {
      await game.button(tool).click();
      const { x, y } = await strip.boundingBox();
      await page.mouse.move(x + 20, y - 6);
      await expect.poll(async () => (await strip.boundingBox()).y).toBeLessThan(y - 6);
      await game.shot(`${tool}-gives-way`);
      await page.mouse.down();
      await page.mouse.move(x - 220, y - 240, { steps: 3 });
      await page.mouse.up();
      await expect(game.button('Confirm')).toBeVisible();
      await game.button('Cancel').click();
    }
  });
});
