import { toMm } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { columnIndex, Ground } from '../../state/terrain.ts';
import { isFullMining, type Ramp, type RampWork } from '../../state/world.ts';
import type { Level } from '../../terrain/earthworks.ts';
import { pileKey } from '../../terrain/rock.ts';
import { nextLevels } from './rows.ts';

// Under the full mining rules a digger cuts undisturbed rock to the depth of a bench. A row that goes deeper has to be blasted.

/** The top of a cell's rock before any road was cut in it, so that one shallow cut after another is no way down. */
function rockTopOf({ world: { terrain, ramps } }: Mine, own: Ramp | undefined, { x, y }: Level): number {
  const index = columnIndex(terrain, x, y);
  const roads = terrain.ground[index] === Ground.Road ? ramps : own ? [own] : [];
  return roads.reduce(
    (top, { before }) => Math.max(top, Math.min(before[pileKey([x, y])] ?? top, terrain.natural[index])),
    terrain.heights[index] - terrain.fill[index],
  );
}

/** The litres of rock that have to be blasted to cut one row: all that is in it if any of it is deep, and otherwise none. */
export function litresToBlast(mine: Mine, ramp: Ramp | undefined, row: readonly Level[]): number {
  if (!isFullMining(mine.world)) return 0;
  const { terrain } = mine.world;
  const bench = toMm(mine.content.rules.bench);
  let [litres, isDeep] = [0, false];
  for (const level of row) {
    const index = columnIndex(terrain, level.x, level.y);
    const rock = terrain.heights[index] - terrain.fill[index] - level.height;
    if (rock <= 0) continue;
    litres += rock;
    isDeep ||= rockTopOf(mine, ramp, level) - level.height > bench;
  }
  return isDeep ? litres : 0;
}

export function litresToBlastIn(mine: Mine, ramp: Ramp | undefined, rows: readonly Level[][]): number {
  return rows.reduce((sum, row) => sum + litresToBlast(mine, ramp, row), 0);
}

/** Whether the next row is for the rigs and the shotfirers, and not for a digger. */
export function awaitsBlast(mine: Mine, ramp: Ramp, work: RampWork): boolean {
  if (work.shot) return true;
  return isFullMining(mine.world) && litresToBlast(mine, ramp, nextLevels(mine, ramp, work)) > 0;
}
