import {
  Bomb,
  Drill,
  Factory,
  HardHat,
  House,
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
  run(play: Play, openCrew: () => void): void;
}

function toolAction(id: string, label: string, icon: LucideIcon, key: string, make: () => Tool): Action {
  return { id, label, icon, key, run: (play) => play.use(play.tool?.id === id ? undefined : make()) };
}

export const ACTIONS: readonly Action[] = [
  toolAction('drill', 'Drill', Drill, 'F', () => new DrillTool()),
  { id: 'blast', label: 'Blast', icon: Bomb, key: 'B', run: (play) => play.give(blast, {}) },
  toolAction('ramp', 'Ramp', TrendingDown, 'G', () => new RampTool()),
  toolAction('crusher', 'Crusher', Factory, 'C', () => new PlaceTool('crusher')),
  toolAction('dump', 'Dump', Mountain, 'V', () => new PlaceTool('dump')),
  toolAction('hut', 'Hut', House, 'H', () => new PlaceTool('hut')),
  { id: 'crew', label: 'Crew', icon: HardHat, key: 'T', run: (_play, openCrew) => openCrew() },
  toolAction('claim', 'Land', LandPlot, 'L', claimTool),
];
