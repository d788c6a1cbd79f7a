import { Refusal } from '../base/refusal.ts';
import { placeText } from '../base/wording.ts';
import { beside, grow, type Rect, toMetres, turnedBy } from '../geometry/plane.ts';
import type { Piece, PieceOf } from '../state/world.ts';
import type { DeckIndex } from './deck-index.ts';
import { nameOf, titleOf } from './naming.ts';
import {
  type Band,
  DECK_CLEARANCE,
  type Edge,
  type Extent,
  eachBand,
  eachSubCell,
  edgeBand,
  edgeRect,
  edgesAlong,
  extentOf,
  isEdgePiece,
  isUnderfoot,
  landingsOf,
  maskOf,
  type Role,
  type SubCell,
  sidesOf,
  subCellRect,
  subCellsIn,
} from './pieces.ts';
import { cutsFloor, hasBand, hasFloor, isConnector, stopsOf } from './surfaces.ts';

// The rules are tests on a finished set of pieces, so the order in which they were placed cannot matter.

/** Which roles may not share space. Each pair is listed once. */
const EXCLUDES: Partial<Record<Role, readonly Role[]>> = {
  solid: ['solid', 'floor', 'flight', 'stairway', 'landing', 'shaft', 'swing', 'ornament'],
  flight: ['flight', 'floor', 'landing', 'shaft', 'swing', 'ornament', 'rug'],
  stairway: ['stairway', 'floor', 'landing', 'shaft', 'swing'],
  shaft: ['shaft', 'floor', 'landing', 'swing', 'ornament', 'rug'],
  landing: ['landing', 'floor'],
  swing: ['swing'],
  ornament: ['ornament'],
  rug: ['rug'],
  wall: ['wall'],
  door: ['door'],
};
/** A wall or door may not run through these. */
const UNDIVIDED: readonly Role[] = ['solid', 'flight', 'stairway', 'landing', 'shaft', 'swing'];
const PARTS: Partial<Record<Role, string>> = { landing: 'landing', swing: 'swing', stairway: 'headroom' };

/** Strict at both ends, so a floor meets a thing only by passing through it. */
function shareHeight(a: Band, b: Band): boolean {
  return a.bottom < b.top && b.bottom < a.top;
}

function clash(a: Band, b: Band): boolean {
  if (a.piece === b.piece) return false;
  if (a.role === 'floor' && b.role === 'floor') return a.bottom === b.bottom;
  if (!shareHeight(a, b) || !(EXCLUDES[a.role]?.includes(b.role) || EXCLUDES[b.role]?.includes(a.role)))
    return false;
  if (a.role === 'landing' && b.role === 'landing') return a.bottom !== b.bottom;
  return !(a.role === 'floor' && passes(b, a.bottom)) && !(b.role === 'floor' && passes(a, b.bottom));
}

/** Whether a band may go through a floor at `z`. A chute is a pipe, which fills its own hole. */
function passes(band: Band, z: number): boolean {
  return cutsFloor(band, z) || (band.piece.kind === 'conveyor' && band.piece.style === 'chute');
}

function refuse(code: string, problem: string, [i, j]: SubCell, where = subCellRect([i, j])): never {
  throw new Refusal(code, `${problem} at ${placeText([i / 2, j / 2])}.`, where);
}

/** Refuses an edit where it would break a rule. The index is left as it was. */
export function validate(index: DeckIndex, remove: readonly Piece[], add: readonly Piece[]): void {
  const validator = new Validator(index, add);
  const placed: Piece[] = [];
  index.swap(remove, []);
  try {
    for (const piece of add) {
      index.swap([], [piece]);
      placed.push(piece);
      validator.checkRoom(piece);
    }
    for (const piece of add) validator.checkSupport(piece);
    const cutters = add.filter(isConnector);
    const supports = remove.filter(({ kind }) => kind === 'floor' || kind === 'stairs');
    const extents = [...cutters, ...supports].map((piece) => extentOf(index.content, piece));
    for (const piece of piecesIn(index, extents)) validator.checkSupport(piece);
  } finally {
    index.swap(placed, remove);
  }
}

export function lacksSupport(index: DeckIndex, piece: Piece): boolean {
  return new Validator(index, []).unsupported(piece) !== undefined;
}

class Validator {
  private readonly index: DeckIndex;
  private readonly added: ReadonlySet<Piece>;

  constructor(index: DeckIndex, added: readonly Piece[]) {
    this.index = index;
    this.added = new Set(added);
  }

  checkSupport(piece: Piece): void {
    const { index } = this;
    const cell = this.unsupported(piece);
    if (!cell) return;
    if (!this.added.has(piece))
      refuse(
        'supports_piece',
        `That takes the floor from under ${this.name(piece)}`,
        cell,
        grow(piece.rect, 0.1),
      );
    const what = titleOf(index.content, piece).toLowerCase();
    const laid = hasBand(index, ...cell, 'floor', piece.z);
    if (laid && index.fitAt(...cell) === 'odd')
      refuse('no_floor', `The hull leaves only part of a cell for the ${what}`, cell);
    if (index.fitAt(...cell) === 'outside')
      refuse('no_floor', `The ${what} would be outside the white outline`, cell);
    if (laid && index.groundAt(...cell) > piece.z)
      refuse('no_floor', `The floor ends in rock under the ${what}`, cell);
    refuse('no_floor', `There is no floor ${piece.kind === 'door' ? 'beside' : 'under'} the ${what}`, cell);
  }

  private name(piece: Piece): string {
    const { content } = this.index;
    return this.added.has(piece)
      ? `its own ${titleOf(content, piece).toLowerCase()}`
      : nameOf(content, piece);
  }

  private overlap(own: Band, other: Band, cell: SubCell, where?: Rect): never {
    const subject = PARTS[own.role] ? `Its ${PARTS[own.role]}` : 'It';
    const part = PARTS[other.role] ? `the ${PARTS[other.role]} of ` : '';
    refuse('overlap', `${subject} overlaps ${part}${this.name(other.piece)}`, cell, where);
  }

  checkRoom(piece: Piece): void {
    const { index } = this;
    eachBand(index.content, piece, (i, j, own) => {
      let near: Band | undefined;
      for (const other of index.bandsAt(i, j)) {
        if (clash(own, other)) this.overlap(own, other, [i, j]);
        const stacked = own.role === 'floor' && other.role === 'floor' && other.piece !== piece;
        if (stacked && Math.abs(other.bottom - own.bottom) < DECK_CLEARANCE) near = other;
      }
      if (near) {
        const problem = `Decks need ${toMetres(DECK_CLEARANCE)} m between them, and ${this.name(near.piece)} is closer`;
        refuse('deck_clearance', problem, [i, j]);
      }
      if (isUnderfoot(own.role) && own.role !== 'floor') {
        if (index.groundAt(i, j) > own.bottom) refuse('in_rock', 'It runs into the rock', [i, j]);
        if (index.fitAt(i, j) !== 'whole') refuse('outside_hull', 'It leaves the white outline', [i, j]);
      }
      if (!UNDIVIDED.includes(own.role)) return;
      for (const axis of [0, 1] as const) {
        const wall = index.bandsOn(axis, i, j).find((band) => this.dividedBy(band, [axis, i, j], piece));
        if (wall) this.overlap(own, wall, [i, j], aroundEdge([axis, i, j]));
      }
    });
    if (!isEdgePiece(piece)) return;
    const own = edgeBand(piece);
    for (const edge of edgesAlong(piece.rect)) {
      const other = index.bandsOn(...edge).find((band) => clash(own, band)) ?? this.dividedBy(own, edge);
      if (other) this.overlap(own, other, [edge[1], edge[2]], aroundEdge(edge));
    }
  }

  /** A band of a piece that has this wall or door running through it. */
  private dividedBy(wall: Band, edge: Edge, only?: Piece): Band | undefined {
    // A door that swings both ways lies in its own swing, along with the wall that it is set in.
    const isOwnEdge = (piece: Piece): boolean =>
      this.index.bandsOn(...edge).some((band) => band.piece === piece);
    const [near, far] = sidesOf(edge).map((cell) =>
      this.index.bandsAt(...cell).filter((band) => UNDIVIDED.includes(band.role) && shareHeight(band, wall)),
    );
    return near.find(
      ({ piece }) =>
        (!only || piece === only) && far.some((band) => band.piece === piece) && !isOwnEdge(piece),
    );
  }

  /** A sub-cell at which a piece lacks the floor that it needs. Floors, walls and conveyors need none. */
  unsupported(piece: Piece): SubCell | undefined {
    const { index } = this;
    const isBare = (cell: SubCell): boolean => !hasFloor(index, ...cell, piece.z);
    const corner: SubCell = [piece.rect.x0 * 2, piece.rect.y0 * 2];
    switch (piece.kind) {
      case 'object':
        return maskOf(index.content, piece).find(isBare);
      case 'machine':
        return subCellsIn(piece.rect).find(isBare);
      case 'door': {
        const [, back] = index.content.pieces.doors[piece.style].swing;
        const sides = back > 0 ? [piece.rot, turnedBy(piece.rot, 180)] : [piece.rot];
        return sides.flatMap((side) => subCellsIn(beside(piece.rect, side, 0.5))).find(isBare);
      }
      case 'lift':
        return stopsOf(index, piece).length > 0 ? undefined : corner;
      case 'stairs': {
        const [foot, head] = landingsOf(piece).map(({ rect, z }) =>
          subCellsIn(rect).find((cell) => !this.bears(piece, cell, z)),
        );
        return head && foot;
      }
      default:
        return undefined;
    }
  }

  /** A flight stands at either end on floor, on the ground or on the landing of another. */
  private bears(flight: PieceOf<'stairs'>, [i, j]: SubCell, z: number): boolean {
    const { index } = this;
    const isOthers = ({ piece, role, bottom }: Band): boolean =>
      piece !== flight && role === 'landing' && bottom === z;
    return hasFloor(index, i, j, z) || index.groundAt(i, j) > z - 500 || index.bandsAt(i, j).some(isOthers);
  }
}

function aroundEdge(edge: Edge): Rect {
  return grow(edgeRect(edge), 0.125);
}

/** The pieces, other than floors, that are in these extents or within half a metre of them. */
export function piecesIn(index: DeckIndex, extents: readonly Extent[]): Set<Piece> {
  const found = new Set<Piece>();
  for (const { rect, bottom, top } of extents) {
    const note = (bands: readonly Band[]): void => {
      for (const band of bands)
        if (band.role !== 'floor' && band.top >= bottom && band.bottom <= top) found.add(band.piece);
    };
    eachSubCell(grow(rect, 0.5), (i, j) => {
      note(index.bandsAt(i, j));
      note(index.bandsOn(0, i, j));
      note(index.bandsOn(1, i, j));
    });
  }
  return found;
}
