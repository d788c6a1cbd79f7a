import type { Browser, Page } from '@playwright/test';

// The tasks on a page's thread, read from a trace. Times are the thread's own CPU time, so waiting for software WebGL
// or for a core is not counted.

/** The start of the name of a mark that says what the player is doing from then on. */
const ACT = 'act: ';
const CATEGORIES = ['toplevel', 'devtools.timeline', 'blink.user_timing'];
const SAMPLES = 'disabled-by-default-v8.cpu_profiler';
const TASK = 'ThreadControllerImpl::RunTask';

/** What the player is told of a task, by the event in it that took longest. */
const CAUSES: Record<string, string> = {
  FireAnimationFrame: 'frame',
  TimerFire: 'timer',
  EventDispatch: 'input',
  HandlePostMessage: 'message',
  MajorGC: 'garbage',
  MinorGC: 'garbage',
  Layout: 'layout',
  Paint: 'paint',
};

/** Times are microseconds. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
}

export interface PageTask {
  ms: number;
  act: string;
  cause: string;
}

export function markAct(page: Page, act: string): Promise<void> {
  return page.evaluate((name) => void performance.mark(name), ACT + act);
}

function tasksIn(events: TraceEvent[]): PageTask[] {
  const first = events.find(({ name }) => name.startsWith(ACT));
  const own = events.filter(({ pid, tid }) => pid === first?.pid && tid === first.tid);
  const tasks: PageTask[] = [];
  let [act, end, longest] = ['', 0, 0];
  for (const { name, ts, dur = 0, tdur = 0 } of own.sort((a, b) => a.ts - b.ts)) {
    if (name.startsWith(ACT)) act = name.slice(ACT.length);
    else if (name === TASK && act && ts >= end) {
      tasks.push({ ms: tdur / 1000, act, cause: 'script' });
      [end, longest] = [ts + dur, 0];
    } else if (name in CAUSES && ts < end && tdur > longest) {
      const task = tasks[tasks.length - 1];
      if (tdur / 1000 > task.ms / 3) task.cause = CAUSES[name];
      longest = tdur;
    }
  }
  if (!tasks.some(({ ms }) => ms > 0)) throw new Error('The trace has no CPU times for the page.');
  return tasks;
}

/** The tasks from the first mark that `play` makes. With a `path`, the trace is kept there, with samples of the stack. */
export async function traceTasks(
  browser: Browser,
  page: Page,
  play: () => Promise<void>,
  path?: string,
): Promise<PageTask[]> {
  await browser.startTracing(page, { path, categories: path ? [...CATEGORIES, SAMPLES] : CATEGORIES });
  await play();
  return tasksIn(JSON.parse((await browser.stopTracing()).toString()).traceEvents);
}
