import { contains, type Plan } from '../geometry/plane.ts';
import type { World } from '../state/world.ts';

/** 0 for work in a high-priority area, 2 in a low one, and otherwise 1. The area drawn last decides. */
export function urgencyAt({ zones }: World, at: Plan): number {
  for (let n = zones.length - 1; n >= 0; n--) {
    const { kind, rect } = zones[n];
    if ((kind === 'high' || kind === 'low') && contains(rect, at[0], at[1])) return kind === 'high' ? 0 : 2;
  }
  return 1;
}
