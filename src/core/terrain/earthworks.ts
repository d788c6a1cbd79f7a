import { CHUNK } from '../base/limits.ts';
import { eachCell, toMm } from '../geometry/plane.ts';
import type { Rules } from '../state/content.ts';
import { columnIndex, Ground } from '../state/terrain.ts';
import { isFullMining, type Rock, type World } from '../state/world.ts';
import type { Piles } from './piles.ts';
import { litresOf } from './rock.ts';
import type { Strata } from './strata.ts';

// Every change of height goes through here, which is what conserves rock.

/** The level to which one column is to be brought. */
export interface Level {
  x: number;
  y: number;
  height: number;
}

interface Site {
  world: World;
  piles: Piles;
  strata: Strata;
}

export function benchOf(rules: Rules, height: number): number {
  return Math.round(-height / toMm(rules.bench)) + 0;
}

/** Marks a cell's chunk as changed, so that the walls near it are checked for stability. */
export function noteChange({ walls }: World, x: number, y: number): void {
  const [west, north] = [Math.floor(x / CHUNK) * CHUNK, Math.floor(y / CHUNK) * CHUNK];
  if (walls.changed.findLast((each) => each[0] === west && each[1] === north)) return;
  walls.changed.push([west, north]);
}

/** Puts a world under one set of mining rules. Under the full ones, whatever has been cut or filled is checked. */
export function setMining(world: World, mining: World['options']['mining']): void {
  const { terrain } = world;
  world.options.mining = mining;
  Object.assign(world.walls, { changed: [], cracks: [] });
  if (!isFullMining(world)) return;
  eachCell(terrain.box, (x, y) => {
    const index = columnIndex(terrain, x, y);
    if (terrain.heights[index] !== terrain.natural[index]) noteChange(world, x, y);
  });
}

/** Brings a column to a level with fill from off the site, or by carting the surplus off it. */
export function regrade({ world, piles }: Site, { x, y, height }: Level, ground: Ground): void {
  const { terrain } = world;
  const index = columnIndex(terrain, x, y);
  const through = ground === Ground.Hollow || height <= terrain.base;
  const level = through ? terrain.base : height;
  if (isFullMining(world)) noteChange(world, x, y);
  world.ledger.imported += level - terrain.heights[index];
  if (through) world.ledger.imported -= litresOf(piles.lift([x, y]));
  terrain.fill[index] = Math.max(0, terrain.fill[index] + level - terrain.heights[index]);
  terrain.heights[index] = level;
  terrain.ground[index] = through ? Ground.Hollow : ground;
}

/** Moves a column's surface, and the depths of its soil and ore with it, as if the land had always lain so. */
export function remould({ terrain }: World, { x, y, height }: Level): void {
  const index = columnIndex(terrain, x, y);
  terrain.natural[index] += height - terrain.heights[index];
  terrain.heights[index] = height;
}

/** Brings a column to a level, and returns the rock cut from it. */
export function excavate(site: Site, level: Level, ground: Ground): Rock {
  const { world, strata } = site;
  const { terrain } = world;
  const index = columnIndex(terrain, level.x, level.y);
  const rock = strata.rockBetween(level.x, level.y, terrain.heights[index], level.height);
  // What was cut stays on the site, so it is not on the ledger as carted off.
  world.ledger.imported += litresOf(rock);
  regrade(site, level, ground);
  return rock;
}

/** Answers a question as if these columns were at these levels, and leaves them as they were. */
export function withLevels<T>({ terrain }: World, levels: readonly Level[], ask: () => T): T {
  const columns = levels.map(({ x, y }) => columnIndex(terrain, x, y));
  const before = columns.map((index) => terrain.heights[index]);
  for (const [n, index] of columns.entries()) terrain.heights[index] = levels[n].height;
  try {
    return ask();
  } finally {
    for (const [n, index] of columns.entries()) terrain.heights[index] = before[n];
  }
}
