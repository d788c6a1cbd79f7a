// Playwright drives only its own build of Firefox, so this speaks WebDriver BiDi to an installed one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** Software WebGL is on Firefox's blocklist. */
const PREFERENCES = 'user_pref("webgl.force-enabled", true);';

async function addressOf(firefox) {
  for await (const line of createInterface(firefox.stderr)) {
    const address = line.match(/BiDi listening on (\S+)/)?.[1];
    if (address) return address;
  }
  throw new Error('Firefox closed as it started.');
}

/** Headless Firefox has no WebGL on Linux, so without a desktop it is given a virtual one. */
async function startScreen() {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return {};
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.once('exit', () => screen.kill());
  await once(screen, 'spawn');
  const [number] = await once(screen.stdout, 'data');
  screen.stdout.destroy();
  screen.unref();
  return { DISPLAY: `:${String(number).trim()}` };
}

/** Opens a window of the Firefox that `FIREFOX` names, or of Debian's. */
export async function startFirefox(width, height) {
  const profile = mkdtempSync(join(tmpdir(), 'switchback-firefox-'));
  writeFileSync(join(profile, 'user.js'), PREFERENCES);
  const options = ['--no-remote', '--profile', profile, '--remote-debugging-port', '0'];
  const firefox = spawn(process.env.FIREFOX ?? 'firefox-esr', options, {
    env: { ...process.env, ...(await startScreen()) },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  process.once('exit', () => firefox.kill());
  await once(firefox, 'spawn');
  const socket = new WebSocket(`${await addressOf(firefox)}/session`);
  firefox.stderr.resume();
  await once(socket, 'open');

  const errors = [];
  const answers = [];
  socket.addEventListener('message', ({ data }) => {
    const message = JSON.parse(data);
    if (message.type !== 'event') answers[message.id](message);
    else if (message.params.level === 'error') errors.push(message.params.text);
  });
  const send = async (method, params) => {
    const answer = await new Promise((resolve) =>
      socket.send(JSON.stringify({ id: answers.push(resolve) - 1, method, params })),
    );
    if (answer.type === 'error') throw new Error(`${method}: ${answer.message}`);
    return answer.result;
  };

  const { capabilities } = await send('session.new', { capabilities: {} });
  await send('session.subscribe', { events: ['log.entryAdded'] });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: { width, height } });

  return {
    version: capabilities.browserVersion,
    /** What pages have thrown or logged as errors. */
    errors,
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    async evaluate(action, ...args) {
      const expression = `(async () => JSON.stringify(await (${action})(...${JSON.stringify(args)}) ?? null))()`;
      const answer = await send('script.evaluate', { expression, target: { context }, awaitPromise: true });
      if (answer.type === 'exception') throw new Error(answer.exceptionDetails.text);
      return JSON.parse(answer.result.value);
    },
    /** Presses the mouse at the first pixel, and lets go at the last. */
    mouse(...pixels) {
      const [first, ...rest] = pixels.map(([x, y]) => ({
        type: 'pointerMove',
        x: Math.round(x),
        y: Math.round(y),
      }));
      const actions = [first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }];
      return send('input.performActions', { context, actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    async screenshot(path) {
      writeFileSync(path, (await send('browsingContext.captureScreenshot', { context })).data, 'base64');
    },
    async close() {
      firefox.kill();
      await once(firefox, 'exit');
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
