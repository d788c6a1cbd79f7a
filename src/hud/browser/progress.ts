import { z } from 'zod';
import { LEVELS } from '../../core/game/levels.ts';
import { starsWon } from '../../core/mine/goals.ts';
import type { Play } from '../../tools/play.ts';
import { TUTORIAL } from '../../tools/tutorial/steps.ts';
import { Kept } from './kept.ts';

const progress = new Kept(
  'progress',
  z.object({
    /** The most that each level has been won with, by its id. */
    stars: z.array(z.tuple([z.string(), z.int().min(1).max(3)])).default([]),
    hasSkipped: z.boolean().default(false),
  }),
);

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
export function nextLevel(): string | undefined {
  return [...LEVELS.keys()].find((id) => bestStars(id) === 0 && !(id === TUTORIAL && hasSkippedTutorial()));
}

export function levelAfter(level: string | null): string | undefined {
  const ids = [...LEVELS.keys()];
  return ids.find((_, n) => ids[n - 1] === level);
}

export function keepProgress(play: Play): void {
  play.listen(({ kind }) => {
    const { campaign, step } = play.mine.world;
    if (kind === 'opened' && campaign === TUTORIAL && step === 0) skipTutorial(false);
    if (kind !== 'won' || campaign === null) return;
    progress.change(({ stars }) => {
      const best = new Map(stars);
      return { stars: [...best.set(campaign, Math.max(best.get(campaign) ?? 0, starsWon(play.mine)))] };
    });
  });
}
