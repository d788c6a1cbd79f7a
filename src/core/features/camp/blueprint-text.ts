import type { z } from 'zod';
import { MAX_CONVEYING, MAX_NAME } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { quoted } from '../../base/wording.ts';
import { conveyingOf, TOO_MUCH_CONVEYOR } from '../../decks/conveyors.ts';
import { isPlant } from '../../decks/machines.ts';
import { parkedCar, shapeFault } from '../../decks/shapes.ts';
import type { Point } from '../../geometry/plane.ts';
import { toMetres, toMm } from '../../geometry/plane.ts';
import type { Content } from '../../state/content.ts';
import type { Piece, World } from '../../state/world.ts';
import { pieceSchemaOf } from '../../state/world.ts';

// A blueprint as one word that survives chat and mail: SB1/NAME/PIECE/PIECE/.../end. One with plant in it begins SB2.

export const BLUEPRINT_VERSION = 2;
export const MAX_BLUEPRINT_PIECES = 2000;
const MAX_TEXT = 100_000;

export type OwnBlueprint = World['blueprints'][number];

/** What follows a piece's kind, rect and height. Lengths are metres. */
const FIELDS: Record<Piece['kind'], readonly string[]> = {
  floor: ['finish'],
  wall: ['height'],
  door: ['style', 'rot', 'locked'],
  stairs: ['style', 'rot', 'rise'],
  lift: ['style', 'rise'],
  object: ['object', 'rot'],
  machine: ['machine', 'rot', 'setting'],
  conveyor: ['style', 'path'],
};
const LENGTHS = ['z', 'height', 'rise'];
/** Stands for a machine's setting if it has its default. */
const UNSET = '-';

function writeValue(field: string, value: unknown): unknown {
  if (field === 'path') return (value as Point[]).flat().map(toMetres).join(':');
  if (LENGTHS.includes(field)) return toMetres(value as number);
  return typeof value === 'boolean' ? Number(value) : (value ?? UNSET);
}

function readValue(field: string, word: string): unknown {
  if (field === 'locked') return word === '1' || (word === '0' ? false : word);
  if (field === 'rot') return Number(word) + 0;
  if (field !== 'path') return LENGTHS.includes(field) ? toMm(Number(word)) : word;
  const numbers = word.split(':').map((each) => toMm(Number(each || Number.NaN)));
  return numbers.flatMap((_, n) => (n % 3 === 0 ? [numbers.slice(n, n + 3)] : []));
}

export function writeBlueprint({ name, pieces }: OwnBlueprint): string {
  const parts = pieces.map((piece) => {
    const { x0, y0, x1, y1 } = piece.rect;
    const values = ['z', ...FIELDS[piece.kind]].map((field) =>
      writeValue(field, (piece as Record<string, unknown>)[field]),
    );
    return [piece.kind, x0, y0, x1, y1, ...values].join();
  });
  return [
    `SB${pieces.some(isPlant) ? BLUEPRINT_VERSION : 1}`,
    encodeURIComponent(name),
    ...parts,
    'end',
  ].join('/');
}

function bad(problem: string): Refusal {
  return new Refusal('bad_blueprint', problem);
}

function readPiece(content: Content, schema: z.ZodType<Piece>, text: string, n: number): Piece {
  const [kind, ...words] = text.toLowerCase().split(/[,;]/);
  const damaged = (problem: string): Refusal =>
    bad(`Piece ${n + 1} of the blueprint, ${quoted(text)}, is damaged: ${problem}.`);
  if (!Object.hasOwn(FIELDS, kind)) throw damaged(`there is no kind of piece ${quoted(kind)}`);
  const fields = ['z', ...FIELDS[kind as Piece['kind']]];
  if (words.length !== 4 + fields.length || words.includes(''))
    throw damaged(`it needs ${4 + fields.length} values`);
  const [x0, y0, x1, y1] = words.map((word) => Number(word) + 0);
  const values = fields
    .map((field, at) => [field, readValue(field, words[4 + at])])
    .filter(([field, value]) => field !== 'setting' || value !== UNSET);
  const car = kind === 'lift' && { car: parkedCar() };
  const read = schema.safeParse({
    kind,
    building: 1,
    rect: { x0, y0, x1, y1 },
    ...Object.fromEntries(values),
    ...car,
  });
  if (!read.success)
    throw damaged(`its ${read.error.issues[0].path.join('.')} is not one that this game knows`);
  const fault = shapeFault(content, read.data);
  if (fault) throw damaged(fault);
  return read.data;
}

function readName(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw bad(`The blueprint's name, ${quoted(text)}, is damaged.`);
  }
}

/** Finds a blueprint in pasted text. Line breaks, spaces, and any words around it do not matter. */
export function readBlueprint(content: Content, pasted: string): OwnBlueprint {
  if (pasted.length > MAX_TEXT)
    throw new Refusal('too_large', `A blueprint is ${MAX_TEXT} characters at most.`);
  const [, version, rest] = /SB(\d+)\/(.*)/i.exec(pasted.replace(/\s/g, '')) ?? [];
  if (!version) throw bad('This is not a blueprint: one begins with SB1/ or SB2/.');
  if (Number(version) > BLUEPRINT_VERSION)
    throw new Refusal(
      'blueprint_too_new',
      'The blueprint is from a newer Switchback. Update the game to open it.',
    );
  const [name, ...parts] = rest.split('/');
  const count = parts.findIndex((part) => /^end/i.test(part));
  if (count < 0) throw bad('The blueprint is cut short: it should finish with /end.');
  if (count === 0) throw bad('The blueprint has no pieces.');
  if (count > MAX_BLUEPRINT_PIECES)
    throw new Refusal('too_large', `A blueprint has ${MAX_BLUEPRINT_PIECES} pieces at most.`);
  const title = readName(name).trim();
  if (title === '' || title.length > MAX_NAME)
    throw bad(`A blueprint's name is from 1 to ${MAX_NAME} characters.`);
  const schema = pieceSchemaOf(content);
  let conveying = 0;
  const pieces = parts.slice(0, count).map((part, n) => {
    const piece = readPiece(content, schema, part, n);
    conveying += conveyingOf([piece]);
    if (conveying > MAX_CONVEYING)
      throw new Refusal('too_large', `It could never be built: ${TOO_MUCH_CONVEYOR}.`);
    return piece;
  });
  return { name: title, pieces };
}
