import { execFileSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import config from '../../playwright.config.ts';
import { writeSave } from '../../src/core/game/save.ts';
import { advance } from '../../src/core/game/step.ts';
import { dropFile, hostGame } from '../browser/host.ts';
import { busyMine } from '../support/busy-mine.ts';
import { quantile, sum, table, times } from './measure.ts';

const FRAME_MS = 1000 / 60;
const FRAMES = { warming: 600, measured: 400 };

/** Software WebGL is too slow for 60 frames a second, so the page is told that each frame took a 60th, and its callbacks are timed. */
function timeFrames(frameMs) {
  const request = window.requestAnimationFrame.bind(window);
  let [last, clock] = [0, 0];
  window.devicePixelRatio = 1 / 8;
  window.scriptTimes = [];
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      if (now !== last) {
        [last, clock] = [now, clock + frameMs];
        window.scriptTimes.push(0);
      }
      const start = performance.now();
      callback(clock);
      window.scriptTimes[window.scriptTimes.length - 1] += performance.now() - start;
    });
}

async function measure(browser, url, agents) {
  const mine = busyMine(agents);
  advance(mine, 600);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const run = (line) => page.evaluate((text) => window.switchback.run(text), line);
  const timesOf = async (frames) => {
    const { step } = await run('status');
    await page.evaluate(() => window.scriptTimes.splice(1));
    await page.waitForFunction((count) => window.scriptTimes.length > count, frames, {
      timeout: 0,
      polling: 100,
    });
    const all = await page.evaluate(() => window.scriptTimes.slice(1));
    return { all, steps: (await run('status')).step - step };
  };
  await page.addInitScript(timeFrames, FRAME_MS);
  await page.goto(url);
  await run('status');
  await dropFile(page, 'busy.json', writeSave(mine.world));
  while ((await run('status')).agents !== agents);
  await page.keyboard.press('4');
  await timesOf(FRAMES.warming);
  const { all, steps } = await timesOf(FRAMES.measured);
  await page.close();
  const ms = [sum(all) / all.length, quantile(all, 0.5), quantile(all, 0.95)].map((each) => each.toFixed(1));
  return [agents, ...ms, times((steps * 100) / (all.length * FRAME_MS))];
}

export async function frames() {
  execFileSync('node', ['scripts/ensure.mjs', 'build', 'browser']);
  const { url, close } = await hostGame();
  const browser = await chromium.launch(config.use.launchOptions);
  const rows = [];
  for (const agents of [50, 100, 500]) rows.push(await measure(browser, url, agents));
  await browser.close();
  close();
  table(
    'Script time in a 60 Hz frame at 8x, in Chromium',
    ['Agents', 'Mean ms', 'Median', '95%', 'Real speed'],
    rows,
  );
}
