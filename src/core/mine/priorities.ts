import { contains, type Plan } from '../geometry/plane.ts';
import type { World } from '../state/world.ts';

/** 0 for work in a high-priority area, 2 in a low one, and otherwise 1. The area drawn last decides. */
export function urgencyAt({ zones }: World, at: Plan): number {
  const zone = zones.findLast(
    ({ kind, rect }) => (kind === 'high' || kind === 'low') && contains(rect, ...at),
  );
  return !zone ? 1 : zone.kind === 'high' ? 0 : 2;
}
