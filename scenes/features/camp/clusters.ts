import { gapBetween, type Rect, union } from '../../../src/core/geometry/plane.ts';
import type { Piece } from '../../../src/core/state/world.ts';

/** Metres beyond which two pieces can have nothing to do with each other's rooms. */
const APART = 1;

/** A box around each group of pieces that stands apart from the others, such as a building of a camp. */
export function boxesAround(pieces: Iterable<Piece>): Rect[] {
  const boxes: Rect[] = [];
  for (const { rect } of pieces) {
    const last = boxes.at(-1);
    if (last && last.x0 <= rect.x0 && last.y0 <= rect.y0 && last.x1 >= rect.x1 && last.y1 >= rect.y1)
      continue;
    let box = rect;
    // A box that has grown may reach one that it had missed.
    for (let n = 0; n < boxes.length; n++) {
      if (gapBetween(boxes[n], box) > APART) continue;
      box = union(box, boxes.splice(n, 1)[0]);
      n = -1;
    }
    boxes.push(box);
  }
  return boxes;
}

/** The pieces of each such group. */
export function clustersOf(pieces: readonly Piece[]): Piece[][] {
  const boxes = boxesAround(pieces);
  const clusters = boxes.map((): Piece[] => []);
  for (const piece of pieces)
    clusters[boxes.findIndex((box) => gapBetween(box, piece.rect) <= 0)].push(piece);
  return clusters;
}
