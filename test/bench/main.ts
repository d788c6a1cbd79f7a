import { cpus } from 'node:os';
import { decks } from './decks.ts';
import { edits } from './edits.ts';
import { geometry } from './geometry.ts';
import { planner } from './planner.ts';
import { published } from './published.ts';
import { speed } from './speed.ts';
import { upkeep } from './upkeep.ts';

const PARTS = { upkeep, published, speed, edits, planner, geometry, decks };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown)
  throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);

console.log(`Node ${process.version} on ${cpus()[0].model}`);
for (const name of chosen) PARTS[name]();
