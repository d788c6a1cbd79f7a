import type { Plan } from '../../geometry/plane.ts';
import { toMm } from '../../geometry/plane.ts';
import { hasOwnLimit } from '../../routing/body.ts';
import type { Mine } from '../../sim/mine.ts';
import type { BodyId } from '../../state/content.ts';
import { BODY_IDS } from '../../state/content.ts';
import { TIERS } from './survey.ts';

/** The least tier whose road would let in one of the mine's diggers and one of its haulers. */
function tierNeeded(mine: Mine): number {
  const least = (['digger', 'hauler'] as const).map((role) =>
    Math.min(...mine.crew(role).map((agent) => mine.tierOf(agent))),
  );
  return Math.max(1, ...least.filter((tier) => tier in BODY_IDS && hasOwnLimit(mine.world, BODY_IDS[tier])));
}

/** The tiers that cannot get to a place from the main ground, of those whose road the mine could work. */
export function cutOffTiers(mine: Mine, [x, y]: Plan): BodyId[] {
  const { graph } = mine.nav;
  const cell = graph.cellAt(x, y);
  return TIERS.slice(tierNeeded(mine) - 1).filter((tier) => {
    const { regions } = mine.nav.network(tier);
    const isJoined = (n: number): boolean => {
      const near = graph.cellAt(x + (n % 5) - 2, y + Math.floor(n / 5) - 2);
      return (
        regions.regionOf(near) === regions.main &&
        Math.abs(graph.heights[near] - graph.heights[cell]) < toMm(mine.content.rules.ramp.minPitDrop)
      );
    };
    return cell >= 0 && graph.cost[cell] > 0 && !Array.from({ length: 25 }, (_, n) => n).some(isJoined);
  });
}
