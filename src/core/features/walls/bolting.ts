import { MAX_BOLTS } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { dollars } from '../../base/wording.ts';
import { clipToSite, defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { requireFullMining } from '../../commands/permission.ts';
import { areaOf, clip, eachCell, overlaps, type Plan, type Rect } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { noteChange } from '../../terrain/earthworks.ts';
import { groundAround } from './slip.ts';
import { slippingWalls } from './stability.ts';
import { Cell } from './window.ts';

/** What is left of a rect without another. */
function without(rect: Rect, other: Rect): Rect[] {
  if (!overlaps(rect, other)) return [rect];
  const { x0, y0, x1, y1 } = clip(other, rect);
  return [
    { ...rect, y1: y0 },
    { ...rect, y0: y1 },
    { x0: rect.x0, y0, x1: x0, y1 },
    { x0: x1, y0, x1: rect.x1, y1 },
  ].filter((part) => areaOf(part) > 0);
}

/** The cells of a rect that would give way: as it is, and once it is bolted. */
function failuresIn(mine: Mine, rect: Rect): { before: number; after: Plan[] } {
  const ground = groundAround(mine, rect);
  if (!ground) return { before: 0, after: [] };
  const failing = (): Plan[] => slippingWalls(ground, rect).map(({ crest }) => ground.placeOf(crest));
  const before = failing().length;
  ground.mark(rect, Cell.Bolted);
  return { before, after: failing() };
}

export const bolt = defineOrder({
  name: 'bolt',
  needs: 'bolt',
  summary:
    'Bolts the rock under a rect, so that its walls stand steeper. It is paid for by the square metre.',
  params: { rect: param.rect },
  plan(mine, args) {
    const { bolts } = mine.world.walls;
    requireFullMining(mine, 'Bolting');
    const rect = clipToSite(mine, args.rect);
    const parts = bolts.reduce((left, bolted) => left.flatMap((part) => without(part, bolted)), [rect]);
    if (parts.length === 0) throw new Refusal('no_change', 'That ground is bolted already.', rect);
    if (bolts.length + parts.length > MAX_BOLTS)
      throw new Refusal('too_many', `A site has ${MAX_BOLTS} bolted patches at most.`);
    const area = parts.reduce((sum, part) => sum + areaOf(part), 0);
    const { before, after } = failuresIn(mine, rect);
    return {
      cost: area * mine.content.rules.walls.boltPrice,
      warnings: after.length > 0 ? ['Even with these bolts, the wall is too steep to stand.'] : [],
      ...(before > 0 && after.length === 0 && { result: 'The wall will stand' }),
      rect,
      parts,
      area,
      failing: after,
    };
  },
  apply(mine, { rect, parts, area, cost, failing }) {
    mine.world.walls.bolts.push(...parts);
    eachCell(rect, (x, y) => noteChange(mine.world, x, y));
    mine.emit({ kind: 'changed', rect });
    return { message: `Bolted ${area} m² for ${dollars(cost)}.`, area, stable: failing.length === 0 };
  },
});
