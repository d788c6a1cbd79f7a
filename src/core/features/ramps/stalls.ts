import { reachTestOf } from '../../jobs/screening.ts';
import { cellSite, PILE_GAP, pileSite } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Pile, Ramp, RampWork } from '../../state/world.ts';
import { lostHoleTest } from '../blasting/hole-reach.ts';
import { shotsOf } from '../blasting/shots.ts';
import { whyNotDug } from './cutting.ts';
import { awaitsBlast } from './deep-rock.ts';
import { rubbleInTheWay } from './row-shots.ts';

// Whether the crew can get on with a ramp.

/** Metres from a pile within which a hauler must get to be loaded with it: the digger stands between. */
const LOADING_GAP = PILE_GAP + 3;

/** Those of some piles that no digger can get to; or failing that, those that no hauler can. */
export function outOfReachOf(
  mine: Mine,
  piles: readonly Pile[],
): { role: string; piles: Pile[] } | undefined {
  const [canDig, canHaul] = [reachTestOf(mine, 'digger'), reachTestOf(mine, 'hauler')];
  const undug = piles.filter(({ at }) => !canDig(pileSite(mine, at)));
  if (undug.length > 0) return { role: 'digger', piles: undug };
  const unhauled = piles.filter(({ at }) => {
    const site = cellSite(mine, at, LOADING_GAP);
    return !canHaul({ ...site, reach: 2 * site.reach });
  });
  return unhauled.length > 0 ? { role: 'hauler', piles: unhauled } : undefined;
}

/** Whether the next thing to be done on a ramp is out of the reach of all who could do it. */
export function isStalled(mine: Mine, ramp: Ramp, work: RampWork): boolean {
  if (!awaitsBlast(mine, ramp, work)) return whyNotDug(mine, ramp, work) !== undefined;
  const isLost = lostHoleTest(mine);
  return (
    shotsOf(mine, ramp.id).some(({ holes }) => holes.some(isLost)) ||
    outOfReachOf(mine, rubbleInTheWay(mine, work)) !== undefined
  );
}
