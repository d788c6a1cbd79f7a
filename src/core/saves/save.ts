import { z } from 'zod';
import { FIRST_FAULT, JsonText, layOut } from '../base/json.ts';
import { CHUNK, checkFileSize, MAX_HEIGHT, MAX_PAINT, MAX_SAVE_VALUES, MAX_SITE } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { cover } from '../geometry/plane.ts';
import type { Pack } from '../sim/mine.ts';
import { cellRectSchema, cellSchema } from '../state/measures.ts';
import { Ground, ORE_SOURCES, SOURCES, type Terrain } from '../state/terrain.ts';
import type { Task } from '../state/world.ts';
import { benchSchema, paintSchemaOf, type World, worldSchemaOf } from '../state/world.ts';
import { packRow, unpackRow } from './columns.ts';
import { packFor } from './content-check.ts';
import { migrate, SAVE_VERSION } from './migrations.ts';
import { findFault } from './validity.ts';

const FORMAT = 'switchback-save';

const rows = z.array(z.string()).max(MAX_SITE);
const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().positive() });
function taskSchemaOf({ jobs }: Pack['rulebook']): z.ZodType<Task> {
  const [first, ...others] = [...jobs.values()].map(({ kind, fields }) =>
    z.strictObject({ kind: z.literal(kind), ...fields }),
  );
  return z.discriminatedUnion('kind', [first, ...others]) as z.ZodType<Task>;
}

const SAVE_SCHEMA = ({ content, rulebook }: Pack) =>
  worldSchemaOf(content, taskSchemaOf(rulebook)).extend({
    ...headerSchema.shape,
    terrain: z.strictObject({
      box: cellRectSchema,
      base: z.int(),
      seed: z.int(),
      source: z.enum(SOURCES),
      lode: cellSchema,
      ore: z.enum(ORE_SOURCES),
      paint: z
        .array(z.strictObject({ rock: paintSchemaOf(content), bench: benchSchema, rect: cellRectSchema }))
        .max(MAX_PAINT)
        .readonly(),
      ground: rows,
      natural: rows,
      /** Height less natural height, which is mostly zero. */
      dug: rows,
      fill: rows,
    }),
  });
type Saved = z.infer<ReturnType<typeof SAVE_SCHEMA>>;
type SavedTerrain = Saved['terrain'];

export function writeSave({ terrain, ...rest }: World): string {
  const { ground, natural, heights, fill, ...facts } = terrain;
  const { x0, y0, x1, y1 } = terrain.box;
  const pack = (values: Uint8Array | Int32Array): string[] =>
    Array.from({ length: y1 - y0 }, (_, y) => packRow(values.subarray(y * (x1 - x0), (y + 1) * (x1 - x0))));
  const dug = heights.map((height, n) => height - natural[n]);
  const saved: SavedTerrain = {
    ...facts,
    ground: pack(ground),
    natural: pack(natural),
    dug: pack(dug),
    fill: pack(fill),
  };
  return `${layOut({ format: FORMAT, version: SAVE_VERSION, ...rest, terrain: saved })}\n`;
}

function unpackTerrain(json: JsonText, saved: SavedTerrain): Terrain {
  const { ground: _ground, natural: _natural, dug: _dug, fill: _fill, ...facts } = saved;
  const { box } = saved;
  const [width, height] = [box.x1 - box.x0, box.y1 - box.y0];
  const whole = cover(box, CHUNK);
  const aligned = whole.x1 - whole.x0 === width && whole.y1 - whole.y0 === height;
  if (!aligned || Math.min(width, height) <= 0 || Math.max(width, height) > MAX_SITE) {
    throw json.faultAt(['terrain', 'box'], `expected whole chunks, ${MAX_SITE} m a side at most`);
  }
  const unpack = (layer: 'ground' | 'natural' | 'dug' | 'fill', least: number, most: number): Int32Array => {
    if (saved[layer].length !== height) throw json.faultAt(['terrain', layer], `expected ${height} rows`);
    const values = new Int32Array(width * height);
    saved[layer].forEach((row, y) => {
      const read = unpackRow(row, width);
      if (!read || read.some((value) => value < least || value > most)) {
        throw json.faultAt(['terrain', layer, y], `expected ${width} values from ${least} to ${most}`);
      }
      values.set(read, y * width);
    });
    return values;
  };
  const most = MAX_HEIGHT * 3000;
  const natural = unpack('natural', -most, most);
  const heights = unpack('dug', -most, most).map((change, n) => natural[n] + change);
  return {
    ...facts,
    ground: Uint8Array.from(unpack('ground', Ground.Unclaimed, Ground.Pad)),
    natural,
    fill: unpack('fill', 0, most),
    heights,
  };
}

function parseSave(
  json: unknown,
  version: number,
  pack: Pack,
): z.ZodSafeParseResult<Saved> | { success: false; error: z.ZodError } {
  try {
    return pack.caches.get(SAVE_SCHEMA).safeParse(migrate(json, version, pack.content), FIRST_FAULT);
  } catch (error) {
    if (error instanceof z.ZodError) return { success: false, error };
    throw error;
  }
}

/** A whole new world, or a refusal: never part of one. */
export function readSave(text: string, opener: Pack): World {
  checkFileSize('The save', text.length);
  const notSave = new Refusal(
    'bad_save',
    `This is not a Switchback save: line 1 should open one with "format": "${FORMAT}".`,
  );
  if (!text.trimStart().startsWith('{')) throw notSave;
  const json = new JsonText(text, 'bad_save', 'The save is damaged');
  const given = json.parse(MAX_SAVE_VALUES);
  const header = headerSchema.safeParse(given);
  if (header.error?.issues[0].path[0] === 'format') throw notSave;
  if (header.data && header.data.version > SAVE_VERSION) {
    const versions = `format version ${header.data.version}, and this Switchback reads up to ${SAVE_VERSION}`;
    throw new Refusal('save_too_new', `The save has ${versions}. Update the game to open it.`);
  }
  const pack = packFor(json, given, opener);
  const parsed = parseSave(given, header.data?.version ?? SAVE_VERSION, pack);
  if (!parsed.success) throw json.faultIn(parsed.error);
  const { format: _format, version: _version, terrain, ...rest } = parsed.data;
  const world: World = { ...rest, content: pack.own, terrain: unpackTerrain(json, terrain) };
  const fault = findFault(world, pack.content) ?? pack.rulebook.faultIn({ pack, world });
  if (fault) throw json.faultAt(fault.path, fault.problem);
  return world;
}
