import { Hull, isSimple } from '../decks/hull.ts';
import { nameOf } from '../decks/naming.ts';
import { eachBand, subCellRect } from '../decks/pieces.ts';
import { type Plan, rectAt, toMm } from '../geometry/plane.ts';
import type { Mine } from '../mine/mine.ts';
import { extentsOf } from '../routing/supposition.ts';
import { MAX_HULL_CORNERS } from '../state/limits.ts';
import { Refusal } from '../state/refusal.ts';
import type { World } from '../state/world.ts';
import { requireLand } from './edit-rules.ts';
import { defineOrder } from './order.ts';
import * as param from './params.ts';
import { assignment } from './undo.ts';

/** Floors are cut to a new outline. Anything else must be inside it already. Returns what makes the change. */
function planOutline(mine: Mine, corners: World['hull']): () => void {
  const { world, content } = mine;
  const outline = corners && new Hull(corners);
  for (const piece of outline ? world.pieces.filter(({ kind }) => kind !== 'floor') : []) {
    const footing = piece.kind === 'door' ? { ...piece, style: 'double' } : piece;
    eachBand(content, footing, (i, j) => {
      const matters =
        piece.kind !== 'door' ||
        (mine.fabric.drawings.fitAt(i, j) === 'whole' &&
          mine.fabric.drawings
            .bandsAt(i, j)
            .some(({ role, bottom }) => role === 'floor' && bottom === piece.z));
      if (matters && outline?.fitOf(i, j) !== 'whole')
        throw new Refusal(
          'outside_hull',
          `That leaves ${nameOf(content, piece)} outside the hull at ${i / 2},${j / 2}.`,
          subCellRect([i, j]),
        );
    });
  }
  return () => {
    world.hull = corners;
    mine.reshapedIn(
      extentsOf(content, {
        remove: [],
        add: world.pieces.filter(({ kind }) => kind === 'floor'),
        levels: [],
      }),
    );
    mine.emit({ kind: 'changed', rect: world.terrain.box });
  };
}

export const hull = defineOrder({
  name: 'hull',
  summary: 'Editing: sets the outline to which every floor is cut, or with none, removes it.',
  params: { path: param.optional(param.places), none: param.flag },
  plan(mine, { path, none }) {
    if (!path === !none) throw new Refusal('missing_argument', 'hull needs either a path or none.');
    if (path && path.length > MAX_HULL_CORNERS + 1)
      throw new Refusal('too_large', `A hull has ${MAX_HULL_CORNERS} corners at most.`);
    for (const corner of path ?? []) requireLand(mine, { ...rectAt(corner, 0) });
    const points = path?.map(([x, y]): Plan => [toMm(x), toMm(y)]);
    const corners = points?.filter((point, n) => `${point}` !== `${points[(n + 1) % points.length]}`) ?? null;
    if (corners && (corners.length < 3 || corners.length > MAX_HULL_CORNERS || !isSimple(corners))) {
      throw new Refusal(
        'bad_shape',
        `A hull has from 3 to ${MAX_HULL_CORNERS} corners, and its sides do not cross.`,
      );
    }
    planOutline(mine, corners);
    return { cost: 0, corners };
  },
  apply: (mine, { corners }) => ({
    message: corners ? `The hull has ${corners.length} corners.` : 'There is no hull.',
    reversal: assignment('the hull', corners, (next) => planOutline(mine, next), mine.world.hull),
  }),
});
