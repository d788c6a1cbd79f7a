import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const DATA = process.env.SWITCHBACK_DATA ?? '../shared/data';
export const hasData = (folder) => existsSync(join(DATA, folder));
export const readData = (path) => readFileSync(join(DATA, path), 'utf8');

/** Each Moving AI scenario file with its map. The `single` ones publish lengths for one agent. */
export function movingAiFiles() {
  const names = hasData('movingai')
    ? readdirSync(join(DATA, 'movingai')).filter((name) => name.endsWith('.scen'))
    : [];
  return names.map((name) => ({
    name: name.replace(/(\.map)?\.scen$/, ''),
    map: `movingai/${name.replace(/(\.map|-(even|random)-\d+)\.scen$/, '.map')}`,
    scenarios: `movingai/${name}`,
    single: name.endsWith('.map.scen'),
  }));
}
