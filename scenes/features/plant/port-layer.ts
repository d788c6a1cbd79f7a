import { isPlant } from '../../../src/core/decks/machines.ts';
import {
  centreOf,
  contains,
  heading,
  type Plan,
  planOf,
  squaredDistance,
  toMetres,
} from '../../../src/core/geometry/plane.ts';
import { portMarksOf } from '../../../src/tools/features/plant/ports.ts';
import type { Play } from '../../../src/tools/play/play.ts';
import { subjectOf } from '../../../src/tools/play/selection.ts';
import type { PortMark } from '../../../src/tools/tool.ts';
import { LabelPool } from '../../drawing/label.ts';
import type { Pen } from '../../drawing/pen.ts';
import { AMBER, Depth, INK, RED, UNIT } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';

const COLOURS = { in: 0x58d0ff, out: AMBER, joined: 0x8be36a, missed: RED };
/** CSS pixels. */
const RADIUS = 9;
/** CSS pixels to the metre under which no heights are written. */
const LEAST_SCALE = 9;
const MOST_LABELS = 16;

function marksOf({ hand, mine, inspection }: Play): PortMark[] {
  const subject = subjectOf(mine, inspection.selection);
  if (subject?.kind === 'piece' && isPlant(subject.piece)) return portMarksOf(mine, subject.piece);
  const own = hand.ghost?.ports ?? [];
  // Where the ghost meets a port, only the ghost's own mark is drawn.
  const isMet = ({ port }: PortMark): boolean =>
    own.some((mark) => mark.state !== 'own' && squaredDistance(planOf(mark.port.at), planOf(port.at)) <= 1);
  return [...(hand.tool?.ports?.(mine) ?? []).filter((mark) => !isMet(mark)), ...own];
}

/** Where a mark is drawn: at its port, or just outside it for a machine's port that nothing is set against. */
function placeOf({ port, state }: PortMark): Plan {
  const isAtMouth = port.piece.kind === 'machine' && (state === 'free' || state === 'own');
  return isAtMouth ? [toMetres(port.mouth[0]), toMetres(port.mouth[1])] : planOf(port.at);
}

/** An inlet is round and an outlet square, each with an arrow the way that rock goes. */
function drawMark(pen: Pen, mark: PortMark, pixel: number): void {
  const { port, state } = mark;
  const [x, y] = placeOf(mark).map((metres) => metres * UNIT);
  const [dx, dy] = heading(port.facing).map((step) => (port.is === 'in' ? -step : step) * RADIUS * pixel);
  const colour =
    state === 'joined' || state === 'missed' ? COLOURS[state] : COLOURS[port.is === 'in' ? 'in' : 'out'];
  for (const [fill, radius] of [
    [INK, (RADIUS + 1.5) * pixel],
    [colour, RADIUS * pixel],
  ]) {
    pen.fillStyle(fill, 1);
    if (port.is === 'in') pen.fillCircle(x, y, radius);
    else pen.fillRect(x - 0.9 * radius, y - 0.9 * radius, 1.8 * radius, 1.8 * radius);
  }
  const [backX, backY] = [x - 0.4 * dx, y - 0.4 * dy];
  pen.fillStyle(INK, 1);
  pen.fillTriangle(
    x + 0.65 * dx,
    y + 0.65 * dy,
    backX - 0.55 * dy,
    backY + 0.55 * dx,
    backX + 0.55 * dy,
    backY - 0.55 * dx,
  );
}

/** The ports of a ghost or a selection, and those that are free to be joined, with their heights. */
export function portLayer(stage: Stage): Layer {
  const { scene, play, view } = stage;
  const pen = scene.add.graphics().setDepth(Depth.labels - 0.5);
  const labels = new LabelPool(stage, 13);
  return {
    draw({ rest }) {
      const { ghost } = play.hand;
      if (!play.hand.tool && play.inspection.selection === undefined) rest();
      const marks = marksOf(play).filter((mark) => contains(play.decks.seen, ...placeOf(mark)));
      const size = Math.min(1, 0.55 + view.scale / 40);
      pen.clear();
      for (const mark of marks) drawMark(pen, mark, (size * UNIT) / view.scale);
      const focus = ghost ? centreOf(ghost.rect) : view.centre;
      // The handle at a conveyor's end gives the height there.
      const labelled = marks
        .filter(({ state }) => view.scale >= LEAST_SCALE && state !== 'joined')
        .sort((a, b) => squaredDistance(placeOf(a), focus) - squaredDistance(placeOf(b), focus));
      labels.show(
        labelled.slice(0, MOST_LABELS).map((mark) => {
          const [[x, y], [dx, dy]] = [placeOf(mark), heading(mark.port.facing)];
          const at: Plan = [x + (28 * dx) / view.scale, y + (19 * dy + 10) / view.scale];
          return { text: `${Math.round(mark.port.at[2] / 100) / 10} m`, at };
        }),
      );
    },
  };
}
