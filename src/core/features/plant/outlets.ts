import { centreOf } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { BehaviourOf } from '../../sim/rulebook.ts';
import type { Material } from '../../state/content.ts';
import type { Building } from '../../state/world.ts';
import { addRock } from '../../terrain/rock.ts';
import { announceRank, rankOf } from '../economy/career.ts';

import { sell } from '../economy/contracts.ts';

export function takersOf(mine: Mine, material: Material): Building[] {
  return mine.world.buildings.filter((each) => mine.content.blueprints[each.blueprint].takes === material);
}

/** Buys ore as it is tipped. */
export const crusher: BehaviourOf<Mine> = {
  receive(mine, { rect }, load) {
    const rank = rankOf(mine);
    addRock(mine.world.ledger.crushed, load);
    sell(mine, load, centreOf(rect));
    announceRank(mine, rank);
  },
};

/** Takes any amount of waste. */
export const dump: BehaviourOf<Mine> = {
  receive: ({ world }, _building, load) => addRock(world.ledger.dumped, load),
};
