import { DEFAULT_SEED, type StartOptions, startMine } from '../core/game/new-game.ts';
import type { Result } from '../core/orders/order.ts';
import * as param from '../core/orders/params.ts';
import { importedSite, startingRect } from '../core/terrain/site.ts';
import { COMFORTABLE_SIDE, resample } from '../formats/elevation.ts';
import { readEsriAscii } from '../formats/esri-ascii.ts';
import { reading, textOf } from '../formats/lines.ts';
import type { Desk, Writers } from './command.ts';
import { opened } from './opening.ts';

export const TERRAIN_PARAMS = { scale: param.optional(param.number(0.000001, 1000, 'F')) };

export const TERRAIN_WRITERS: Writers = {};

export async function importTerrain(
  desk: Desk,
  name: string,
  bytes: Uint8Array,
  { scale, ...options }: param.Args<typeof TERRAIN_PARAMS> & StartOptions,
): Promise<Result> {
  const grid = reading(name, () => resample(readEsriAscii(textOf(bytes)), scale));
  const { width, height, datum } = grid;
  const { x0, y0 } = startingRect(width, height);
  const shrunk = scale === undefined && grid.scale < 1;
  const percent = Number((grid.scale * 100).toPrecision(3));
  const note = shrunk
    ? ` It is over ${COMFORTABLE_SIDE} m a side, so it was shrunk to ${percent}%, heights too; scale: overrides that.`
    : '';
  const mine = startMine(importedSite(grid, (options.seed ?? DEFAULT_SEED) + 0), options);
  const reply = opened(desk, mine, `Imported ${name} as ${width} by ${height} m.${note}`);
  return { ...reply, width, height, origin: [x0, y0], scale: grid.scale, shrunk, datum };
}
