import { strToU8, zlibSync } from 'fflate';
import { inflated } from '../../core/base/inflate.ts';
import { CHUNK } from '../../core/base/limits.ts';
import { cover, type Rect } from '../../core/geometry/plane.ts';
import { boxOf } from '../../core/levels/ground.ts';
import type { Level } from '../../core/levels/schema.ts';
import { readLevel } from '../../core/levels/text.ts';
import type { Pack } from '../../core/sim/mine.ts';
import { claimedRect, type Terrain } from '../../core/state/terrain.ts';
import type { World } from '../../core/state/world.ts';
import { reading, textOf } from '../lines.ts';
import { badMap } from './document.ts';
import type { TiledMap } from './map.ts';
import { fromBase64, toBase64 } from './tile-data.ts';

// Tiles cannot hold millimetres, nor objects all that a level knows. So an export also carries the level itself,
// from which an import takes whatever the map still shows unchanged.

/** The map's property that holds it. */
export const RECORD = 'exported';

export function writeRecord(level: Level): string {
  return toBase64(zlibSync(strToU8(JSON.stringify(level))));
}

/** The level that a map was exported from, if it was. */
export function readRecord({ properties }: TiledMap, pack: Pack): World | undefined {
  const text = `${properties.get(RECORD) ?? ''}`;
  if (!text) return undefined;
  const what = `The property ${RECORD}`;
  const bytes = inflated(
    what,
    fromBase64(text, what),
    badMap(`${what} is damaged. Delete it to go on without`),
  );
  return reading(what, () => readLevel(textOf(bytes), pack));
}

/** The rect that a map of some terrain covers: its claim, if that brings back the same box. */
export function siteOf(terrain: Terrain): Rect {
  const claim = claimedRect(terrain);
  return `${boxOf(cover(claim, CHUNK))}` === `${boxOf(terrain.box)}` ? claim : terrain.box;
}
