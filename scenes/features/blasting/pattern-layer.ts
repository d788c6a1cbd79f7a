import type Phaser from 'phaser';
import { blastZone } from '../../../src/core/features/blasting/blast.ts';
import { grow, overlaps } from '../../../src/core/geometry/plane.ts';
import type { Pattern } from '../../../src/core/state/world.ts';
import { ATLAS } from '../../drawing/art.ts';
import { fillCells, fillRect, strokeLine, strokeRect } from '../../drawing/pen.ts';
import { Depth, RED, UNIT, WHITE } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';
import { type ShotShape, shotShape } from './shot-shape.ts';

const HOLES = { planned: 'hole-planned', drilled: 'hole-drilled', charged: 'hole-charged' };

/** Drill patterns and the crew's own shots, their holes, and the zone that is being cleared for a blast. */
export function patternLayer({ scene, play, view }: Stage): Layer {
  const pen = scene.add.graphics().setDepth(Depth.marks);
  const marks: Phaser.GameObjects.Image[] = [];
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
      const holes = patterns.flatMap((pattern) => pattern.holes);
      while (marks.length > holes.length) marks.pop()?.destroy();
      holes.forEach(({ at, state }, n) => {
        marks[n] ??= scene.add.image(0, 0, ATLAS, HOLES[state]).setDepth(Depth.marks).setScale(1.2);
        if (marks[n].frame.name !== HOLES[state]) marks[n].setFrame(HOLES[state]);
        marks[n].setPosition((at[0] + 0.5) * UNIT, (at[1] + 0.5) * UNIT);
      });
    },
  };
}
