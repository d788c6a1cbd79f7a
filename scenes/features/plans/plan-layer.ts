import type Phaser from 'phaser';
import { pitProgress } from '../../../src/core/features/pits/queries.ts';
import { designOf } from '../../../src/core/features/plans/designs.ts';
import { tipProgress } from '../../../src/core/features/tips/filling.ts';
import { centreOf, overlaps, type Plan } from '../../../src/core/geometry/plane.ts';
import type { Mine } from '../../../src/core/sim/mine.ts';
import type { Pit, Tip } from '../../../src/core/state/mining.ts';
import { byId } from '../../../src/core/state/world.ts';
import { boundsOfCorners, cornersAround } from '../../../src/core/terrain/outline.ts';
import { percentText } from '../../../src/tools/features/plans/figures.ts';
import { GroundMemo } from '../../../src/tools/features/plans/ground-memo.ts';
import { addLabel, pinLabel } from '../../drawing/label.ts';
import { dashes, fillShape, type Pen, strokeLine } from '../../drawing/pen.ts';
import { AMBER, Depth, PLANNED } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';
import { markDescent, roadOutlines } from '../ramps/road-lines.ts';
import { PlanRelief } from './plan-relief.ts';

const STRENGTH = { usual: { floors: 0.04, lines: 0.22 }, selected: { floors: 0.4, lines: 0.75 } };
/** CSS pixels. */
const DASH = 9;

interface Marked {
  relief: PlanRelief;
  label: Phaser.GameObjects.Text;
  painted: GroundMemo<void>;
}

function captionOf(mine: Mine, plan: Pit | Tip): string {
  if ('crest' in plan) {
    const note = plan.state === 'paused' ? ', paused' : plan.urgent ? ', first' : '';
    return `Pit ${plan.id}: ${percentText(pitProgress(mine, plan).done)}${note}`;
  }
  const { room, capacity } = tipProgress(mine, plan);
  const { campaign, tips } = mine.world;
  const name = campaign !== null && tips.length === 1 ? 'Waste tip' : `Tip ${plan.id}`;
  return `${name}: ${room > 0 ? `${percentText(1 - room / capacity)} full` : 'full'}`;
}

function edgeOf(plan: Pit | Tip): readonly Plan[] {
  return 'crest' in plan ? plan.crest : cornersAround(plan.surface.rect);
}

/** Until a pit's road is begun, nothing else shows where the haulers will come out. */
function markRoadToCome(pen: Pen, { world }: Mine, { road, ramp }: Pit, line: number): void {
  if (byId(world.ramps, ramp)) return;
  for (const outline of roadOutlines(road)) {
    fillShape(pen, outline, AMBER, 0.2);
    strokeLine(pen, outline, AMBER, line, true);
  }
  markDescent(pen, road, AMBER, 1.5 * line);
}

/** Each unfinished pit and each tip: its edge, how far it has got, and lightly, the ground that it will be. */
export function planLayer(stage: Stage): Layer {
  const { scene, play, view } = stage;
  const pen = scene.add.graphics().setDepth(Depth.marks);
  const marked = new Map<number, Marked>();

  const mark = (): Marked => ({
    relief: new PlanRelief(stage, Depth.slice + 0.1, STRENGTH.usual),
    label: addLabel(stage, 14),
    painted: new GroundMemo(),
  });

  const drop = (id: number): void => {
    marked.get(id)?.relief.destroy();
    marked.get(id)?.label.destroy();
    marked.delete(id);
  };

  return {
    draw({ again, rest }) {
      const { mine, hand, inspection, decks } = play;
      // A pushback's ghost takes the place of the plan that it would replace.
      const replaced = hand.ghost?.handles && hand.ghost.figures && hand.ghost.args.id;
      const plans = [
        ...mine.world.pits.filter(({ state }) => state === 'mining' || state === 'paused'),
        ...mine.world.tips,
      ].filter(({ id }) => id !== replaced);
      if (plans.length === 0) rest();
      for (const id of [...marked.keys()]) if (!plans.some((plan) => plan.id === id)) drop(id);
      pen.clear();
      // A change to the ground outdates all the plans at once, so they take a frame each.
      let hasPainted = false;
      for (const plan of plans.filter(({ surface }) => overlaps(surface.rect, decks.drawn))) {
        const known = marked.get(plan.id) ?? mark();
        const { relief, label, painted } = known;
        marked.set(plan.id, known);
        if (hasPainted) again();
        else
          painted.get(play, [plan, 'state' in plan && plan.state], () => {
            relief.show({ design: designOf(mine, plan), road: plan.road, isHeap: !('crest' in plan) });
            label.setText(play.plain(captionOf(mine, plan)));
            hasPainted = true;
          });
        relief.strength = inspection.selection === plan.id ? STRENGTH.selected : STRENGTH.usual;
        const rect = boundsOfCorners(edgeOf(plan));
        dashes(pen, edgeOf(plan), PLANNED, 1.5 / view.scale, Math.max(0.75, DASH / view.scale));
        if ('crest' in plan) markRoadToCome(pen, mine, plan, 1.5 / view.scale);
        pinLabel(stage, label, [centreOf(rect)[0], rect.y0]);
      }
    },
    destroy() {
      for (const id of [...marked.keys()]) drop(id);
    },
  };
}
