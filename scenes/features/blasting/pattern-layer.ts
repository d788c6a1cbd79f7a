import { blastZone } from '../../../src/core/features/blasting/blast.ts';
import { grow, overlaps } from '../../../src/core/geometry/plane.ts';
import type { Pattern } from '../../../src/core/state/world.ts';
import { Memo } from '../../../src/tools/play/memo.ts';
import { ATLAS, BLANK } from '../../drawing/art.ts';
import type { Kept } from '../../drawing/batch.ts';
import { batchesOf } from '../../drawing/batches.ts';
import { SquarePen } from '../../drawing/square-pen.ts';
import { Depth, RED, UNIT, WHITE } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';
import { type ShotShape, shotShape } from './shot-shape.ts';

/** Metres that a pixel of a hole's picture covers. */
const HOLE_SCALE = 1.2 / UNIT;
/** CSS pixels across an outline. */
const LINE = 1.5;

/** Drill patterns and the crew's own shots, their holes, and the zone that is being cleared for a blast. */
export function patternLayer({ scene, play, view }: Stage): Layer {
  const [under, over] = [Depth.marks - 0.1, Depth.marks + 0.1].map((depth) => batchesOf(scene).at(depth));
  const [planned, drilled, charged] = ['planned', 'drilled', 'charged'].map((state) =>
    scene.textures.getFrame(ATLAS, `hole-${state}`),
  );
  const blank = scene.textures.getFrame(ATLAS, BLANK);
  const shapes = new WeakMap<Pattern, ShotShape>();
  const listed = new Memo<void>();
  let patterns: Pattern[] = [];

  const outlines: Kept = {
    write(quads) {
      const pen = new SquarePen(quads, blank);
      for (const pattern of patterns) {
        const colour = pattern.state === 'open' ? WHITE : RED;
        if (pattern.shot) {
          const shape = shapes.get(pattern) ?? shotShape(pattern);
          shapes.set(pattern, shape);
          for (const row of shape.rows) pen.fill(row, colour, 0.14);
          for (const edge of shape.edges) pen.line(edge, colour, LINE / view.scale);
        } else pen.ring(pattern.rect, colour, LINE / view.scale);
      }
    },
  };

  const holes: Kept = {
    write(quads) {
      for (const pattern of patterns)
        for (const { at, state } of pattern.holes) {
          const frame = state === 'planned' ? planned : state === 'drilled' ? drilled : charged;
          const { width, height } = frame;
          quads.picture(
            frame,
            at[0] + 0.5,
            at[1] + 0.5,
            width * HOLE_SCALE,
            height * HOLE_SCALE,
            1,
            0,
            WHITE,
            1,
          );
        }
    },
  };

  return {
    hear({ kind }) {
      if (kind === 'drilled' || kind === 'charged') over.keep(holes);
    },
    draw() {
      const { mine, decks } = play;
      const key: unknown[] = [decks.drawn, view.scale, mine.journal.orders];
      for (const pattern of mine.world.patterns) key.push(pattern, pattern.state, pattern.holes);
      listed.get(key, () => {
        const near = grow(decks.drawn, mine.content.rules.blast.clearance);
        patterns = mine.world.patterns.filter(({ rect }) => overlaps(rect, near));
        under.keep(outlines);
        over.keep(holes);
      });
      for (const pattern of patterns) {
        if (pattern.state !== 'clearing') continue;
        const zone = blastZone(mine, pattern);
        const pen = new SquarePen(under.moving, blank);
        pen.fill(zone, RED, 0.2 + 0.08 * Math.sin(mine.world.step / 2));
        pen.ring(zone, RED, (2 * LINE) / view.scale);
      }
    },
  };
}
