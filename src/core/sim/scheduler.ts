import { stepFiring } from '../features/blasting/firing.ts';
import { stepRaising } from '../features/camp/building.ts';
import { stepTowing } from '../features/crew/towing.ts';
import { stepCrew } from '../features/crew/work.ts';
import { stepCareer } from '../features/economy/career.ts';
import { stepBooks } from '../features/economy/costs.ts';
import { stepGoals } from '../features/economy/goals.ts';
import { stepForeman } from '../features/ramps/foreman.ts';
import { stepSearches, stepTraffic } from '../traffic/travel.ts';
import { wholly } from './checkpoint.ts';
import type { Mine } from './mine.ts';

type System = (mine: Mine) => void;

/** What happens in each 100 ms of game time, in order. */
const SYSTEMS: readonly System[] = [
  stepForeman,
  stepFiring,
  stepRaising,
  stepCrew,
  stepTowing,
  stepBooks,
  stepCareer,
  stepGoals,
];
const IN_A_TRIAL: readonly System[] = [stepSearches, stepTraffic];

function step(mine: Mine): void {
  mine.world.step++;
  for (const system of mine.world.options.mode === 'trial' ? IN_A_TRIAL : SYSTEMS) system(mine);
}

/** In the editor, time stands still. If a step fails, the game is left at the end of the one before. */
export function advance(mine: Mine, steps: number): void {
  if (mine.world.options.mode === 'edit') return;
  for (let n = 0; n < steps; n++) {
    wholly(mine, step);
    mine.journal.recordSteps(1);
  }
}
