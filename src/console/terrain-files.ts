import { z } from 'zod';
import { MAX_HEIGHT } from '../core/base/limits.ts';
import { Refusal } from '../core/base/refusal.ts';
import type { Result } from '../core/commands/order.ts';
import * as param from '../core/commands/params.ts';
import { DEFAULT_SEED, type StartOptions, startMine } from '../core/game/new-game.ts';
import { opened } from '../core/game/opening.ts';
import { COMFORTABLE_SIDE, resample } from '../formats/elevation.ts';
import type { Source } from '../formats/file-kinds.ts';
import { naming, reading } from '../formats/lines.ts';
import { placedSite } from '../formats/map-site.ts';
import type { ImportOption, Note } from '../formats/question.ts';
import { inMetres, type Survey } from '../formats/survey.ts';
import { LENGTH_NAMES } from '../formats/units.ts';
import { type Host, overlayOf, type Writers } from './command.ts';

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
  nodata: param.optional(param.number(-Number.MAX_VALUE, Number.MAX_VALUE)),
  strays: param.optional(param.oneOf(['drop', 'keep'])),
  units: param.optional(param.oneOf([...LENGTH_NAMES, 'degrees'])),
  zunits: param.optional(param.oneOf(LENGTH_NAMES)),
  zscale: param.optional(param.number(-10_000, 10_000, 'F')),
  layout: param.optional(param.oneOf(['grid', 'points'])),
  columns: param.optional(param.text('X,Y,Z')),
  colours: param.optional(param.oneOf(['grey', 'mapbox', 'terrarium'])),
};

export const TERRAIN_WRITERS: Writers = {
  asc: async ({ mine }) => (await import('../formats/esri-ascii.ts')).writeEsriAscii(mine.world.terrain),
  async png(host) {
    const [mine, overlay] = [host.mine, overlayOf(host)];
    const { writePng } = await import('../formats/png-plan.ts');
    return writePng(mine, overlay);
  },
};

/** The options that could change how a survey comes in. */
function optionsFor({ table, cell, white, options = [] }: Survey): ImportOption[] {
  const ofTable: ImportOption[] = table ? ['layout', 'columns'] : [];
  const ofHeights: ImportOption[] = white ? ['range'] : ['zunits', 'strays', 'zscale'];
  return [...ofTable, cell ? 'units' : 'cell', ...options, ...ofHeights, 'nodata', 'scale', 'datum'];
}

export async function importTerrain(
  host: Host,
  { name, bytes }: Source,
  args: param.Args<typeof TERRAIN_PARAMS> & StartOptions,
): Promise<Result> {
  const { readSurvey } = await import('../formats/height-files.ts');
  const survey = await readSurvey(name, bytes, args).catch((error) => {
    throw naming(name, error);
  });
  if (args.columns && !survey.table)
    throw new Refusal('bad_argument', `columns is for a list of points, and ${name} is not one.`);
  const { units, zunits, notes, ...elevation } = reading(name, () => inMetres(survey, args));
  const grid = reading(name, () =>
    resample(elevation, args.scale ?? (survey.isToScale ? 1 : undefined), args.datum ?? (survey.corner && 0)),
  );
  const { width, height, datum, scale } = grid;
  const shrunk = args.scale === undefined && scale < 1;
  const percent = Number((scale * 100).toPrecision(3));
  if (shrunk)
    notes.push([
      `It is over ${COMFORTABLE_SIDE} m a side, so it was shrunk to ${percent}%, heights too`,
      'scale: overrides that',
    ]);
  const isAsWritten = width === survey.columns && height === survey.rows;
  const { terrain, origin } = placedSite(
    grid,
    (args.seed ?? DEFAULT_SEED) + 0,
    isAsWritten ? survey.corner : undefined,
  );
  const said: Note[] = [[`Imported ${name} as ${width} by ${height} m`], ...notes];
  const message = said.map((note) => `${note.filter(Boolean).join('; ')}.`).join(' ');
  return {
    ...opened(host, startMine(terrain, args, host.pack), message),
    width,
    height,
    origin,
    scale,
    shrunk,
    datum,
    units,
    zunits,
    ...survey.table,
    notes: said.map(([fact]) => `${fact}.`),
    options: optionsFor(survey),
  };
}
