import { isHopper } from '../../decks/intakes.ts';
import { isPlant, machineKind } from '../../decks/machines.ts';
import { nameOf } from '../../decks/naming.ts';
import { outlineOf } from '../../decks/pieces.ts';
import { cover, gapBetween, grow, overlaps, type Rect } from '../../geometry/plane.ts';
import { ARM_REACH } from '../../jobs/work-sites.ts';
import { footprint } from '../../routing/body.ts';
import { withHeightsIn } from '../../routing/graph-views.ts';
import { levelsIn } from '../../saves/surface.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Piece } from '../../state/world.ts';
import { canGet } from '../ramps/survey.ts';
import { GroundWindow } from '../walls/window.ts';
import type { PitBrief, PitDesign } from './brief.ts';

// A pushback mines round the plant in its pit.

/** Metres that are left standing: round a machine, for haulers to turn in, and along a conveyor, as a causeway to the wall. */
const KEPT = { machine: 6, conveyor: 3 };
/** Metres outside a design that a way to the plant may use. */
const AROUND = 8;

/** The ground within a rect that is left for plant. */
export function keptForPlant({ world, content }: Mine, within: Rect): Rect[] {
  return world.pieces
    .filter(isPlant)
    .flatMap((piece) => outlineOf(content, piece).map(({ rect }) => cover(grow(rect, KEPT[piece.kind]))))
    .filter((rect) => overlaps(rect, within));
}

/** Warns of a hopper that haulers, or a machine that its operator, could not get to in the finished pit. */
export function strandedPlantWarning(
  mine: Mine,
  { tier, outline }: PitBrief,
  design: PitDesign,
): string | undefined {
  const { world, content, nav } = mine;
  const visited = world.pieces.filter(
    (piece) =>
      piece.kind === 'machine' &&
      (isHopper(content, piece) || machineKind(content, piece).tended) &&
      outline.holds(Math.floor(piece.rect.x0), Math.floor(piece.rect.y0)),
  );
  if (visited.length === 0) return undefined;
  const ground = new GroundWindow(mine, grow(design.rect, AROUND));
  ground.suppose(levelsIn(design));
  const graph = withHeightsIn(nav.graph, ground.rect, ground.heights);
  const isServed = (piece: Piece): boolean => {
    const body = nav.bodyOf(isHopper(content, piece) ? tier : 't1');
    const [rect, gap] = [cover(piece.rect), isHopper(content, piece) ? 0 : KEPT.machine / 2];
    return canGet(graph, body, [design.road.path[0]], [ground.rect], (x, y) => {
      const isLevel =
        ground.heights[ground.cellAt(x, y)] >=
        Math.min(piece.z, nav.graph.heights[graph.cellAt(rect.x0, rect.y0)]) - ARM_REACH;
      return isLevel && gapBetween(rect, footprint(body, [x, y])) <= gap;
    });
  };
  const lost = visited.find((piece) => !isServed(piece));
  return (
    lost &&
    `It will leave ${nameOf(content, lost)} with no way to it. Move that before the floor round it is mined.`
  );
}
