import { isBuilt, isEdgePiece } from '../../../core/decks/pieces.ts';
import { boundsOfPieces } from '../../../core/decks/shapes.ts';
import { noiseAt } from '../../../core/features/camp/noise.ts';
import { noiseText } from '../../../core/features/camp/room-report.ts';
import { overlaps, type Rect } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { isFullMining, type Piece } from '../../../core/state/world.ts';

// What a ghost says of the rules of rest, before anything is paid for. Each note is empty if there is nothing to say.

/** The least share of a rating that is worth a word. */
const AUDIBLE = 0.01;

export function noiseNote(mine: Mine, rect: Rect): string {
  const noise = isFullMining(mine.world) ? noiseAt(mine, rect) : undefined;
  return noise && noise.loss >= AUDIBLE
    ? `${noiseText(noise)} Sleep and meals here would rate ${Math.round(100 * noise.loss)}% lower.`
    : '';
}

/** Whether a piece is on the floor of a building whose walls the crew has yet to put up. */
function awaitsWalls(pieces: readonly Piece[], { rect, z }: Piece): boolean {
  const deck = pieces.filter((each) => each.z === z);
  const floor = deck.find((each) => each.kind === 'floor' && overlaps(each.rect, rect));
  if (!floor) return false;
  return deck.some((each) => each.building === floor.building && isEdgePiece(each) && !isBuilt(each));
}

/** For a bed, a counter or a bench that no room has been built round. */
export function openAirNote({ content, structures, world }: Mine, piece: Piece): string {
  if (piece.kind !== 'object' || !isFullMining(world) || structures.rooms.of(piece)) return '';
  if (awaitsWalls(world.pieces, piece)) return '';
  const { use, services } = content.objects[piece.object];
  const cure = 'until walls of 2 m and a door close a room round it.';
  if (use === 'bed') return `It gives poor rest ${cure}`;
  if (use === 'bar' || use === 'stove') return `Its meals do little for morale ${cure}`;
  return services ? `It services nothing ${cure}` : '';
}

/** What would spoil a ghost's beds or counters. */
export function restNote(mine: Mine, pieces: readonly Piece[]): string {
  const used = (...uses: string[]): Piece[] =>
    pieces.filter(
      (piece) => piece.kind === 'object' && uses.includes(mine.content.objects[piece.object].use ?? ''),
    );
  const rated = [used('bed'), used('bar', 'stove')].find((each) => each.length > 0);
  const open = pieces.every(({ kind }) => kind === 'object') ? openAirNote(mine, pieces[0]) : '';
  return open || (rated ? noiseNote(mine, boundsOfPieces(rated)) : '');
}
