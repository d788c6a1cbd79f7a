import { expect } from '@playwright/test';
import { isTooNew, MDN } from '../support/compatibility.ts';
import { DESKTOP, test } from './game.ts';

test.use(DESKTOP);

const frames = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** Sends key events as another layout would. */
async function keyboardOf(page) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type) => (code, key, more) =>
    cdp.send('Input.dispatchKeyEvent', { type, code, key, ...more });
  const [down, up] = [send('rawKeyDown'), send('keyUp')];
  return { cdp, down, up, press: (...args) => down(...args).then(() => up(...args)) };
}

test('on other layouts each key does one thing, once, and none stays held', { tag: '@long' }, async ({
  page,
  game,
}) => {
  await game.open();
  await game.run('new flat size:256');
  const { cdp, down, up, press } = await keyboardOf(page);
  const ore = page.getByRole('region', { name: 'Ore by bench' });
  const [, before] = await game.locate(0, 0);
  await down('KeyW', 'z');
  await expect.poll(async () => (await game.locate(0, 0))[1]).toBeGreaterThan(before);
  await down('MetaLeft', 'Meta', { modifiers: 4 });
  await up('MetaLeft', 'Meta');
  const stopped = await game.locate(0, 0);
  await frames(page);
  expect(await game.locate(0, 0)).toEqual(stopped);
  await expect(ore).toBeHidden();
  await game.button('Ore').hover();
  await expect(page.locator('.tooltip kbd')).toHaveText('Shift+Z');
  await game.shot('azerty-tip');

  await down('KeyW', 'Z', { modifiers: 8 });
  await down('KeyW', 'Z', { modifiers: 8, autoRepeat: true });
  await expect(ore).toContainText('Bench 1');
  await down('Digit9', ']', { modifiers: 3 });
  await down('Digit9', ']', { modifiers: 3, autoRepeat: true });
  await expect(ore).toContainText('Bench 3');
  await press('KeyF', 'а');
  await expect(game.button('Drill')).toHaveAttribute('aria-pressed', 'true');

  const command = page.getByLabel('Command', { exact: true });
  await down('Backquote', 'Dead');
  await expect(command).toBeFocused();
  await down('Backquote', 'Dead', { autoRepeat: true });
  await cdp.send('Input.imeSetComposition', { text: '^', selectionStart: 1, selectionEnd: 1 });
  await cdp.send('Input.insertText', { text: 'ê' });
  await expect(command).toHaveValue('e');
  await command.clear();
  await press('Backquote', 'Dead');
  await expect(command).toBeHidden();
});

test("presses and tips land right with Safari's measures of a pinched page and of scaled panels", {
  tag: '@long',
}, async ({ page, game }) => {
  await page.addInitScript(() => {
    localStorage.setItem('switchback-settings', '{"scale":1.5}');
    Object.assign(window, { innerWidth: 400, innerHeight: 225 });
    const { getBoundingClientRect } = Element.prototype;
    Element.prototype.getBoundingClientRect = function () {
      const { x, y, width, height } = getBoundingClientRect.call(this);
      return new DOMRect(...[x, y, width, height].map((pixels) => pixels / this.currentCSSZoom));
    };
  });
  await game.open();
  await game.run('new flat size:64');
  await expect(page.locator('#hud')).toHaveCSS('zoom', '1.5');
  const map = await page.locator('.minimap canvas').boundingBox();
  await page.mouse.click(map.x + map.width * 0.75, map.y + map.height * 0.25);
  const [x, y] = await game.locate(16, -16);
  expect(Math.hypot(x - 640, y - 360)).toBeLessThan(0.5 * (await game.pixelsPerMetre()));

  // A pinch also moves the page's corner away from the one from which events are counted.
  const moved = await page.addStyleTag({ content: '#game { translate: -60px -40px }' });
  const [pivot, scale] = [await game.locate(12, -14), await game.pixelsPerMetre()];
  await page.mouse.move(pivot[0] - 60, pivot[1] - 40);
  await page.mouse.wheel(0, -100);
  await expect.poll(game.pixelsPerMetre).toBeGreaterThan(scale);
  expect(await game.locate(12, -14)).toEqual(pivot.map((pixels) => expect.closeTo(pixels, -0.5)));
  await moved.evaluate((style) => style.remove());

  const tip = page.locator('.tooltip');
  const expectTipUnder = async (button) => {
    const box = await button.boundingBox();
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    await expect(tip).toBeVisible();
    const shown = await tip.boundingBox();
    expect(shown.x + shown.width / 2).toBeCloseTo(box.x + box.width / 2, -0.5);
    expect(shown.y).toBeCloseTo(box.y + box.height + 9, -0.5);
  };
  await expectTipUnder(game.button('Pause'));
  await game.button('Menu').dispatchEvent('click');
  await expectTipUnder(game.button('Close'));
  await game.shot('tip-over-menu');
});

test('it plays without what the oldest browsers lack', { tag: '@long' }, async ({ page, game }) => {
  const tooNew = Object.entries({ ...MDN.api, ...MDN.javascript.builtins }).flatMap(([owner, members]) =>
    isTooNew(members)
      ? [['window', owner]]
      : Object.keys(members)
          .filter((name) => isTooNew(members[name]))
          .map((name) => [owner, name.replace(/_static$/, '')]),
  );
  await page.addInitScript((all) => {
    const owners = all.map(([owner]) => (owner === 'Window' ? window : window[owner]));
    all.forEach(([, name], n) => {
      for (const holder of [owners[n], owners[n]?.prototype])
        if (holder) Reflect.deleteProperty(holder, name);
    });
  }, tooNew);
  await game.open();
  expect(await page.evaluate(() => [typeof Object.groupBy, typeof document.body.showPopover])).toEqual([
    'undefined',
    'undefined',
  ]);
  for (const line of ['new generated seed:1 size:64', 'drill rect:-6,8;0,14', 'blast', 'tick 60', 'save old'])
    expect(await game.run(line)).toMatchObject({ ok: true });
  for (const key of 'zjopkthg') {
    await page.keyboard.press(key);
    await frames(page);
    await page.keyboard.press('Escape');
  }
  await game.button('Menu').hover();
  await expect(page.locator('.tooltip')).toHaveText('Menu');
  expect(await game.run('load old')).toMatchObject({ ok: true });
});
