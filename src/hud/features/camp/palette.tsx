import {
  ArrowUpDown,
  BrickWall,
  Copy,
  DoorOpen,
  Grid3x3,
  House,
  type LucideIcon,
  Move,
  Pipette,
  Ship,
  Sparkles,
  Square,
  Trash2,
  TrendingUp,
  TriangleRight,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dollars } from '../../../core/base/wording.ts';
import { allowsEditing } from '../../../core/commands/permission.ts';
import { hull } from '../../../core/features/camp/hull.ts';
import { FOR_LOOKS, purposeOf } from '../../../core/features/camp/purposes.ts';
import type { DeckView } from '../../../tools/features/camp/deck-view.ts';
import { FurnitureTool } from '../../../tools/features/camp/furniture-tool.ts';
import { pipette } from '../../../tools/features/camp/pipette.ts';
import { SelectTool } from '../../../tools/features/camp/select-tool.ts';
import { AreaTool, ConnectorTool, DoorTool, WallTool } from '../../../tools/features/camp/structure-tools.ts';
import { HullTool } from '../../../tools/features/editor/hull-tool.ts';
import type { Tool } from '../../../tools/tool.ts';
import type { App } from '../../app.ts';
import { Card } from '../../controls/controls.tsx';
import { pictureOf } from '../../controls/pictures.ts';
import { tip } from '../../controls/tooltips.ts';
import { BlueprintShelf } from './blueprint-shelf.tsx';

const TABS = ['Build', 'Furnish', 'Decorate', 'Blueprints'] as const;

const TOOLS: [label: string, icon: LucideIcon, make: (decks: DeckView) => Tool][] = [
  ['Room', House, (decks) => new AreaTool(decks, 'room')],
  ['Floor', Grid3x3, (decks) => new AreaTool(decks, 'floor')],
  ['Wall', BrickWall, (decks) => new WallTool(decks)],
  ['Door', DoorOpen, (decks) => new DoorTool(decks)],
  ['Stairs', TrendingUp, (decks) => new ConnectorTool(decks, 'stairs')],
  ['Deck ramp', TriangleRight, (decks) => new ConnectorTool(decks, 'ramp')],
  ['Lift', ArrowUpDown, (decks) => new ConnectorTool(decks, 'lift')],
  ['Pipette', Pipette, pipette],
  ['Move', Move, (decks) => new SelectTool(decks, 'move')],
  ['Upgrade', Sparkles, (decks) => new SelectTool(decks, 'upgrade')],
  ['Copy', Copy, (decks) => new SelectTool(decks, 'copy')],
  ['Demolish', Trash2, (decks) => new SelectTool(decks, 'demolish')],
];

/** Everything that a camp is built with. It stays mounted while shut, so that it keeps its tab. */
export function Palette({
  app,
  open,
  onClose,
}: {
  app: App;
  open: boolean;
  onClose: () => void;
}): VNode | null {
  const { play } = app;
  const { decks, mine } = play;
  const [tab, setTab] = useState<(typeof TABS)[number]>('Build');
  if (!open) return null;
  const objects = Object.entries(mine.content.objects)
    .filter(([, { price, decoration }]) => price !== undefined && decoration === (tab === 'Decorate'))
    .map(([id, object]) => ({ ...object, id, purpose: purposeOf(mine, id) }));
  return (
    <Card title="Camp" kind="palette" onClose={onClose}>
      <div class="row even">
        {TABS.map((each) => (
          <button key={each} type="button" aria-pressed={each === tab} onClick={() => setTab(each)}>
            {each}
          </button>
        ))}
      </div>
      {tab === 'Blueprints' && <BlueprintShelf play={play} />}
      {tab === 'Build' && (
        <div class="scroll tiles">
          {TOOLS.map(([label, Icon, make]) => (
            <button key={label} type="button" onClick={() => play.hand.use(make(decks))}>
              <Icon />
              {label}
            </button>
          ))}
          {allowsEditing(mine.world) && (
            <button type="button" onClick={() => play.hand.use(new HullTool())}>
              <Ship />
              Hull
            </button>
          )}
          {allowsEditing(mine.world) && mine.world.hull && (
            <button type="button" onClick={() => play.give(hull, { none: true })}>
              <Square />
              No hull
            </button>
          )}
        </div>
      )}
      {(tab === 'Furnish' || tab === 'Decorate') && (
        <div class="scroll tiles">
          {objects.map(({ id, name, art, price = 0, purpose }) => (
            <button
              key={id}
              type="button"
              aria-label={name}
              {...tip((purpose ?? FOR_LOOKS).about)}
              onClick={() => play.hand.use(new FurnitureTool(decks, id))}
            >
              <img src={pictureOf(art ?? id, 'crate')} alt="" />
              {name}
              <small>{dollars(price)}</small>
              <small class={purpose && 'good'}>{(purpose ?? FOR_LOOKS).name}</small>
            </button>
          ))}
        </div>
      )}
    </Card>
  );
}
