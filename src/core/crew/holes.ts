import { centreOf, type Plan, planOf, rectAt, squaredDistance, toMetres } from '../geometry/plane.ts';
import type { Mine } from '../mine/mine.ts';
import { holeSite } from '../mine/stands.ts';
import { heightAt } from '../state/terrain.ts';
import { byId, type Hole, type Pattern } from '../state/world.ts';
import { pileAt } from '../terrain/rock.ts';
import { isAt, labour, leastFirst, type Trade, take } from './job.ts';

function isSame(a: Plan, b: Plan): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** Drilling and charging are the same job: go to the nearest hole in one state, and bring it to the next. */
function holeTrade(
  kind: 'drill' | 'charge',
  from: Hole['state'],
  to: 'drilled' | 'charged',
  effort: (mine: Mine, pattern: Pattern, hole: Hole) => number,
): Trade {
  return {
    seek(mine, agent) {
      const { world } = mine;
      const claimed = world.agents.flatMap(({ task }) => (task?.kind === kind ? [task.hole] : []));
      const isFree = ({ at, state }: Hole): boolean =>
        state === from &&
        !(state === 'planned' && pileAt(world, at)) &&
        !claimed.some((other) => isSame(other, at));
      return world.patterns.some((pattern) =>
        leastFirst(pattern.holes.filter(isFree), ({ at }) => squaredDistance(at, planOf(agent.at))).some(
          ({ at }) => take(mine, agent, { kind, pattern: pattern.id, hole: at }, holeSite(mine, at)),
        ),
      );
    },
    work(mine, agent, task) {
      if (task.kind !== kind) return false;
      const pattern = byId(mine.world.patterns, task.pattern);
      const hole = pattern?.holes.find(({ at }) => isSame(at, task.hole));
      if (!pattern || hole?.state !== from || !isAt(mine, agent, holeSite(mine, hole.at))) return false;
      if (!labour(mine, agent, effort(mine, pattern, hole))) return true;
      hole.state = to;
      if (to === 'drilled') mine.reshaped(rectAt(hole.at));
      mine.emit({ kind: to, at: centreOf(rectAt(hole.at)) });
      return false;
    },
  };
}

export const drilling: Trade = holeTrade('drill', 'planned', 'drilled', (mine, pattern, hole) =>
  toMetres(heightAt(mine.world.terrain, ...hole.at) - pattern.floor),
);

export const charging: Trade = holeTrade('charge', 'drilled', 'charged', () => 1);
