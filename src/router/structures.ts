import { needObject, needOneOf, needWhole, wrong } from '../core/base/arguments.ts';
import { MAX_FLOOR_AREA, MAX_PIECES, MAX_SITE } from '../core/base/limits.ts';
import { DeckIndex } from '../core/decks/deck-index.ts';
import { type Extent, extentOf, landingsOf } from '../core/decks/pieces.ts';
import { isConnector } from '../core/decks/surfaces.ts';
import {
  areaOf,
  contains,
  overlaps,
  type Rect,
  rectAt,
  sizeOf,
  TURNS,
  toMetres,
} from '../core/geometry/plane.ts';
import type { FineNode } from '../core/routing/fine-nodes.ts';
import type { Content } from '../core/state/content.ts';
import type { Terrain } from '../core/state/terrain.ts';
import type { Piece, PieceOf } from '../core/state/world.ts';
import { COST, HEIGHT, need, SHUT, UNIT } from './input.ts';
import type { Structure } from './types.ts';

type Built = PieceOf<'floor' | 'stairs' | 'lift'>;

/** Only doors, objects and plant take their shapes from content, and a tile map has none of those. */
const NO_CONTENT = {} as Content;
/** Millimetres, of one flight or lift. */
const MAX_RISE = 100_000;
/** A lift's cost times its rise. A ride is one step, whose cost must fit in 32 bits. */
const MAX_RIDE = 4000;
const HEADINGS = ['right', 'bottom', 'left', 'top'] as const;
const AREA = ['kind', 'x', 'y', 'width', 'depth', 'z', 'cost'];
const OPTIONS = { deck: AREA, stairs: [...AREA, 'top', 'towards'], lift: [...AREA, 'top'] };

function needLevel(name: string, value: number): number {
  const z = need(name, value, HEIGHT);
  if (z % 500 !== 0) throw wrong(name, 'a multiple of 0.5', value);
  return z;
}

/** The game's piece for a structure. */
function pieceOf(structure: Structure, map: Rect): Built {
  const kind = needOneOf('kind', needObject('A structure', structure).kind, [
    'deck',
    'stairs',
    'lift',
  ] as const);
  needObject(`A structure of kind "${kind}"`, structure, OPTIONS[kind]);
  const x = needWhole('x', structure.x, 0, map.x1 - 1);
  const y = needWhole('y', structure.y, 0, map.y1 - 1);
  const width = needWhole('width', structure.width ?? 1, 1, MAX_SITE);
  const depth = needWhole('depth', structure.depth ?? 1, 1, MAX_SITE);
  if (x + width > map.x1 || y + depth > map.y1)
    throw new RangeError(
      `A structure of ${width} x ${depth} tiles at (${x}, ${y}) runs off the map, which is ${map.x1} x ${map.y1} tiles.`,
    );
  const placed = { building: 0, rect: rectAt([x, y], width, depth), z: needLevel('z', structure.z) };
  if (structure.kind === 'deck') return { kind: 'floor', ...placed, finish: '' };
  const rise = needLevel('top', structure.top) - placed.z;
  if (rise <= 0 || rise > MAX_RISE)
    throw wrong('top', `above z by no more than ${toMetres(MAX_RISE)}`, structure.top);
  if (structure.kind === 'lift')
    return { kind: 'lift', ...placed, rise, style: '', car: { from: 0, at: 0, to: 0 } };
  const rot = TURNS[HEADINGS.indexOf(needOneOf('towards', structure.towards, HEADINGS))];
  const run = sizeOf(placed.rect)[rot % 180 === 0 ? 0 : 1];
  if (toMetres(rise) > run)
    throw new RangeError(
      `Stairs that climb ${toMetres(rise)} must be at least as many tiles long, not ${run}.`,
    );
  const stairs: Built = { kind: 'stairs', ...placed, rise, rot, style: 'stairs' };
  if (!landingsOf(stairs).every(({ rect }) => contains(map, rect.x0, rect.y0)))
    throw new RangeError('Stairs need a tile of the map beyond each end.');
  return stairs;
}

/** The decks, stairs and lifts of a map, as pieces of the game. */
export class Structures {
  readonly index: DeckIndex;
  private readonly map: Rect;
  private readonly pieces = new Map<Structure, Built>();
  private readonly costs = new Map<Piece, number>();
  private area = 0;

  constructor(terrain: Terrain, map: Rect) {
    this.index = new DeckIndex(NO_CONTENT, { terrain, hull: null }, []);
    this.map = map;
  }

  /** Returns the space that it takes up. */
  add(structure: Structure): Extent {
    const piece = pieceOf(structure, this.map);
    const cost = need('cost', structure.cost ?? 1, COST);
    if (this.pieces.has(structure)) throw new RangeError('That structure is on the map already.');
    if (this.pieces.size === MAX_PIECES || this.area + areaOf(piece.rect) > MAX_FLOOR_AREA)
      throw new RangeError(`A map can have ${MAX_PIECES} structures, of ${MAX_FLOOR_AREA} tiles in all.`);
    if (piece.kind === 'lift' && (cost / UNIT) * toMetres(piece.rise) > MAX_RIDE)
      throw new RangeError(`A lift's cost times its rise can be ${MAX_RIDE} at most.`);
    if (isConnector(piece)) this.checkClear(piece);
    this.pieces.set(structure, piece);
    this.costs.set(piece, cost);
    this.area += areaOf(piece.rect);
    this.index.swap([], [piece]);
    return extentOf(NO_CONTENT, piece);
  }

  /** Returns the space that it took up, if it was there. */
  remove(structure: Structure): Extent | undefined {
    const piece = this.pieces.get(structure);
    if (!piece) return undefined;
    this.pieces.delete(structure);
    this.costs.delete(piece);
    this.area -= areaOf(piece.rect);
    this.index.swap([piece], []);
    return extentOf(NO_CONTENT, piece);
  }

  costOf(piece: Piece): number {
    return this.costs.get(piece) ?? SHUT;
  }

  /** That of the stairs or lift that a node is on, or of the last deck laid there. A landing with no deck costs 1. */
  costAt({ i, j, z, on }: FineNode): number {
    const piece =
      on ?? this.index.bandsAt(i, j).findLast(({ role, bottom }) => role === 'floor' && bottom === z)?.piece;
    return piece ? this.costOf(piece) : UNIT;
  }

  private checkClear(piece: PieceOf<'stairs' | 'lift'>): void {
    for (const other of this.pieces.values()) {
      if (!isConnector(other) || !overlaps(piece.rect, other.rect)) continue;
      if (piece.z < other.z + other.rise && other.z < piece.z + piece.rise)
        throw new RangeError(`That runs through the ${other.kind} at ${other.rect.x0},${other.rect.y0}.`);
    }
  }
}
