import { wholly } from './checkpoint.ts';
import type { Mine } from './mine.ts';

/** What happens in 100 ms of game time. */
function step(mine: Mine): void {
  mine.world.step++;
  const { systems, trialSystems } = mine.pack.rulebook;
  for (const system of mine.world.options.mode === 'trial' ? trialSystems : systems) system(mine);
}

/** In the editor, time stands still. If a step fails, the game is left at the end of the one before. */
export function advance(mine: Mine, steps: number): void {
  if (mine.world.options.mode === 'edit') return;
  for (let n = 0; n < steps; n++) {
    wholly(mine, step);
    mine.journal.recordSteps(1);
  }
}
