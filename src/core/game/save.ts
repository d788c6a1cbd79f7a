import { findNodeAtLocation, type JSONPath, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { z } from 'zod';
import { cover } from '../geometry/plane.ts';
import { CHUNK, checkFileSize, MAX_HEIGHT, MAX_SITE } from '../state/limits.ts';
import { Refusal } from '../state/refusal.ts';
import { Ground, SOURCES, type Terrain } from '../state/terrain.ts';
import { cellRectSchema, cellSchema, type World, worldSchema } from '../state/world.ts';
import { packRow, unpackRow } from './columns.ts';
import { migrate, SAVE_VERSION } from './migrations.ts';
import { findFault } from './soundness.ts';

const FORMAT = 'switchback-save';
/** Far deeper than any save goes. */
const MAX_NESTING = 32;

const rows = z.array(z.string()).max(MAX_SITE);
const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().positive() });
const saveSchema = worldSchema.extend({
  ...headerSchema.shape,
  terrain: z.strictObject({
    box: cellRectSchema,
    base: z.int(),
    seed: z.int(),
    source: z.enum(SOURCES),
    lode: cellSchema,
    ground: rows,
    natural: rows,
    /** Height less natural height, which is mostly zero. */
    dug: rows,
    fill: rows,
  }),
});
type SavedTerrain = z.infer<typeof saveSchema>['terrain'];

/** JSON with a line for each record and each row of terrain, so that an error can name its place. */
function layOut(value: unknown, depth: number): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const entries = Object.entries(value);
  const isList = Array.isArray(value);
  const isRows = isList && typeof value[0] === 'string';
  if (entries.length === 0 || (typeof entries[0][1] === 'number' && isList) || (depth > 1 && !isRows))
    return JSON.stringify(value);
  const indent = '  '.repeat(depth);
  const lines = entries.map(
    ([key, each]) => `${indent}  ${isList ? '' : `${JSON.stringify(key)}: `}${layOut(each, depth + 1)}`,
  );
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}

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
  return `${layOut({ format: FORMAT, version: SAVE_VERSION, ...rest, terrain: saved }, 0)}\n`;
}

function damaged(line: number, problem: string): Refusal {
  return new Refusal('bad_save', `The save is damaged at line ${line}: ${problem}.`);
}

function damagedAt(text: string, path: JSONPath, problem: string): Refusal {
  checkSyntax(text);
  const tree = parseTree(text);
  // A missing field has no place of its own, so its nearest parent stands for it.
  const places = path.map((_, n) => tree && findNodeAtLocation(tree, path.slice(0, n + 1)));
  const offset = places.findLast((node) => node)?.offset ?? 0;
  return damaged(text.slice(0, offset).split('\n').length, `${path.join('.') || 'the file'}: ${problem}`);
}

/** Throws at the first place where the text is not JSON of a sane depth. */
function checkSyntax(text: string): void {
  let depth = 0;
  const enter = (_offset: number, _length: number, line: number): void => {
    if (++depth > MAX_NESTING) throw damaged(line + 1, 'it is nested too deeply');
  };
  const leave = (): void => void depth--;
  const onError = (code: number, offset: number, length: number, line: number): void => {
    const words = printParseErrorCode(code)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw damaged(
      line + 1,
      offset + length >= text.length && !text.trimEnd().endsWith('}')
        ? 'the file ends too early'
        : `it is not JSON (${words})`,
    );
  };
  const visitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onError,
  };
  visit(text, visitor, { disallowComments: true });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    checkSyntax(text);
    throw damaged(1, 'it is not JSON');
  }
}

function unpackTerrain(text: string, saved: SavedTerrain): Terrain {
  const { ground: _ground, natural: _natural, dug: _dug, fill: _fill, ...facts } = saved;
  const { box } = saved;
  const [width, height] = [box.x1 - box.x0, box.y1 - box.y0];
  const whole = cover(box, CHUNK);
  const aligned = whole.x1 - whole.x0 === width && whole.y1 - whole.y0 === height;
  if (!aligned || Math.min(width, height) <= 0 || Math.max(width, height) > MAX_SITE) {
    throw damagedAt(text, ['terrain', 'box'], `expected whole chunks, ${MAX_SITE} m a side at most`);
  }
  const unpack = (layer: 'ground' | 'natural' | 'dug' | 'fill', least: number, most: number): Int32Array => {
    if (saved[layer].length !== height) throw damagedAt(text, ['terrain', layer], `expected ${height} rows`);
    const values = new Int32Array(width * height);
    saved[layer].forEach((row, y) => {
      const read = unpackRow(row, width);
      if (!read || read.some((value) => value < least || value > most)) {
        throw damagedAt(text, ['terrain', layer, y], `expected ${width} values from ${least} to ${most}`);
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
): ReturnType<typeof saveSchema.safeParse> | { success: false; error: z.ZodError } {
  try {
    return saveSchema.safeParse(migrate(json, version));
  } catch (error) {
    if (error instanceof z.ZodError) return { success: false, error };
    throw error;
  }
}

/** A whole new world, or a refusal: never part of one. */
export function readSave(text: string): World {
  checkFileSize('The save', text.length);
  const notSave = new Refusal(
    'bad_save',
    `This is not a Switchback save: line 1 should open one with "format": "${FORMAT}".`,
  );
  if (!text.trimStart().startsWith('{')) throw notSave;
  const json = parseJson(text);
  const header = headerSchema.safeParse(json);
  if (header.error?.issues[0].path[0] === 'format') throw notSave;
  if (header.data && header.data.version > SAVE_VERSION) {
    const versions = `format version ${header.data.version}, and this Switchback reads up to ${SAVE_VERSION}`;
    throw new Refusal('save_too_new', `The save has ${versions}. Update the game to open it.`);
  }
  const parsed = parseSave(json, header.data?.version ?? SAVE_VERSION);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw damagedAt(text, issue.path as JSONPath, issue.message.slice(0, 200));
  }
  const { format: _format, version: _version, terrain, ...rest } = parsed.data;
  const world: World = { ...rest, terrain: unpackTerrain(text, terrain) };
  const fault = findFault(world);
  if (fault) throw damagedAt(text, fault.path, fault.problem);
  return world;
}
