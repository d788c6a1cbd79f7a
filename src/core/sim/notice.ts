import type { Plan, Point, Rect } from '../geometry/plane.ts';
import type { Agent } from '../state/world.ts';
import type { WorkSite } from './work-site.ts';

/**
 * What would have to be so for the work to go on: that someone could get to a site near a place, or with no site to the
 * main ground; that people could walk to a point; that a machine had a driver; or that one of a kind was hired.
 */
export type Need =
  { agent: Agent; site?(at: Plan): WorkSite } | { walkTo: Point } | { machine: number } | { hire: string };

/** Orders that are given together, under a label for their button. */
export interface Proposal {
  label: string;
  calls: { order: { name: string }; args: Record<string, unknown> }[];
}

/** What is held up, where, and at what cost. Why its need is not met is for the doctor to say. */
export interface Notice {
  code:
    | 'target_unreachable'
    | 'buried_under_rubble'
    | 'debris_out_of_reach'
    | 'no_outlet'
    | 'hauler_tied'
    | 'haulers_held'
    | 'only_waste'
    | 'amenity_unreachable'
    | 'agent_stuck'
    | 'blast_held'
    | 'would_strand'
    | 'no_driver'
    | 'on_break'
    | 'traffic_jam'
    | 'wall_cracked'
    | 'tip_filling'
    | 'pit_paused'
    | 'plant_stopped'
    | 'plant_starved'
    | 'cash_low'
    | 'contract_waiting'
    | 'bank_notice'
    | 'quota_behind';
  message: string;
  at: Plan;
  /** About how many dollars a minute it costs. It only decides what is told first. */
  loss: number;
  /** Set if it is told when asked about, but is no reason for an alert. */
  isMinor?: boolean;
  /** The work that is held up, to be drawn in red. */
  rects?: Rect[];
  /** Those who are held up. */
  agents?: readonly Agent[];
  need?: Need;
  /** Ways to put it right, the best first. The doctor prices them, and leaves out any that would be refused. */
  fixes?: Proposal[];
  /** The button of the build bar that deals with it, where the player has to choose a place. */
  tool?: string;
}
