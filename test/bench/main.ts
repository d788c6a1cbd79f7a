import { cpus } from 'node:os';
import { agents } from './agents.ts';
import { decks } from './decks.ts';
import { edits } from './edits.ts';
import { frames } from './frames.ts';
import { geometry } from './geometry.ts';
import { planner } from './planner.ts';
import { published } from './published.ts';
import { speed } from './speed.ts';
import { crowd, soak } from './traffic.ts';
import { upkeep } from './upkeep.ts';

// `agents` comes first, since it reads the size of the process.
const PARTS = { agents, upkeep, published, speed, edits, planner, geometry, decks, soak, crowd, frames };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown)
  throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);

console.log(`Node ${process.version} on ${cpus()[0].model}`);
for (const name of chosen) await PARTS[name]();
