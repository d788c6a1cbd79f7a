import { z } from 'zod';
import { DEFAULT_SEED, type StartOptions, startMine } from '../core/game/new-game.ts';
import type { Result } from '../core/orders/order.ts';
import * as param from '../core/orders/params.ts';
import { MAX_HEIGHT } from '../core/state/limits.ts';
import { COMFORTABLE_SIDE, resample } from '../formats/elevation.ts';
import { writeEsriAscii } from '../formats/esri-ascii.ts';
import { readSurvey } from '../formats/height-files.ts';
import { naming } from '../formats/lines.ts';
import { placedSite } from '../formats/map-site.ts';
import { inMetres } from '../formats/survey.ts';
import { type Desk, overlayOf, type Writers } from './command.ts';
import { opened } from './opening.ts';

const range: param.Param<number[]> = {
  form: 'point',
  schema: z.array(param.height.schema).min(1).max(2),
  expects: `the heights of black and white such as -20,15, or of white alone, within ${MAX_HEIGHT} m`,
  sample: '[BLACK,]WHITE',
};

export const TERRAIN_PARAMS = {
  scale: param.optional(param.number(0.000001, 1000, 'F')),
  cell: param.optional(param.number(0.001, 100_000, 'M')),
  range: param.optional(range),
  datum: param.optional(param.height),
  nodata: param.optional(param.number(-1e39, 1e39)),
  units: param.optional(param.oneOf(['metres', 'feet', 'degrees'])),
  zunits: param.optional(param.oneOf(['metres', 'feet'])),
  layout: param.optional(param.oneOf(['grid', 'points'])),
  colours: param.optional(param.oneOf(['grey', 'mapbox', 'terrarium'])),
};

export const TERRAIN_WRITERS: Writers = {
  asc: ({ mine }) => writeEsriAscii(mine.world.terrain),
  async png(desk) {
    const [mine, overlay] = [desk.mine, overlayOf(desk)];
    const { writePng } = await import('../formats/png-plan.ts');
    return writePng(mine, overlay);
  },
};

export async function importTerrain(
  desk: Desk,
  name: string,
  bytes: Uint8Array,
  args: param.Args<typeof TERRAIN_PARAMS> & StartOptions,
): Promise<Result> {
  const { survey, notes, grid } = await readSurvey(name, bytes, args)
    .then((read) => {
      const elevation = inMetres(read, args);
      const scale = args.scale ?? (read.isToScale ? 1 : undefined);
      const datum = args.datum ?? (read.corner && 0);
      return { survey: read, notes: elevation.notes, grid: resample(elevation, scale, datum) };
    })
    .catch((error) => {
      throw naming(name, error);
    });
  const { width, height, datum, scale } = grid;
  const shrunk = args.scale === undefined && scale < 1;
  const percent = Number((scale * 100).toPrecision(3));
  if (shrunk)
    notes.push(
      `It is over ${COMFORTABLE_SIDE} m a side, so it was shrunk to ${percent}%, heights too; scale: overrides that.`,
    );
  const isAsWritten = width === survey.columns && height === survey.rows;
  const { terrain, origin } = placedSite(
    grid,
    (args.seed ?? DEFAULT_SEED) + 0,
    isAsWritten ? survey.corner : undefined,
  );
  const message = [`Imported ${name} as ${width} by ${height} m.`, ...notes].join(' ');
  return { ...opened(desk, startMine(terrain, args), message), width, height, origin, scale, shrunk, datum };
}
