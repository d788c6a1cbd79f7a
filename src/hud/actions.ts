import {
  Bomb,
  Drill,
  Factory,
  Hammer,
  HardHat,
  LandPlot,
  type LucideIcon,
  Mountain,
  TrendingDown,
} from 'lucide-preact';
import { blast } from '../core/orders/blasting.ts';
import { DrillTool } from '../tools/drill-tool.ts';
import { PlaceTool } from '../tools/place-tool.ts';
import type { Play } from '../tools/play.ts';
import { claimTool } from '../tools/plot-tools.ts';
import { RampTool } from '../tools/ramp-tool.ts';
import type { Tool } from '../tools/tool.ts';

/** A button of the build bar. */
export interface Action {
  id: string;
  label: string;
  icon: LucideIcon;
  key: string;
  run(play: Play, open: (panel: 'crew' | 'build') => void): void;
}

function toolAction(
  id: string,
  label: string,
  icon: LucideIcon,
  key: string,
  make: (play: Play) => Tool,
): Action {
  return { id, label, icon, key, run: (play) => play.use(play.tool?.id === id ? undefined : make(play)) };
}

export const ACTIONS: readonly Action[] = [
  toolAction('drill', 'Drill', Drill, 'F', () => new DrillTool()),
  { id: 'blast', label: 'Blast', icon: Bomb, key: 'B', run: (play) => play.give(blast, {}) },
  toolAction('ramp', 'Ramp', TrendingDown, 'G', () => new RampTool()),
  toolAction('crusher', 'Crusher', Factory, 'C', ({ decks }) => new PlaceTool(decks, 'crusher')),
  toolAction('dump', 'Dump', Mountain, 'V', ({ decks }) => new PlaceTool(decks, 'dump')),
  { id: 'build', label: 'Camp', icon: Hammer, key: 'H', run: (_play, open) => open('build') },
  { id: 'crew', label: 'Crew', icon: HardHat, key: 'T', run: (_play, open) => open('crew') },
  toolAction('claim', 'Land', LandPlot, 'L', claimTool),
];
