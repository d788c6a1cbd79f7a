import { stepRaising } from '../crew/building.ts';
import { stepCrew } from '../crew/crew.ts';
import { stepFiring } from '../crew/firing.ts';
import { stepForeman } from '../crew/foreman.ts';
import { stepTowing } from '../crew/towing.ts';
import type { Mine } from '../mine/mine.ts';

/** What happens in each 100 ms of game time, in order. */
const SYSTEMS: readonly ((mine: Mine) => void)[] = [
  stepForeman,
  stepFiring,
  stepRaising,

  stepCrew,
  stepTowing,
];

export function advance(mine: Mine, steps: number): void {
  for (let n = 0; n < steps; n++) {
    mine.world.step++;
    for (const system of SYSTEMS) system(mine);
  }
}
