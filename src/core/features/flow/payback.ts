import { fullEarnings } from '../../jobs/notices.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Building } from '../../state/world.ts';
import { unknownTonnes } from '../../terrain/known.ts';
import { tonnes, worth } from '../../terrain/rock.ts';
import { listPriceOf } from '../camp/catalogue.ts';
import { outletsTaking } from '../haulage/outlets.ts';
import { rockInHand } from '../plans/rock-to-come.ts';
import { ratesOf } from './reading.ts';

/** Minutes from the order for an outlet until it is built and the haulers have found it. */
const DELAY = 2;

/**
 * Whether the rock in hand runs out before another outlet like this one could pay for itself. Another brings no more rock,
 * so all that it gains is the minutes that it saves. Rock that is not known counts as waste.
 */
export function isTooLateForAnother(mine: Mine, { blueprint }: Building): boolean {
  const { geology, blueprints } = mine.content;
  const { takes } = blueprints[blueprint];
  if (!takes) return false;
  const { rock, unseen } = rockInHand(mine);
  const rate = ratesOf(mine)[`${takes}Rate`];
  const left = tonnes(geology, rock, takes) + (takes === 'waste' ? unknownTonnes(mine.content, unseen) : 0);
  if (rate === 0 || left === 0) return left === 0;
  const saved = (left / rate - DELAY) / (outletsTaking(mine, takes).length + 1);
  const perMinute = takes === 'ore' ? (rate * worth(geology, rock)) / left : fullEarnings(mine);
  return saved * perMinute < listPriceOf(mine.content, blueprints[blueprint]);
}
