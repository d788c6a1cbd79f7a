import { toMetres } from '../geometry/plane.ts';
import { Refusal } from '../state/refusal.ts';
import type { Piece } from '../state/world.ts';
import { type Band, DeckIndex } from './deck-index.ts';
import { DECK_CLEARANCE, edgesOf, lanesOf, maskOf, type SubCell, subCellRect, topOf } from './pieces.ts';

/** Names a piece that is already there, for a refusal. */
type Namer = (piece: Piece) => string;

function refuse(code: string, problem: string, cell: SubCell): never {
  throw new Refusal(code, `${problem} at ${cell[0] / 2},${cell[1] / 2}.`, subCellRect(cell));
}

function checkRoom(index: DeckIndex, piece: Piece, name: Namer): void {
  const bottom = piece.z;
  const top = topOf(index.content, piece);
  // Strict at both ends, so a floor meets a solid only by passing through it.
  const crossed = (bands: readonly Band[]): Band | undefined =>
    bands.find((band) => band.piece !== piece && band.bottom < top && bottom < band.top);
  for (const cell of maskOf(index.content, piece)) {
    const floors = index.floors.at(...cell).filter((band) => band.piece !== piece);
    const twin = piece.kind === 'floor' ? floors.find((band) => band.bottom === bottom) : undefined;
    const clash = twin ?? crossed(index.solids.at(...cell)) ?? crossed(floors);
    if (clash) refuse('overlap', `It overlaps ${name(clash.piece)}`, cell);
    const near = floors.find((band) => Math.abs(band.bottom - bottom) < DECK_CLEARANCE);
    if (piece.kind === 'floor' && near) {
      const problem = `Decks need ${toMetres(DECK_CLEARANCE)} m between them, and ${name(near.piece)} is closer`;
      refuse('deck_clearance', problem, cell);
    }
  }
  for (const [axis, i, j] of edgesOf(piece)) {
    const clash = crossed(index.edges[axis].at(i, j));
    if (clash) refuse('overlap', `It shares an edge with ${name(clash.piece)}`, [i, j]);
  }
}

function checkSupport(indexes: readonly DeckIndex[], piece: Piece): void {
  const floored = (i: number, j: number, z: number): boolean =>
    indexes.some((each) => each.hasFloor(i, j, z));
  const need = (cell: SubCell, z: number, what: string): void => {
    if (!floored(...cell, z)) refuse('no_floor', `There is no floor under the ${what}`, cell);
  };
  if (piece.kind === 'floor') return;
  for (const cell of maskOf(indexes[0].content, piece)) need(cell, piece.z, piece.kind);
  if (piece.kind !== 'stairs') return;
  for (const { foot, head } of lanesOf(piece)) {
    need(foot, piece.z, 'lower landing');
    need(head, piece.z + piece.rise, 'upper landing');
  }
}

/** Refuses pieces that clash with what is built or with each other, or that lack floor. Their order does not matter. */
export function checkPieces(built: DeckIndex, pieces: readonly Piece[], name: Namer): void {
  const own = new DeckIndex(built.content, pieces);
  for (const piece of pieces) {
    checkRoom(built, piece, name);
    checkRoom(own, piece, (other) => `its own ${other.kind}`);
    checkSupport([built, own], piece);
  }
}
