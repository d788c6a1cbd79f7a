import { leastFirst } from '../../../core/base/choosing.ts';
import { assign } from '../../../core/features/haulage/orders.ts';
import { planOf, squaredDistance } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Agent } from '../../../core/state/world.ts';
import type { Offer } from '../../inspector/description.ts';

const DIGGERS_OFFERED = 3;

/** Ties a hauler to one of the nearest diggers, or frees it. */
export function tieOffers(mine: Mine, agent: Agent): Offer[] {
  const { id, tiedTo } = agent;
  const diggers =
    mine.kindOf(agent).role === 'hauler' ? mine.crew('digger').filter((digger) => digger.id !== tiedTo) : [];
  const near = [...leastFirst(diggers, ({ at }) => squaredDistance(planOf(at), planOf(agent.at)))].slice(
    0,
    DIGGERS_OFFERED,
  );
  const ties = near
    .sort((a, b) => a.id - b.id)
    .map((digger): Offer => [`Tie to ${mine.nameOf(digger)}`, assign, { id, digger: digger.id }]);
  return tiedTo === null ? ties : [...ties, ['Untie', assign, { id }]];
}
