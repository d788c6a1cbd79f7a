import type { Goal } from '../../../core/state/brief.ts';

/** Each kind's name, and a likely figure for it. */
export const GOAL_KINDS: Record<Goal['kind'], [name: string, usual?: number]> = {
  time: ['Time, s', 600],
  ore: ['Tonnes of ore', 300],
  cash: ['Cash', 30_000],
  cost: ['Cost a tonne', 8],
  depth: ['Depth by road, m', 10],
  rate: ['Tonnes a minute', 100],
  waste: ['Tonnes of waste', 1000],
  beds: ['Beds', 8],
  morale: ['Morale', 70],
  reach: ['A way to a place'],
};
