import { firstThat } from '../../base/choosing.ts';
import { STEPS_PER_TICK } from '../../base/limits.ts';
import type { Plan } from '../../geometry/plane.ts';
import { centreOf, grow, rectAt, union } from '../../geometry/plane.ts';
import { cargoOf } from '../../jobs/cargo.ts';
import type { Job } from '../../jobs/job.ts';
import { isAt, labour, rest } from '../../jobs/job.ts';
import { SWING_SECONDS } from '../../jobs/load-times.ts';
import { PILE_GAP, pileSite } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Material } from '../../state/content.ts';
import { cellSchema } from '../../state/measures.ts';
import type { Agent, Pile } from '../../state/world.ts';
import { addRock, holds, isEmpty, looseVolume, takeRock } from '../../terrain/rock.ts';
import { halt } from '../../traffic/trips.ts';
import { materialAt } from './dispatching.ts';
import { seekFace } from './faces.ts';
import { sendToTip } from './hauling.ts';
import { loadingSite, offers } from './loading.ts';
import { nearnessTo, pilesInReach, takePile } from './rubble.ts';

declare module '../../state/world.ts' {
  interface Tasks {
    /** `pile` is where the bucket goes next. */
    dig: { pile: Plan };
  }
}

/** Metres within which a digger looks for more to top up a load: first, and before it sends the hauler off part full. */
const TOP_UP_RANGES = [PILE_GAP + 1, 7];
/** Steps between two looks for anything better to do, while it has no hauler. */
const LOOK_EVERY = 3 * STEPS_PER_TICK;
/** A hauler with less room than this many cubic metres is full. */
const FULL = 0.05;

function isReady(mine: Mine, digger: Agent, hauler: Agent): boolean {
  return !hauler.trip && isAt(mine, hauler, loadingSite(mine, digger));
}

/** The hauler under the bucket: the one part loaded, or else the first to have pulled up. */
export function haulerAt(mine: Mine, digger: Agent): Agent | undefined {
  let first: Agent | undefined;
  for (const hauler of mine.roster.haulersOf(digger)) {
    if (!isEmpty(hauler.load)) return isReady(mine, digger, hauler) ? hauler : undefined;
    if (!first && isReady(mine, digger, hauler)) first = hauler;
  }
  return first;
}

/** One bucket from the piles in reach, nearest the target first. Returns the room left in the hauler. */
function scoop(mine: Mine, digger: Agent, target: Pile, hauler: Agent, material: Material): number {
  const { geology } = mine.content;
  const room = (): number => mine.kindOf(hauler).capacity - looseVolume(geology, hauler.load);
  let bucket = Math.min(room(), mine.kindOf(digger).rate * SWING_SECONDS);
  let scooped = rectAt(target.at);
  const { piles, measures } = pilesInReach(mine, digger, target.at);
  firstThat(measures, (n) => {
    const pile = piles[n];
    if (!offers(mine, pile, material)) return false;
    const taken = takeRock(geology, pile.rock, material, bucket);
    addRock(hauler.load, taken);
    scooped = union(scooped, rectAt(pile.at));
    bucket -= looseVolume(geology, taken);
    if (isEmpty(pile.rock)) mine.piles.lift(pile.at);
    return holds(geology, pile.rock, material);
  });
  mine.emit({ kind: 'changed', rect: scooped, keepsShape: true });
  mine.emit({ kind: 'dug', at: centreOf(rectAt(target.at)) });
  return room();
}

function load(mine: Mine, digger: Agent, pile: Pile): boolean {
  const hauler = haulerAt(mine, digger);
  if (!hauler) {
    const turn = (mine.world.step + digger.id) % LOOK_EVERY;
    digger.worked = 0;
    return (turn > 0 || mine.roster.queueAt(digger) > 0) && rest(mine, digger, LOOK_EVERY - turn);
  }
  // Being loaded is work, and so the hauler is not moved aside.
  hauler.worked = 1;
  if (!labour(mine, digger, mine.kindOf(digger).rate * SWING_SECONDS)) return true;
  const material = cargoOf(mine, hauler) ?? materialAt(mine, digger, hauler);
  if (material && scoop(mine, digger, pile, hauler, material) > FULL) {
    for (const range of TOP_UP_RANGES) {
      const around = grow(mine.footprintOf(digger), range);
      const { piles, measures } = mine.piles.measuredIn(around, nearnessTo(mine, digger));
      const takes = (n: number): boolean =>
        offers(mine, piles[n], material) && takePile(mine, digger, piles[n], [hauler]);
      if (firstThat(measures, takes) >= 0) return true;
    }
  }
  Object.assign(hauler, { task: null, worked: 0 });
  if (!sendToTip(mine, hauler, digger)) halt(mine, hauler);
  return false;
}

export const digging: Job<'dig'> = {
  kind: 'dig',
  fields: { pile: cellSchema },
  roles: ['digger'],
  needsMachine: true,
  doing: ['Driving to rubble', 'Loading haulers'],
  seek: seekFace,
  work(mine, digger, task) {
    const pile = mine.piles.at(task.pile);
    return pile !== undefined && isAt(mine, digger, pileSite(mine, pile.at)) && load(mine, digger, pile);
  },
};
