// The arguments by which an order chooses pieces that are there already.
import { attempt, Refusal } from '../../../core/base/refusal.ts';
import { checkArgs } from '../../../core/commands/params.ts';
import { baseOf, boundsOfPieces } from '../../../core/decks/shapes.ts';
import { demolish } from '../../../core/features/camp/alterations.ts';
import { choose } from '../../../core/features/camp/chosen.ts';
import { sortOf } from '../../../core/features/camp/select.ts';
import { cornersOf, toMetres } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Piece } from '../../../core/state/world.ts';
import { isLoneMachine, rectToSelect } from '../plant/picking.ts';

export type Args = Record<string, unknown>;

/** The arguments that choose one piece. */
export function selectionOf(mine: Mine, piece: Piece): Args {
  if (isLoneMachine(mine, piece)) return { id: piece.building };
  return {
    id: piece.building,
    rect: cornersOf(rectToSelect(piece)),
    z: toMetres(piece.z),
    only: sortOf(mine.content, piece),
  };
}

/** The arguments that choose all that was placed with a piece, and if that has floors, whatever stands on them. */
export function furnished({ world }: Mine, { building }: Piece): Args {
  const group = world.pieces.filter((piece) => piece.building === building);
  if (!group.some(({ kind }) => kind === 'floor')) return { id: building };
  const top = group.reduce((most, { z }) => Math.max(most, z), baseOf(group));
  return { rect: cornersOf(boundsOfPieces(group)), z: toMetres(baseOf(group)), to: toMetres(top) };
}

export function piecesChosen(mine: Mine, selection: Args): Piece[] {
  const chosen = attempt(() => choose(mine, checkArgs(mine.pack, 'demolish', demolish.params, selection)));
  return chosen instanceof Refusal ? [] : chosen.inside;
}
