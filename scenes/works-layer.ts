import type Phaser from 'phaser';
import { blastZone } from '../src/core/features/blasting/blast.ts';
import { grow, overlaps } from '../src/core/geometry/plane.ts';
import { rampRects } from '../src/core/terrain/ramp-path.ts';
import { ATLAS } from './art.ts';
import type { Layer, Stage } from './layer.ts';
import { arrows, chevrons, fillRect, strokeRect } from './pen.ts';
import { AMBER, Depth, RED, UNIT, WHITE } from './units.ts';

const HOLES = { planned: 'hole-planned', drilled: 'hole-drilled', charged: 'hole-charged' };

/** Work that has been ordered: drill patterns, blast zones and undug ramp; one-way arrows and the rally flag. */
export function worksLayer({ scene, play, view }: Stage): Layer {
  const pen = scene.add.graphics().setDepth(Depth.marks);
  const flag = scene.add
    .image(0, 0, ATLAS, 'flag')
    .setScale(1.6)
    .setDepth(Depth.dust - 1);
  const marks: Phaser.GameObjects.Image[] = [];
  return {
    draw() {
      const { mine } = play;
      const { ramps, rally, step } = mine.world;
      const seen = grow(play.decks.seen, mine.content.rules.blast.clearance);
      const patterns = mine.world.patterns.filter(({ rect }) => overlaps(rect, seen));
      const line = 1.5 / view.scale;
      pen.clear();
      flag.setPosition((rally[0] + 0.5) * UNIT, (rally[1] + 0.5) * UNIT);
      for (const pattern of patterns) {
        strokeRect(pen, pattern.rect, pattern.state === 'open' ? WHITE : RED, line);
        if (pattern.state !== 'clearing') continue;
        fillRect(pen, blastZone(mine, pattern), RED, 0.2 + 0.08 * Math.sin(step / 2));
        strokeRect(pen, blastZone(mine, pattern), RED, 2 * line);
      }
      for (const { work, oneWay, shape } of ramps) {
        if (oneWay)
          chevrons(pen, oneWay === 'down' ? shape.path : shape.path.toReversed(), WHITE, 1.5 * line);
        if (!work) continue;
        const [from, to] = work.kind === 'backfill' ? [0, work.rows - work.done] : [work.done, work.rows];
        for (const rect of rampRects(work.shape, from, to)) {
          fillRect(pen, rect, AMBER, 0.2);
          strokeRect(pen, rect, AMBER, line);
        }
        if (work.kind === 'dig') arrows(pen, work.shape.path, AMBER, 1.5 * line);
      }
      const holes = patterns.flatMap((pattern) => pattern.holes);
      while (marks.length > holes.length) marks.pop()?.destroy();
      holes.forEach(({ at, state }, n) => {
        marks[n] ??= scene.add.image(0, 0, ATLAS, HOLES[state]).setDepth(Depth.marks).setScale(1.2);
        if (marks[n].frame.name !== HOLES[state]) marks[n].setFrame(HOLES[state]);
        marks[n].setPosition((at[0] + 0.5) * UNIT, (at[1] + 0.5) * UNIT);
      });
    },
    shine(light) {
      light('glow', flag.x / UNIT, flag.y / UNIT, 12, 12, 0.7);
    },
  };
}
