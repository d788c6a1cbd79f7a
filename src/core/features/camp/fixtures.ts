import { hopperIntake, isHopper } from '../../decks/intakes.ts';
import { machineKind } from '../../decks/machines.ts';
import { nameOf } from '../../decks/naming.ts';
import { TURNS } from '../../geometry/plane.ts';
import { homeOf } from '../../jobs/parking.ts';
import { buildingSite, hasStand } from '../../jobs/work-sites.ts';
import { fill } from '../../routing/flood.ts';
import { nearestOnMainGround } from '../../routing/nearest.ts';
import { type DeckChange, pocketsOf, Supposition } from '../../routing/supposition.ts';
import type { Mine } from '../../sim/mine.ts';
import type { PieceOf } from '../../state/world.ts';
import { amenitiesOf, nodesBeside } from './amenities.ts';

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
    counters: bars.map(({ piece, places }) => ({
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

/** Says which new beds, counters and tended machines would have no way to them, once all that is ordered has been built. */
export function noWayWarnings(mine: Mine, change: DeckChange): string[] {
  const { content, nav, structures, world } = mine;
  const added = change.add.filter((piece): piece is PieceOf<'object' | 'machine'> =>
    piece.kind === 'machine'
      ? machineKind(content, piece).tended
      : piece.kind === 'object' && ['bed', 'bar'].includes(content.objects[piece.object].use ?? ''),
  );
  if (added.length === 0) return [];
  const network = nav.network('walker');
  network.regions.work(Number.POSITIVE_INFINITY);
  const ordered = { remove: [], add: [...structures.pending.values()], levels: [] };
  const lost = new Supposition(nav).suppose(ordered, (base) =>
    base.suppose(change, (then) => {
      const steps = then.steps('walker');
      const isGround = (node: number): boolean => node < nav.graph.cellCount && steps.canStand(node);
      const home = nearestOnMainGround(network, world.rally, isGround);
      if (home < 0) return [];
      const sides = added.map((piece) => TURNS.flatMap((side) => nodesBeside(steps, piece, side)));
      // Filling from both ends costs less than the whole site, but takes every step to be two-way.
      const pockets = nav.graph.isTwoWay ? pocketsOf(steps, [home, ...sides.flat()]) : undefined;
      const reached = pockets && !pockets.has(home) ? undefined : fill(steps, [home]);
      const isReached = (node: number): boolean => (reached ? reached[node] === 1 : !pockets?.has(node));
      return added.filter((_, n) => !sides[n].some(isReached));
    }),
  );
  const more = lost.length > 1 ? ` and ${lost.length - 1} more` : '';
  return lost.length > 0 ? [`Nobody will be able to get to ${nameOf(content, lost[0])}${more}.`] : [];
}

/** Says which new hoppers no hauler could tip into. */
export function noHaulWarnings(mine: Mine, { add }: DeckChange): string[] {
  const { content, nav } = mine;
  return add
    .filter((piece) => isHopper(content, piece))
    .filter((hopper) => {
      const network = nav.network('t1');
      const home = homeOf(mine, network);
      return home >= 0 && !hasStand(network, home, buildingSite(hopperIntake(content, hopper)));
    })
    .slice(0, 1)
    .map(
      (hopper) =>
        `No hauler can get to ${nameOf(content, hopper)}. It needs ground to tip from, level with it or higher.`,
    );
}
