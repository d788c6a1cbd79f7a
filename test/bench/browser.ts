import { execFileSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import config from '../../playwright.config.ts';
import { hostGame } from '../browser/host.ts';

/**
 * Hands `use` a function that opens a built game in a new Chromium profile, with the CPU slowed so many times.
 * Software WebGL pays for each pixel with the cores that the page needs, so few are drawn unless `pixelRatio` asks.
 */
export async function withBrowser(use) {
  execFileSync('node', ['scripts/ensure.mjs', 'build', 'browser']);
  const hosts = [];
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    return await use(async (prepare, { slowdown = 1, dist = 'dist', pixelRatio = 1 / 8 } = {}) => {
      const host = await hostGame(undefined, `${dist}/web`);
      hosts.push(host);
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
      const cdp = await page.context().newCDPSession(page);
      await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
      const slow = (rate) => cdp.send('Emulation.setCPUThrottlingRate', { rate });
      await slow(slowdown);
      await page.addInitScript(`devicePixelRatio = ${pixelRatio}`);
      await page.addInitScript(prepare);
      await page.goto(host.url, { timeout: 0 });
      const run = (line) => page.evaluate((text) => window.switchback.run(text), line);
      await run('status');
      /** Milliseconds for which the page's thread has been on a core in its tasks, whatever else the machine is doing. */
      const threadMs = async () =>
        1000 *
        (await cdp.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
      return { page, cdp, run, slow, threadMs };
    });
  } finally {
    await browser.close();
    for (const { close } of hosts) close();
  }
}
