import type { Mine } from '../../sim/mine.ts';
import { heightAt } from '../../state/terrain.ts';
import { knownRock } from '../../terrain/known.ts';
import { wasteLitres } from '../../terrain/rock.ts';
import { levelsOf } from '../blasting/blast.ts';
import { designOf } from '../plans/designs.ts';
import { rockAbove } from '../plans/rock-above.ts';
import { roomForWaste, wasteTonnes } from './filling.ts';

/** Tonnes of waste, in rubble, in the pit plans and in the player's own patterns, for which no tip has room. Rock that is not known counts as waste. */
export function wasteWithoutRoom(mine: Mine): number {
  const { pits, rubble, patterns, terrain } = mine.world;
  let litres = -roomForWaste(mine);
  for (const pit of pits.filter(({ state }) => state !== 'done')) {
    const { rock, unseen } = rockAbove(mine, designOf(mine, pit));
    litres += wasteLitres(mine.content.geology, rock) + unseen;
  }
  for (const { x, y, height } of patterns.flatMap((each) => (each.shot ? [] : levelsOf(mine, each)))) {
    const [rock, unseen] = knownRock(mine, x, y, heightAt(terrain, x, y), height);
    litres += wasteLitres(mine.content.geology, rock) + unseen;
  }
  for (const pile of Object.values(rubble))
    if (!pile.abandoned) litres += wasteLitres(mine.content.geology, pile.rock);
  return wasteTonnes(mine, Math.max(0, litres));
}
