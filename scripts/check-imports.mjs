// Holds the direction of imports, and keeps the clock and chance out of the core.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** Each may import those before it. */
const CORE = [
  'geometry',
  'state',
  'terrain',
  'decks',
  'ramps',
  'routing',
  'mine',
  'traffic',
  'levels',
  'orders',
  'planners',
  'crew',
  'doctor',
  'game',
];

/** What each part may import, besides itself and assets. */
const PARTS = {
  core: [],
  formats: ['core'],
  console: ['formats', 'core'],
  cli: ['console', 'formats', 'core'],
  tools: ['core'],
  hud: ['tools', 'console', 'formats', 'core'],
  scenes: ['tools', 'core'],
  'main.ts': ['scenes', 'hud', 'tools', 'console', 'core'],
};

/** The only parts that may import these packages. */
const PACKAGES = [
  [/^phaser$/, ['scenes']],
  [/^(preact|lucide-preact|howler|idb-keyval)/, ['hud']],
  [/^node:/, ['cli']],
  [/^(easystarjs|pathfinding)$/, []],
];

const IMPURE = /\b(Math\.(random|hypot|sin|cos|pow|exp|log)|Date|performance)\b\s*[.(]/;

const partOf = (path) => path.replace(/^src\//, '').split('/')[0];
const rankOf = (path) => (path.endsWith('core/index.ts') ? CORE.length : CORE.indexOf(path.split('/')[2]));

function isAllowed(file, specifier) {
  const from = partOf(file);
  if (!specifier.startsWith('.'))
    return PACKAGES.every(([name, parts]) => !name.test(specifier) || parts.includes(from));
  const target = posix.join(posix.dirname(file), specifier);
  const to = partOf(target);
  if (from === 'core' && to === 'core') return rankOf(target) >= 0 && rankOf(target) <= rankOf(file);
  return [from, 'assets', 'package.json', ...(PARTS[from] ?? [])].includes(to);
}

const files = ['src', 'scenes']
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  )
  .filter((file) => /\.tsx?$/.test(file));

const problems = files.flatMap((file) => {
  const text = readFileSync(file, 'utf8');
  const wrong = [...text.matchAll(/\b(?:from|import)[ (]'([^']+)'/g)].filter(
    ([, specifier]) => !isAllowed(file, specifier),
  );
  const impure = partOf(file) === 'core' && IMPURE.exec(text);
  return [
    ...wrong.map(([, specifier]) => `${file} may not import ${specifier}`),
    ...(impure ? [`${file} uses ${impure[1]}, which may differ from one run or engine to the next`] : []),
  ];
});

console.log(problems.join('\n') || `Imports run one way in all ${files.length} files.`);
process.exitCode = problems.length > 0 ? 1 : 0;
