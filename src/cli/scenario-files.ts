import type { HeightGrid } from '../core/terrain/site.ts';
import { reading } from '../formats/lines.ts';
import { readMap, readScenarios, type Scenario } from '../formats/moving-ai.ts';
import { readText } from './disk.ts';

/** A Moving AI map and its scenarios. A refusal names the file that is wrong. */
export async function readScenarioFiles(
  mapFile: string,
  scenarioFile: string,
): Promise<{ map: HeightGrid; scenarios: Scenario[] }> {
  const [mapText, scenarioText] = [await readText(mapFile), await readText(scenarioFile)];
  const map = reading(mapFile, () => readMap(mapText));
  return { map, scenarios: reading(scenarioFile, () => readScenarios(scenarioText, map)) };
}
