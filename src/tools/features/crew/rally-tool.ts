import { rally } from '../../../core/features/crew/orders.ts';
import { plotTool } from '../../plot-tool.ts';
import type { Tool } from '../../tool.ts';

export function rallyTool(): Tool {
  return plotTool(rally, 1, 'Rally flag', 'where idle crew should gather');
}
