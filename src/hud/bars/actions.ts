import {
  Bomb,
  Boxes,
  Drill,
  Factory,
  Footprints,
  Hammer,
  HardHat,
  LandPlot,
  type LucideIcon,
  Mountain,
  Paintbrush,
  Shovel,
  SlidersHorizontal,
  Target,
  TrendingDown,
} from 'lucide-preact';
import { blast } from '../../core/features/blasting/orders.ts';
import { type Allowance, allows } from '../../core/state/brief.ts';
import { isFullMining } from '../../core/state/world.ts';
import { DrillTool } from '../../tools/features/blasting/drill-tool.ts';
import { PlaceTool } from '../../tools/features/camp/place-tool.ts';
import { PaintTool, SculptTool } from '../../tools/features/editor/brush-tools.ts';
import { TrialTool } from '../../tools/features/editor/spot-tools.ts';
import { claimTool } from '../../tools/features/land/claim-tool.ts';
import { PitTool } from '../../tools/features/pits/pit-tool.ts';
import { RampTool } from '../../tools/features/ramps/ramp-tool.ts';
import { TipTool } from '../../tools/features/tips/tip-tool.ts';
import type { Play } from '../../tools/play/play.ts';
import type { Tool } from '../../tools/tool.ts';
import { PATTERN_SIDE } from '../../tools/tutorial/places.ts';
import { TUTORIAL } from '../../tools/tutorial/steps.ts';
import { PitIcon } from '../controls/icons.ts';

/** The panels that a button of the build bar opens. */
export type Sheet =
  | 'crew'
  | 'build'
  | 'plant'
  | 'place'
  | 'level'
  | 'tune'
  | 'events'
  | 'books'
  | 'office'
  | 'alerts'
  | 'timelapse'
  | 'playtest';

/** A palette makes way for one of its tools, and comes back when that is put down. */
export function isPalette(panel: string | undefined): boolean {
  return panel === 'build' || panel === 'plant';
}

/** A button of the build bar. */
export interface Action {
  id: string;
  label: string;
  /** What it is for, in a few words. */
  about: string;
  icon: LucideIcon;
  key: string;
  /** Set if a screen that has no room for every button does without this one for now. */
  isSpare?: boolean;
  /** A tool that is found under it, and that advice may name. */
  standsFor?: string;
  run(play: Play, open: (panel: Sheet) => void): void;
}

function toolAction(
  id: string,
  label: string,
  about: string,
  icon: LucideIcon,
  key: string,
  make: (play: Play) => Tool,
): Action {
  return {
    id,
    label,
    about,
    icon,
    key,
    run: (play) => play.hand.use(play.hand.tool?.id === id ? undefined : make(play)),
  };
}

const RAMP = toolAction(
  'ramp',
  'Ramp',
  'Cut a road into the pit',
  TrendingDown,
  'G',
  (play) => new RampTool(play),
);
const PIT = toolAction(
  'pit',
  'Pit',
  'Plan a pit for the crew to mine',
  PitIcon,
  'Y',
  (play) => new PitTool(play),
);
const TIP = toolAction(
  'tip',
  'Tip',
  'Mark ground for a heap of waste',
  Mountain,
  'V',
  (play) => new TipTool(play),
);
const CAMP: Action = {
  id: 'build',
  label: 'Camp',
  about: 'Build rooms, decks and stairs',
  icon: Hammer,
  key: 'H',
  run: (_play, open) => open('build'),
};

const PLANT: Action = {
  id: 'plant',
  label: 'Plant',
  about: 'Crush, carry, mill and sell ore',
  icon: Factory,
  key: 'C',
  standsFor: 'crusher',
  run: (_play, open) => open('plant'),
};

const OUTLETS: readonly Action[] = [
  toolAction(
    'crusher',
    'Crusher',
    'Build a crusher, which buys ore',
    Factory,
    'C',
    ({ decks }) => new PlaceTool(decks, 'crusher'),
  ),
  toolAction(
    'dump',
    'Dump',
    'Build a dump for waste',
    Mountain,
    'V',
    ({ decks }) => new PlaceTool(decks, 'dump'),
  ),
];

const IN_PLAY: readonly Action[] = [
  toolAction(
    'drill',
    'Drill',
    'Mark rock to be blasted',
    Drill,
    'F',
    ({ mine, clock }) => new DrillTool(mine.world.campaign === TUTORIAL ? PATTERN_SIDE : undefined, clock),
  ),
  {
    id: 'blast',
    label: 'Blast',
    about: 'Fire the patterns, once charged',
    icon: Bomb,
    key: 'B',
    run(play) {
      // A pattern that has been marked out is meant to go off too.
      if (play.hand.tool?.id === 'drill' && play.hand.staged) play.hand.confirm();
      play.give(blast, {});
    },
  },
  RAMP,
  ...OUTLETS,
  CAMP,
  {
    id: 'crew',
    label: 'Crew',
    about: 'Hire people and machines',
    icon: HardHat,
    key: 'T',
    run: (_play, open) => open('crew'),
  },
  toolAction('claim', 'Land', 'Buy land beside the site', LandPlot, 'L', claimTool),
];

const IN_THE_EDITOR: readonly Action[] = [
  toolAction('sculpt', 'Sculpt', 'Raise and lower the ground', Shovel, 'F', () => new SculptTool()),
  toolAction('paint', 'Paint', 'Put ore and rock in a bench', Paintbrush, 'B', () => new PaintTool()),
  RAMP,
  CAMP,
  {
    id: 'place',
    label: 'Place',
    about: 'Put crew and buildings down',
    icon: Boxes,
    key: 'C',
    run: (_play, open) => open('place'),
  },
  toolAction(
    'trial',
    'Test',
    'Try a mover on the level',
    Footprints,
    'T',
    ({ decks }) => new TrialTool(decks),
  ),
  {
    id: 'tune',
    label: 'Tune',
    about: 'Speeds, slopes and prices',
    icon: SlidersHorizontal,
    key: 'V',
    run: (_play, open) => open('tune'),
  },
  {
    id: 'level',
    label: 'Level',
    about: 'Contracts, rules and sharing',
    icon: Target,
    key: 'L',
    run: (_play, open) => open('level'),
  },
];

/** The tools that a level allows under another's name. */
const ALLOWED_WITH: Partial<Record<string, string>> = {
  blast: 'drill',
  tip: 'dump',
};

export function isAllowed({ isEditing, mine }: Play, id: string): boolean {
  return isEditing || allows(mine.world.brief, (ALLOWED_WITH[id] ?? id) as Allowance);
}

/** The pit comes first, the plant takes the crusher's place and the tip the dump's. A phone has room for Drill or Blast, and shows the one that is wanted next. */
function underFullRules(play: Play): Action[] {
  const { mine } = play;
  const isMarked = mine.world.patterns.some(
    ({ shot, state }) => !shot && (state === 'open' || state === 'held'),
  );
  const spare = isAllowed(play, 'pit') && (isMarked ? 'drill' : 'blast');
  const instead: Partial<Record<string, Action>> = {
    crusher: isAllowed(play, 'plant') ? PLANT : undefined,
    dump: TIP,
  };
  return [PIT, ...IN_PLAY.map((action) => instead[action.id] ?? { ...action, isSpare: action.id === spare })];
}

/** In play, without the tools that the level does without. */
export function actionsOf(play: Play): readonly Action[] {
  const isFull = isFullMining(play.mine.world);
  // The Place panel has the pit and the plant too.
  const spares = [PIT, { ...PLANT, key: '8' }].map((action) => ({ ...action, isSpare: true }));
  if (play.isEditing) return isFull ? [...spares, ...IN_THE_EDITOR] : IN_THE_EDITOR;
  return (isFull ? underFullRules(play) : IN_PLAY).filter(({ id }) => isAllowed(play, id));
}

/** Whether the build bar places this blueprint. The camp's shelf lists all the others. */
export function hasOwnButton(blueprint: string): boolean {
  return OUTLETS.some(({ id }) => id === blueprint);
}
