import { leastFirst } from '../../base/choosing.ts';
import { Refusal } from '../../base/refusal.ts';
import type { DeckIndex } from '../../decks/deck-index.ts';
import { DOOR_HEIGHT, edgesAlong, subCellsIn } from '../../decks/pieces.ts';
import { surfacesAt } from '../../decks/surfaces.ts';
import { beside, centreOf, type Rect, rectAt, sizeOf, type Turn, turnedBy } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { PieceOf } from '../../state/world.ts';
import { withLevels } from '../../terrain/earthworks.ts';
import type { EditQuote } from './edit.ts';

// Where a room's door goes, so that it leads somewhere.

type Door = PieceOf<'door'>;

/** Millimetres. With more of a drop than this behind it, a door opens into the air. */
const MOST_DROP = 1000;
/** South, west, north, east. */
const PREFERRED: readonly Turn[] = [90, 180, 270, 0];

/** How many of the two sub-cells behind a door have ground or a deck, built or ordered, to step on to. */
function footingBehind(index: DeckIndex, { rect, rot, z }: Door): number {
  return subCellsIn(beside(rect, turnedBy(rot, 180), 0.5)).filter(
    (cell) =>
      index.groundAt(...cell) >= z - MOST_DROP || surfacesAt(index, ...cell, z - MOST_DROP, z).length > 0,
  ).length;
}

/** Each door that one side of a room could have, opening inwards, from its middle outwards. */
function doorsIn(room: Rect, side: Turn, z: number): Door[] {
  const line = beside(room, side, 0);
  const along = side % 180 === 0 ? 1 : 0;
  const middle = Math.floor(2 * centreOf(line)[along]) / 2;
  const rects = Array.from({ length: 2 * sizeOf(line)[along] - 1 }, (_, n) =>
    along === 1 ? rectAt([line.x0, line.y0 + n / 2], 0, 1) : rectAt([line.x0 + n / 2, line.y0], 1, 0),
  );
  return [...leastFirst(rects, (rect) => Math.abs(centreOf(rect)[along] - middle))].map((rect) => ({
    kind: 'door',
    building: 0,
    rect,
    z,
    locked: false,
    rot: turnedBy(side, 180),
    style: 'swing',
  }));
}

function hasDoor(index: DeckIndex, line: Rect, z: number): boolean {
  return edgesAlong(line).some((edge) =>
    index.bandsOn(...edge).some((band) => band.role === 'door' && Math.abs(band.bottom - z) < DOOR_HEIGHT),
  );
}

/**
 * The door for a room, as near the middle of a side as has footing outside. There is none if that side has one already,
 * or if no side has footing and none was asked for.
 */
export function doorOf({ structures: { drawings } }: Mine, room: Rect, z: number, wanted?: Turn): Door[] {
  if (Math.min(...sizeOf(room)) < 1)
    throw new Refusal('bad_shape', 'A room with a door is 1 m each way at least.', room);
  for (const side of wanted === undefined ? PREFERRED : [wanted]) {
    if (hasDoor(drawings, beside(room, side, 0), z)) return [];
    const doors = doorsIn(room, side, z);
    const door = [2, 1]
      .map((cells) => doors.find((each) => footingBehind(drawings, each) === cells))
      .find(Boolean);
    if (door || wanted !== undefined) return [door ?? doors[0]];
  }
  return [];
}

/** A door may be wanted before the deck that it will lead to, so one into the air is warned of and not refused. */
export function warnedOfDrops({ structures, world }: Mine, quote: EditQuote): EditQuote {
  const { add, levels } = quote.edit;
  const hasDrop = withLevels(world, levels, () =>
    add.some((piece) => piece.kind === 'door' && footingBehind(structures.drawings, piece) === 0),
  );
  const warning = 'The door opens on to a drop. Lay a floor or stairs outside it.';
  return hasDrop ? { ...quote, warnings: [...(quote.warnings ?? []), warning] } : quote;
}
