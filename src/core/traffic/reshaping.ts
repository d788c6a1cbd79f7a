import type { Extent } from '../decks/pieces.ts';
import { columnOver, isColumn, joinExtents } from '../decks/pieces.ts';
import { cover, grow, type Point, type Rect } from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import type { Mover } from '../sim/spaces.ts';
import { steppingTo } from '../state/agents.ts';
import type { Trip } from '../state/world.ts';
import { refoot } from './set-down.ts';
import { requestRoute } from './trips.ts';
import { Vicinity } from './vicinity.ts';

/** Cells beyond a change within which a body's steps can be affected. */
const INFLUENCE = 3;

/** Nodes of a stale route that a mover may still follow while it waits for the new one. */
const LEAD_IN = 2;

/** To be called when heights, holes or zones have changed inside `rect`. */
export function reshaped(mine: Mine, rect: Rect, costOnly = false): void {
  reshapedIn(mine, [columnOver(rect)], costOnly ? 'costs' : 'any');
  mine.emit({ kind: 'changed', rect });
}

/** Whether every step that is left of a mover's route can still be taken. */
function isOpen({ network, node }: Mover, { ahead }: Trip): boolean {
  for (let n = ahead.length - 1, from = node; n >= 0; n--) {
    const to = network.nodeOn(ahead[n]);
    if (from < 0 || to < 0 || network.moves.stepCost(from, to) === 0) return false;
    from = to;
  }
  return true;
}

/**
 * Patches the graph after a change, and sends the routes through it to be found again. `effect` says if it only alters
 * what cells cost, or is only an obstacle. No obstacle makes a better way, so routes that get past it are kept.
 */
export function reshapedIn(
  mine: Mine,
  extents: readonly Extent[],
  effect: 'costs' | 'obstacle' | 'any' = 'any',
): void {
  if (extents.length === 0) return;
  const { spaces } = mine;
  const costOnly = effect === 'costs';
  const stale = mine.nav.patch(extents, costOnly);
  const [changed, margin] = [mine.nav.withShafts(extents), costOnly ? 0 : INFLUENCE];
  const near = changed.map((extent) => new Vicinity(extent, margin));
  const holds = (point?: Point): boolean => point !== undefined && near.some((each) => each.holds(point));
  const whole = changed.reduce(joinExtents);
  const all = new Vicinity(whole, margin);
  const affected = spaces.around(grow(cover(whole.rect), margin)).filter((agent) => all.mayConcern(agent));
  const here = affected.filter((agent) => holds(agent.at) || holds(steppingTo(agent)));
  const pieces = changed.filter((extent) => !isColumn(extent));
  refoot(mine, here, pieces.length > 0 ? pieces.reduce(joinExtents).rect : undefined);
  for (const agent of affected.filter((each) => stale.includes(spaces.of(each).network))) {
    const { trip } = agent;
    const isNear =
      trip?.due === null && (here.includes(agent) || near.some((each) => each.isCrossedBy(trip.ahead)));
    if (isNear && !(effect === 'obstacle' && isOpen(spaces.of(agent), trip)))
      requestRoute(mine, agent, trip.goal, LEAD_IN);
    else if (trip && holds(trip.goal)) spaces.note(agent);
  }
}
