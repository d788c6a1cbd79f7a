// What the console uses, behind one import that it makes only when a map is opened or written.

export { prepareZstd } from '../zstd.ts';
export { mapOfLevel } from './export.ts';
export { levelOfMap } from './import.ts';
export { readMap } from './map.ts';
export { writeProject } from './project.ts';
export { readRecord } from './record.ts';
export { loadTiles } from './tilesets.ts';
export { writeTmj, writeTmx } from './writers.ts';
