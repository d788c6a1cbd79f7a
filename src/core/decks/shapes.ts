import { MAX_FLOOR_AREA, MAX_HEIGHT } from '../base/limits.ts';
import {
  areaOf,
  type Plan,
  type Rect,
  rectAt,
  shift,
  sizeOf,
  type Turn,
  toMetres,
  turnedBy,
  turnedSize,
  turnWithin,
  union,
} from '../geometry/plane.ts';
import type { Content } from '../state/content.ts';
import type { Piece, PieceOf } from '../state/world.ts';
import { conveyorFault, turnedPath } from './conveyors.ts';
import { machineAt, machineKind, settingsOf } from './machines.ts';
import { maskSize, SHAFT, type SubCell } from './pieces.ts';

/** Metres. */
export const MOST = { wallHeight: 30, flightRise: 15, flightWidth: 8, liftRise: 100 };

export function objectRect(content: Content, object: string, at: Plan, rot: Turn): Rect {
  return rectAt(at, ...turnedSize(maskSize(content.objects[object].mask), rot));
}

export function flightRect(
  content: Content,
  { style, rise, rot }: Pick<PieceOf<'stairs'>, 'style' | 'rise' | 'rot'>,
  at: Plan,
  width: number,
): Rect {
  return rectAt(at, ...turnedSize([toMetres(rise) * content.pieces.flights[style].run, width], rot));
}

/** Metres. Floors and walls come in pieces no longer than this, so that building or cutting into one stays local. */
const TILE = 8;

/** A rect, or a line, in even pieces. */
export function tilesOf(rect: Rect): Rect[] {
  const [columns, rows] = sizeOf(rect).map((side, axis) => {
    const count = Math.max(1, Math.ceil(side / TILE));
    return Array.from(
      { length: count + 1 },
      (_, n) => [rect.x0, rect.y0][axis] + Math.round((2 * side * n) / count) / 2,
    );
  });
  return rows
    .slice(1)
    .flatMap((y1, row) =>
      columns.slice(1).map((x1, column) => ({ x0: columns[column], y0: rows[row], x1, y1 })),
    );
}

export function parkedCar(): PieceOf<'lift'>['car'] {
  return { from: 0, at: 0, to: 0 };
}

/** What is wrong with a piece's own size, if anything: for those that come from a file or from text. */
export function shapeFault(content: Content, piece: Piece): string | undefined {
  const [width, depth] = sizeOf(piece.rect);
  const is = (size: Plan): boolean => size[0] === width && size[1] === depth;
  const within = (mm: number, most: number): boolean => mm > 0 && mm % 500 === 0 && toMetres(mm) <= most;
  const unless = (sound: boolean, rule: string): string | undefined => (sound ? undefined : rule);
  if (piece.z % 500 !== 0 || Math.abs(toMetres(piece.z)) > MAX_HEIGHT)
    return 'its height is off the 0.5 m grid';
  switch (piece.kind) {
    case 'floor':
      return unless(
        width > 0 && depth > 0 && areaOf(piece.rect) <= MAX_FLOOR_AREA,
        `a floor has an area, of ${MAX_FLOOR_AREA} m² at most`,
      );
    case 'wall':
      return unless(
        Math.min(width, depth) === 0 && width + depth > 0 && within(piece.height, MOST.wallHeight),
        `a wall is straight, and from 0.5 to ${MOST.wallHeight} m high`,
      );
    case 'door':
      return unless(is(turnedSize([0, 1], piece.rot)), 'a door is 1 m wide, and opens across its edge');
    case 'object':
      return unless(
        is(sizeOf(objectRect(content, piece.object, [0, 0], piece.rot))),
        'it is not the size of its mask',
      );
    case 'machine': {
      const settings = settingsOf(content.geology, machineKind(content, piece));
      if (piece.setting !== undefined && !settings.includes(piece.setting))
        return settings.length > 0 ? `its setting is one of ${settings.join(', ')}` : 'it has no settings';
      return unless(
        is(sizeOf(machineAt(content, piece.machine, [0, 0], piece.rot).rect)),
        'it is not the size of that machine',
      );
    }
    case 'conveyor':
      return conveyorFault(content.plant.conveyors[piece.style], piece);
    case 'lift':
      return unless(
        is([SHAFT, SHAFT]) &&
          within(piece.rise, MOST.liftRise) &&
          Object.values(piece.car).every((z) => z <= piece.rise),
        `a lift is ${SHAFT} m square and rises from 0.5 to ${MOST.liftRise} m`,
      );
    case 'stairs': {
      const across = piece.rot % 180 === 0 ? depth : width;
      return unless(
        within(piece.rise, MOST.flightRise) &&
          within(across * 1000, MOST.flightWidth) &&
          is(sizeOf(flightRect(content, piece, [0, 0], across))),
        `a flight rises from 0.5 to ${MOST.flightRise} m, at its own slope, and is ${MOST.flightWidth} m wide at most`,
      );
    }
  }
}

export function boundsOfPieces(pieces: readonly Piece[]): Rect {
  return pieces.map(({ rect }) => rect).reduce(union);
}

export function baseOf(pieces: readonly Piece[]): number {
  return pieces.reduce((least, { z }) => Math.min(least, z), Number.POSITIVE_INFINITY);
}

/** Where a set of pieces goes: its low corner, the height of its lowest deck, and how far it turns. */
export interface Placing {
  at: Plan;
  z: number;
  rot: Turn;
}

/** Copies of pieces, turned and moved as one. */
export function transplant(pieces: readonly Piece[], { at, z, rot }: Placing): Piece[] {
  const from = boundsOfPieces(pieces);
  const lift = z - baseOf(pieces);
  return pieces.map((piece): Piece => {
    const rect = shift(turnWithin(shift(piece.rect, [-from.x0, -from.y0]), sizeOf(from), rot), at);
    const moved = { ...piece, rect, z: piece.z + lift };
    if ('rot' in moved) moved.rot = turnedBy(moved.rot, rot);
    if ('car' in moved) moved.car = parkedCar();
    if ('path' in moved && 'path' in piece) moved.path = turnedPath(piece, rot);
    return moved;
  });
}

/** The fewest rects, more or less, that cover the sub-cells of `rect` which pass a test. */
export function rectsWhere(rect: Rect, test: (...cell: SubCell) => boolean): Rect[] {
  const rects: { -readonly [K in keyof Rect]: number }[] = [];
  let above: typeof rects = [];
  for (let j = rect.y0 * 2; j < rect.y1 * 2; j++) {
    const row: typeof rects = [];
    for (let i = rect.x0 * 2; i < rect.x1 * 2; i++) {
      const x0 = i / 2;
      while (i < rect.x1 * 2 && test(i, j)) i++;
      if (i / 2 === x0) continue;
      const same = above.find((each) => each.x0 === x0 && each.x1 === i / 2);
      const run = same ?? { x0, y0: j / 2, x1: i / 2, y1: 0 };
      run.y1 = (j + 1) / 2;
      row.push(run);
      if (!same) rects.push(run);
    }
    above = row;
  }
  return rects;
}
