import { contains, type Plan } from '../geometry/plane.ts';
import type { World } from '../state/world.ts';

/** 0 for work in a high-priority area, 2 in a low one, and otherwise 1. The area drawn last decides, and any area before a pit that comes first. */
export function urgencyAt({ zones, pits }: World, at: Plan): number {
  for (let n = zones.length - 1; n >= 0; n--) {
    const { kind, rect } = zones[n];
    if ((kind === 'high' || kind === 'low') && contains(rect, at[0], at[1])) return kind === 'high' ? 0 : 2;
  }
  for (const { urgent, surface } of pits) if (urgent && contains(surface.rect, at[0], at[1])) return 0;
  return 1;
}

/** Whether any work may be more urgent than other work. */
export function hasPriorities({ zones, pits }: World): boolean {
  return zones.length > 0 || (pits.length > 0 && pits.some(({ urgent }) => urgent));
}
