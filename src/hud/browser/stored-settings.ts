import { z } from 'zod';
import type { Play } from '../../tools/play/play.ts';
import type { Settings } from '../../tools/play/settings.ts';
import { gameBox } from '../controls/measure.ts';
import { LocalRecord } from './local-record.ts';

export const SCALES = [0.85, 1, 1.15, 1.3, 1.5];
/** The least window, in scaled pixels, that the panels are laid out for. */
const LEAST_SIDE = 320;

/** Only what the player has chosen, so that the rest goes on following the system. */
export const settingsSchema = z
  .object({
    volume: z.number().min(0).max(1),
    muted: z.boolean(),
    reducedMotion: z.boolean(),
    alwaysSharp: z.boolean(),
    scale: z.literal(SCALES),
  })
  .partial();
const chosen = new LocalRecord<Partial<Settings>>('settings', settingsSchema);

/** Never too small for a finger, nor too large for the window. */
function scaleShown({ scale }: Settings): number {
  const least = matchMedia('(pointer: coarse)').matches ? 1 : 0;
  const { width, height } = gameBox();
  return Math.max(least, Math.min(scale, Math.max(1, Math.min(width, height) / LEAST_SIDE)));
}

function apply(play: Play): void {
  const { settings } = play;
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
  play.update(() => Object.assign(settings, { reducedMotion }, chosen.value));
  document.documentElement.style.setProperty('--scale', String(scaleShown(settings)));
  document.documentElement.classList.toggle('still', settings.reducedMotion);
}

export function changeSettings(play: Play, change: Partial<Settings>): void {
  chosen.change(() => change);
  apply(play);
}

export function chosenSettings(): Partial<Settings> {
  return chosen.latest();
}

/** What has been chosen in this browser stays. */
export function restoreSettings(play: Play, settings: Partial<Settings>): void {
  changeSettings(play, { ...settings, ...chosen.latest() });
}

export function keepSettings(play: Play): void {
  apply(play);
  window.addEventListener('resize', () => apply(play));
  matchMedia('(prefers-reduced-motion: reduce)').addEventListener('change', () => apply(play));
}
