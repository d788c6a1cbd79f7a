import { CHUNK } from '../base/limits.ts';
import { clip, cover, grow, type Rect } from '../geometry/plane.ts';
import { type Patches, SUB_CELLS } from './patches.ts';

// What a flood needs in order to take in a whole patch of open ground at once.

/** By block of the ground: 1 if its chunk overlaps one of these rects, or touches a chunk that does. */
export function chunksAround(patches: Patches, rects: readonly Rect[]): Uint8Array {
  const { graph } = patches.moves;
  const marks = new Uint8Array(patches.chunks);
  for (const rect of rects) {
    const { x0, y0, x1, y1 } = clip(grow(cover(rect, CHUNK), CHUNK), graph.box);
    for (let y = y0; y < y1; y += CHUNK)
      for (let x = x0; x < x1; x += CHUNK) marks[patches.blockOf(graph.cellAt(x, y))] = 1;
  }
  return marks;
}

/** How many there are in a patch that has only whole cells. */
export function cellsIn({ blocks }: Patches, block: number, patch: number): number {
  return blocks[block].areas[patch] / SUB_CELLS;
}

export function markPatch(patches: Patches, block: number, patch: number, marks: Uint8Array): void {
  const { labels } = patches;
  const { width } = patches.moves.graph;
  const label = patch + 1;
  const corner = patches.cornerOf(block);
  for (let row = corner; row < corner + CHUNK * width; row += width)
    for (let other = row; other < row + CHUNK; other++) if (labels[other] === label) marks[other] = 1;
}

/** Visits each patch that a step leads to from this one. There must be no 0.5 m node in its chunk or the next. */
export function eachBeyond(
  { blocks, columns }: Patches,
  block: number,
  patch: number,
  visit: (block: number, patch: number) => void,
): void {
  const { exits } = blocks[block];
  for (let n = 0; n < exits.length; n += 4) if (exits[n] === patch) visit(exits[n + 1], exits[n + 2]);
  // A two-way step is listed by the earlier of its two blocks.
  const above = block - columns;
  for (const earlier of [above - 1, above, above + 1, block - 1]) {
    const theirs = blocks[earlier]?.exits ?? [];
    for (let n = 0; n < theirs.length; n += 4)
      if (theirs[n + 1] === block && theirs[n + 2] === patch && theirs[n + 3]) visit(earlier, theirs[n]);
  }
}

/** The first cell of a patch. */
export function cellIn(patches: Patches, block: number, patch: number): number {
  const { width } = patches.moves.graph;
  const corner = patches.cornerOf(block);
  for (let row = corner; row < corner + CHUNK * width; row += width)
    for (let cell = row; cell < row + CHUNK; cell++) if (patches.labels[cell] === patch + 1) return cell;
  throw new Error('A patch has no cell.');
}
