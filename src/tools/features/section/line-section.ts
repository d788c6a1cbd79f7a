import type { Band } from '../../../core/decks/pieces.ts';
import { designOf } from '../../../core/features/plans/designs.ts';
import { cellOf, type Plan, squaredDistance } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { columnIndex, Ground, groundAt, isSolid } from '../../../core/state/terrain.ts';
import { type Planned, type Section, sectionThrough } from '../plans/section.ts';

/** Metres of rock that are shown under the lowest ground. */
const UNDER = 20;
/** A column is as wide as a square of the deck grid, unless the line would then have more than so many. */
const COLUMN = { metres: 0.5, most: 400 };
/** The bands that are clear space, or too thin to see from the side. */
const UNSEEN: readonly Band['role'][] = ['stairway', 'landing', 'swing', 'rug', 'ornament'];

/** What the player has made of one column. Heights are millimetres. */
export interface Works {
  /** The surface before any digging. */
  natural: number;
  isRoad: boolean;
  built: Pick<Band, 'role' | 'bottom' | 'top'>[];
}

/** A section along any line, with the roads and the decks that it cuts. */
export interface LineSection extends Section {
  /** Metres. */
  length: number;
  /** By column. */
  works: Works[];
}

/** The tips, and the pits that have not been cancelled. */
function plansOf(mine: Mine): Planned[] {
  const { pits, tips } = mine.world;
  return [
    ...pits.filter(({ stopped }) => !stopped).map((pit) => ({ design: designOf(mine, pit), isHeap: false })),
    ...tips.map((tip) => ({ design: designOf(mine, tip), isHeap: true })),
  ];
}

/** What stands at a place, and any wall or door on the edges that are crossed on the way to it from the last. */
function builtAt({ structures: { drawings } }: Mine, at: Plan, last: Plan): Band[] {
  const [[i, j], [lastI, lastJ]] = [at, last].map(([x, y]) => cellOf([2 * x, 2 * y]));
  const bands = [...drawings.bandsAt(i, j)];
  for (let n = Math.min(i, lastI) + 1; n <= Math.max(i, lastI); n++) bands.push(...drawings.bandsOn(1, n, j));
  for (let n = Math.min(j, lastJ) + 1; n <= Math.max(j, lastJ); n++) bands.push(...drawings.bandsOn(0, i, n));
  return bands.filter(({ role }) => !UNSEEN.includes(role));
}

/** Undefined if the line crosses next to no ground. */
export function sectionAlong(mine: Mine, from: Plan, to: Plan): LineSection | undefined {
  const { terrain } = mine.world;
  const length = Math.sqrt(squaredDistance(from, to));
  const count = Math.min(COLUMN.most, Math.round(length / COLUMN.metres));
  const places = Array.from({ length: count }, (_, n): Plan => {
    const share = (n + 0.5) / count;
    return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
  });
  const section = sectionThrough(mine, places, plansOf(mine), UNDER);
  if (!section) return undefined;
  const works = places.map((at, n): Works => {
    const cell = cellOf(at);
    return {
      natural: isSolid(terrain, ...cell) ? terrain.natural[columnIndex(terrain, ...cell)] : section.bottom,
      isRoad: groundAt(terrain, ...cell) === Ground.Road,
      built: builtAt(mine, at, places[n - 1] ?? at),
    };
  });
  const top = works.reduce(
    (most, { natural, built }) => Math.max(most, natural, ...built.map((band) => band.top)),
    section.top,
  );
  return { ...section, ends: [from, to], top, length, works };
}
