import { gapBetween, type Rect, union } from '../../../src/core/geometry/plane.ts';
import type { Piece } from '../../../src/core/state/world.ts';

/** Metres beyond which two pieces can have nothing to do with each other's rooms. */
const APART = 1;

/** Pieces in groups that stand apart from each other, such as the buildings of a camp. */
export function clustersOf(pieces: readonly Piece[]): Piece[][] {
  const boxes: Rect[] = [];
  for (const { rect } of pieces) {
    let box = rect;
    // A box that has grown may reach one that it had missed.
    for (let n = 0; n < boxes.length; n++) {
      if (gapBetween(boxes[n], box) > APART) continue;
      box = union(box, boxes.splice(n, 1)[0]);
      n = -1;
    }
    boxes.push(box);
  }
  const clusters = boxes.map((): Piece[] => []);
  for (const piece of pieces)
    clusters[boxes.findIndex((box) => gapBetween(box, piece.rect) <= 0)].push(piece);
  return clusters;
}
