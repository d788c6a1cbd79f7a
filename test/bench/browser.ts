import { execFileSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import config from '../../playwright.config.ts';
import { hostGame } from '../browser/host.ts';

/** Hands `use` a function that opens the built game in a new Chromium profile, with the CPU slowed so many times. */
export async function withBrowser(use) {
  execFileSync('node', ['scripts/ensure.mjs', 'build', 'browser']);
  const { url, close } = await hostGame();
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    return await use(async (prepare, slowdown = 1) => {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
      const cdp = await page.context().newCDPSession(page);
      await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
      const slow = (rate) => cdp.send('Emulation.setCPUThrottlingRate', { rate });
      await slow(slowdown);
      // Software WebGL pays for each pixel with the cores that the page needs.
      await page.addInitScript('devicePixelRatio = 1 / 8');
      await page.addInitScript(prepare);
      await page.goto(url, { timeout: 0 });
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
    close();
  }
}
