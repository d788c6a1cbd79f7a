import { ATLAS } from '../../drawing/art.ts';
import { batchesOf } from '../../drawing/batch.ts';
import { LabelPool } from '../../drawing/label.ts';
import { Depth, WHITE } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';

/** Metres across a core's mark. */
const SIDE = 1.6;

/** The cores that are still to be drilled, and in the Ore view or the editor, the finished ones too. */
export function coreLayer(stage: Stage): Layer {
  const { scene, play } = stage;
  const marks = batchesOf(scene).at(Depth.marks + 0.1).moving;
  const [planned, drilled] = ['planned', 'drilled'].map((state) =>
    scene.textures.getFrame(ATLAS, `hole-${state}`),
  );
  const labels = new LabelPool(stage, 13);
  return {
    draw() {
      const showsAll = play.slice !== undefined || play.isEditing;
      const cores = play.mine.world.prospect.cores.filter(
        ({ left }) => play.showsMarks && (left > 0 || showsAll),
      );
      for (const { at, left } of cores)
        marks.picture(left > 0 ? planned : drilled, at[0] + 0.5, at[1] + 0.5, SIDE, SIDE, 1, 0, WHITE, 1);
      labels.show(
        cores
          .filter(({ left }) => left > 0)
          .map(({ at, left, length }) => ({
            text: `Core: ${length - left} of ${length} m`,
            at: [at[0] + 0.5, at[1] - 0.5],
          })),
      );
    },
  };
}
