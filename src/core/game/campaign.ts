import chapters from '../../../assets/campaign.json';
import { readLevel } from '../levels/text.ts';
import type { Mine, Pack } from '../sim/mine.ts';
import { newDraft } from '../sim/mine.ts';
import { reversalTo } from '../sim/snapshots.ts';
import { copyOf } from '../state/world.ts';

export interface Chapter {
  name: string;
  levels: readonly string[];
}

/** The campaign, and after it any other levels in a designer's folder. */
export function chaptersOf({ levels }: Pack): Chapter[] {
  const shipped = chapters.flatMap((chapter) => chapter.levels);
  const own = [...levels.keys()].filter((id) => !shipped.includes(id));
  return own.length > 0 ? [...chapters, { name: 'Your levels', levels: own }] : chapters;
}

/** The levels that `new` can start, in order. */
export function levelIdsOf(pack: Pack): string[] {
  return chaptersOf(pack).flatMap(({ levels }) => levels);
}

/** Puts the level's latest text in place of the game's. In the editor that is one more change, and can be undone. */
export function reopenLevel(mine: Mine, id: string): void {
  const text = mine.pack.levels.get(id) as string;
  const [before, world] = [copyOf(mine.world), readLevel(text, mine.pack)];
  const mode = before.options.mode === 'trial' ? 'edit' : before.options.mode;
  const { draft, history } = mine;
  mine.draft = mode === 'edit' ? undefined : { ...(draft ?? newDraft(world)), world: copyOf(world) };
  mine.become({ ...world, campaign: before.campaign, options: { ...world.options, mode } });
  if (before.options.mode === 'edit') history.record(reversalTo(mine, before, 'reloading the file'), true);
  else history.clear();
  mine.journal.restart(mode === 'edit' ? ['edit'] : [], { text: () => text });
}
