import { isBuilt, maskOf } from '../../decks/pieces.ts';
import type { Room, Rooms } from '../../decks/rooms.ts';
import { type Rect, union } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { COMFORTS, type Comfort } from '../../state/camp.ts';
import type { Content } from '../../state/content.ts';
import type { PieceOf } from '../../state/world.ts';

// What stands in each room, and so what kind of room it is.

export type RoomKind = 'bunkroom' | 'canteen' | 'workshop' | 'lounge' | 'store' | 'empty';

export interface Furnishing {
  room: Room;
  kind: RoomKind;
  /** Around its beds, and around what serves meals. Undefined if it has none. */
  bounds: { bunkroom?: Rect; canteen?: Rect };
  beds: number;
  /** Counters, or with none, stoves. */
  counters: number;
  /** The machines that it services. */
  services: number;
  /** Square metres of floor with nothing standing on it. */
  free: number;
  /** The people for whom it has each comfort. */
  comforts: Record<Comfort, number>;
  /** The name of something in it at which people cook or work. */
  workplace?: string;
}

type Furniture = PieceOf<'object'>;

function furnish(content: Content, room: Room, pieces: readonly Furniture[]): Furnishing {
  const objects = pieces.map(({ object }) => content.objects[object]);
  const total = (amount: (object: (typeof objects)[number]) => number | undefined): number =>
    objects.reduce((sum, object) => sum + (amount(object) ?? 0), 0);
  const used = (use: string): Rect[] =>
    pieces.filter((_, n) => objects[n].use === use).map(({ rect }) => rect);
  const boundsOf = (rects: Rect[]): Rect | undefined => (rects.length > 0 ? rects.reduce(union) : undefined);
  const [beds, bars] = [used('bed'), used('bar')];
  const counters = bars.length > 0 ? bars : used('stove');
  const services = total((object) => object.services);
  const comforts = Object.fromEntries(
    COMFORTS.map((comfort) => [comfort, total(({ gives }) => gives?.[comfort])]),
  ) as Furnishing['comforts'];
  const taken = pieces.filter((_, n) => objects[n].height > 0).flatMap((piece) => maskOf(content, piece));
  const signs: [RoomKind, number][] = [
    ['bunkroom', beds.length],
    ['canteen', counters.length],
    ['workshop', services],
    ['lounge', comforts.seating + comforts.tables],
    ['store', comforts.storage],
  ];
  return {
    room,
    kind: signs.find(([, count]) => count > 0)?.[0] ?? 'empty',
    bounds: { bunkroom: boundsOf(beds), canteen: boundsOf(counters) },
    beds: beds.length,
    counters: counters.length,
    services,
    free: Math.max(0, room.area - taken.length / 4),
    comforts,
    workplace: objects.find(({ workplace }) => workplace)?.name,
  };
}

const SURVEYED = (): { rooms?: Rooms; furnishings?: Map<Room, Furnishing> } => ({});

/** Of every room, counting only what has been built. */
export function furnishingsOf({
  caches,
  content,
  structures: { rooms },
  world,
}: Mine): Map<Room, Furnishing> {
  const known = caches.get(SURVEYED);
  if (known.furnishings && known.rooms === rooms) return known.furnishings;
  const inRoom = new Map<Room | undefined, Furniture[]>(rooms.all.map((room) => [room, []]));
  for (const piece of world.pieces)
    if (piece.kind === 'object' && isBuilt(piece)) inRoom.get(rooms.of(piece))?.push(piece);
  known.rooms = rooms;
  known.furnishings = new Map(
    rooms.all.map((room) => [room, furnish(content, room, inRoom.get(room) ?? [])]),
  );
  return known.furnishings;
}
