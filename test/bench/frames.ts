import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { dropFile } from '../browser/host.ts';
import { busySave } from '../support/busy-mine.ts';
import { builds } from './beside.ts';
import { withBrowser } from './browser.ts';
import { installFrameClock } from './frame-clock.ts';
import { PARTS, sharesOf } from './frame-parts.ts';
import { percent, quantile, sum, table, times } from './measure.ts';

const FRAME_MS = 1000 / 60;
/** The builds take turns at the measured frames, so that other work on the machine slows both alike. */
const FRAMES = { warming: 400, measured: 360, turn: 60, profiled: 180 };
/** Agents, and how many times the CPU is slowed. */
const CASES = [
  [100, 4],
  [500, 1],
];

async function openRunning(open, { dist }, save, agents) {
  const tab = await open(installFrameClock, { dist });
  await tab.run('new flat size:16');
  await dropFile(tab.page, 'busy.json', save);
  while ((await tab.run('status')).agents !== agents);
  await tab.page.keyboard.press('4');
  const runFrames = (count) => tab.page.evaluate((frames) => window.runFrames(frames), count);
  await runFrames(FRAMES.warming);
  return { ...tab, runFrames, firstStep: (await tab.run('status')).step, all: [], thread: 0 };
}

async function takeTurn(tab, slowdown) {
  await tab.slow(slowdown);
  const before = await tab.threadMs();
  tab.all.push(...(await tab.runFrames(FRAMES.turn)));
  tab.thread += (await tab.threadMs()) - before;
  await tab.slow(1);
}

/** `BENCH_PROFILE=FOLDER` keeps each profile, for DevTools. */
async function profile({ cdp, runFrames, slow }, name, slowdown) {
  await slow(slowdown);
  await cdp.send('Profiler.enable');
  await cdp.send('Profiler.setSamplingInterval', { interval: 250 });
  await cdp.send('Profiler.start');
  await runFrames(FRAMES.profiled);
  const { profile } = await cdp.send('Profiler.stop');
  const folder = process.env.BENCH_PROFILE;
  if (folder) writeFileSync(`${folder}/${name}.cpuprofile`, JSON.stringify(profile));
  return sharesOf(profile.nodes);
}

async function measure(open, agents, slowdown) {
  // The other build is the older, so both can open what it saves.
  const save = busySave(await import(pathToFileURL(`${builds()[0].dist}/node/core.js`).href), agents);
  const tabs = [];
  for (const build of builds()) tabs.push({ ...build, ...(await openRunning(open, build, save, agents)) });
  while (tabs[0].all.length < FRAMES.measured) for (const tab of tabs) await takeTurn(tab, slowdown);
  const results = [];
  for (const tab of tabs) {
    const { name, all, thread } = tab;
    const steps = (await tab.run('status')).step - tab.firstStep;
    results.push({
      head: [agents, `${slowdown}x`, name],
      ms: [sum(all) / all.length, quantile(all, 0.5), quantile(all, 0.95), thread / all.length],
      late: all.filter((each) => each > FRAME_MS).length / all.length,
      steps: steps / all.length,
      // A frame that overruns delays the next, so the speed is over the time that the frames really need.
      speed: (steps * 100) / sum(all.map((each) => Math.max(each, FRAME_MS))),
      shares: await profile(tab, `${name}-${agents}`, slowdown),
    });
    await tab.page.close();
  }
  return results;
}

export async function frames() {
  const cases = [];
  await withBrowser(async (open) => {
    for (const [agents, slowdown] of CASES) cases.push(await measure(open, agents, slowdown));
  });
  const head = ['Agents', 'CPU slowed', 'Build'];
  const rowOf = ({ head, ms, late, steps, speed }) => [
    ...[...head, ...ms.map((each) => each.toFixed(1))],
    ...[percent(late), steps.toFixed(2), times(speed)],
  ];
  const ratios = ([other, own]) =>
    own ? [['', '', 'Ratio', ...own.ms.map((each, n) => (each / other.ms[n]).toFixed(2)), '', '', '']] : [];
  table(
    'Script time in a 60 Hz frame at 8x, in Chromium',
    [...head, 'Mean ms', 'Median', '95%', 'Whole thread, CPU ms', 'Frames over', 'Steps a frame', 'Speed'],
    cases.flatMap((results) => [...results.map(rowOf), ...ratios(results)]),
  );
  table(
    'That mean by part, in ms, from the shares of a CPU profile of the next frames',
    [...head, ...PARTS],
    cases
      .flat()
      .map(({ head, ms, shares }) => [...head, ...shares.map((share) => (share * ms[0]).toFixed(1))]),
  );
}
