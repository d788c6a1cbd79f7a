import { tierOfKind } from '../../../core/state/bodies.ts';
import type { Content } from '../../../core/state/content.ts';

/** The pictures that would do for a person or a machine, best first. The atlas always has the last. */
export function artOf(content: Content, id: string): string[] {
  const { art, role } = content.crew[id];
  const tier = tierOfKind(content, id);
  return [art ?? id, ...(tier === 0 ? [role, 'builder'] : [`${role}-t${tier}`, `hauler-t${tier}`])];
}
