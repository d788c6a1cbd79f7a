import { CHUNK } from '../../../core/base/limits.ts';
import { claim } from '../../../core/features/land/claim.ts';
import { plotTool } from '../../plot-tool.ts';
import type { Tool } from '../../tool.ts';

export function claimTool(): Tool {
  return plotTool(claim, CHUNK, 'Claim land', 'the dark land beside the site');
}
