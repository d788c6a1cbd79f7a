import type { Tool } from '../../../tools/tool.ts';

/** Whether a tool's strip leads to cores. A player who is told to "drill cores" reaches for Drill, which makes blast holes. */
export function offersCore({ id }: Pick<Tool, 'id'>, isStaged: boolean): boolean {
  return !isStaged && (id === 'pit' || id === 'drill');
}
