import { isBuilt } from '../../decks/pieces.ts';
import type { Rooms } from '../../decks/rooms.ts';
import type { Mine } from '../../sim/mine.ts';
import { isFullMining } from '../../state/world.ts';
import { furnishingsOf } from './furnishing.ts';

const BENCHES = (): { revision?: number; hasAny?: boolean } => ({});

/** Whether any workbench is built. Without one, the rooms need not be found. */
function hasBenches({ caches, content, structures: { revision }, world }: Mine): boolean {
  const known = caches.get(BENCHES);
  if (known.revision !== revision) {
    known.revision = revision;
    known.hasAny = world.pieces.some(
      (piece) => piece.kind === 'object' && isBuilt(piece) && content.objects[piece.object].services,
    );
  }
  return known.hasAny === true;
}

const PLACES = (): { rooms?: Rooms; places: number } => ({ places: 0 });

/** The machines that all workshops together can service, and the machines that there are. A workshop needs a way in. */
export function servicingOf(mine: Mine): { places: number; machines: number } {
  const known = mine.caches.get(PLACES);
  if (known.rooms !== mine.structures.rooms) {
    known.rooms = mine.structures.rooms;
    known.places = [...furnishingsOf(mine).values()].reduce(
      (sum, { room, services }) => sum + (room.entrances.length > 0 ? services : 0),
      0,
    );
  }
  return { places: known.places, machines: mine.roster.machines };
}

/** The per cent of pace that every machine gains. With too few places, they share what there is. */
export function servicedPace(mine: Mine): number {
  if (!isFullMining(mine.world) || !hasBenches(mine)) return 0;
  const { places, machines } = servicingOf(mine);
  return Math.round(mine.content.rules.life.rooms.servicedPace * Math.min(1, places / Math.max(1, machines)));
}
