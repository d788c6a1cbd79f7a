// Installs or builds what a checkout lacks: `node scripts/ensure.mjs [build] [browser] [firefox]`.
// It writes only to standard error, so that the output of `npm run -s cli` stays clean.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { systemChromium } from './chromium.mjs';
import { isInRange } from './node-version.mjs';

const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
if (!isInRange(process.versions.node, engines.node)) {
  console.error(`Switchback needs Node ${engines.node}, and this is ${process.versions.node}.`);
  process.exit(1);
}

const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

function changedAt(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

function ensure(product, sources, command) {
  if (changedAt(product) < Math.max(...sources.map(changedAt))) run(command);
}

ensure('node_modules/.package-lock.json', ['package-lock.json'], 'npm ci --include=dev --ignore-scripts');

if (process.argv.includes('build')) {
  const sources = [
    'src',
    'scenes',
    'assets',
    'index.html',
    'vite.config.ts',
    'package.json',
    'scripts/browsers.mjs',
  ];
  ensure('dist/node/cli.js', sources, 'npm run -s build');
}

const canInstall = process.getuid?.() === 0 && existsSync('/etc/debian_version');
const install = (packages) =>
  run(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${packages}`);

if (process.argv.includes('browser') && !systemChromium()) {
  if (canInstall) install('chromium');
  else run('npx playwright install chromium');
}

if (
  process.argv.includes('firefox') &&
  canInstall &&
  !['/usr/bin/firefox-esr', '/usr/bin/Xvfb'].every(existsSync)
)
  install('firefox-esr xvfb libgl1-mesa-dri libegl1');
