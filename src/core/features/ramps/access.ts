import type { Plan } from '../../geometry/plane.ts';
import { toMm } from '../../geometry/plane.ts';
import { hasOwnLimit } from '../../routing/body.ts';
import type { Mine } from '../../sim/mine.ts';
import { byNeeds, machineBodiesIn } from '../../state/bodies.ts';
import type { BodyId } from '../../state/content.ts';

/** The bodies whose road would let in one of the mine's diggers and one of its haulers. */
function bodiesOfUse(mine: Mine): BodyId[] {
  const { content, world } = mine;
  const order = (a: BodyId, b: BodyId): number => byNeeds(content, a, b);
  const needed = ['digger', 'hauler']
    .flatMap((role) =>
      [...new Set(mine.crew(role).map((agent) => mine.kindOf(agent).body))].sort(order).slice(0, 1),
    )
    .filter((body) => hasOwnLimit(world, body));
  return machineBodiesIn(content).filter((body) => needed.every((each) => order(body, each) >= 0));
}

/** The body whose road would let in all of the mine's diggers and haulers. */
export function fleetBody(mine: Mine): BodyId | undefined {
  return [...mine.crew('digger'), ...mine.crew('hauler')]
    .map((agent) => mine.kindOf(agent).body)
    .sort((a, b) => byNeeds(mine.content, a, b))
    .at(-1);
}

/** The tiers that cannot get to a place from the main ground, of those whose road the mine could work. */
export function cutOffTiers(mine: Mine, [x, y]: Plan): BodyId[] {
  const { graph } = mine.nav;
  const cell = graph.cellAt(x, y);
  return bodiesOfUse(mine).filter((tier) => {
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
