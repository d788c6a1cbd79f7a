import type { Page } from '@playwright/test';
import type { Plan } from '../../src/core/geometry/plane.ts';
import { markAct } from './page-tasks.ts';

// Ten minutes of play on a 400 m site, by mouse and keys. A build that has no full mining rules leaves the plans out.

declare global {
  interface Window {
    framesRun: number;
  }
}

const SITE = 'new generated size:400 seed:1 cash:5000000 progression:on build:instant';
const TICKS = 600;
const WAIT = { polling: 100, timeout: 180_000 };
const CREW = ['rig-t1', 'shotfirer', 'digger-t1', 'hauler-t1', 'hauler-t1', 'hauler-t2'];

/** Ten blasts of 24 m square with no road into them, which keep the alerts and the foreman busy. */
const OLD_BLASTS = Array.from({ length: 10 }, (_, n) => {
  const [x, y] = [-90 + 36 * (n % 5), n < 5 ? -100 : -64];
  return `drill rect:${x},${y};${x + 24},${y + 24}`;
});

/** Someone at the page. Playwright's own locators are not used, since they run long scripts on the page's thread. */
export class Visitor {
  readonly page: Page;
  hasPlans = false;

  constructor(page: Page) {
    this.page = page;
  }

  async setUp(): Promise<void> {
    this.hasPlans = (await this.page.evaluate(() => window.switchback.run('help pit'))).ok;
    await this.run(this.hasPlans ? `${SITE} mining:full` : SITE);
    await this.run('place crusher at:-17.5,4.5');
    await this.run(this.hasPlans ? 'tip rect:20,-20;50,10' : 'place dump at:12,6');
    for (const line of OLD_BLASTS) for (const each of [line, 'blast']) await this.run(each);
    await this.run('level build:crew');
    for (const kind of [...CREW, ...CREW, ...CREW]) await this.run(`hire ${kind}`);
    await this.page.keyboard.press('4');
    await this.frames(120);
  }

  /** A console line, which must be taken. Only the fields that the play needs come back. */
  async run(line: string): Promise<{ tick: number; cash: number; spent: number }> {
    const { ok, message, ...fields } = await this.page.evaluate(async (text) => {
      const { ok, message, tick, cash, spent } = await window.switchback.run(text);
      return { ok, message, tick, cash, spent };
    }, line);
    if (!ok) throw new Error(`${line}: ${message}`);
    return fields;
  }

  async frames(count: number): Promise<void> {
    const until = count + (await this.page.evaluate(() => window.framesRun));
    await this.page.waitForFunction((last) => window.framesRun >= last, until, WAIT);
  }

  /** Waits for something with some words in it, and gives its middle. */
  async see(selector: string, words: RegExp): Promise<Plan> {
    const found = await this.page
      .waitForFunction(
        ([css, source]) => {
          const box = [...document.querySelectorAll(css)]
            .find((each) =>
              new RegExp(source).test(each.getAttribute('aria-label') ?? each.textContent.trim()),
            )
            ?.getBoundingClientRect();
          return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
        },
        [selector, words.source],
        WAIT,
      )
      .catch(async (cause: unknown) => {
        const text = await this.page.evaluate(() => document.body.textContent);
        throw new Error(`The page never showed ${words}. It says:\n${text}`, { cause });
      });
    return found.jsonValue();
  }

  /** A tool is put down only when its order has been taken. */
  async seeOrderTaken(): Promise<void> {
    await this.page.waitForFunction(() => !document.querySelector('.tool-strip'), null, WAIT);
  }

  /** The plan of a drag follows some frames behind, and a yes before then may be refused, so it is given again. */
  async confirmPlan(): Promise<void> {
    for (let tries = 0; tries < 5; tries++) {
      await this.frames(20);
      if (await this.page.evaluate(() => !document.querySelector('.tool-strip'))) return;
      await this.press(/^Confirm/);
    }
    await this.seeOrderTaken();
  }

  async press(words: RegExp, selector = 'button:enabled'): Promise<void> {
    await this.page.mouse.click(...(await this.see(selector, words)));
    await this.frames(2);
  }

  pixelOf(at: Plan): Promise<Plan> {
    return this.page.evaluate(([x, y]) => window.switchback.locate(x, y), at);
  }

  /** Zooms out to about 3 pixels a metre, and drags the map until a place is in the middle. */
  async lookAt(at: Plan): Promise<void> {
    const { mouse, keyboard } = this.page;
    await keyboard.press('Escape');
    const [[left], [right]] = [await this.pixelOf([0, 0]), await this.pixelOf([1, 0])];
    await mouse.move(640, 360);
    await mouse.wheel(0, 400 * Math.log2((right - left) / 3));
    for (let off = Number.POSITIVE_INFINITY; off > 200; ) {
      await this.frames(2);
      const [x, y] = await this.pixelOf(at);
      off = Math.hypot(640 - x, 360 - y);
      const share = Math.min(1, 200 / off);
      if (off > 20) await this.dragPixels([640, 360], [640 + (640 - x) * share, 360 + (360 - y) * share]);
    }
    await this.frames(30);
  }

  async click(at: Plan): Promise<void> {
    await this.page.mouse.click(...(await this.pixelOf(at)));
    await this.frames(2);
  }

  async drag(from: Plan, to: Plan): Promise<void> {
    await this.dragPixels(await this.pixelOf(from), await this.pixelOf(to));
    await this.frames(2);
  }

  private async dragPixels(from: Plan, to: Plan): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to, { steps: 6 });
    await mouse.up();
  }

  /** Does something under a name, and then lets what follows from it run under that name too. */
  async act(name: string, action: () => Promise<unknown>): Promise<void> {
    await markAct(this.page, name);
    await action();
    await this.frames(40);
    await markAct(this.page, 'Running, with autosaves');
  }
}

async function planPitAndTip(visitor: Visitor, [x, y]: Plan): Promise<void> {
  const surveyed = (words: RegExp): Promise<Plan> => visitor.see('[data-testid=survey]', words);
  await visitor.lookAt([x, y]);
  await visitor.act('Planning a pit', async () => {
    await visitor.press(/^Pit$/);
    await visitor.drag([x - 32, y - 32], [x + 32, y + 32]);
    await surveyed(/Strip ratio/);
    await visitor.press(/^More depth$/);
    await visitor.see('[data-testid=verdict]', /\d benches/);
    await visitor.confirmPlan();
  });
  await visitor.lookAt([x, y + 80]);
  await visitor.act('Planning a tip', async () => {
    await visitor.press(/^Tip$/);
    await visitor.drag([x - 25, y + 55], [x + 25, y + 105]);
    await surveyed(/Holds/);
    await visitor.confirmPlan();
  });
}

async function round(visitor: Visitor, n: number): Promise<void> {
  const { keyboard } = visitor.page;
  const x = n * 30 - 20;
  await visitor.lookAt([x, 30]);
  await visitor.act('Drilling and blasting', async () => {
    await visitor.press(/^Drill$/);
    await visitor.drag([x, 24], [x + 9, 33]);
    await visitor.press(/^Confirm/);
    await visitor.press(/^Blast$/);
  });
  if (visitor.hasPlans) await planPitAndTip(visitor, [n === 0 ? -80 : 80, 50]);
  // The first lies inside the site's box, and the second grows it.
  for (const out of [204, 216]) {
    const at: Plan = n === 0 ? [out, 8] : [8, -out];
    await visitor.lookAt(n === 0 ? [200, 8] : [8, -200]);
    await visitor.act('Claiming land', async () => {
      await visitor.press(/^Land$/);
      await visitor.see('.tool-strip', /./);
      await visitor.click(at);
      await visitor.seeOrderTaken();
    });
  }
  await keyboard.press('Escape');
  await visitor.act('Asking the doctor', async () => {
    await visitor.press(/./, '.advice.alarming button');
    await visitor.see('[data-testid=doctor]', /Mend|Cut|\$|No fix|ordered already|is open/);
  });
  await keyboard.press('Escape');
  await visitor.act('The checks', async () => {
    await visitor.press(/^Checks/);
    await visitor.see('[data-testid=checks]', /\d+ errors?/);
  });
  await keyboard.press('Escape');
  await visitor.act('The traffic panel', () => keyboard.press('p'));
  await keyboard.press('Escape');
  for (const line of ['why', 'check', 'status', 'suggest_road at:-6,-88', 'save bench'])
    await visitor.act(`Console: ${line.split(' ')[0]}`, () => visitor.run(line));
}

export async function playTenMinutes(visitor: Visitor): Promise<void> {
  const start = (await visitor.run('status')).tick;
  await markAct(visitor.page, 'Running, with autosaves');
  for (const n of [0, 1]) {
    await round(visitor, n);
    for (let tick = 0; tick < start + ((n + 1) * TICKS) / 2; ) {
      await visitor.frames(200);
      await visitor.act('Console: status', async () => ({ tick } = await visitor.run('status')));
    }
  }
}
