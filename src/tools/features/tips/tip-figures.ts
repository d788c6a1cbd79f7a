import { yieldOf } from '../../../core/features/pits/yield.ts';
import { designOf } from '../../../core/features/plans/designs.ts';
import { roomForWaste, wasteTonnes } from '../../../core/features/tips/filling.ts';
import { eachCell, toMetres } from '../../../core/geometry/plane.ts';
import { type Design, designedAt, UNTOUCHED } from '../../../core/saves/surface.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { heightAt } from '../../../core/state/terrain.ts';
import { wasteLitres } from '../../../core/terrain/rock.ts';

/** Tonnes of waste, in rubble and in the pit plans, for which no tip has room. Rock that is not known counts as waste. */
export function wasteWithoutRoom(mine: Mine): number {
  const { pits, rubble } = mine.world;
  let litres = -roomForWaste(mine);
  for (const pit of pits) if (pit.state !== 'done') litres += yieldOf(mine, designOf(mine, pit)).wasteLitres;
  for (const pile of Object.values(rubble))
    if (!pile.abandoned) litres += wasteLitres(mine.content.geology, pile.rock);
  return wasteTonnes(mine, Math.max(0, litres));
}

/** Metres by which a heap will stand over the ground, where that is most. */
export function heapHeight({ world }: Mine, design: Design): number {
  let most = 0;
  eachCell(design.rect, (x, y) => {
    const top = designedAt(design, x, y);
    if (top !== UNTOUCHED) most = Math.max(most, top - heightAt(world.terrain, x, y));
  });
  return toMetres(most);
}
