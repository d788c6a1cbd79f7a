import { isPlant } from '../../../core/decks/machines.ts';
import { rectsOf } from '../../../core/decks/pieces.ts';
import { linksOf, networkOf, type Unit } from '../../../core/features/plant/network.ts';
import { placeOf } from '../../../core/features/plant/stocks.ts';
import { areaOf, clip, type Plan, planOf, type Rect } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Notice } from '../../../core/sim/notice.ts';
import type { Piece } from '../../../core/state/world.ts';

/** Whether it is a machine that was placed by itself. Its slab then goes wherever it goes. */
export function isLoneMachine({ world }: Mine, piece: Piece): boolean {
  const isSlab = ({ kind, z, rect }: Piece): boolean =>
    kind === 'floor' && z === piece.z && areaOf(clip(rect, piece.rect)) === areaOf(rect);
  return (
    piece.kind === 'machine' &&
    world.pieces.every((other) => other === piece || other.building !== piece.building || isSlab(other))
  );
}

/** A rect that selects a piece. A conveyor's own is only a bounding box, which may take in others. */
export function rectToSelect(piece: Piece): Rect {
  const rects = rectsOf(piece);
  return rects[rects.length >> 1];
}

export function isPlantNotice({ code }: Notice): boolean {
  return code === 'plant_stopped' || code === 'plant_starved';
}

/** The machine or conveyor that a notice is about, if it is about one. */
export function unitInNotice(mine: Mine, notice: Notice): Unit | undefined {
  if (!isPlantNotice(notice)) return undefined;
  const isThere = ([x, y]: Plan): boolean => x === notice.at[0] && y === notice.at[1];
  return networkOf(mine).units.find(
    (unit) => isThere(placeOf(unit.piece)) || linksOf(unit).some(({ port }) => isThere(planOf(port.at))),
  );
}

export function unitOf(mine: Mine, piece: Piece): Unit | undefined {
  return isPlant(piece) ? networkOf(mine).of(piece) : undefined;
}
