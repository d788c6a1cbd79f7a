// Holds the direction of imports, forbids circles among them, keeps the clock and chance out of the core, and forbids hidden state.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** Each may import those before it. */
const CORE = [
  'geometry',
  'base',
  'state',
  'terrain',
  'decks',
  'routing',
  'sim',
  'saves',
  'levels',
  'commands',
  'traffic',
  'jobs',
  'features',
  'doctor',
  'game',
  'playtest',
];

/** What each part may import, besides itself and assets. */
const PARTS = {
  core: [],
  router: ['core'],
  geometry: ['core'],
  look: ['core'],
  formats: ['look', 'core'],
  console: ['formats', 'core'],
  cli: ['console', 'formats', 'look', 'core'],
  tools: ['core'],
  hud: ['tools', 'console', 'formats', 'look', 'core'],
  scenes: ['tools', 'look', 'core'],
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

/** A variable or a WeakMap at the top of a file would be shared by every game in the process. */
const SHARED = /^(?:export )?(?:let |const .*= new Weak(?:Map|Set))/m;

const STATELESS = ['core', 'router', 'geometry', 'look', 'tools', 'hud', 'scenes'];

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

const texts = new Map(files.map((file) => [file, readFileSync(file, 'utf8')]));
const specifiersIn = (file) =>
  [...texts.get(file).matchAll(/\b(?:from|import)[ (]'([^']+)'/g)].map(([, each]) => each);
const importsOf = (file) =>
  specifiersIn(file)
    .map((specifier) => posix.join(posix.dirname(file), specifier))
    .filter((target) => texts.has(target));

/** The circles in a graph, one for each edge that closes one. Imports of types count. */
function circlesIn(nodes, next) {
  const [done, circles] = [new Set(), []];
  const visit = (node, path) => {
    if (path.includes(node)) circles.push([...path.slice(path.indexOf(node)), node].join(' > '));
    if (path.includes(node) || done.has(node)) return;
    for (const other of new Set(next(node))) visit(other, [...path, node]);
    done.add(node);
  };
  for (const node of nodes) visit(node, []);
  return circles;
}

const featureOf = (file) => /^src\/core\/features\/([^/]+)\//.exec(file)?.[1] ?? [];
const featuresUsedBy = (feature) =>
  files
    .filter((file) => featureOf(file) === feature)
    .flatMap(importsOf)
    .flatMap(featureOf)
    .filter((other) => other !== feature);

const problems = [
  ...files.flatMap((file) => {
    const impure = partOf(file) === 'core' && IMPURE.exec(texts.get(file));
    const shared = STATELESS.includes(partOf(file)) && SHARED.test(texts.get(file));
    return [
      ...specifiersIn(file)
        .filter((specifier) => !isAllowed(file, specifier))
        .map((specifier) => `${file} may not import ${specifier}`),
      ...(impure ? [`${file} uses ${impure[1]}, which may differ from one run or engine to the next`] : []),
      ...(shared
        ? [`${file} keeps state outside any game: put it in mine.caches, or in the object that uses it`]
        : []),
    ];
  }),
  ...circlesIn(files, importsOf).map((circle) => `Imports go round: ${circle}`),
  ...circlesIn(files.flatMap(featureOf), featuresUsedBy).map((circle) => `Features go round: ${circle}`),
];

console.log(problems.join('\n') || `Imports run one way in all ${files.length} files.`);
process.exitCode = problems.length > 0 ? 1 : 0;
