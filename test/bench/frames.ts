import { writeSave } from '../../src/core/saves/save.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { dropFile } from '../browser/host.ts';
import { busyMine } from '../support/busy-mine.ts';
import { withBrowser } from './browser.ts';
import { percent, quantile, sum, table, times } from './measure.ts';

const FRAME_MS = 1000 / 60;
const FRAMES = { warming: 600, measured: 600 };
/** Agents, and how many times the CPU is slowed. */
const CASES = [
  [50, 1],
  [100, 1],
  [100, 4],
  [500, 1],
];

/**
 * Software WebGL is too slow for 60 frames a second, so the page is told that each frame took a 60th. Its intervals
 * go by that clock too, so that the HUD's refresh and the autosave are timed, each as often as it would run.
 */
function timeFrames() {
  const [request, realNow] = [requestAnimationFrame.bind(window), performance.now.bind(performance)];
  const [waiting, intervals] = [[], []];
  let [clock, start] = [0, 0];
  window.scriptTimes = [];
  performance.now = () => clock + realNow() - start;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.cancelAnimationFrame = () => {};
  window.setInterval = (callback, ms) => intervals.push({ callback, ms, due: clock + ms });
  window.clearInterval = (id) => Object.assign(intervals[id - 1] ?? {}, { due: Infinity });
  const frame = () => {
    request(() => {
      [clock, start] = [clock + 1000 / 60, realNow()];
      for (const interval of intervals.filter(({ due }) => due <= clock)) {
        interval.due += interval.ms;
        interval.callback();
      }
      for (const callback of waiting.splice(0)) callback(clock);
    });
    // Preact renders in a microtask, which runs between the two callbacks.
    request(() => {
      window.scriptTimes.push(realNow() - start);
      frame();
    });
  };
  frame();
}

async function measure(open, agents, slowdown) {
  const mine = busyMine(agents);
  advance(mine, 600);
  const { page, run, slow, threadMs } = await open(timeFrames);
  const timesOf = (frames) =>
    page.evaluate(async (count) => {
      const stepNow = async () => (await window.switchback.run('status')).step;
      const first = await stepNow();
      window.scriptTimes.length = 0;
      while (window.scriptTimes.length < count) await new Promise((resolve) => setTimeout(resolve, 200));
      return { all: [...window.scriptTimes], steps: (await stepNow()) - first };
    }, frames);
  await run('new flat size:16');
  await dropFile(page, 'busy.json', writeSave(mine.world));
  while ((await run('status')).agents !== agents);
  await page.keyboard.press('4');
  await timesOf(FRAMES.warming);
  await slow(slowdown);
  const before = await threadMs();
  const { all, steps } = await timesOf(FRAMES.measured);
  const thread = ((await threadMs()) - before) / all.length;
  await page.close();
  const ms = [sum(all) / all.length, quantile(all, 0.5), quantile(all, 0.95), thread];
  // A frame that overruns delays the next, so the speed is over the time that the frames really need.
  const speed = (steps * 100) / sum(all.map((each) => Math.max(each, FRAME_MS)));
  const late = all.filter((each) => each > FRAME_MS).length / all.length;
  return [agents, `${slowdown}x`, ...ms.map((each) => each.toFixed(1)), percent(late), times(speed)];
}

export async function frames() {
  const rows = [];
  await withBrowser(async (open) => {
    for (const [agents, slowdown] of CASES) rows.push(await measure(open, agents, slowdown));
  });
  table(
    'Script time in a 60 Hz frame at 8x, in Chromium',
    ['Agents', 'CPU slowed', 'Mean ms', 'Median', '95%', 'Whole thread, CPU ms', 'Frames over', 'Speed'],
    rows,
  );
}
