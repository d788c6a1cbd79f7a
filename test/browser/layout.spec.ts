import { expect, type Page } from '@playwright/test';
import { DESKTOP, PHONE, test } from './game.ts';
import { openView } from './views.ts';

const PHONES = [
  [320, 568],
  [390, 664],
  [390, 844],
  [667, 331],
  [844, 390],
];
const PLANT = [
  'new flat size:96 mining:full build:instant cash:90000',
  'place hopper at:-20,-2',
  'place jaw-crusher at:-16,-1.5',
  'pit rect:-17,12;17,46 round depth:10',
  'tick 40',
];

/** Panels that lie on each other, controls that are out of reach or cut off, text that does not fit, and ids. */
function faultsOn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const all = (selector: string): HTMLElement[] =>
      [...document.querySelectorAll<HTMLElement>(selector)].filter((each) => each.checkVisibility());
    const nameOf = (each: HTMLElement): string => `${each.className} "${each.textContent.slice(0, 30)}"`;
    const faults: string[] = [];
    // News and the unfolded views lie over the rest for a moment.
    const panels = all('.screen .panel:not(.notes *, .view-bar.open, dialog)');
    for (const [n, panel] of panels.entries()) {
      const a = panel.getBoundingClientRect();
      if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1)
        faults.push(`${nameOf(panel)} leaves the screen`);
      for (const other of panels.slice(n + 1)) {
        const b = other.getBoundingClientRect();
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (across > 1 && down > 1) faults.push(`${nameOf(panel)} overlaps ${nameOf(other)}`);
      }
    }
    for (const each of all(
      '#hud :is(.panel, .panel *, .home *):not(svg, svg *, input, select, pre, .cued)',
    )) {
      const { overflowX, overflowY } = getComputedStyle(each);
      const holdsText = overflowX !== 'visible' || (each.matches('button') && !each.querySelector('.cued'));
      if (holdsText && each.scrollWidth > each.clientWidth + 1)
        faults.push(`${nameOf(each)} is cut off at its side`);
      const mayNotScroll =
        each.matches('.view-bar, .build-bar') || (overflowY === 'hidden' && each.textContent !== '');
      if (mayNotScroll && overflowY !== 'visible' && each.scrollHeight > each.clientHeight + 2)
        faults.push(`${nameOf(each)} is cut off at its foot`);
    }
    // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts, with its line breaks
    const words = all('.screen .panel:not(.console)').map(({ innerText }) => innerText);
    const ids =
      /\b(belt|hopper|crusher|room|wall|door) \d+\b(?! m|\.\d)|\bt[123]\b|\b(rect|at|id|path):\S|\b1 [a-z]+(?<![siu]|ha)s\b/gi;
    return [...faults, ...(words.join('\n').match(ids) ?? []).map((id) => `a player reads "${id}"`)];
  });
}

/** Goes through the screens that are most crowded, and checks each. */
async function tour(page: Page, game, press: 'click' | 'tap', label: string): Promise<void> {
  const check = async (name: string): Promise<void> => {
    await expect.soft.poll(() => faultsOn(page), { message: `${label}: ${name}` }).toEqual([]);
    await game.shot(`${label} ${name}`);
  };
  const push = async (...names: string[]): Promise<void> => {
    for (const name of names) await game.button(name)[press]();
  };
  await game.run('new level:tutorial');
  await check('opening card');
  await push('Plan while paused');
  await check('tutorial');
  await push('Drill');
  await check('tutorial place');
  const [tag, place] = await Promise.all(
    ['.target b', '.target'].map((each) => page.locator(each).boundingBox()),
  );
  expect.soft(tag.y + tag.height, 'the arrow is clear of its place').toBeLessThan(place.y);

  await game.run('new level:big-trucks');
  await game.run('tick 5');
  await check('message');
  await push('OK');
  if (!(await page.getByRole('img', { name: 'Minimap' }).isVisible())) await openView(game, press, 'Map');
  await check('contract');
  await openView(game, press, 'Ore');
  await check('ore');
  await page.keyboard.press('`');
  await game.run('tick 3000 until:won');
  await expect(page.getByRole('region', { name: /^Level (won|lost)$/ })).toBeVisible();
  await check('end card and console');
  await push('Close');

  for (const line of PLANT) await game.run(line);
  await push('Level down');
  await check('plant');
  for (const view of ['Section', 'Time-lapse', 'Traffic']) {
    await openView(game, press, view);
    await check(view);
    await push('Close');
  }
  for (const sheet of ['Plant', 'Camp', 'Crew']) {
    await push(sheet);
    await check(sheet);
    await push('Close');
  }
  await game.run('edit');
  await check('editor');
  await game.run('play');
  await check('play-test');
  await push('Menu', 'Title screen');
  await check('title');
}

for (const [width, height] of PHONES)
  test.describe(`by touch at ${width}x${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height }, reducedMotion: 'reduce' });

    test('nothing overlaps, is cut off or shows an id', { tag: '@long' }, async ({ page, game }) => {
      await game.open();
      await tour(page, game, 'tap', `${width}x${height}`);
    });
  });

for (const scale of ['100%', '150%'])
  test.describe(`on a desktop at ${scale}`, () => {
    test.use({ ...DESKTOP, reducedMotion: 'reduce' });

    test('nothing overlaps, is cut off or shows an id', { tag: '@long' }, async ({ page, game }) => {
      await game.visit();
      await game.button('Settings').click();
      await page.getByLabel('Size of the panels').selectOption({ label: scale });
      await tour(page, game, 'click', scale.slice(0, 3));
    });
  });
