import { MAX_SITE } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { counted, dollars } from '../../base/wording.ts';
import { defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { CARDINALS, cellOf, DX, DY, eachCell, type Plan, union } from '../../geometry/plane.ts';
import { Ground, groundAt } from '../../state/terrain.ts';
import { isFullMining } from '../../state/world.ts';
import { noteChange } from '../../terrain/earthworks.ts';
import { chunkAround, claimCells } from '../../terrain/site.ts';
import { reshaped } from '../../traffic/reshaping.ts';
import { rankForLand, refuseUntil } from '../career/ranks.ts';
import { BEDS } from '../walls/beds.ts';

export const claim = defineOrder({
  name: 'claim',
  needs: 'claim',
  summary: 'Buys the 16 m chunk of land around a place. It must share an edge with the site.',
  params: { at: param.place },
  plan(mine, { at }) {
    const { terrain } = mine.world;
    const chunk = chunkAround(cellOf(at));
    const owned = (x: number, y: number): boolean => groundAt(terrain, x, y) !== Ground.Unclaimed;
    const cells: Plan[] = [];
    eachCell(chunk, (x, y) => {
      if (!owned(x, y)) cells.push([x, y]);
    });
    if (cells.length === 0) throw new Refusal('already_claimed', 'This land is already yours.', chunk);
    if (!cells.some(([x, y]) => CARDINALS.some((dir) => owned(x + DX[dir], y + DY[dir])))) {
      throw new Refusal('not_adjacent', 'New land must share an edge with the site.', chunk);
    }
    const { x0, y0, x1, y1 } = union(terrain.box, chunk);
    if (Math.max(x1 - x0, y1 - y0) > MAX_SITE)
      throw new Refusal('too_large', `A site is ${MAX_SITE} m a side at most.`, chunk);
    refuseUntil(rankForLand(mine), 'More land');
    const { freePlots } = mine.world.career;
    if (freePlots > 0)
      return { cost: 0, result: `Granted land: ${counted(freePlots, 'chunk')} left`, chunk, cells };
    return { cost: cells.length * mine.content.rules.landPricePerSquareMetre, chunk, cells };
  },
  apply(mine, { chunk, cells, cost }) {
    claimCells(mine.world.terrain, chunk, cells);
    if (isFullMining(mine.world)) noteChange(mine.world, chunk.x0, chunk.y0);
    if (mine.world.career.freePlots > 0) mine.world.career.freePlots--;
    else mine.world.books.plots++;
    mine.takeInLand(chunk, [BEDS]);
    mine.emit({ kind: 'claimed', rect: chunk });
    reshaped(mine, chunk);
    return { message: `Claimed ${cells.length} m² for ${dollars(cost)}.`, cells: cells.length };
  },
});
