import { cover, DX, DY, eachCell, grow } from '../geometry/plane.ts';
import type { Piece } from '../state/world.ts';
import type { DeckIndex } from './deck-index.ts';
import { isPlant } from './machines.ts';
import {
  DECK_CLEARANCE,
  eachSubCell,
  edgesAlong,
  extentOf,
  isEdgePiece,
  landingsOf,
  type SubCell,
  sidesOf,
  subCellsIn,
} from './pieces.ts';
import { cutsFloor, hasBand, isLaid, stopsOf } from './surfaces.ts';

// Rooms are never stored: they are what walls of full height, doors and rock enclose.

/** What is enclosed at the height of one deck, whether floored or open to below. */
export interface Space {
  z: number;
  cells: SubCell[];
  /** The top of its lowest wall, where a roof goes if no floor does. */
  eaves: number;
}

interface Entrance {
  piece: Piece;
  z: number;
}

/** The spaces that are open to each other, lowest first. */
export interface Room {
  spaces: Space[];
  /** Square metres of floor. */
  area: number;
  entrances: Entrance[];
}

function keyOf(i: number, j: number): number {
  return j * 16384 + i;
}

function isFloored(index: DeckIndex, i: number, j: number, z: number): boolean {
  return hasBand(index, i, j, 'floor', z) && isLaid(index, i, j, z);
}

/** The height of the next floor under a sub-cell (-1) or over it (1); infinite if there is none. */
export function nextFloor(index: DeckIndex, i: number, j: number, z: number, way: 1 | -1): number {
  let nearest = Number.POSITIVE_INFINITY;
  for (const { role, bottom } of index.bandsAt(i, j)) {
    if (role === 'floor' && (bottom - z) * way > 0 && isLaid(index, i, j, bottom))
      nearest = Math.min(nearest, (bottom - z) * way);
  }
  return z + nearest * way;
}

/** Fills out at head height. Returns the space, unless it runs out into the open. */
function fillSpace(index: DeckIndex, start: SubCell, z: number, seen: Map<number, Space>): Space | undefined {
  const head = z + DECK_CLEARANCE;
  const space: Space = { z, cells: [start], eaves: Number.POSITIVE_INFINITY };
  let enclosed = true;
  seen.set(keyOf(...start), space);
  for (const [i, j] of space.cells) {
    for (let dir = 0; dir < 8; dir += 2) {
      const [ni, nj] = [i + DX[dir], j + DY[dir]];
      const bands = index
        .bandsOn(dir % 4 === 0 ? 1 : 0, Math.max(i, ni), Math.max(j, nj))
        .filter(({ bottom, top }) => bottom < head && top >= head);
      for (const { role, top } of bands) if (role === 'wall') space.eaves = Math.min(space.eaves, top);
      if (bands.length > 0 || seen.has(keyOf(ni, nj)) || index.groundAt(ni, nj) >= head) continue;
      if (index.fitAt(ni, nj) === 'outside' || index.bandsAt(ni, nj).length === 0) {
        enclosed &&= index.fitAt(ni, nj) === 'outside' && Number.isFinite(nextFloor(index, i, j, z, 1));
        continue;
      }
      seen.set(keyOf(ni, nj), space);
      space.cells.push([ni, nj]);
    }
  }
  if (!Number.isFinite(space.eaves)) space.eaves = head;
  return enclosed ? space : undefined;
}

/** The heights of all the ground that could wall in or bury a room. While they and the pieces stay the same, so do the rooms. */
export function groundAround(index: DeckIndex, pieces: readonly Piece[]): number[] {
  const heights: number[] = [];
  for (const piece of pieces) {
    if (piece.kind === 'wall' || piece.kind === 'object' || isPlant(piece)) continue;
    const cells = cover(grow(extentOf(index.content, piece).rect, 0.5));
    eachCell(cells, (x, y) => heights.push(index.groundAt(2 * x, 2 * y)));
  }
  return heights;
}

/** Every room among some pieces, which are all in the index. */
export class Rooms {
  readonly all: Room[] = [];
  private readonly decks = new Map<number, Map<number, Space>>();
  private readonly rooms = new Map<Space, Room>();

  constructor(index: DeckIndex, pieces: readonly Piece[]) {
    for (const { rect, z } of pieces.filter(({ kind }) => kind === 'floor').sort((a, b) => a.z - b.z)) {
      const seen = this.decks.get(z) ?? new Map<number, Space>();
      this.decks.set(z, seen);
      eachSubCell(rect, (i, j) => {
        const space =
          !seen.has(keyOf(i, j)) && isFloored(index, i, j, z) && fillSpace(index, [i, j], z, seen);
        if (space) this.add(index, space);
      });
    }
    for (const piece of pieces) this.enter(index, piece);
  }

  at(i: number, j: number, z: number): Room | undefined {
    const space = this.decks.get(z)?.get(keyOf(i, j));
    return space && this.rooms.get(space);
  }

  /** The room that a piece is in, or for a wall or a door, one that it bounds. */
  of(piece: Piece): Room | undefined {
    const cells = isEdgePiece(piece) ? edgesAlong(piece.rect).flatMap(sidesOf) : subCellsIn(piece.rect);
    const inside = cells.find((cell) => this.at(...cell, piece.z));
    return inside && this.at(...inside, piece.z);
  }

  /** A space joins the rooms that it looks down into. A stairwell or a shaft is a way in, and joins nothing. */
  private add(index: DeckIndex, space: Space): void {
    const { z, cells } = space;
    const room: Room = { spaces: [space], area: 0, entrances: [] };
    const below = new Set<Room | undefined>();
    for (const [i, j] of cells) {
      if (isFloored(index, i, j, z)) room.area += 0.25;
      else if (!index.bandsAt(i, j).some((band) => cutsFloor(band, z)))
        below.add(this.at(i, j, nextFloor(index, i, j, z, -1)));
    }
    for (const other of below) {
      if (!other) continue;
      this.all.splice(this.all.indexOf(other), 1);
      room.spaces.unshift(...other.spaces);
      room.area += other.area;
    }
    for (const each of room.spaces) this.rooms.set(each, room);
    this.all.push(room);
  }

  /** A door, flight or lift is an entrance wherever it leads into a room from outside it. */
  private enter(index: DeckIndex, piece: Piece): void {
    const { rect, z } = piece;
    let ends: [i: number, j: number, z: number][] = [];
    if (piece.kind === 'door') ends = sidesOf(edgesAlong(rect)[0]).map((cell) => [...cell, z]);
    if (piece.kind === 'stairs')
      ends = landingsOf(piece).map((landing) => [landing.rect.x0 * 2, landing.rect.y0 * 2, landing.z]);
    if (piece.kind === 'lift') ends = stopsOf(index, piece).map((stop) => [rect.x0 * 2, rect.y0 * 2, stop]);
    const rooms = ends.map((end) => this.at(...end));
    for (const [n, room] of rooms.entries()) {
      if (room && rooms.some((other) => other !== room)) room.entrances.push({ piece, z: ends[n][2] });
    }
  }
}
