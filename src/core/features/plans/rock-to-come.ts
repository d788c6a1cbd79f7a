import type { Mine } from '../../sim/mine.ts';
import type { Pit } from '../../state/mining.ts';
import { heightAt } from '../../state/terrain.ts';
import type { Rock } from '../../state/world.ts';
import { knownRock } from '../../terrain/known.ts';
import { addRock } from '../../terrain/rock.ts';
import { levelsOf } from '../blasting/blast.ts';
import { designOf } from './designs.ts';
import { type RockAbove, rockAbove } from './rock-above.ts';

/** The rock in rubble, in the player's own patterns and in some pits. */
export function rockToCome(mine: Mine, pits: readonly Pit[]): RockAbove {
  const { rubble, patterns, terrain } = mine.world;
  const all = { rock: {}, unseen: 0 };
  const add = (rock: Rock, unseen: number): void => {
    addRock(all.rock, rock);
    all.unseen += unseen;
  };
  for (const pile of Object.values(rubble)) if (!pile.abandoned) add(pile.rock, 0);
  for (const pit of pits) {
    const { rock, unseen } = rockAbove(mine, designOf(mine, pit));
    add(rock, unseen);
  }
  for (const { x, y, height } of patterns.flatMap((each) => (each.shot ? [] : levelsOf(mine, each))))
    add(...knownRock(mine, x, y, heightAt(terrain, x, y), height));
  return all;
}

/** What the crew will haul with no more orders. */
export function rockInHand(mine: Mine): RockAbove {
  return rockToCome(
    mine,
    mine.world.pits.filter(({ state }) => state === 'mining'),
  );
}
