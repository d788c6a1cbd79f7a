import { Refusal } from '../../../src/core/base/refusal.ts';
import { centreOf } from '../../../src/core/geometry/plane.ts';
import { cornersAround } from '../../../src/core/terrain/outline.ts';
import { tonnesText } from '../../../src/tools/features/plans/figures.ts';
import { addLabel, pinLabel } from '../../drawing/label.ts';
import { dashes, fillCells } from '../../drawing/pen.ts';
import { Depth, RED } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';

/** On a ghost that would leave a wall too steep: the stretch that would give way, the ground that it would change, and the tonnes. */
export function riskLayer(stage: Stage): Layer {
  const { scene, play, view } = stage;
  const pen = scene.add.graphics().setDepth(Depth.labels - 1.5);
  const label = addLabel(stage, 16).setColor('#ffa396').setOrigin(0.5, 0);
  return {
    draw({ rest }) {
      const { ghost } = play.hand;
      rest();
      const slip = ghost?.outcome instanceof Refusal ? undefined : ghost?.outcome.slip;
      pen.clear();
      label.setVisible(slip !== undefined);
      fillCells(pen, slip?.crests ?? ghost?.failing ?? [], RED, 0.48);
      if (!slip) return;
      dashes(pen, cornersAround(slip.zone), RED, 1.5 / view.scale, 9 / view.scale);
      pinLabel(stage, label.setText(`${tonnesText(slip.tonnes)} would slip`), [
        centreOf(slip.zone)[0],
        slip.zone.y1,
      ]);
    },
  };
}
