import type { Terrain } from '../state/terrain.ts';
import { copyOf, type World } from '../state/world.ts';
import type { Reversal } from './history.ts';
import type { Mine } from './mine.ts';

// Undo in the editor. It keeps the difference between the worlds before and after an order, so any order can be undone.

const LAYERS = ['ground', 'heights', 'natural', 'fill'] as const;

/** What to lay over one world to get another. */
interface Difference {
  /** As JSON. */
  fields: [key: string, text: string][];
  /** A site whose box differs is kept whole. Otherwise: each column that differs, and its four layers. */
  terrain: Terrain | Omit<Terrain, (typeof LAYERS)[number]>;
  columns: Int32Array;
}

function differenceTo({ terrain, ...wanted }: World, from: World): Difference {
  const fields = Object.entries(wanted)
    .map(([key, value]): [string, string] => [key, JSON.stringify(value)])
    .filter(([key, text]) => text !== JSON.stringify(from[key as keyof World]));
  const { ground, heights, natural, fill, ...facts } = terrain;
  if (JSON.stringify(terrain.box) !== JSON.stringify(from.terrain.box))
    return { fields, terrain, columns: new Int32Array(0) };
  const columns: number[] = [];
  const other = from.terrain;
  for (let n = 0; n < ground.length; n++) {
    if (
      ground[n] !== other.ground[n] ||
      heights[n] !== other.heights[n] ||
      natural[n] !== other.natural[n] ||
      fill[n] !== other.fill[n]
    )
      columns.push(n, ground[n], heights[n], natural[n], fill[n]);
  }
  return { fields, terrain: facts, columns: Int32Array.from(columns) };
}

/** The way back to `before`, a copy that the caller must not use again. */
export function reversalTo(mine: Mine, before: World, label: string): Reversal {
  return reversalBy(mine, differenceTo(before, mine.world), label);
}

/** Apart from `reversalTo`, so that it holds on to the difference and not to a whole world. */
function reversalBy(mine: Mine, { fields, terrain, columns }: Difference, label: string): Reversal {
  const apply = (): Reversal => {
    const now = { ...mine.world };
    const next = copyOf({ ...now, terrain: { ...now.terrain, ...terrain } });
    for (const [key, text] of fields) Object.assign(next, { [key]: JSON.parse(text) });
    for (let n = 0; n < columns.length; n += 5)
      for (const [k, layer] of LAYERS.entries()) next.terrain[layer][columns[n]] = columns[n + 1 + k];
    mine.become(next);
    return reversalTo(mine, now, label);
  };
  return { label, plan: () => ({ cost: 0, apply }) };
}
