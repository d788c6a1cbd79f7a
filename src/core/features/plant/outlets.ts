import { centreOf, type Plan } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { BehaviourOf } from '../../sim/rulebook.ts';
import { type Building, isFullMining, type Rock } from '../../state/world.ts';
import { addRock } from '../../terrain/rock.ts';
import { countSale } from '../career/progress.ts';
import { announceRank, rankOf } from '../career/ranks.ts';
import { sell } from '../economy/contracts.ts';

/** Tonnes a minute; undefined if it takes any amount. */
export function rateOf({ world, content }: Mine, { blueprint }: Building): number | undefined {
  return isFullMining(world) ? content.blueprints[blueprint].rate : undefined;
}

/** Pays for ore, with any dollars of `premium`. */
export function buy(mine: Mine, load: Rock, at: Plan, premium = 0): void {
  const rank = rankOf(mine);
  addRock(mine.world.ledger.crushed, load);
  countSale(mine, load, at, sell(mine, load, at, premium));
  announceRank(mine, rank);
}

/** Buys ore as it is tipped. */
export const crusher: BehaviourOf<Mine> = {
  receive: (mine, { rect }, load) => buy(mine, load, centreOf(rect)),
};

/** Takes any amount of waste. */
export const dump: BehaviourOf<Mine> = {
  receive: ({ world }, _building, load) => addRock(world.ledger.dumped, load),
};
