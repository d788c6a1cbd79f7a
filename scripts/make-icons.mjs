// Draws the installed game's icons from assets/art/icon.svg: `node scripts/make-icons.mjs`.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { systemChromium } from './chromium.mjs';

/** Name, pixels a side, and the share of the side that the drawing takes on a solid ground, if it has one. */
const ICONS = [
  ['icon-192', 192],
  ['icon-512', 512],
  // A launcher may cut away all but a circle of 80% of the side.
  ['icon-maskable', 512, 0.64],
  ['icon-apple', 180, 0.86],
];

const source = `data:image/svg+xml,${encodeURIComponent(readFileSync('assets/art/icon.svg', 'utf8'))}`;
const browser = await chromium.launch({ executablePath: systemChromium() });
const page = await browser.newPage();
for (const [name, side, share] of ICONS) {
  await page.setViewportSize({ width: side, height: side });
  await page.setContent(
    `<body style="margin: 0; height: 100vh; display: grid; place-items: center; background: ${share ? '#2a221c' : 'none'}">
      <img src="${source}" width="${Math.round(side * (share ?? 1))}">`,
  );
  await page.screenshot({ path: `assets/icons/${name}.png`, omitBackground: true });
}
await browser.close();
