import { MAX_SITE } from '../../base/limits.ts';
import { counted, dollars, Refusal } from '../../base/refusal.ts';
import { defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { groupName } from '../../decks/naming.ts';
import {
  CARDINALS,
  cellOf,
  clip,
  cover,
  DX,
  DY,
  eachCell,
  grow,
  type Plan,
  toMm,
  union,
} from '../../geometry/plane.ts';
import { columnIndex, Ground, groundAt } from '../../state/terrain.ts';
import { regrade } from '../../terrain/earthworks.ts';
import { chunkAround, claimCells } from '../../terrain/site.ts';
import { rankForLand, refuseUntil } from '../economy/career.ts';

export const claim = defineOrder({
  name: 'claim',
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
    return { cost: cells.length * mine.content.rules.landPricePerSquareMetre, chunk, cells };
  },
  apply(mine, { chunk, cells, cost }) {
    claimCells(mine.world.terrain, chunk, cells);
    mine.world.books.plots++;
    mine.nav.rebuild();
    mine.emit({ kind: 'claimed', rect: chunk });
    mine.reshaped(chunk);
    return { message: `Claimed ${cells.length} m² for ${dollars(cost)}.`, cells: cells.length };
  },
});

export const terrain = defineOrder({
  name: 'terrain',
  summary: 'Editing: sets the height of the claimed ground in a rect, or with void, removes it.',
  isEditing: true,
  params: { rect: param.rect, height: param.optional(param.height), void: param.flag },
  plan(mine, args) {
    const { world } = mine;
    if ((args.height === undefined) === !args.void) {
      throw new Refusal('missing_argument', 'terrain needs either a height or void.');
    }
    const rect = clip(cover(args.rect), world.terrain.box);
    const cells: Plan[] = [];
    eachCell(rect, (x, y) => {
      if (groundAt(world.terrain, x, y) !== Ground.Unclaimed) cells.push([x, y]);
    });
    if (cells.length === 0) throw new Refusal('outside_area', 'None of that rect is on the site.');
    const height = args.height === undefined ? world.terrain.base : toMm(args.height);
    const piece = mine.structures.standingOn(rect, height);
    if (piece)
      throw new Refusal(
        'under_building',
        `It is under ${groupName(mine.content, piece)}.`,
        grow(piece.rect, 0.125),
      );
    return { cost: 0, rect, cells, height };
  },
  apply(mine, { rect, cells, height }) {
    const { world } = mine;
    const { natural } = world.terrain;
    for (const [x, y] of cells) {
      const index = columnIndex(world.terrain, x, y);
      // Raised ground becomes natural ground, with soil on top.
      const raised = Math.max(0, height - natural[index]);
      regrade(world, { x, y, height }, height < natural[index] ? Ground.Cut : Ground.Natural);
      world.terrain.fill[index] = 0;
      natural[index] += raised;
      world.ledger.imported -= raised;
    }
    mine.reshaped(rect);
    return { message: `Changed ${counted(cells.length, 'cell')}.`, cells: cells.length };
  },
});
