import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { type Browser, chromium } from '@playwright/test';
import config from '../../playwright.config.ts';
import { hostGame } from '../browser/host.ts';
import { playTenMinutes, Visitor } from './long-play.ts';
import { table } from './measure.ts';
import { type PageTask, traceTasks } from './page-tasks.ts';

const LIMIT_MS = 50;
const LISTED = 12;

/** Software WebGL is too slow for 60 frames a second, so each frame is told that the last took a 60th. */
function steadyFrames(): void {
  const request = requestAnimationFrame.bind(window);
  let [real, told] = [0, performance.now()];
  Object.assign(window, { framesRun: 0, devicePixelRatio: 1 / 8 });
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      if (now !== real) {
        [real, told] = [now, told + 1000 / 60];
        window.framesRun++;
      }
      callback(told);
    });
}

/** Software WebGL fills pixels in another process, with the cores that the page needs. All else that a frame does is kept. */
function skipPixels(): void {
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
      Object.assign(prototype, name in prototype && { [name]: () => {} });
  }
}

async function tasksOf(browser: Browser, folder: string, trace?: string): Promise<PageTask[]> {
  const { url, close } = await hostGame(undefined, folder);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  try {
    await page.addInitScript(steadyFrames);
    await page.addInitScript(skipPixels);
    await page.goto(url, { timeout: 0 });
    const visitor = new Visitor(page);
    await visitor.setUp();
    return await traceTasks(browser, page, () => playTenMinutes(visitor), trace);
  } finally {
    await page.close();
    close();
  }
}

function summary(tasks: readonly PageTask[]): (string | number)[] {
  if (tasks.length === 0) return ['-', '-'];
  const longest = tasks.reduce((most, { ms }) => Math.max(most, ms), 0);
  return [longest.toFixed(0), tasks.filter(({ ms }) => ms > LIMIT_MS).length];
}

/** `BENCH_BESIDE=../other/.bench/main.js` plays that checkout's `dist/web` too. `BENCH_TRACE=FILE` keeps a trace for DevTools. */
export async function tasks(): Promise<void> {
  const { BENCH_BESIDE: beside, BENCH_TRACE: trace } = process.env;
  execFileSync('node', ['scripts/ensure.mjs', 'build', 'browser']);
  const browser = await chromium.launch(config.use?.launchOptions);
  const builds: PageTask[][] = [];
  try {
    builds.push(await tasksOf(browser, 'dist/web', trace));
    if (beside) builds.push(await tasksOf(browser, resolve(beside, '../../dist/web')));
  } finally {
    await browser.close();
  }
  const [own] = builds;
  const rowOf = (act: string): (string | number)[] => [
    act,
    ...builds.flatMap((all) => summary(all.filter((task) => task.act === act))),
  ];
  table(
    "Tasks on the page's thread in ten minutes of play at 400 m, in Chromium",
    ['During', 'Longest, CPU ms', `Over ${LIMIT_MS} ms`, ...(beside ? ['Beside: longest', 'Over'] : [])],
    [...[...new Set(own.map(({ act }) => act))].map(rowOf), ['All', ...builds.flatMap(summary)]],
  );
  table(
    `The longest of ${own.length} tasks`,
    ['During', 'Begun by', 'CPU ms'],
    own
      .toSorted((a, b) => b.ms - a.ms)
      .slice(0, LISTED)
      .map(({ act, cause, ms }) => [act, cause, ms.toFixed(0)]),
  );
}
