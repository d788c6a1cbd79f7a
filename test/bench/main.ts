import { cpus } from 'node:os';

// Each part is loaded when its turn comes. `agents` is first, since it reads the size of the process.
const PARTS = {
  agents: () => import('./agents.ts'),
  upkeep: () => import('./upkeep.ts'),
  published: () => import('./published.ts'),
  speed: () => import('./speed.ts'),
  router: () => import('./router.ts'),
  edits: () => import('./edits.ts'),
  planner: () => import('./planner.ts'),
  ghosts: () => import('./mining.ts'),
  mined: () => import('./mining.ts'),
  plays: () => import('./mining.ts'),
  belts: () => import('./plant.ts'),
  plants: () => import('./plant.ts'),
  camp: () => import('./camp.ts'),
  geometry: () => import('./geometry.ts'),
  decks: () => import('./decks.ts'),
  soak: () => import('./traffic.ts'),
  stalls: () => import('./traffic.ts'),
  fleets: () => import('./flow.ts'),
  bottlenecks: () => import('./flow.ts'),
  player: () => import('./player.ts'),
  playtest: () => import('./playtest.ts'),
  career: () => import('./career.ts'),
  crowd: () => import('./traffic.ts'),
  doctor: () => import('./doctor.ts'),
  fixes: () => import('./doctor.ts'),
  asking: () => import('./doctor.ts'),
  recast: () => import('./doctor.ts'),
  still: () => import('./still.ts'),
  frames: () => import('./frames.ts'),
  tasks: () => import('./tasks.ts'),
  startup: () => import('./startup.ts'),
  heap: () => import('./heap.ts'),
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown)
  throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);

console.log(`Node ${process.version} on ${cpus()[0].model}`);
for (const name of chosen) await (await PARTS[name]())[name]();
