import { MAX_HULL_CORNERS } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { placeText } from '../../base/wording.ts';
import { defineOrder, type Quote } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { DeckIndex } from '../../decks/deck-index.ts';
import { Hull } from '../../decks/hull.ts';
import { nameOf } from '../../decks/naming.ts';
import { eachBand, subCellRect } from '../../decks/pieces.ts';
import { isAloft } from '../../decks/plots.ts';
import { hasFloor } from '../../decks/surfaces.ts';
import { cellUnder, type Plan, rectAt, toMm } from '../../geometry/plane.ts';
import { isSimple } from '../../geometry/polygon.ts';
import { extentsOf } from '../../routing/supposition.ts';
import type { Reversal } from '../../sim/history.ts';
import type { Mine } from '../../sim/mine.ts';
import type { World } from '../../state/world.ts';
import { reshapedIn } from '../../traffic/reshaping.ts';
import { requireLand } from './edit-rules.ts';
import { priceOfAll, showingArea } from './prices.ts';

/** Floors are cut to a new outline. Anything else must be inside it already. Returns what makes the change. */
function planOutline(mine: Mine, corners: World['hull']): () => void {
  const { world, content } = mine;
  const outline = corners && new Hull(corners);
  for (const piece of outline ? world.pieces.filter(({ kind }) => kind !== 'floor') : []) {
    const footing = piece.kind === 'door' ? { ...piece, style: 'double' } : piece;
    eachBand(content, footing, (i, j) => {
      const matters =
        piece.kind !== 'door' ||
        (mine.structures.drawings.fitAt(i, j) === 'whole' &&
          mine.structures.drawings
            .bandsAt(i, j)
            .some(({ role, bottom }) => role === 'floor' && bottom === piece.z));
      if (matters && outline?.fitOf(i, j) !== 'whole')
        throw new Refusal(
          'outside_hull',
          `That leaves ${nameOf(content, piece)} outside the hull at ${placeText([i / 2, j / 2])}.`,
          subCellRect([i, j]),
        );
    });
  }
  for (const agent of outline ? world.agents : []) {
    const [x, y, z] = agent.at;
    const [i, j] = [Math.floor(x / 500), Math.floor(y / 500)];
    const isCarried =
      hasFloor(mine.structures.drawings, i, j, z) && isAloft(world.terrain, ...cellUnder(agent.at), z);
    if (isCarried && outline?.fitOf(i, j) !== 'whole')
      throw new Refusal(
        'supports_person',
        `That takes the floor from under ${mine.nameOf(agent)}.`,
        subCellRect([i, j]),
      );
  }
  return () => {
    world.hull = corners;
    reshapedIn(
      mine,
      extentsOf(content, {
        remove: [],
        add: world.pieces.filter(({ kind }) => kind === 'floor'),
        levels: [],
      }),
    );
    mine.emit({ kind: 'changed', rect: world.terrain.box });
  };
}

/** Floor is paid for only where it shows, so what a new outline uncovers is paid for now. */
function quoteFloors({ world, content, structures }: Mine, corners: World['hull']): Quote {
  const floors = world.pieces.filter(({ kind }) => kind === 'floor');
  const [before, after] = [structures.drawings, new DeckIndex(content, { ...world, hull: corners }, [])];
  const gain = priceOfAll(content, floors, after) - priceOfAll(content, floors, before);
  const lost = floors.reduce(
    (sum, floor) => sum + Math.max(0, showingArea(before, floor) - showingArea(after, floor)),
    0,
  );
  return {
    cost: Math.max(0, Math.round(gain)),
    warnings: lost > 0 ? [`It cuts away ${lost} m² of floor.`] : [],
  };
}

function setOutline(mine: Mine, corners: World['hull'], paid: number): Reversal {
  const before = mine.world.hull;
  planOutline(mine, corners)();
  return {
    label: 'the hull',
    plan() {
      planOutline(mine, before);
      return { cost: 0 - paid, apply: () => setOutline(mine, before, 0 - paid) };
    },
  };
}

export const hull = defineOrder({
  name: 'hull',
  summary: 'Editing: sets the outline to which every floor is cut, or with none, removes it.',
  needs: 'editing',
  params: { path: param.optional(param.places), none: param.flag },
  plan(mine, { path, none }) {
    if (!path === !none) throw new Refusal('missing_argument', 'hull needs either a path or none.');
    if (path && path.length > MAX_HULL_CORNERS + 1)
      throw new Refusal('too_large', `A hull has ${MAX_HULL_CORNERS} corners at most.`);
    for (const corner of path ?? []) requireLand(mine, rectAt(corner, 0));
    const points = path?.map(([x, y]): Plan => [toMm(x), toMm(y)]);
    const corners = points?.filter((point, n) => `${point}` !== `${points[(n + 1) % points.length]}`) ?? null;
    if (corners && (corners.length < 3 || corners.length > MAX_HULL_CORNERS || !isSimple(corners))) {
      throw new Refusal(
        'bad_shape',
        `A hull has from 3 to ${MAX_HULL_CORNERS} corners, and its sides do not cross.`,
      );
    }
    planOutline(mine, corners);
    return { ...quoteFloors(mine, corners), corners };
  },
  apply: (mine, { corners, cost }) => ({
    message: corners ? `The hull has ${corners.length} corners.` : 'There is no hull.',
    reversal: setOutline(mine, corners, cost),
  }),
});
