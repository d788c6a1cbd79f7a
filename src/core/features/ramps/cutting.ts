import { leastFirst } from '../../base/choosing.ts';
import { centreOf } from '../../geometry/plane.ts';
import { bestStand } from '../../jobs/best-stand.ts';
import type { Job } from '../../jobs/job.ts';
import { isAt, labour } from '../../jobs/job.ts';
import { urgencyAt } from '../../jobs/priorities.ts';
import { oneOfEach } from '../../jobs/screening.ts';
import { evacuate, type Hazard, safetyTest } from '../../jobs/shelter.ts';
import { standsFor } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import { idSchema } from '../../state/measures.ts';
import type { TaskOf } from '../../state/world.ts';
import { type Agent, byId, type Ramp, type RampWork } from '../../state/world.ts';
import { sendTo } from '../../traffic/trips.ts';
import { effortOf } from './assessment.ts';
import { awaitsBlast } from './deep-rock.ts';
import { nextRow, workRow } from './roadworks.ts';
import { rowSites } from './row-sites.ts';
import { nextLevels } from './rows.ts';

// A digger's work on ramps.

declare module '../../state/world.ts' {
  interface Tasks {
    cut: { ramp: number };
  }
}

function hazardOf(mine: Mine, ramp: Ramp, work: RampWork): Hazard {
  const levels = nextLevels(mine, ramp, work);
  return { key: JSON.stringify(levels), change: { levels } };
}

/** Why no digger can do the next row of a ramp, if none can. */
export function whyNotDug(
  mine: Mine,
  ramp: Ramp,
  work: RampWork,
): 'unreachable' | 'would_strand' | undefined {
  let reachable = false;
  for (const digger of oneOfEach(mine, mine.crew('digger'))) {
    for (const site of rowSites(work)) {
      const stands = standsFor(mine, digger, site);
      reachable ||= stands.length > 0;
      if (stands.length > 0 && stands.some(safetyTest(mine, digger, hazardOf(mine, ramp, work))))
        return undefined;
    }
  }
  return reachable ? 'would_strand' : 'unreachable';
}

/** Sets a digger on the next row of a ramp, from a place that it will still be able to leave afterwards. */
function seekRamp(mine: Mine, digger: Agent): boolean {
  const ramps = mine.world.ramps.filter(({ work }) => work);
  for (const ramp of leastFirst(ramps, ({ shape }) => urgencyAt(mine.world, shape.path[0]))) {
    const { work } = ramp;
    if (!work || mine.crew('digger').some(({ task }) => task?.kind === 'cut' && task.ramp === ramp.id))
      continue;
    if (awaitsBlast(mine, ramp, work)) continue;
    const isSafe = safetyTest(mine, digger, hazardOf(mine, ramp, work));
    for (const site of rowSites(work)) {
      const node = bestStand(mine, digger, site, isSafe);
      if (node < 0) continue;
      sendTo(mine, digger, { kind: 'cut', ramp: ramp.id }, node);
      return true;
    }
  }
  return false;
}

/** One step of work on a row. The last of it waits until nobody would be stranded. Returns false when done. */
function cut(mine: Mine, digger: Agent, { ramp: id }: TaskOf<'cut'>): boolean {
  const ramp = byId(mine.world.ramps, id);
  const work = ramp?.work;
  if (!work || awaitsBlast(mine, ramp, work)) return false;
  if (!rowSites(work).some((site) => isAt(mine, digger, site))) return false;
  const hazard = hazardOf(mine, ramp, work);
  const levels = hazard.change.levels ?? [];
  if (!work.waiting && !labour(mine, digger, effortOf(mine, levels))) return true;
  if (!safetyTest(mine, digger, hazard)(mine.nodeOf(digger))) return false;
  const others = mine.world.agents.filter((agent) => agent !== digger);
  work.waiting = others.map((agent) => evacuate(mine, agent, hazard)).includes('leaving');
  if (work.waiting) return true;
  mine.emit({ kind: 'dug', at: centreOf(nextRow(work).rect) });
  workRow(mine, ramp, work);
  return false;
}

/** Whether a digger is standing by for others to leave. */
export function isWaitingToCut(mine: Mine): boolean {
  return mine
    .crew('digger')
    .some(({ task }) => task?.kind === 'cut' && byId(mine.world.ramps, task.ramp)?.work?.waiting);
}

export const cutting: Job<'cut'> = {
  kind: 'cut',
  fields: { ramp: idSchema },
  roles: ['digger'],
  needsMachine: true,
  doing: ['Driving to the ramp', 'Digging the ramp'],
  seek: seekRamp,
  work: cut,
};
