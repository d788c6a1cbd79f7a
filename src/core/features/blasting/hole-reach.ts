import type { Plan } from '../../geometry/plane.ts';
import { reachTestOf } from '../../jobs/screening.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Hole } from '../../state/world.ts';
import { holeSite } from './blast.ts';

/** A test of whether anyone of a role can get to a hole in a cell. */
export function holeReachTest(mine: Mine, role: string): (at: Plan) => boolean {
  const canReach = reachTestOf(mine, role);
  return (at) => canReach(holeSite(mine, at));
}

/** A test of whether a hole is out of the reach of all who could do the next work on it. */
export function lostHoleTest(mine: Mine): (hole: Hole) => boolean {
  const [canDrill, canCharge] = [holeReachTest(mine, 'rig'), holeReachTest(mine, 'shotfirer')];
  return ({ at, state }) => state !== 'charged' && !(state === 'planned' ? canDrill : canCharge)(at);
}
