import type { Content } from '../state/content.ts';
import type { Piece } from '../state/world.ts';
import { edgesOf, lanesOf, maskOf, type Stairs, type SubCell, topOf } from './pieces.ts';

/** A piece and the heights that it fills at one sub-cell or edge. */
export interface Band {
  piece: Piece;
  bottom: number;
  top: number;
}

/** One end of a lane of stairs, and the landing at its other end. */
export interface Landing {
  piece: Stairs;
  z: number;
  other: SubCell;
  otherZ: number;
}

const NONE: readonly never[] = [];

function key(i: number, j: number): number {
  return (j + 8192) * 16384 + i + 8192;
}

/** Lists by place, from which a piece can be taken out again. */
class Layer<T extends { piece: Piece }> {
  private readonly lists = new Map<number, T[]>();

  at(i: number, j: number): readonly T[] {
    return this.lists.get(key(i, j)) ?? NONE;
  }

  set(i: number, j: number, entry: T, present: boolean): void {
    const list = present ? [...this.at(i, j), entry] : this.at(i, j).filter((e) => e.piece !== entry.piece);
    if (list.length > 0) this.lists.set(key(i, j), list);
    else this.lists.delete(key(i, j));
  }
}

/** The pieces of every deck, looked up by sub-cell and by edge. Derived from the world, never saved. */
export class DeckIndex {
  readonly floors = new Layer<Band>();
  /** Objects, and the bulk of stairs. */
  readonly solids = new Layer<Band>();
  /** Walls and doors, by the axis that they run along. */
  readonly edges = [new Layer<Band>(), new Layer<Band>()] as const;
  readonly landings = new Layer<Landing>();
  readonly flights = new Set<Stairs>();
  readonly content: Content;

  constructor(content: Content, pieces: readonly Piece[]) {
    this.content = content;
    for (const piece of pieces) this.set(piece, true);
  }

  set(piece: Piece, present: boolean): void {
    const band: Band = { piece, bottom: piece.z, top: topOf(this.content, piece) };
    const layer = piece.kind === 'floor' ? this.floors : this.solids;
    for (const [i, j] of maskOf(this.content, piece)) layer.set(i, j, band, present);
    for (const [axis, i, j] of edgesOf(piece)) this.edges[axis].set(i, j, band, present);
    if (piece.kind !== 'stairs') return;
    if (present) this.flights.add(piece);
    else this.flights.delete(piece);
    for (const { foot, head } of lanesOf(piece)) {
      this.landings.set(...foot, { piece, z: band.bottom, other: head, otherZ: band.top }, present);
      this.landings.set(...head, { piece, z: band.top, other: foot, otherZ: band.bottom }, present);
    }
  }

  /** Whether a wall or a locked door stands on this edge anywhere between two heights. */
  isWalled(axis: 0 | 1, i: number, j: number, bottom: number, top: number): boolean {
    return this.edges[axis].at(i, j).some(({ piece, ...band }) => {
      if (piece.kind === 'door' && !piece.locked) return false;
      return band.bottom < top && bottom < band.top;
    });
  }

  /** Whether a wall runs through, or ends at, this vertex. */
  isVertexWalled(i: number, j: number, bottom: number, top: number): boolean {
    return (
      this.isWalled(0, i, j, bottom, top) ||
      this.isWalled(0, i - 1, j, bottom, top) ||
      this.isWalled(1, i, j, bottom, top) ||
      this.isWalled(1, i, j - 1, bottom, top)
    );
  }

  /** The clear height over `z` in a sub-cell: 0 inside a solid, Infinity under the sky. */
  headroom(i: number, j: number, z: number): number {
    let room = Number.POSITIVE_INFINITY;
    for (const { bottom } of this.floors.at(i, j)) if (bottom > z) room = Math.min(room, bottom - z);
    for (const { bottom, top } of this.solids.at(i, j)) {
      if (top > z) room = Math.min(room, Math.max(0, bottom - z));
    }
    return room;
  }

  hasFloor(i: number, j: number, z: number): boolean {
    return this.floors.at(i, j).some((band) => band.bottom === z);
  }
}
