import { useState } from 'preact/hooks';
import { isFullMining } from '../../core/state/world.ts';
import { GroundMemo } from '../../tools/features/plans/ground-memo.ts';
import type { Play } from '../../tools/play/play.ts';
import type { Subject } from '../../tools/play/selection.ts';
import { describeRoofed } from '../features/camp/inspector.ts';
import { crestOf, wallRows } from '../features/walls/inspector.ts';
import { describeSubject } from './describe.ts';
import type { Description } from './description.ts';

/** What there is to say of a selection, with the wall that it is part of. Judging a wall is slow, so that is kept. */
export function useDescription(play: Play, subject: Subject): ReturnType<typeof describeSubject> {
  const { mine } = play;
  const [walls] = useState(() => new GroundMemo<Description['rows']>());
  if (subject.kind === 'piece' && play.decks.isUnderRoof(subject.piece))
    return describeRoofed(mine, subject.piece);
  const description = describeSubject(mine, subject);
  const at = subject.kind === 'cell' ? subject.at : subject.kind === 'crack' && crestOf(mine, subject.crack);
  if (!at || !isFullMining(mine.world) || description.rows.length === 0) return description;
  const [first, ...rest] = description.rows;
  return { ...description, rows: [first, ...walls.get(play, [`${at}`], () => wallRows(mine, at)), ...rest] };
}
