import { STEPS_PER_TICK } from '../../base/limits.ts';
import { isBuilt } from '../../decks/pieces.ts';
import { gapBetween, planOf, type Rect, rectAt, union } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Agent, Piece } from '../../state/world.ts';

// Which of the pieces that wait to be built a builder chooses among.

/** Metres that put a piece behind all that are nearer. */
export const FAR = 48;

/** Pieces that were ordered one after another, and so lie close together, with the bounds of their low corners. */
interface Batch {
  pieces: Piece[];
  bounds: Rect;
}

const BATCH = 64;

/** The pieces that were waiting when any was last ordered or taken away. */
const ORDERED = (): { replacements: number; batches: Batch[] } => ({ replacements: -1, batches: [] });

/** Those that wait, within `FAR` of a place. */
export function pendingNear({ caches, structures }: Mine, x: number, y: number): Piece[] {
  const known = caches.get(ORDERED);
  if (known.replacements !== structures.replacements) {
    const all = [...structures.pending.values()];
    known.replacements = structures.replacements;
    known.batches = Array.from({ length: Math.ceil(all.length / BATCH) }, (_, n) => {
      const pieces = all.slice(n * BATCH, (n + 1) * BATCH);
      return { pieces, bounds: pieces.map(({ rect }) => rectAt([rect.x0, rect.y0], 0)).reduce(union) };
    });
  }
  const here = rectAt([x, y], 0);
  const near: Piece[] = [];
  for (const { pieces, bounds } of known.batches) {
    if (pieces.length === 0 || gapBetween(bounds, here) >= FAR) continue;
    let left = 0;
    for (const piece of pieces) {
      if (isBuilt(piece)) continue;
      const { x0, y0 } = piece.rect;
      pieces[left++] = piece;
      if (Math.abs(x0 - x) < FAR && Math.abs(y0 - y) < FAR) near.push(piece);
    }
    pieces.length = left;
  }
  return near;
}

/** The pieces that wait, but for those of far buildings that the builders who are at them will have finished before someone could walk there. */
export function worthTheWalk(mine: Mine, agent: Agent, builders: readonly Agent[]): Piece[] {
  const { pending } = mine.structures;
  /** By building: the steps of labour that are done in one step, and those that are left. */
  const sites = new Map<number, { rate: number; left: number }>();
  for (const other of builders) {
    const piece = other !== agent && other.task?.kind === 'build' && pending.get(other.task.piece);
    if (!piece) continue;
    const rate = (sites.get(piece.building)?.rate ?? 0) + mine.kindOf(other).building;
    sites.set(piece.building, { rate, left: 0 });
  }
  const pieces = [...pending.values()];
  for (const { building, work = 0 } of pieces) {
    const site = sites.get(building);
    if (site) site.left += work;
  }
  const [x, y] = planOf(agent.at);
  const stride = mine.kindOf(agent).speed / STEPS_PER_TICK;
  return pieces.filter(({ building, rect }) => {
    const site = sites.get(building);
    const metres = Math.max(Math.abs(rect.x0 - x), Math.abs(rect.y0 - y));
    return !site || metres < FAR || metres / stride < site.left / site.rate;
  });
}
