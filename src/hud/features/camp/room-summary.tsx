import type { VNode } from 'preact';
import type { Room } from '../../../core/decks/rooms.ts';
import { headlineOf, type RoomReport, reportOn } from '../../../core/features/camp/room-report.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Subject } from '../../../tools/play/selection.ts';

/** The room that a piece is in. Of a prefab's rooms, the one with the most beds. */
function reportFor(mine: Mine, subject: Subject): RoomReport | undefined {
  const pieces =
    subject.kind === 'piece'
      ? [subject.piece]
      : subject.kind === 'building'
        ? mine.world.pieces.filter(({ building }) => building === subject.building.id)
        : [];
  const rooms = new Set(pieces.map((piece) => mine.structures.rooms.of(piece)));
  return [...rooms]
    .filter((room): room is Room => room !== undefined)
    .map((room) => reportOn(mine, room))
    .sort((a, b) => b.beds - a.beds)[0];
}

/** What the room that was tapped is, how good, and what it lacks. */
export function RoomSummary({ mine, subject }: { mine: Mine; subject: Subject }): VNode | null {
  const report = reportFor(mine, subject);
  if (!report) return null;
  const { rating, effect, lacks } = report;
  return (
    <div class="room" data-testid="room">
      <strong>{headlineOf(report)}</strong>
      {rating !== null && <div class="gauge" style={{ '--share': `${rating}%` }} />}
      {effect && <small>{effect}</small>}
      {lacks.length > 0 && (
        <ul aria-label="It lacks">
          {lacks.map(({ what, cure, points }) => (
            <li key={what}>
              <span>
                <b class="warn">Lacks {what.toLowerCase()}.</b> {cure}
              </span>
              {points !== null && <span>−{points}</span>}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
