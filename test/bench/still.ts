import { pathToFileURL } from 'node:url';
import { dropFile } from '../browser/host.ts';
import { busySave } from '../support/busy-mine.ts';
import { builds } from './beside.ts';
import { withBrowser } from './browser.ts';
import { installFrameClock } from './frame-clock.ts';
import { quantile, sum, table } from './measure.ts';

const FRAMES = { warming: 30, measured: 30, turn: 5 };
const AGENTS = 100;
/** CSS pixels to the metre: all of the mine, and one of its pits. */
const SCALES = [5, 20];

/** Runs in the page. Reading a pixel waits until the frame is drawn, and an empty console line asks a paused game for another. */
async function drawFrames(count: number): Promise<number[]> {
  const canvas = document.querySelector('#game canvas');
  const gl = canvas.getContext('webgl');
  const pixel = new Uint8Array(4);
  const times = [];
  while (times.length < count) {
    await window.switchback.run('');
    // Pacing may notice in one frame and draw in the next.
    const [first, second] = await window.runFrames(2, () =>
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel),
    );
    times.push(Math.max(first, second));
  }
  if (canvas.width !== innerWidth) throw new Error('The frame was not drawn at full size.');
  return times;
}

/** Turns the wheel over the middle of one pit until the map is at that scale. */
async function zoomTo({ page }, scale: number): Promise<void> {
  await page.evaluate(async (wanted) => {
    const { locate } = window.switchback;
    const ratio = () => (locate(1, 0)[0] - locate(0, 0)[0]) / wanted;
    const [clientX, clientY] = locate(-41, -22);
    for (let turns = 0; Math.abs(ratio() - 1) > 0.01; turns++) {
      if (turns > 1000) throw new Error('The wheel does not zoom.');
      const wheel = { clientX, clientY, deltaY: 100 * Math.log(ratio()), cancelable: true };
      document.querySelector('#game canvas').dispatchEvent(new WheelEvent('wheel', wheel));
    }
  }, scale);
  await page.evaluate((count) => window.runFrames(count), FRAMES.warming);
  await page.evaluate(drawFrames, FRAMES.turn);
}

async function measure(tabs, scale: number): Promise<string[][]> {
  const cdp = await tabs[0].page.context().browser().newBrowserCDPSession();
  const gpuMs = async () =>
    1000 *
    (await cdp.send('SystemInfo.getProcessInfo')).processInfo.find(({ type }) => type === 'GPU').cpuTime;
  const results = tabs.map(() => ({ times: [], gpu: [] }));
  for (const tab of tabs) await zoomTo(tab, scale);
  // The builds take turns, so that other work on the machine slows both alike.
  while (results[0].times.length < FRAMES.measured) {
    for (const [n, { page }] of tabs.entries()) {
      const before = await gpuMs();
      results[n].times.push(...(await page.evaluate(drawFrames, FRAMES.turn)));
      results[n].gpu.push((await gpuMs()) - before);
    }
  }
  const [first, second] = results.map(({ times, gpu }) => [quantile(times, 0.5), sum(gpu) / times.length]);
  const rows = [first, second]
    .slice(0, tabs.length)
    .map((ms, n) => [`${scale}`, tabs[n].name, ...ms.map((each) => each.toFixed(0))]);
  return second ? [...rows, ['', 'Ratio', ...second.map((each, n) => (each / first[n]).toFixed(2))]] : rows;
}

export async function still(): Promise<void> {
  const rows = [];
  await withBrowser(async (open) => {
    const save = busySave(await import(pathToFileURL(`${builds()[0].dist}/node/core.js`).href), AGENTS);
    const tabs = [];
    for (const { name, dist } of builds()) {
      const tab = await open(installFrameClock, { dist, pixelRatio: 1 });
      await tab.run('new flat size:16');
      await dropFile(tab.page, 'busy.json', save);
      while ((await tab.run('status')).agents !== AGENTS);
      await tab.page.evaluate(() => window.runFrames(1));
      tabs.push({ name, ...tab });
    }
    for (const scale of SCALES) rows.push(...(await measure(tabs, scale)));
  });
  table(
    'Time to draw a still frame of 1280 x 720 in software WebGL',
    ['Pixels a metre', 'Build', 'Median ms', 'GPU process, CPU ms'],
    rows,
  );
}
