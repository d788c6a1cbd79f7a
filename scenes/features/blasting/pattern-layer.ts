import type Phaser from 'phaser';
import { blastZone } from '../../../src/core/features/blasting/blast.ts';
import { grow, overlaps } from '../../../src/core/geometry/plane.ts';
import { ATLAS } from '../../drawing/art.ts';
import { fillRect, strokeRect } from '../../drawing/pen.ts';
import { Depth, RED, UNIT, WHITE } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';

const HOLES = { planned: 'hole-planned', drilled: 'hole-drilled', charged: 'hole-charged' };

/** Drill patterns, their holes, and the zone that is being cleared for a blast. */
export function patternLayer({ scene, play, view }: Stage): Layer {
  const pen = scene.add.graphics().setDepth(Depth.marks);
  const marks: Phaser.GameObjects.Image[] = [];
  return {
    draw() {
      const { mine } = play;
      const seen = grow(play.decks.seen, mine.content.rules.blast.clearance);
      const patterns = mine.world.patterns.filter(({ rect }) => overlaps(rect, seen));
      const line = 1.5 / view.scale;
      pen.clear();
      for (const pattern of patterns) {
        strokeRect(pen, pattern.rect, pattern.state === 'open' ? WHITE : RED, line);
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
