import {
  Bomb,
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
import { blast } from '../../core/features/blasting/orders.ts';
import { artOf } from '../../tools/art-names.ts';
import { PlaceTool } from '../../tools/camp/place-tool.ts';
import { DrillTool } from '../../tools/drill-tool.ts';
import { LandTool } from '../../tools/editor/brush-tools.ts';
import { HullTool } from '../../tools/editor/hull-tool.ts';
import { SpawnTool } from '../../tools/editor/spot-tools.ts';
import type { Play } from '../../tools/play.ts';
import { rallyTool } from '../../tools/plot-tools.ts';
import { ZoneTool } from '../../tools/zone-tool.ts';
import { Card } from '../controls.tsx';
import { pictureOf } from '../pictures.ts';

const THINGS: [label: string, icon: LucideIcon, run: (play: Play) => void][] = [
  ['Crusher', Factory, (play) => play.use(new PlaceTool(play.decks, 'crusher'))],
  ['Dump', Mountain, (play) => play.use(new PlaceTool(play.decks, 'dump'))],
  ['Flag', Flag, (play) => play.use(rallyTool())],
  ['Land', LandPlot, (play) => play.use(new LandTool())],
  ['Hull', Ship, (play) => play.use(new HullTool())],
  ['Zone', SquareDashed, (play) => play.use(new ZoneTool())],
  ['Drill', Drill, (play) => play.use(new DrillTool())],
  ['Blast', Bomb, (play) => play.give(blast, {})],
];

/** What a level starts with: its plant, its land and its crew. */
export function CastPanel({ play, onClose }: { play: Play; onClose: () => void }): VNode {
  return (
    <Card title="Place" kind="palette" onClose={onClose}>
      <div class="scroll tiles">
        {THINGS.map(([label, Icon, run]) => (
          <button key={label} type="button" onClick={() => run(play)}>
            <Icon />
            {label}
          </button>
        ))}
        {Object.entries(play.mine.content.crew).map(([id, kind]) => (
          <button key={id} type="button" onClick={() => play.use(new SpawnTool(play.decks, id))}>
            <img src={pictureOf(...artOf(id, kind))} alt="" />
            {kind.name}
          </button>
        ))}
      </div>
    </Card>
  );
}
