import type { Extent } from '../decks/pieces.ts';
import { columnOver, joinExtents } from '../decks/pieces.ts';
import { cover, grow, type Point, type Rect } from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import { steppingTo } from '../state/agents.ts';
import { refoot } from './set-down.ts';
import { requestRoute } from './trips.ts';
import { Vicinity } from './vicinity.ts';

/** Cells beyond a change within which a body's steps can be affected. */
const INFLUENCE = 3;

/** Nodes of a stale route that a mover may still follow while it waits for the new one. */
const LEAD_IN = 2;

/** To be called when heights, holes or zones have changed inside `rect`. */
export function reshaped(mine: Mine, rect: Rect, costOnly = false): void {
  reshapedIn(mine, [columnOver(rect)], costOnly);
  mine.emit({ kind: 'changed', rect });
}

/** Patches the graph after a change, and sends the routes through it to be found again. */
export function reshapedIn(mine: Mine, extents: readonly Extent[], costOnly = false): void {
  if (extents.length === 0) return;
  const { spaces } = mine;
  const stale = mine.nav.patch(extents, costOnly);
  const [changed, margin] = [mine.nav.withShafts(extents), costOnly ? 0 : INFLUENCE];
  const near = changed.map((extent) => new Vicinity(extent, margin));
  const holds = (point?: Point): boolean => point !== undefined && near.some((each) => each.holds(point));
  const whole = changed.reduce(joinExtents);
  const all = new Vicinity(whole, margin);
  const affected = spaces.around(grow(cover(whole.rect), margin)).filter((agent) => all.mayConcern(agent));
  const here = affected.filter((agent) => holds(agent.at) || holds(steppingTo(agent)));
  refoot(mine, here);
  for (const agent of affected.filter((each) => stale.includes(spaces.of(each).network))) {
    const { trip } = agent;
    if (trip?.due === null && (here.includes(agent) || near.some((each) => each.isCrossedBy(trip.ahead))))
      requestRoute(mine, agent, trip.goal, LEAD_IN);
    else if (trip && holds(trip.goal)) spaces.note(agent);
  }
}
