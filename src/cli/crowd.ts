import { once } from 'node:events';
import { STEPS_PER_TICK } from '../core/base/limits.ts';
import type { Pack } from '../core/sim/mine.ts';
import { Crowd } from '../formats/crowd.ts';
import { readScenarioFiles } from './scenario-files.ts';

interface Options {
  agents?: number;
  ticks: number;
  json: boolean;
}

/** Walks a crowd until all have left, and returns the exit code. With `json`, the summary goes to standard error. */
export async function walkCrowd(
  pack: Pack,
  mapFile: string,
  scenarioFile: string,
  { agents, ticks, json }: Options,
): Promise<number> {
  const { map, scenarios: all } = await readScenarioFiles(mapFile, scenarioFile);
  const scenarios = all.slice(0, agents);
  const crowd = new Crowd(map, scenarios, pack);
  let steps = 0;
  for (let over = false; !over && steps < ticks * STEPS_PER_TICK; steps++) {
    over = crowd.left === 0;
    const at = crowd.step().map((place) => place?.map((metres) => Math.round(metres * 1e4) / 1e4) ?? null);
    if (json && !process.stdout.write(`${JSON.stringify({ at })}\n`)) await once(process.stdout, 'drain');
  }
  const { taken, alone } = crowd.seconds;
  const summary = `${scenarios.length - crowd.left} of ${scenarios.length} arrived in ${steps / STEPS_PER_TICK} s, taking ${(taken / (alone || taken || 1)).toFixed(2)} times as long as they would alone.`;
  console[json ? 'error' : 'log'](summary);
  return crowd.left === 0 ? 0 : 1;
}
