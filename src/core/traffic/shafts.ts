import type { Point } from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import type { PieceOf } from '../state/world.ts';

export type Lift = PieceOf<'lift'>;

/** The lift in whose shaft a point is. */
export function liftAt({ nav }: Mine, [x, y, z]: Point): Lift | undefined {
  if (nav.decks.lifts.size === 0) return undefined;
  const bands = nav.decks.bandsAt(Math.floor(x / 500), Math.floor(y / 500));
  const piece = bands.find(({ role, bottom, top }) => role === 'shaft' && bottom <= z && z < top)?.piece;
  return piece?.kind === 'lift' && z <= piece.z + piece.rise ? piece : undefined;
}
