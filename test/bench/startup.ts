import { withBrowser } from './browser.ts';
import { quantile, table } from './measure.ts';

const VISITS = 3;

/** The console answers once the first frame is drawn and the HUD is up. */
function noteFirstFrame() {
  window.firstFrame = new Promise((resolve) =>
    document.addEventListener('DOMContentLoaded', () =>
      window.switchback.run('').then(() => resolve(performance.now())),
    ),
  );
}

export async function startup() {
  const rows = [];
  await withBrowser(async (open) => {
    for (const slowdown of [1, 4]) {
      const visits = [];
      while (visits.length < VISITS) {
        const { page, threadMs } = await open(noteFirstFrame, { slowdown });
        visits.push([await page.evaluate(() => window.firstFrame), await threadMs()]);
        await page.close();
      }
      const median = (n) =>
        quantile(
          visits.map((visit) => visit[n]),
          0.5,
        ).toFixed(0);
      rows.push([`${slowdown}x`, median(0), median(1)]);
    }
  });
  table(
    'Time to first frame on a first visit over loopback, in Chromium',
    ['CPU slowed', 'ms', 'Thread, CPU ms'],
    rows,
  );
}
