import type { Mine } from '../../sim/mine.ts';
import { wasteLitres } from '../../terrain/rock.ts';
import { designOf } from '../plans/designs.ts';
import { rockAbove } from '../plans/rock-above.ts';
import { roomForWaste, wasteTonnes } from './filling.ts';

/** Tonnes of waste, in rubble and in the pit plans, for which no tip has room. Rock that is not known counts as waste. */
export function wasteWithoutRoom(mine: Mine): number {
  const { pits, rubble } = mine.world;
  let litres = -roomForWaste(mine);
  for (const pit of pits.filter(({ state }) => state !== 'done')) {
    const { rock, unseen } = rockAbove(mine, designOf(mine, pit));
    litres += wasteLitres(mine.content.geology, rock) + unseen;
  }
  for (const pile of Object.values(rubble))
    if (!pile.abandoned) litres += wasteLitres(mine.content.geology, pile.rock);
  return wasteTonnes(mine, Math.max(0, litres));
}
