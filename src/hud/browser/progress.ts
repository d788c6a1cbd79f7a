import { z } from 'zod';
import { starsWon } from '../../core/features/economy/goals.ts';
import { levelIdsOf } from '../../core/game/campaign.ts';
import type { Pack } from '../../core/sim/mine.ts';
import type { Play } from '../../tools/play/play.ts';
import { TUTORIAL } from '../../tools/tutorial/steps.ts';
import { LocalRecord } from './local-record.ts';

export const progressSchema = z.object({
  /** The most that each level has been won with, by its id. */
  stars: z.array(z.tuple([z.string(), z.int().min(1).max(3)])).default([]),
  hasSkipped: z.boolean().default(false),
});
type Progress = z.infer<typeof progressSchema>;

const progress = new LocalRecord('progress', progressSchema);

function addStars(won: Progress['stars']): void {
  progress.change(({ stars }) => {
    const best = new Map(stars);
    for (const [level, count] of won) best.set(level, Math.max(best.get(level) ?? 0, count));
    return { stars: [...best] };
  });
}

export function storedProgress(): Progress {
  return progress.latest();
}

/** Keeps the better result for each level, and returns how many stars that gained. */
export function restoreProgress({ stars, hasSkipped }: Progress): number {
  const total = (of: Progress): number => of.stars.reduce((sum, [, count]) => sum + count, 0);
  const before = total(progress.latest());
  addStars(stars);
  if (hasSkipped && before === 0) skipTutorial(true);
  return total(progress.value) - before;
}

export function bestStars(level: string): number {
  return new Map(progress.value.stars).get(level) ?? 0;
}

export function hasSkippedTutorial(): boolean {
  return progress.value.hasSkipped;
}

export function skipTutorial(hasSkipped: boolean): void {
  progress.change(() => ({ hasSkipped }));
}

/** The first level that has been neither won nor skipped. */
export function nextLevel(pack: Pack): string | undefined {
  return levelIdsOf(pack).find((id) => bestStars(id) === 0 && !(id === TUTORIAL && hasSkippedTutorial()));
}

export function levelAfter(pack: Pack, level: string | null): string | undefined {
  const ids = levelIdsOf(pack);
  return ids.find((_, n) => ids[n - 1] === level);
}

export function keepProgress(play: Play): void {
  play.listen(({ kind }) => {
    const { campaign, step } = play.mine.world;
    if (kind === 'opened' && campaign === TUTORIAL && step === 0) skipTutorial(false);
    if (kind === 'won' && campaign !== null) addStars([[campaign, starsWon(play.mine)]]);
  });
}
