import type { Plan, Rect } from '../geometry/plane.ts';
import type { Agent } from '../state/world.ts';
import type { WorkSite } from './work-site.ts';

/** What would have to be so for it to go on: that someone could get to a site near a place, or home; that a machine had a driver; or a hire. */
export type Need = { agent: Agent; site?(at: Plan): WorkSite } | { machine: number } | { hire: string };

/** Why some work is waiting, and where. */
export interface Notice {
  code:
    | 'target_unreachable'
    | 'buried_under_rubble'
    | 'debris_out_of_reach'
    | 'no_outlet'
    | 'agent_stuck'
    | 'blast_held'
    | 'would_strand'
    | 'no_driver'
    | 'traffic_jam';
  message: string;
  at: Plan;
  /** The work that is held up, to be drawn in red. */
  rects?: Rect[];
  /** What would put it right. */
  remedy?: 'ramp' | 'crew' | 'crusher' | 'dump' | 'stairs';
  need?: Need;
}
