import { eachCell, toMetres } from '../../../core/geometry/plane.ts';
import { type Design, designedAt, UNTOUCHED } from '../../../core/saves/surface.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { heightAt } from '../../../core/state/terrain.ts';

/** Metres by which a heap will stand over the ground, where that is most. */
export function heapHeight({ world }: Mine, design: Design): number {
  let most = 0;
  eachCell(design.rect, (x, y) => {
    const top = designedAt(design, x, y);
    if (top !== UNTOUCHED) most = Math.max(most, top - heightAt(world.terrain, x, y));
  });
  return toMetres(most);
}
