import { STEPS_PER_TICK } from '../../base/limits.ts';
import { planOf } from '../../geometry/plane.ts';
import { evacuate } from '../../jobs/shelter.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Pattern } from '../../state/world.ts';
import { blastZone, fire, levelsOf } from './blast.ts';
import { isCharged } from './orders.ts';

/**
 * Steps. On a narrow floor, those who wait at the edge of a zone can shut in those who are leaving it. So the crew calls its own shot
 * off if the zone is not clear in time, and lets the traffic sort itself out before it tries again.
 */
const SHOT = { patience: 450, respite: 150 };

function clearAndFire(mine: Mine, pattern: Pattern): void {
  const hazard = {
    key: `pattern ${pattern.id}`,
    // A shot may be right beside a road, which it leaves open.
    change: pattern.shot ? { levels: levelsOf(mine, pattern) } : { block: [pattern.rect] },
    zone: blastZone(mine, pattern),
    isTerraced: pattern.shot !== undefined,
  };
  let clear = true;
  for (const agent of mine.world.agents) {
    const state = evacuate(mine, agent, hazard);
    clear &&= state === 'clear';
    if (state !== 'trapped') continue;
    pattern.state = 'held';
    const message = `The blast is off: ${mine.nameOf(agent)} has no way out of the zone.`;
    mine.emit({ kind: 'blast_held', at: planOf(agent.at), message });
    return;
  }
  const isWarned = pattern.fuse <= (pattern.shot ? SHOT.patience : 0);
  if (isWarned && clear) fire(mine, pattern);
  else if (pattern.fuse > 0) pattern.fuse--;
  else if (pattern.shot) Object.assign(pattern, { state: 'held', fuse: SHOT.respite });
}

/** One pattern at a time, so that nobody is driven from one zone into another. */
export function clearingPattern(mine: Mine): Pattern | undefined {
  return mine.world.patterns.find((pattern) => pattern.state === 'clearing');
}

/** Sounds the warning for an armed pattern once it is charged, clears its zone, and fires it. */
export function stepFiring(mine: Mine): void {
  for (const pattern of mine.world.patterns)
    if (pattern.shot && pattern.state === 'held' && pattern.fuse > 0) pattern.fuse--;
  const clearing = clearingPattern(mine);
  if (clearing) {
    clearAndFire(mine, clearing);
    return;
  }
  const ready = mine.world.patterns.find(({ state, holes }) => state === 'armed' && holes.every(isCharged));
  if (!ready) return;
  ready.state = 'clearing';
  ready.fuse = mine.content.rules.blast.warningSeconds * STEPS_PER_TICK + (ready.shot ? SHOT.patience : 0);
  mine.emit({ kind: 'warning', rect: blastZone(mine, ready) });
}
