import { homeOf } from '../../jobs/parking.ts';
import type { Mine } from '../../sim/mine.ts';
import type { PieceOf } from '../../state/world.ts';
import { amenitiesOf } from './amenities.ts';

// Which beds and counters people can get to. The rest are of no use, and are not counted.

export interface Fixture {
  piece: PieceOf<'object'>;
  /** The nodes from which it is used. */
  places: readonly number[];
  isInReach: boolean;
}

function reachTest(mine: Mine): (node: number) => boolean {
  const network = mine.nav.network('walker');
  return (node) => network.regions.reaches(homeOf(mine, network), node);
}

export function fixturesOf(mine: Mine): Record<'beds' | 'counters', Fixture[]> {
  const { beds, bars } = amenitiesOf(mine);
  const isReached = reachTest(mine);
  return {
    beds: [...beds().values()].map(({ piece, sides }) => ({
      piece,
      places: sides,
      isInReach: sides.some(isReached),
    })),
    // The queue forms at the first place.
    counters: bars().map(({ piece, places }) => ({
      piece,
      places,
      isInReach: places.length > 0 && isReached(places[0]),
    })),
  };
}

/** How many of each people can get to from the main ground. */
export function capacityOf(mine: Mine): Record<'beds' | 'counters' | 'seats', number> {
  const { beds, counters } = fixturesOf(mine);
  const count = (all: Fixture[]): number => all.filter(({ isInReach }) => isInReach).length;
  return {
    seats: amenitiesOf(mine).seats().filter(reachTest(mine)).length,
    beds: count(beds),
    counters: count(counters),
  };
}
