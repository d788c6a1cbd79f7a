// `npm run test:firefox`: the built game in an installed Firefox.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { hostGame } from '../browser/host.ts';
import { startFirefox } from './driver.ts';

const SCREENSHOT = 'test-results/firefox/mine.png';
const PATIENCE_MS = 120_000;

const host = await hostGame();
const firefox = await startFirefox(1100, 700);
const run = (line) => firefox.evaluate((text) => window.switchback.run(text), line);
const locate = (...at) => firefox.evaluate((x, y) => window.switchback.locate(x, y), ...at);

async function until(what, ask) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(200)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

function middleOfButton(name) {
  const box = [...document.querySelectorAll('button')]
    .find((button) => !button.disabled && (button.ariaLabel ?? button.textContent).trim() === name)
    ?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

async function press(...names) {
  for (const name of names)
    await firefox.mouse(await until(name, () => firefox.evaluate(middleOfButton, name)));
}

async function playByMouse() {
  await run('new generated seed:1 size:128');
  await press('Drill');
  await firefox.mouse(await locate(-5.5, 18.5), await locate(0, 24), await locate(5.5, 29.5));
  await press('Confirm', 'Blast');
  assert.equal((await run('status')).patterns, 1);
  await press('8x');
  await until('the blast', async () => (await run('status')).patterns === 0);
  assert.ok((await run('cell at:0,24')).height < -2);
}

async function matchNode() {
  const script = `${readFileSync('assets/scenarios/first-pit.sb', 'utf8')}\nstatus`;
  const output = execFileSync('node', ['dist/node/cli.js', 'run', '-', '--json'], { input: script });
  for (const line of script.split('\n')) assert.ok((await run(line)).ok, line);
  const { hash } = await run('status');
  assert.equal(hash, JSON.parse(String(output).trim().split('\n').at(-1)).hash);
  return hash;
}

try {
  await firefox.goto(host.url);
  await playByMouse();
  const hash = await matchNode();
  await firefox.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  await firefox.screenshot(SCREENSHOT);

  await until('the worker', () =>
    firefox.evaluate(() => navigator.serviceWorker.controller?.state === 'activated'),
  );
  assert.deepEqual(firefox.errors, []);
  host.close();
  await firefox.goto(`${host.url}?again`);
  assert.equal((await run('status')).hash, hash);
  console.log(
    `Firefox ${firefox.version} plays, matches Node's hash ${hash}, and resumes offline. See ${SCREENSHOT}.`,
  );
} finally {
  await firefox.close();
  host.close();
}
