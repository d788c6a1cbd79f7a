import { attempt, Refusal } from '../../base/refusal.ts';
import { counted, dollars } from '../../base/wording.ts';
import { defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { isBuilt } from '../../decks/pieces.ts';
import { objectRect } from '../../decks/shapes.ts';
import { type Plan, type Rect, rectAt, shift, sizeOf, TURNS, toMetres } from '../../geometry/plane.ts';
import type { Piece } from '../../state/world.ts';
import { applyEdit } from './edit.ts';
import { checkEdit, requireOnGrid } from './edit-rules.ts';
import { levelFor, quoteNew } from './siting.ts';

const MOST_IN_ROW = 100;
/** Metres. */
export const WIDEST_GAP = 10;

/** Copies of a rect, `gap` metres apart, for as far as an offset goes along its longer axis. */
export function rowOf(first: Rect, by: Plan, gap: number): Rect[] {
  const axis = Math.abs(by[0]) >= Math.abs(by[1]) ? 0 : 1;
  const pitch = sizeOf(first)[axis] + gap;
  const length = Math.min(MOST_IN_ROW, Math.floor(Math.abs(by[axis]) / pitch) + 1);
  return Array.from({ length }, (_, n) => {
    const offset = Math.sign(by[axis]) * n * pitch;
    return shift(first, axis === 0 ? [offset, 0] : [0, offset]);
  });
}

export const placeRow = defineOrder({
  name: 'place_row',
  needs: 'build',
  summary: `Places a row of up to ${MOST_IN_ROW} objects, with their low corners from one place to another. Any that do not fit are left out.`,
  params: {
    kind: param.bare(
      param.keyOf(({ content: { objects } }) =>
        Object.keys(objects).filter((id) => objects[id].price !== undefined),
      ),
    ),
    from: param.place,
    to: param.place,
    z: param.optional(param.height),
    rot: param.optional(param.oneOf(TURNS)),
    gap: param.optional(param.number(0, WIDEST_GAP, 'G')),
  },
  plan(mine, { kind, from, to, z: level, rot = 0, gap = 0 }) {
    requireOnGrid(...from, ...to, level, gap);
    if (from[0] !== to[0] && from[1] !== to[1])
      throw new Refusal('bad_shape', 'A row runs east to west or north to south, not aslant.');
    const at: Plan = [from[0] + 0, from[1] + 0];
    const z = levelFor(mine, rectAt(at, 0.5), level);
    const row = rowOf(objectRect(mine.content, kind, at, rot), [to[0] - at[0], to[1] - at[1]], gap).map(
      (rect): Piece => ({ kind: 'object', building: 0, rect, z, object: kind, rot }),
    );
    const faults = row.map((piece) =>
      attempt(() => checkEdit(mine, { remove: [], add: [piece], levels: [] })),
    );
    const fitting = row.filter((_, n) => !(faults[n] instanceof Refusal));
    if (fitting.length === 0) throw faults[0];
    const quote = quoteNew(mine, fitting);
    const label = fitting.length > 1 ? `a row of ${fitting.length}` : quote.label;
    return { ...quote, label, skipped: row.length - fitting.length };
  },
  apply(mine, quote) {
    const { edit, label, cost, skipped } = quote;
    const left = skipped > 0 ? ` ${counted(skipped, 'other')} did not fit.` : '';
    const message = `${edit.add.every(isBuilt) ? 'Built' : 'Ordered'} ${label} for ${dollars(cost)}.${left}`;
    return applyEdit(mine, quote, message, { z: toMetres(edit.add[0].z), count: edit.add.length, skipped });
  },
});
