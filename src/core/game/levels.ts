import firstRamp from '../../../assets/levels/first-ramp.json';
import { readLevel } from '../levels/text.ts';
import type { Mine } from '../mine/mine.ts';
import { reversalTo } from '../mine/snapshots.ts';
import { copyOf } from '../state/world.ts';

export const SHIPPED_LEVELS: readonly [id: string, text: string][] = [
  ['first-ramp', JSON.stringify(firstRamp)],
];

/** The texts of the levels that `new` can start, by id. A designer's folder adds to them. */
export const LEVELS = new Map(SHIPPED_LEVELS);

/** Puts the level's latest text in place of the game's. In the editor that is one more change, and can be undone. */
export function reopenLevel(mine: Mine, id: string): void {
  const text = LEVELS.get(id) as string;
  const [before, world] = [copyOf(mine.world), readLevel(text)];
  const mode = before.options.mode === 'trial' ? 'edit' : before.options.mode;
  const { draft, history } = mine;
  mine.draft =
    mode === 'edit' ? undefined : { undo: [], redo: [], isOwn: false, ...draft, world: copyOf(world) };
  mine.become({ ...world, campaign: before.campaign, options: { ...world.options, mode } });
  if (before.options.mode === 'edit') history.record(reversalTo(mine, before, 'reloading the file'), true);
  else history.undo.length = history.redo.length = 0;
  mine.journal.restart(mode === 'edit' ? ['edit'] : [], { text: () => text });
}
