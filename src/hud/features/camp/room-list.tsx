import type { VNode } from 'preact';
import { counted } from '../../../core/base/wording.ts';
import { keyOf, subCellRect } from '../../../core/decks/pieces.ts';
import type { Room } from '../../../core/decks/rooms.ts';
import { headlineOf, reportOn } from '../../../core/features/camp/room-report.ts';
import { centreOf } from '../../../core/geometry/plane.ts';
import { isFullMining } from '../../../core/state/world.ts';
import type { Play } from '../../../tools/play/play.ts';

const MOST_LISTED = 12;

/** The rooms in which the crew sleeps and eats, the worst first. */
export function RoomList({ play }: { play: Play }): VNode | null {
  const { mine } = play;
  if (!isFullMining(mine.world)) return null;
  const rated = mine.structures.rooms.all
    .map((room) => ({ room, report: reportOn(mine, room) }))
    .filter(({ report }) => report.rating !== null)
    .sort((a, b) => Number(a.report.rating) - Number(b.report.rating));
  const find = ({ spaces: [{ cells, z }] }: Room): void => {
    const floor = mine.structures.drawings
      .bandsAt(...cells[0])
      .find(({ role, bottom }) => role === 'floor' && bottom === z);
    play.emit({ kind: 'look', at: centreOf(subCellRect(cells[0])) });
    play.inspection.select(floor && keyOf(floor.piece));
  };
  return (
    <>
      <p>
        <small>
          The better the room that people sleep in, the sooner they are back at work and the faster they go.
        </small>
      </p>
      {rated.slice(0, MOST_LISTED).map(({ room, report }) => (
        <button
          key={`${room.spaces[0].cells[0]} ${room.spaces[0].z}`}
          type="button"
          class="roster"
          onClick={() => find(room)}
        >
          {headlineOf(report)} {report.beds > 0 && <small>{counted(report.beds, 'bed')}</small>}
        </button>
      ))}
    </>
  );
}
