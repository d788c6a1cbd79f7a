import { counted } from '../../../core/base/wording.ts';
import { groupName, titleOf } from '../../../core/decks/naming.ts';
import { isBuilt } from '../../../core/decks/pieces.ts';
import { stopsOf } from '../../../core/decks/surfaces.ts';
import { builtShareOf } from '../../../core/features/camp/catalogue.ts';
import { FOR_LOOKS, purposeOf } from '../../../core/features/camp/purposes.ts';
import { toMetres } from '../../../core/geometry/plane.ts';
import { groundPortals } from '../../../core/routing/ground-portals.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Piece } from '../../../core/state/world.ts';
import { openAirNote } from '../../../tools/features/camp/rest-notes.ts';
import type { Description } from '../../inspector/description.ts';
import { metres } from '../../inspector/description.ts';

function ownRows(mine: Mine, piece: Piece): Description['rows'] {
  const { content, nav, structures } = mine;
  switch (piece.kind) {
    case 'floor': {
      const room = structures.rooms.of(piece);
      const decks = new Set(room?.spaces.map(({ z }) => z)).size;
      const joins = groundPortals(nav.network('walker'), piece.rect, piece.z).length / 2;
      return [
        ['Finish', content.pieces.finishes[piece.finish].name],
        room
          ? [
              'Room',
              `${room.area} m² on ${counted(decks, 'deck')}, ${counted(room.entrances.length, 'entrance')}`,
            ]
          : ['Meets the ground', joins > 0 ? `along ${joins} m` : 'nowhere'],
      ];
    }
    case 'wall':
      return [['Height', metres(piece.height)]];
    case 'door':
      return [['State', piece.locked ? 'Locked' : 'Unlocked']];
    case 'stairs':
      return [['Rises to', metres(piece.z + piece.rise)]];
    case 'lift': {
      const { capacity, speed } = content.pieces.lifts[piece.style];
      return [
        ['Stops', `${stopsOf(structures.drawings, piece).map(toMetres).join(', ')} m`],
        ['Carries', `${capacity} people, end to end in ${(toMetres(piece.rise) / speed).toFixed(1)} s`],
      ];
    }
    case 'machine':
    case 'conveyor':
      return [];
    case 'object': {
      const about = [(purposeOf(mine, piece.object) ?? FOR_LOOKS).about, openAirNote(mine, piece)];
      return [['Use', about.join(' ').trim()]];
    }
  }
}

/** The whole building that a piece was placed with. */
export function describeRoofed({ world }: Mine, piece: Piece): Description {
  const group = world.pieces.filter(({ building }) => building === piece.building);
  const rows: Description['rows'] = [['Deck', metres(Math.min(...group.map(({ z }) => z)))]];
  const built = group.filter(isBuilt).length;
  if (built < group.length) rows.push(['Built', `${built} of ${counted(group.length, 'piece')}`]);
  return { title: piece.of ?? 'Room', rows };
}

export function describePiece(mine: Mine, piece: Piece): Description {
  const { content } = mine;
  const rows: Description['rows'] = [['Deck', metres(piece.z)], ...ownRows(mine, piece)];
  if (piece.of) rows.unshift(['Part of', groupName(content, piece)]);
  if (!isBuilt(piece)) rows.push(['Built', `${Math.round(100 * builtShareOf(content, piece))}%`]);
  return { title: titleOf(content, piece), rows };
}
