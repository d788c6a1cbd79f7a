import { eachCell } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { heightAt, isSolid } from '../../state/terrain.ts';
import type { Rock } from '../../state/world.ts';
import { knownRock } from '../../terrain/known.ts';
import { addRock } from '../../terrain/rock.ts';
import { designOf } from '../plans/designs.ts';
import { type RockAbove, rockAbove } from '../plans/rock-above.ts';

/** What the crew will haul with no more orders: rubble, the pits that are being mined and the player's patterns. `unseen` is the litres of it that are not known. */
export function rockInHand(mine: Mine): RockAbove {
  const { rubble, pits, patterns, terrain } = mine.world;
  const all = { rock: {}, unseen: 0 };
  const add = (rock: Rock, unseen: number): void => {
    addRock(all.rock, rock);
    all.unseen += unseen;
  };
  for (const pile of Object.values(rubble)) if (!pile.abandoned) add(pile.rock, 0);
  for (const pit of pits.filter(({ state }) => state === 'mining')) {
    const { rock, unseen } = rockAbove(mine, designOf(mine, pit));
    add(rock, unseen);
  }
  for (const { rect, floor } of patterns.filter(({ shot }) => !shot))
    eachCell(rect, (x, y) => {
      const top = heightAt(terrain, x, y);
      if (isSolid(terrain, x, y) && top > floor) add(...knownRock(mine, x, y, top, floor));
    });
  return all;
}
