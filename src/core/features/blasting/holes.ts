import { NEVER, tryEach } from '../../base/choosing.ts';
import { centreOf, type Plan, planOf, rectAt, squaredDistance, toMetres } from '../../geometry/plane.ts';
import type { Job } from '../../jobs/job.ts';
import { isAt, labour, take } from '../../jobs/job.ts';
import { urgencyAt } from '../../jobs/priorities.ts';
import { JobBoard } from '../../jobs/screening.ts';
import { canWork } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import { cellSchema, idSchema } from '../../state/measures.ts';
import { heightAt } from '../../state/terrain.ts';
import { byId, type Hole, type Pattern } from '../../state/world.ts';
import { reshaped } from '../../traffic/reshaping.ts';
import { holeSite } from './blast.ts';

declare module '../../state/world.ts' {
  interface Tasks {
    drill: { pattern: number; hole: Plan };
    charge: { pattern: number; hole: Plan };
  }
}

/** So many at one pattern, or so many metres to it, put it behind the others. */
const CROWD = 4;
const FAR = 64;

/** By cell. */
const HOLES = (): JobBoard => new JobBoard();

function isSame(a: Plan, b: Plan): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** Drilling and charging are the same job: go to the nearest hole in one state, and bring it to the next. */
function holeJob(
  kind: 'drill' | 'charge',
  from: Hole['state'],
  to: 'drilled' | 'charged',
  effort: (mine: Mine, pattern: Pattern, hole: Hole) => number,
): Pick<Job<'drill' | 'charge'>, 'kind' | 'fields' | 'seek' | 'work'> {
  return {
    kind,
    fields: { pattern: idSchema, hole: cellSchema },
    seek(mine, agent) {
      const { world } = mine;
      const { graph } = mine.nav;
      const answers = mine.caches.get(HOLES).answersFor(mine, agent);
      const here = planOf(agent.at);
      const claimed = new Set<number>();
      const crews = new Map<number, number>();
      for (const { task } of mine.crew(mine.kindOf(agent).role)) {
        if (task?.kind !== kind) continue;
        claimed.add(graph.cellAt(...task.hole));
        crews.set(task.pattern, (crews.get(task.pattern) ?? 0) + 1);
      }
      const start = (pattern: Pattern, { at, state }: Hole): boolean =>
        !claimed.has(graph.cellAt(...at)) &&
        !(state === 'planned' && mine.piles.at(at)) &&
        answers.to(graph.cellAt(...at), () => canWork(mine, agent, holeSite(mine, at))) &&
        take(mine, agent, { kind, pattern: pattern.id, hole: at }, holeSite(mine, at));
      // The oldest pattern first, unless it is crowded or far off.
      const rank = (pattern: Pattern): number =>
        urgencyAt(world, centreOf(pattern.rect)) * 1e6 +
        Math.floor((crews.get(pattern.id) ?? 0) / CROWD) * FAR +
        Math.floor(Math.sqrt(squaredDistance(centreOf(pattern.rect), here)) / FAR) * FAR;
      const distance = ({ at, state }: Hole): number => (state === from ? squaredDistance(at, here) : NEVER);
      return tryEach(world.patterns, rank, (pattern) =>
        tryEach(pattern.holes, distance, (hole) => start(pattern, hole)),
      );
    },
    work(mine, agent, task) {
      const pattern = byId(mine.world.patterns, task.pattern);
      const hole = pattern?.holes.find(({ at }) => isSame(at, task.hole));
      if (!pattern || hole?.state !== from || !isAt(mine, agent, holeSite(mine, hole.at))) return false;
      if (!labour(mine, agent, effort(mine, pattern, hole))) return true;
      hole.state = to;
      if (to === 'drilled') reshaped(mine, rectAt(hole.at), true);
      mine.emit({ kind: to, at: centreOf(rectAt(hole.at)) });
      return false;
    },
  };
}

export const drilling: Job<'drill' | 'charge'> = {
  ...holeJob('drill', 'planned', 'drilled', (mine, pattern, hole) =>
    toMetres(heightAt(mine.world.terrain, ...hole.at) - pattern.floor),
  ),
  roles: ['rig'],
  needsMachine: true,
  doing: ['Driving to a hole', 'Drilling'],
};

export const charging: Job<'drill' | 'charge'> = {
  ...holeJob('charge', 'drilled', 'charged', () => 1),
  roles: ['shotfirer'],
  doing: ['Walking to a hole', 'Charging a hole'],
};
