import { centreOf, grow, rectAt } from '../src/core/geometry/plane.ts';
import { ALL_AIMS } from '../src/core/planners/road.ts';
import { footprintOf } from '../src/core/ramps/layout.ts';
import { rampRects } from '../src/core/ramps/path.ts';
import { dollars, Refusal } from '../src/core/state/refusal.ts';
import type { Piece } from '../src/core/state/world.ts';
import { subjectOf } from '../src/tools/selection.ts';
import type { Ghost } from '../src/tools/tool.ts';
import { addLabel, pinLabel } from './label.ts';
import type { Layer, Stage } from './layer.ts';
import { arrows, dot, fillRect, strokeLine, strokeRect } from './pen.ts';
import { type DrawnPiece, drawPieces } from './piece-art.ts';
import { AMBER, Depth, RED, WHITE } from './units.ts';

/** The order being shaped, with its price or a cross, and the outline of what is selected. */
export function ghostLayer(stage: Stage): Layer {
  const { scene, play, view } = stage;
  const pen = scene.add.graphics().setDepth(Depth.labels - 1);
  const price = addLabel(stage, 17);
  const otherPrices = ALL_AIMS.map(() => addLabel(stage, 13).setColor('#ffc23d'));
  let drawn: DrawnPiece[] = [];
  let drawnAs = '';

  const showPieces = (pieces: readonly Piece[]): void => {
    if (JSON.stringify(pieces) === drawnAs) return;
    drawnAs = JSON.stringify(pieces);
    for (const { object } of drawn) object.destroy();
    drawn = drawPieces(
      scene,
      pieces.filter((piece) => piece.z === 0),
      Depth.ghost,
    );
    for (const { object } of drawn) object.setAlpha(0.75);
  };

  const showOthers = (others: NonNullable<Ghost['others']>, line: number): void => {
    otherPrices.forEach((label, n) => {
      const other = others[n];
      label.setVisible(other !== undefined);
      if (!other) return;
      const rects = rampRects(other.line);
      for (const rect of rects) strokeRect(pen, rect, AMBER, line / 2);
      pinLabel(stage, label.setText(dollars(other.cost)), centreOf(rects[0]));
    });
  };

  const showSelection = (line: number): void => {
    const subject = subjectOf(play.mine, play.selection);
    if (!subject) return;
    let { rect } = subject;
    if (subject.kind === 'agent') {
      const [x, y] = play.clock.poseOf(play.mine, subject.agent);
      rect = grow(rectAt([x, y], 0), (rect.x1 - rect.x0) / 2 + 0.3);
    }
    for (const part of subject.kind === 'ramp' ? footprintOf(subject.ramp) : [rect])
      strokeRect(pen, part, AMBER, line);
    if (subject.kind === 'ramp') arrows(pen, subject.ramp.shape.path, AMBER, line);
  };

  return {
    draw() {
      const { ghost } = play;
      const line = 2 / view.scale;
      pen.clear();
      showSelection(line);
      showPieces(ghost?.shape.kind === 'building' ? ghost.shape.pieces : []);
      showOthers(ghost?.others ?? [], line);
      price.setVisible(ghost !== undefined);
      if (!ghost) return;
      const { rect, shape, outcome } = ghost;
      const refused = outcome instanceof Refusal && outcome.code !== 'unfinished';
      const colour = refused ? RED : WHITE;
      for (const part of shape.kind === 'ramp' ? shape.rects : [rect]) {
        fillRect(pen, part, colour, refused ? 0.3 : 0.14);
        strokeRect(pen, part, colour, line);
      }
      if (shape.kind === 'pattern')
        for (const at of shape.holes) dot(pen, centreOf(rectAt(at)), 0.25, colour);
      if (shape.kind === 'ramp') arrows(pen, shape.path, colour, 1.5 * line);
      if (refused && outcome.where) {
        const { x0, y0, x1, y1 } = outcome.where;
        strokeRect(pen, outcome.where, RED, line);
        strokeLine(
          pen,
          [
            [x0, y0],
            [x1, y1],
          ],
          RED,
          line,
        );
        strokeLine(
          pen,
          [
            [x1, y0],
            [x0, y1],
          ],
          RED,
          line,
        );
      }
      price.setText(outcome instanceof Refusal ? (refused ? 'Not here' : '') : dollars(outcome.cost));
      pinLabel(stage, price, [centreOf(rect)[0], rect.y0 - line]);
    },
  };
}
