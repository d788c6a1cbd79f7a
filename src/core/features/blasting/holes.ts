import { findSorted, firstByBound, measured, NEVER, tryEach } from '../../base/choosing.ts';
import { centreOf, type Plan, planOf, rectAt, squaredDistance, toMetres } from '../../geometry/plane.ts';
import type { Job } from '../../jobs/job.ts';
import { isAt, labour, take } from '../../jobs/job.ts';
import { urgencyAt } from '../../jobs/priorities.ts';
import { JobBoard } from '../../jobs/screening.ts';
import { Takers } from '../../jobs/takers.ts';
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

function holeAt({ holes }: Pattern, cell: Plan): Hole | undefined {
  const after = ({ at }: Hole): number => at[1] - cell[1] || at[0] - cell[0];
  return findSorted(holes, after);
}

/** Drilling and charging are the same job: go to the nearest hole in one state, and bring it to the next. */
function holeJob(
  kind: 'drill' | 'charge',
  from: Hole['state'],
  to: 'drilled' | 'charged',
  effort: (mine: Mine, pattern: Pattern, hole: Hole) => number,
): Pick<Job<'drill' | 'charge'>, 'kind' | 'fields' | 'seek' | 'work'> {
  /** By pattern. */
  const CREWS = ({ world }: Mine): Takers<number> =>
    new Takers(world.agents, ({ task }) => (task?.kind === kind ? task.pattern : undefined));
  return {
    kind,
    fields: { pattern: idSchema, hole: cellSchema },
    seek(mine, agent) {
      const { world } = mine;
      const { graph } = mine.nav;
      const answers = mine.caches.get(HOLES).answersFor(mine, agent);
      const here = planOf(agent.at);
      const crews = mine.caches.get(CREWS);
      const start = (pattern: Pattern, { at, state }: Hole): boolean =>
        !crews.of(pattern.id).some(({ task }) => task?.kind === kind && isSame(task.hole, at)) &&
        !(state === 'planned' && mine.piles.at(at)) &&
        answers.to(graph.cellAt(...at), () => canWork(mine, agent, holeSite(mine, at))) &&
        take(mine, agent, { kind, pattern: pattern.id, hole: at }, holeSite(mine, at));
      // The oldest pattern first, unless it is crowded or far off.
      const bound = ({ rect }: Pattern): number =>
        urgencyAt(world, centreOf(rect)) * 1e6 +
        Math.floor(Math.sqrt(squaredDistance(centreOf(rect), here)) / FAR) * FAR;
      const rank = (pattern: Pattern): number =>
        bound(pattern) + Math.floor(crews.of(pattern.id).length / CROWD) * FAR;
      const distance = ({ at, state }: Hole): number => (state === from ? squaredDistance(at, here) : NEVER);
      const { patterns } = world;
      const tryHoles = (n: number): boolean =>
        tryEach(patterns[n].holes, distance, (hole) => start(patterns[n], hole));
      const isTaken = firstByBound(measured(patterns, bound), (n) => rank(patterns[n]), tryHoles) >= 0;
      if (isTaken) crews.note(agent);
      return isTaken;
    },
    work(mine, agent, task) {
      const pattern = byId(mine.world.patterns, task.pattern);
      const hole = pattern && holeAt(pattern, task.hole);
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
