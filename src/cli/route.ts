import type { Pack } from '../core/sim/mine.ts';
import { mapSite } from '../formats/map-site.ts';
import { readScenarioFiles } from './scenario-files.ts';

/** A write for every line would take as long as the routing on a small map. */
const FLUSH_MS = 5;

/** Prints the cost of a walker's route for each scenario. Both files are checked, and the site prepared, before the first. */
export async function routeScenarios(
  pack: Pack,
  mapFile: string,
  scenarioFile: string,
  json: boolean,
): Promise<void> {
  const { map, scenarios } = await readScenarioFiles(mapFile, scenarioFile);
  const { mine, pointOf } = mapSite(map, pack);
  mine.nav.prepare('walker');
  let pending = '';
  let flushedAt = Number.NEGATIVE_INFINITY;
  for (const { from, to, length } of scenarios) {
    const route = mine.nav.route({ body: 'walker', from: pointOf(from), to: pointOf(to) });
    const line = json
      ? JSON.stringify(route.found ? { cost: route.cost } : { cost: null, reason: route.reason })
      : `${from} to ${to}: ${route.found ? route.cost.toFixed(5) : route.reason} (published ${length})`;
    pending += `${line}\n`;
    if (performance.now() - flushedAt < FLUSH_MS) continue;
    process.stdout.write(pending);
    [pending, flushedAt] = ['', performance.now()];
  }
  process.stdout.write(pending);
}
