import { beside, TURNS } from '../geometry/plane.ts';
import type { Piece, PieceOf } from '../state/world.ts';
import type { DeckIndex } from './deck-index.ts';
import { type Band, eachSubCell, isUnderfoot, nearestDeck } from './pieces.ts';

// What the pieces at a sub-cell come to, once rock, the hull, stairs and lifts have cut the floors.

/** Headroom is counted no higher than this on a deck, so that a change has no effect far below it. */
export const AMPLE_HEADROOM = 3000;

/** Somewhere to stand that is not the ground. */
export interface Surface {
  z: number;
  /** The flight whose tread it is, or the lift whose stop it is. */
  on?: PieceOf<'stairs' | 'lift'>;
}

export function isConnector(piece: Piece): piece is PieceOf<'stairs' | 'lift'> {
  return piece.kind === 'stairs' || piece.kind === 'lift';
}

/** Whether this band cuts a hole in a floor at `z`: a flight does in the deck it climbs to, a lift in all it passes. */
export function cutsFloor({ piece, role }: Band, z: number): boolean {
  if (!isConnector(piece)) return false;
  const head = piece.z + piece.rise;
  return role === 'shaft' ? piece.z <= z && z <= head : role === 'stairway' && z === head;
}

export function hasBand(index: DeckIndex, i: number, j: number, role: Band['role'], z: number): boolean {
  return index.bandsAt(i, j).some((band) => band.role === role && band.bottom === z);
}

/** Whether any of a floor that was laid at `z` is left in a sub-cell, once rock, the hull, stairs and lifts have cut it. */
export function isLaid(index: DeckIndex, i: number, j: number, z: number): boolean {
  if (index.groundAt(i, j) > z || index.fitAt(i, j) === 'outside') return false;
  const bands = index.bandsAt(i, j);
  for (let n = 0; n < bands.length; n++)
    if (bands[n].role !== 'floor' && cutsFloor(bands[n], z)) return false;
  return true;
}

/** Whether there is a whole sub-cell of floor. */
export function hasFloor(index: DeckIndex, i: number, j: number, z: number): boolean {
  return hasBand(index, i, j, 'floor', z) && index.fitAt(i, j) === 'whole' && isLaid(index, i, j, z);
}

/** The heights at which a lift meets a floor, a landing or a bench, lowest first. */
export function stopsOf(index: DeckIndex, { rect, z, rise }: PieceOf<'lift'>): number[] {
  const stops = new Set<number>();
  for (const part of [rect, ...TURNS.map((side) => beside(rect, side, 0.5))]) {
    eachSubCell(part, (i, j) => {
      const ground = index.groundAt(i, j);
      stops.add(nearestDeck(ground));
      for (const { role, bottom } of index.bandsAt(i, j)) {
        if ((role === 'floor' || role === 'landing') && bottom >= ground) stops.add(bottom);
      }
    });
  }
  return [...stops].filter((stop) => stop >= z && stop <= z + rise).sort((a, b) => a - b);
}

/** The surfaces in a sub-cell between two heights, lowest first. */
export function surfacesAt(index: DeckIndex, i: number, j: number, from: number, to: number): Surface[] {
  const found: Surface[] = [];
  const ground = index.groundAt(i, j);
  const add = (z: number, on?: Surface['on']): void => {
    if (z < from || z > to || z < ground) return;
    let at = found.length;
    while (at > 0 && found[at - 1].z > z) at--;
    if (at > 0 && found[at - 1].z === z) return;
    if (at === found.length) found.push({ z, on });
    else found.splice(at, 0, { z, on });
  };
  if (index.fitAt(i, j) !== 'whole') return found;
  for (const { piece, role, bottom } of index.bandsAt(i, j)) {
    if (piece.kind === 'lift') for (const stop of stopsOf(index, piece)) add(stop, piece);
    else if (bottom < from || bottom > to) continue;
    else if (role === 'stairway' && piece.kind === 'stairs') add(bottom, piece);
    else if (role === 'landing' || (role === 'floor' && isLaid(index, i, j, bottom))) add(bottom);
  }
  return found;
}

/** The clear height over a surface, or over the ground, up to `most`: 0 inside a solid. */
export function headroomAt(index: DeckIndex, i: number, j: number, { z, on }: Surface, most: number): number {
  let room = most;
  for (const { piece, role, bottom, top } of index.bandsAt(i, j)) {
    if (bottom - z >= room || top <= z || piece === on) continue;
    // Flights may be stacked, so from a tread only the next flight's treads are overhead.
    const fills = role === 'solid' || role === 'shaft' || (role === 'flight' && !on);
    if (fills) room = Math.max(0, bottom - z);
    else if (isUnderfoot(role) && bottom > z && (role !== 'floor' || isLaid(index, i, j, bottom)))
      room = bottom - z;
  }
  return room;
}

/** Whether some deck takes the ground's place. */
export function isGroundCovered(index: DeckIndex, i: number, j: number, z: number): boolean {
  for (const { role, bottom } of index.bandsAt(i, j))
    if (bottom === z && (role === 'floor' ? isLaid(index, i, j, z) : isUnderfoot(role))) return true;
  return false;
}

/** The height of what a trestle would stand on in a sub-cell: the highest floor that is not over `z`, or else the ground. */
export function bearingUnder(index: DeckIndex, i: number, j: number, z: number): number {
  let bearing = index.groundAt(i, j);
  for (const { role, bottom } of index.bandsAt(i, j))
    if (role === 'floor' && bottom <= z) bearing = Math.max(bearing, bottom);
  return bearing;
}
