import { stepRaising } from '../crew/building.ts';
import { stepCrew } from '../crew/crew.ts';
import { stepFiring } from '../crew/firing.ts';
import { stepForeman } from '../crew/foreman.ts';
import { stepTowing } from '../crew/towing.ts';
import { stepCareer } from '../mine/career.ts';
import { wholly } from '../mine/checkpoint.ts';
import { stepBooks } from '../mine/costs.ts';
import { stepGoals } from '../mine/goals.ts';
import type { Mine } from '../mine/mine.ts';
import { stepSearches, stepTraffic } from '../traffic/travel.ts';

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
