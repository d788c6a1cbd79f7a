import { expect } from '@playwright/test';
import { byMouseAndTouch, test } from './game.ts';

const PIT = [
  'new flat size:64 crew:none build:instant progression:on cash:90000',
  'terrain rect:-5,6;7,16 height:-8',
];

byMouseAndTouch((press) => {
  test("a ramp's offers fill their rows, and a refused one says why", async ({ page, game }) => {
    await game.open();
    for (const line of [
      'new flat size:32 crew:none build:instant cash:90000',
      'terrain rect:-5,2;7,12 height:-5',
    ])
      await game.run(line);
    expect(await game.run('build_ramp path:0,-14;0,2')).toMatchObject({ ok: true });
    await game[press](0.5, -6);
    await expect(page.getByRole('button', { name: /^Ease by 5 m/ }).locator('.reason')).toContainText(
      /\w+ \w+/,
    );
    await game.shot('offers');
    const boxes = await Promise.all((await page.locator('.offer').all()).map((each) => each.boundingBox()));
    const rowEnds = new Map(boxes.map(({ x, y, width }) => [Math.round(y), Math.round(x + width)]));
    expect(new Set(rowEnds.values()).size).toBe(1);
  });

  test('a switchback, a spiral and a suggested road are laid', { tag: '@long' }, async ({ page, game }) => {
    const opened = async (body) => (await game.run(`route from:-25,-25 to:1,11 as:${body}`)).found;
    const begin = async () => {
      for (const line of PIT) await game.run(line);
      expect(await opened('t1')).toBe(false);
    };
    await game.open();
    await begin();
    await game.button('Ramp')[press]();
    await game[press](-8.5, -5.5);
    await expect(game.button('Confirm')).toBeDisabled();
    for (const corner of [
      [9.5, -5.2],
      [9.2, 1.5],
      [7.5, 1.5],
    ])
      await game[press](...corner);
    await expect(game.verdict).toContainText('must be at least that long');
    await game.button('Undo corner')[press]();
    for (const corner of [
      [0.5, 1.2],
      [0.7, 7.5],
    ])
      await game[press](...corner);
    await game.button('Less width')[press]();
    await expect(game.verdict).toContainText(
      '$3,600 40 m, 4 legs, 11.3°, down 8.0 m. The foot meets the floor.',
    );
    await game.button('More grade')[press]();
    await expect(game.verdict).toContainText('12.0°');
    await expect(page.getByTestId('survey')).toContainText(
      /Tier 1( \(yours\))?: 1 lane.*Cut [\d,]+ m³.*Locks [\d,]+ t/,
    );
    await game.shot('switchback');
    await game.button('Confirm')[press]();
    expect(await opened('t3')).toBe(true);
    await game[press](5.5, -5.5);
    await expect(page.getByRole('region', { name: 'Ramp A' })).toContainText('Legs4');
    await page.getByRole('button', { name: 'Widen to 5 m' })[press]();
    await expect(page.getByTestId('cash')).toHaveText('$84,000');
    await game.shot('inspector');

    await begin();
    await game.button('Ramp')[press]();
    await game[press](0.5, 5.2);
    await game.button('Spiral')[press]();
    await expect(game.verdict).toContainText(/[3-5] legs/);
    await game.shot('spiral');
    await game.button('Confirm')[press]();
    expect(await opened('t1')).toBe(true);

    await begin();
    await game[press](1, 11);
    await game.button('Suggest a road for tier 3')[press]();
    await page.getByRole('button', { name: /^Two-lane/ })[press]();
    await expect(page.getByTestId('survey')).toContainText('Tier 3: 2 lanes');
    await game.button('Less width')[press]();
    await game.shot('suggested');
    await game.button('Confirm')[press]();
    expect(await opened('t3')).toBe(true);
  });
});
