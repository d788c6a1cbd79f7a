import type { Mine } from '../sim/mine.ts';
import type { Haul } from '../state/flow.ts';

/** A square of the map is 2 to this power metres a side. */
const BITS = 2;
/** More squares than a site has in a row. */
const ROW = 1024;

/** Roughly where the known hauls run. Whoever adds one to the world, or takes one away, says so here. */
class HaulMap {
  /** By square: how many hauls have a cell in it. */
  private readonly counts = new Map<number, number>();

  /** Some of them again, by the id of the outlet and then by a number for where they begin. It saves making their keys of text. */
  readonly recent = new Map<number, Map<number, Haul>>();

  constructor(hauls: readonly Haul[]) {
    for (const haul of hauls) this.count(haul, 1);
  }

  count({ via }: Haul, by: 1 | -1): void {
    if (by < 0) this.recent.clear();
    for (const cell of via) {
      const key = (cell[1] >> BITS) * ROW + (cell[0] >> BITS);
      this.counts.set(key, (this.counts.get(key) ?? 0) + by);
    }
  }

  /** Whether a haul runs through a cell's square, or one beside it. */
  isNear(x: number, y: number): boolean {
    const middle = (y >> BITS) * ROW + (x >> BITS);
    for (let row = middle - ROW; row <= middle + ROW; row += ROW)
      for (let key = row - 1; key <= row + 1; key++) if (this.counts.get(key)) return true;
    return false;
  }
}

const HAUL_MAP = ({ world }: Mine): HaulMap => new HaulMap(Object.values(world.hauls.found));

export function haulMapOf({ caches }: Mine): HaulMap {
  return caches.get(HAUL_MAP);
}
