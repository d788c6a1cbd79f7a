import { oresInCore } from '../../../src/core/features/prospecting/drilling.ts';
import type { Core } from '../../../src/core/state/prospect.ts';
import { heightAt } from '../../../src/core/state/terrain.ts';
import { Memo } from '../../../src/tools/play/memo.ts';
import { ATLAS } from '../../drawing/art.ts';
import { batchesOf } from '../../drawing/batches.ts';
import { LabelPool } from '../../drawing/label.ts';
import { Depth, WHITE } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';

/** Metres across a core's mark. */
const SIDE = 1.6;
/** CSS pixels to a metre under which the findings of cores would lie over each other. */
const LEGIBLE = 5;

/** The cores that are still to be drilled, and in the Ore view, the editor or the Core tool, the finished ones with what they found. */
export function coreLayer(stage: Stage): Layer {
  const { scene, play, view } = stage;
  const marks = batchesOf(scene).at(Depth.marks + 0.1);
  const [planned, drilled] = ['planned', 'drilled'].map((state) =>
    scene.textures.getFrame(ATLAS, `hole-${state}`),
  );
  const labels = new LabelPool(stage, 13);
  const findings = new WeakMap<Core, Memo<string>>();

  const captionOf = (core: Core): string => {
    const { mine } = play;
    const { at, left, length } = core;
    if (left > 0) return `Core: ${length - left} of ${length} m`;
    const memo = findings.get(core) ?? new Memo<string>();
    findings.set(core, memo);
    return memo.get(
      [heightAt(mine.world.terrain, ...at)],
      () => oresInCore(mine, core).join('\n') || 'No ore',
    );
  };

  return {
    draw({ rest }) {
      const showsAll = play.slice !== undefined || play.isEditing || play.hand.tool?.id === 'core';
      const cores = play.mine.world.prospect.cores.filter(
        ({ left }) => play.showsMarks && (left > 0 || showsAll),
      );
      if (cores.length === 0) rest();
      for (const { at, left } of cores)
        marks.moving.picture(
          left > 0 ? planned : drilled,
          at[0] + 0.5,
          at[1] + 0.5,
          SIDE,
          SIDE,
          1,
          0,
          WHITE,
          1,
        );
      labels.show(
        cores
          .filter(({ left }) => left > 0 || view.scale >= LEGIBLE)
          .map((core) => ({ text: captionOf(core), at: [core.at[0] + 0.5, core.at[1] - 0.5] })),
      );
    },
  };
}
