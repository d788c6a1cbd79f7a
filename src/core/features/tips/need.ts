import type { Mine } from '../../sim/mine.ts';
import { wasteLitres } from '../../terrain/rock.ts';
import { rockToCome } from '../plans/rock-to-come.ts';
import { roomForWaste, wasteTonnes } from './filling.ts';

/** Tonnes of waste, in rubble, in the pit plans and in the player's own patterns, for which no tip has room. Rock that is not known counts as waste. */
export function wasteWithoutRoom(mine: Mine): number {
  const { rock, unseen } = rockToCome(
    mine,
    mine.world.pits.filter(({ state }) => state !== 'done'),
  );
  return wasteTonnes(
    mine,
    Math.max(0, wasteLitres(mine.content.geology, rock) + unseen - roomForWaste(mine)),
  );
}
