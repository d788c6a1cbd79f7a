import { hopperIntake, isHopper } from '../../decks/intakes.ts';
import { machineKind } from '../../decks/machines.ts';
import { nameOf } from '../../decks/naming.ts';
import { TURNS } from '../../geometry/plane.ts';
import { homeOf } from '../../jobs/parking.ts';
import { buildingSite, hasStand } from '../../jobs/work-sites.ts';
import { fill } from '../../routing/flood.ts';
import { nearestOnMainGround } from '../../routing/nearest.ts';
import { pocketsOf } from '../../routing/severance.ts';
import type { DeckChange } from '../../routing/supposition.ts';
import type { Mine } from '../../sim/mine.ts';
import type { PieceOf } from '../../state/world.ts';
import { nodesBeside } from './amenities.ts';
import type { AccessCheck } from './cut-off.ts';

// Warnings about new pieces that nobody could get to.

/** Says which new beds, counters and tended machines would have no way to them. */
export function noWayCheck(mine: Mine, change: DeckChange): AccessCheck | undefined {
  const { content, nav, world } = mine;
  const added = change.add.filter((piece): piece is PieceOf<'object' | 'machine'> =>
    piece.kind === 'machine'
      ? machineKind(content, piece).tended
      : piece.kind === 'object' && ['bed', 'bar'].includes(content.objects[piece.object].use ?? ''),
  );
  if (added.length === 0) return undefined;
  const network = nav.network('walker');
  network.regions.work(Number.POSITIVE_INFINITY);
  return (base) => {
    const lost = base.suppose(change, (then) => {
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
    });
    const more = lost.length > 1 ? ` and ${lost.length - 1} more` : '';
    return lost.length > 0 ? [`Nobody will be able to get to ${nameOf(content, lost[0])}${more}.`] : [];
  };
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
