import { blastZone } from '../../../src/core/features/blasting/blast.ts';
import { grow, overlaps } from '../../../src/core/geometry/plane.ts';
import type { Pattern } from '../../../src/core/state/world.ts';
import { ATLAS } from '../../drawing/art.ts';
import { batchesOf } from '../../drawing/batches.ts';
import { fillCells, fillRect, strokeLine, strokeRect } from '../../drawing/pen.ts';
import { Depth, RED, UNIT, WHITE } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';
import { type ShotShape, shotShape } from './shot-shape.ts';

/** Metres that a pixel of a hole's picture covers. */
const HOLE_SCALE = 1.2 / UNIT;

/** Drill patterns and the crew's own shots, their holes, and the zone that is being cleared for a blast. */
export function patternLayer({ scene, play, view }: Stage): Layer {
  const pen = scene.add.graphics().setDepth(Depth.marks);
  const marks = batchesOf(scene).at(Depth.marks + 0.1);
  const [planned, drilled, charged] = ['planned', 'drilled', 'charged'].map((state) =>
    scene.textures.getFrame(ATLAS, `hole-${state}`),
  );
  const shapes = new Map<Pattern, ShotShape>();
  const shapeOf = (pattern: Pattern): ShotShape => {
    const shape = shapes.get(pattern) ?? shotShape(pattern);
    shapes.set(pattern, shape);
    return shape;
  };
  return {
    draw() {
      const { mine } = play;
      const seen = grow(play.decks.seen, mine.content.rules.blast.clearance);
      const patterns = mine.world.patterns.filter(({ rect }) => overlaps(rect, seen));
      const line = 1.5 / view.scale;
      pen.clear();
      for (const known of shapes.keys()) if (!patterns.includes(known)) shapes.delete(known);
      for (const pattern of patterns) {
        const colour = pattern.state === 'open' ? WHITE : RED;
        if (pattern.shot) {
          const { cells, edges } = shapeOf(pattern);
          fillCells(pen, cells, colour, 0.14);
          for (const edge of edges) strokeLine(pen, edge, colour, line);
        } else strokeRect(pen, pattern.rect, colour, line);
        if (pattern.state !== 'clearing') continue;
        fillRect(pen, blastZone(mine, pattern), RED, 0.2 + 0.08 * Math.sin(mine.world.step / 2));
        strokeRect(pen, blastZone(mine, pattern), RED, 2 * line);
      }
      for (const { holes } of patterns) {
        for (const { at, state } of holes) {
          const frame = state === 'planned' ? planned : state === 'drilled' ? drilled : charged;
          marks.moving.picture(
            frame,
            at[0] + 0.5,
            at[1] + 0.5,
            frame.width * HOLE_SCALE,
            frame.height * HOLE_SCALE,
            1,
            0,
            WHITE,
            1,
          );
        }
      }
    },
  };
}
