import { DECK_CLEARANCE, nearestDeck } from '../../decks/pieces.ts';
import { baseOf, boundsOfPieces } from '../../decks/shapes.ts';
import { beside, cover, eachCell, type Rect, TURNS, type Turn } from '../../geometry/plane.ts';
import { heightAt, isSolid, type Terrain } from '../../state/terrain.ts';
import type { Piece } from '../../state/world.ts';

// A tower is flights and railings whose top deck runs along one side, to be set against a pit wall.

interface Tower {
  /** The top deck. */
  rect: Rect;
  /** The way off it. */
  side: Turn;
  /** Millimetres from the base to the top deck. */
  rise: number;
}

export function towerOf(pieces: readonly Piece[]): Tower | undefined {
  const floors = pieces.filter(({ kind }) => kind === 'floor');
  const top = Math.max(...floors.map(({ z }) => z));
  const isWalled = pieces.some((piece) => piece.kind === 'wall' && piece.height >= DECK_CLEARANCE);
  if (isWalled || !pieces.some((piece) => piece.kind === 'stairs' && piece.z + piece.rise === top))
    return undefined;
  const [whole, rect] = [pieces, floors.filter(({ z }) => z === top)].map(boundsOfPieces);
  const sides = TURNS.filter(
    (side) => `${Object.values(beside(rect, side, 0))}` === `${Object.values(beside(whole, side, 0))}`,
  );
  return sides.length === 1 ? { rect, side: sides[0], rise: top - baseOf(pieces) } : undefined;
}

/** The base, within `leeway` of `z`, that brings a tower's top level with the rim beside it; or else `z`. */
export function towerLevel(terrain: Terrain, pieces: readonly Piece[], z: number, leeway: number): number {
  const tower = towerOf(pieces);
  if (!tower) return z;
  let best = { z, step: Number.POSITIVE_INFINITY };
  eachCell(cover(beside(tower.rect, tower.side, 0.5)), (x, y) => {
    const wanted = heightAt(terrain, x, y) - tower.rise;
    const base = nearestDeck(wanted);
    const step = Math.abs(wanted - base);
    if (isSolid(terrain, x, y) && Math.abs(base - z) <= leeway && step < best.step) best = { z: base, step };
  });
  return best.z;
}
