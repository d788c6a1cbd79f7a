import type { CrewKind } from '../../../core/state/content.ts';

/** The pictures that would do for a person or a machine, best first. There is always one of the last. */
export function artOf(id: string, { art, role, body }: CrewKind): string[] {
  return [art ?? id, ...(body === 'walker' ? [role, 'builder'] : [`${role}-${body}`, `hauler-${body}`])];
}
