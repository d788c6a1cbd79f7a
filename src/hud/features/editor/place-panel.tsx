import {
  Bolt,
  Bomb,
  Cog,
  Drill,
  Factory,
  Flag,
  LandPlot,
  type LucideIcon,
  Mountain,
  Ship,
  SquareDashed,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { blast } from '../../../core/features/blasting/orders.ts';
import { isFullMining } from '../../../core/state/world.ts';
import { DrillTool } from '../../../tools/features/blasting/drill-tool.ts';
import { PlaceTool } from '../../../tools/features/camp/place-tool.ts';
import { artOf } from '../../../tools/features/crew/art-names.ts';
import { rallyTool } from '../../../tools/features/crew/rally-tool.ts';
import { LandTool } from '../../../tools/features/editor/brush-tools.ts';
import { HullTool } from '../../../tools/features/editor/hull-tool.ts';
import { SpawnTool } from '../../../tools/features/editor/spot-tools.ts';
import { PitTool } from '../../../tools/features/pits/pit-tool.ts';
import { TipTool } from '../../../tools/features/tips/tip-tool.ts';
import { ZoneTool } from '../../../tools/features/traffic/zone-tool.ts';
import { BoltTool } from '../../../tools/features/walls/bolt-tool.ts';
import type { Play } from '../../../tools/play/play.ts';
import type { Sheet } from '../../bars/actions.ts';
import { Card } from '../../controls/controls.tsx';
import { PitIcon } from '../../controls/icons.ts';
import { pictureOf } from '../../controls/pictures.ts';

type Thing = [label: string, icon: LucideIcon, run: (play: Play, open: (panel: Sheet) => void) => void];

const THINGS: Thing[] = [
  ['Crusher', Factory, (play) => play.hand.use(new PlaceTool(play.decks, 'crusher'))],
  ['Dump', Mountain, (play) => play.hand.use(new PlaceTool(play.decks, 'dump'))],
  ['Flag', Flag, (play) => play.hand.use(rallyTool())],
  ['Land', LandPlot, (play) => play.hand.use(new LandTool())],
  ['Hull', Ship, (play) => play.hand.use(new HullTool())],
  ['Zone', SquareDashed, (play) => play.hand.use(new ZoneTool())],
  ['Drill', Drill, (play) => play.hand.use(new DrillTool())],
  ['Blast', Bomb, (play) => play.give(blast, {})],
];

/** Under the full mining rules, these take the dump's place. */
const PLANS: Thing[] = [
  ['Plant', Cog, (_play, open) => open('plant')],
  ['Pit', PitIcon, (play) => play.hand.use(new PitTool(play))],
  ['Tip', Mountain, (play) => play.hand.use(new TipTool(play))],
  ['Bolts', Bolt, (play) => play.hand.use(new BoltTool(play))],
];

/** What a level starts with: its plant, its land and its crew. */
export function PlacePanel({
  play,
  onOpen,
  onClose,
}: {
  play: Play;
  onOpen: (panel: Sheet) => void;
  onClose: () => void;
}): VNode {
  const things = isFullMining(play.mine.world)
    ? THINGS.flatMap((thing) => (thing[0] === 'Dump' ? PLANS : [thing]))
    : THINGS;
  return (
    <Card title="Place" kind="palette" onClose={onClose}>
      <div class="scroll tiles">
        {things.map(([label, Icon, run]) => (
          <button key={label} type="button" onClick={() => run(play, onOpen)}>
            <Icon />
            {label}
          </button>
        ))}
        {Object.entries(play.mine.content.crew).map(([id, kind]) => (
          <button key={id} type="button" onClick={() => play.hand.use(new SpawnTool(play.decks, id))}>
            <img src={pictureOf(...artOf(play.mine.content, id))} alt="" />
            {kind.name}
          </button>
        ))}
      </div>
    </Card>
  );
}
