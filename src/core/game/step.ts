import { stepRaising } from '../crew/building.ts';
import { stepCrew } from '../crew/crew.ts';
import { stepFiring } from '../crew/firing.ts';
import { stepForeman } from '../crew/foreman.ts';
import { stepTowing } from '../crew/towing.ts';
import { stepCareer } from '../mine/career.ts';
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

/** In the editor, time stands still. */
export function advance(mine: Mine, steps: number): void {
  const { mode } = mine.world.options;
  if (mode === 'edit') return;
  mine.journal.recordSteps(steps);
  for (let n = 0; n < steps; n++) {
    mine.world.step++;
    for (const system of mode === 'trial' ? IN_A_TRIAL : SYSTEMS) system(mine);
  }
}
