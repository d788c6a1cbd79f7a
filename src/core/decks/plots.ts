import { cover, eachCell, grow, type Rect } from '../geometry/plane.ts';
import type { Content } from '../state/content.ts';
import { heightAt, isSolid, type Terrain } from '../state/terrain.ts';
import type { Piece } from '../state/world.ts';
import { DECK_CLEARANCE, outlineOf } from './pieces.ts';

/** The terrain cells that a floor, wall, flight, lift or stretch of conveyor stands on or passes over. */
export interface Plot {
  piece: Piece;
  cells: Rect;
  /** The height of its underside there. */
  z: number;
  /** Whether it is high enough over all of them to be walked under. */
  readonly aloft: boolean;
}

/** Whether there is room to walk under a height, with the ground as it is or raised to `least`. */
export function isAloft(
  terrain: Terrain,
  x: number,
  y: number,
  z: number,
  least = Number.NEGATIVE_INFINITY,
): boolean {
  return z - Math.max(least, isSolid(terrain, x, y) ? heightAt(terrain, x, y) : least) >= DECK_CLEARANCE;
}

function plotOf(terrain: Terrain, piece: Piece, cells: Rect, z: number): Plot {
  let aloft: boolean | undefined;
  return {
    piece,
    cells,
    z,
    get aloft() {
      if (aloft !== undefined) return aloft;
      aloft = true;
      eachCell(groundUnder(piece, cells), (x, y) => {
        aloft &&= isAloft(terrain, x, y, z);
      });
      return aloft;
    },
  };
}

/** A wall between two rows of cells covers none, and stands on both. */
export function groundUnder(piece: Piece, cells: Rect): Rect {
  return piece.kind === 'wall' ? cover(grow(piece.rect, 0.25)) : cells;
}

/** The plots of some pieces, which are valid for as long as the ground stays as it is. */
export function plotsOf(content: Content, terrain: Terrain, pieces: readonly Piece[]): Plot[] {
  return pieces
    .filter(({ kind }) => kind !== 'object' && kind !== 'door' && kind !== 'machine')
    .flatMap((piece) =>
      outlineOf(content, piece).map(({ rect, z }) => plotOf(terrain, piece, cover(rect), z)),
    );
}
