import type { Mine } from '../../sim/mine.ts';
import { COMFORTS, type Comfort } from '../../state/camp.ts';
import { isFullMining, type Piece } from '../../state/world.ts';
import { type Furnishing, furnishingsOf } from './furnishing.ts';
import { type Noise, noiseAt } from './noise.ts';

// How good a room is to sleep or to eat in, from 0 to 100. The open air rates 0.

export type RatedKind = 'bunkroom' | 'canteen';

/** What keeps a room from a rating of 100, and the points that it costs. `short` is in square metres, or in people. */
export type Lack = { points: number } & (
  | { kind: 'space'; short: number }
  | { kind: 'comfort'; comfort: Comfort; short: number }
  | { kind: 'crowding' | 'bustle' }
  | { kind: 'noise'; noise: Noise }
);

export interface Rating {
  rating: number;
  /** The most costly first. */
  lacks: Lack[];
}

/** Space and comforts earn points, up to what its people need. Each disturbance then takes a share of what is left. */
export function ratingOf(mine: Mine, furnishing: Furnishing, kind: RatedKind): Rating {
  const rules = mine.content.rules.life.rooms;
  const { shelter, space, comforts } = rules[kind];
  const { beds, counters, free, bounds, workplace } = furnishing;
  const people = kind === 'bunkroom' ? beds : counters * rules.diners;
  const most = Object.values(comforts).reduce((sum, points) => sum + points, shelter + space);
  const shortOf = (has: number, needs: number, points: number): { short: number; points: number } => ({
    short: needs - has,
    points: (100 * points * Math.max(0, needs - has)) / (needs * most),
  });
  const lacks: Lack[] = [
    { kind: 'space', ...shortOf(free, people * rules.ampleSpace, space) },
    ...COMFORTS.map((comfort): Lack => {
      return {
        kind: 'comfort',
        comfort,
        ...shortOf(furnishing.comforts[comfort], people, comforts[comfort] ?? 0),
      };
    }),
  ];
  let rating = lacks.reduce((left, { points }) => left - points, 100);
  const take = (share: number): number => {
    const points = rating * share;
    rating -= points;
    return points;
  };
  const noise = bounds[kind] && noiseAt(mine, bounds[kind]);
  if (noise) lacks.push({ kind: 'noise', noise, points: take(noise.loss) });
  if (kind === 'bunkroom') {
    const { crowding, bustle } = rules;
    const crowded = Math.min(crowding.most, crowding.loss * Math.max(0, beds - crowding.beds));
    lacks.push(
      { kind: 'crowding', points: take(crowded / 100) },
      { kind: 'bustle', points: take(workplace ? bustle / 100 : 0) },
    );
  }
  return {
    rating: Math.round(rating),
    lacks: lacks.filter(({ points }) => points >= 0.5).sort((a, b) => b.points - a.points),
  };
}

/** Rates beds or counters by their rooms, each room once. Under the simple mining rules nothing has a rating. */
export function raterOf(mine: Mine, kind: RatedKind): (piece: Piece) => number | undefined {
  if (!isFullMining(mine.world)) return () => undefined;
  const known = new Map<Furnishing, number>();
  return (piece) => {
    const room = mine.structures.rooms.of(piece);
    const furnishing = room && furnishingsOf(mine).get(room);
    if (!furnishing) return 0;
    if (!known.has(furnishing)) known.set(furnishing, ratingOf(mine, furnishing, kind).rating);
    return known.get(furnishing);
  };
}

/** What a rating gives, between the figures for 0 and for 100. */
export function atRating([worst, best]: readonly [number, number], rating: number): number {
  return worst + ((best - worst) * rating) / 100;
}
