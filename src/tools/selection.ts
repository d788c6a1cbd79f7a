import { cellOf, contains, type Plan, type Rect, rectAt, squaredDistance } from '../core/geometry/plane.ts';
import type { Mine } from '../core/mine/mine.ts';
import { boundsOf, footprintOf } from '../core/ramps/layout.ts';
import { isSolid } from '../core/state/terrain.ts';
import { type Agent, type Building, byId, type Pattern, type Ramp } from '../core/state/world.ts';
import { poseOf } from './pose.ts';

/** The id of something in the world, or a bare cell. */
export type Selection = number | Plan;

export type Subject = { rect: Rect } & (
  | { kind: 'agent'; agent: Agent }
  | { kind: 'building'; building: Building }
  | { kind: 'pattern'; pattern: Pattern }
  | { kind: 'ramp'; ramp: Ramp }
  | { kind: 'cell'; at: Plan }
);

/** What lies at a place, movers first. `slack` is how many metres a pointer may miss one by. */
export function pick(mine: Mine, at: Plan, slack: number): Selection | undefined {
  const { agents, buildings, patterns, ramps, terrain } = mine.world;
  const miss = (agent: Agent): number => {
    const [x, y] = poseOf(mine, agent);
    return Math.sqrt(squaredDistance([x, y], at)) - mine.networkOf(agent).body.cells / 2;
  };
  const found =
    agents.filter((agent) => miss(agent) <= slack).sort((a, b) => miss(a) - miss(b))[0] ??
    [...buildings, ...patterns].find(({ rect }) => contains(rect, ...at)) ??
    ramps.findLast((ramp) => footprintOf(ramp).some((rect) => contains(rect, ...at)));
  return found?.id ?? (isSolid(terrain, ...cellOf(at)) ? cellOf(at) : undefined);
}

/** Undefined once the thing is gone. */
export function subjectOf(mine: Mine, selection: Selection | undefined): Subject | undefined {
  const { agents, buildings, patterns, ramps } = mine.world;
  if (selection === undefined) return undefined;
  if (typeof selection !== 'number') return { kind: 'cell', at: selection, rect: rectAt(selection) };
  const agent = byId(agents, selection);
  if (agent) return { kind: 'agent', agent, rect: mine.footprintOf(agent) };
  const building = byId(buildings, selection);
  if (building) return { kind: 'building', building, rect: building.rect };
  const pattern = byId(patterns, selection);
  if (pattern) return { kind: 'pattern', pattern, rect: pattern.rect };
  const ramp = byId(ramps, selection);
  return ramp && { kind: 'ramp', ramp, rect: boundsOf(footprintOf(ramp)) };
}
