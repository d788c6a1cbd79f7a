import { attempt, Refusal } from '../../base/refusal.ts';
import { dollars } from '../../base/wording.ts';
import { requireGround } from '../../commands/order.ts';
import { groupName } from '../../decks/naming.ts';
import { apronOf, gradePad, slabHeight, trimGround } from '../../decks/pad.ts';
import { eachSubCell, isBuilt } from '../../decks/pieces.ts';
import { baseOf, boundsOfPieces, shapeFault } from '../../decks/shapes.ts';
import { cover, gapBetween, grow, type Rect, toMetres, toMm } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { isInstant, type Piece } from '../../state/world.ts';
import { type Level, withLevels } from '../../terrain/earthworks.ts';
import { footprintOf } from '../../terrain/ramp-layout.ts';
import { applyEdit, type EditQuote, quoteEdit } from './edit.ts';
import { checkEdit, requireLand } from './edit-rules.ts';
import { labourOf, priceOfAll } from './prices.ts';
import { towerLevel } from './towers.ts';

// How new pieces meet the ground.

/** The height that was asked for, or else that of the ground floor at a place. `going` are pieces to disregard. */
export function levelFor(mine: Mine, rect: Rect, z?: number, going: readonly Piece[] = []): number {
  if (z !== undefined) return toMm(z);
  requireLand(mine, rect);
  const plots = mine.structures.plots.filter(({ piece }) => !going.includes(piece));
  return slabHeight(mine.world, plots, rect.x0 === rect.x1 || rect.y0 === rect.y1 ? grow(rect, 0.25) : rect);
}

/** The same for pieces that get a pad: a tower takes its level from the rim that it is set against. */
export function padLevelFor(
  mine: Mine,
  pieces: readonly Piece[],
  z?: number,
  going: readonly Piece[] = [],
): number {
  const level = levelFor(mine, boundsOfPieces(slabOf(pieces)), z, going);
  if (z !== undefined) return level;
  return towerLevel(mine.world.terrain, pieces, level, toMm(mine.content.rules.pad.maxCut));
}

/** The floors of the lowest deck. */
export function slabOf(pieces: readonly Piece[]): Piece[] {
  const base = baseOf(pieces);
  return pieces.filter(({ kind, z }) => kind === 'floor' && z === base);
}

/** Why none of a floor would show. */
export function hiddenFloor({ structures: { drawings } }: Mine, rect: Rect): Refusal {
  let inHull = false;
  eachSubCell(rect, (i, j) => {
    inHull ||= drawings.fitAt(i, j) !== 'outside';
  });
  return inHull
    ? new Refusal('in_rock', 'All of it is inside the rock.', rect)
    : new Refusal('outside_hull', 'All of it is outside the hull.', rect);
}

/** The earthworks under pieces: with `pad`, a level pad for their slab, and otherwise only the bumps scraped off. */
export function groundFor(
  mine: Mine,
  pieces: readonly Piece[],
  pad: boolean,
  going: readonly Piece[] = [],
): Level[] {
  const { world, content } = mine;
  const slab = slabOf(pieces);
  requireLand(mine, boundsOfPieces(pieces));
  if (!pad || slab.length === 0) return trimGround(content, world, pieces);
  const rect = boundsOfPieces(slab);
  requireGround(mine, cover(rect));
  const plots = mine.structures.plots.filter(
    (plot) =>
      gapBetween(plot.cells, rect) <= content.rules.pad.blend + 2 &&
      !plot.aloft &&
      !going.includes(plot.piece),
  );
  const kept = [...plots.map(({ cells }) => apronOf(cells)), ...world.ramps.flatMap(footprintOf)];
  const levels = attempt(() => gradePad(world, content.rules, rect, slab[0].z, kept));
  if (!(levels instanceof Refusal)) return levels;
  // Something in the way is a plainer reason than the ground.
  const conflict = attempt(() => checkEdit(mine, { remove: going, add: slab, levels: [] }));
  throw conflict instanceof Refusal ? conflict : levels;
}

/** The order for new pieces, which the crew builds unless building is instant. */
export function quoteNew(mine: Mine, pieces: readonly Piece[], ground?: Level[]): EditQuote {
  const { world, content } = mine;
  const fault = pieces.map((piece) => shapeFault(content, piece)).find((each) => each);
  if (fault) throw new Refusal('bad_shape', `It cannot be built: ${fault}.`);
  const levels = ground ?? groundFor(mine, pieces, false);
  const id = world.nextId;
  // Not a spread, which in some engines gives each piece a layout of its own, and so makes every look at one slow.
  const add = pieces.map(
    (piece): Piece =>
      Object.assign({}, piece, { building: id }, !isInstant(world) && { work: labourOf(content, piece) }),
  );
  const cost = withLevels(world, levels, () => priceOfAll(content, add, mine.structures.drawings));
  return quoteEdit(mine, {
    id,
    cost,
    earns: add.some((piece) => piece.kind === 'machine'),
    label: groupName(content, add[0]),
    edit: { remove: [], add, levels },
  });
}

export function applyNew(mine: Mine, quote: EditQuote) {
  const { edit, label, cost } = quote;
  const message = `${edit.add.every(isBuilt) ? 'Built' : 'Ordered'} ${label} for ${dollars(cost)}.`;
  return applyEdit(mine, quote, message, { z: toMetres(baseOf(edit.add)) });
}
