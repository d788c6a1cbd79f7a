import { MAX_FLOOR_AREA, MAX_PIECES } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { extentOf } from '../../decks/pieces.ts';
import { cellsUnder, groundUnder, isAloft } from '../../decks/plots.ts';
import { validate } from '../../decks/validate.ts';
import {
  areaOf,
  clip,
  contains,
  cover,
  eachCell,
  grow,
  overlaps,
  type Rect,
  rectAt,
  sizeOf,
} from '../../geometry/plane.ts';
import type { DeckChange } from '../../routing/supposition.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Pit } from '../../state/mining.ts';
import { Ground, groundAt } from '../../state/terrain.ts';
import type { Piece, World } from '../../state/world.ts';
import { withLevels } from '../../terrain/earthworks.ts';
import { Outline } from '../../terrain/outline.ts';
import { footprintOf } from '../../terrain/ramp-layout.ts';
import { rampRects } from '../../terrain/ramp-path.ts';

// What the site asks of an edit, over and above the rules among pieces.

export function requireOnGrid(...metres: (number | undefined)[]): void {
  const off = metres.find((value) => value !== undefined && !Number.isInteger(value * 2));
  if (off !== undefined) throw new Refusal('off_grid', `${off} is not on the 0.5 m grid.`);
}

/** Refuses a rect unless all of it is over the site's own land. A line may lie along the boundary. */
export function requireLand({ world: { terrain } }: Mine, rect: Rect): void {
  const { box } = terrain;
  const refuse = (x: number, y: number): never => {
    throw new Refusal('outside_area', `The site does not reach ${x},${y}.`, rectAt([x, y]));
  };
  if (rect.x0 < box.x0 || rect.y0 < box.y0) refuse(rect.x0, rect.y0);
  if (rect.x1 > box.x1 || rect.y1 > box.y1) refuse(rect.x1, rect.y1);
  const cells = cover(rect);
  const [dx, dy] = sizeOf(cells).map((side) => (side === 0 ? 1 : 0));
  eachCell({ ...cells, x1: cells.x1 + dx, y1: cells.y1 + dy }, (x, y) => {
    if (
      groundAt(terrain, x, y) === Ground.Unclaimed &&
      groundAt(terrain, x - dx, y - dy) === Ground.Unclaimed
    )
      refuse(x, y);
  });
}

export function requireRoomFor({ structures }: Mine, area: number): void {
  if (structures.drawings.floorArea + area > MAX_FLOOR_AREA)
    throw new Refusal('too_large', `A site has ${MAX_FLOOR_AREA} m² of floor at most.`);
}

function floorArea(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { kind, rect }) => sum + (kind === 'floor' ? areaOf(rect) : 0), 0);
}

function requireNoPlan({ pits, tips }: World, cells: Rect): void {
  const tip = tips.find(({ surface }) => overlaps(surface.rect, cells));
  if (tip)
    throw new Refusal(
      'overlap',
      `It is on or beside tip ${tip.id}. Close the tip to build there.`,
      clip(tip.surface.rect, cells),
    );
  const isInside = ({ crest, road }: Pit): boolean =>
    new Outline(crest).find(cells) !== undefined || rampRects(road).some((rect) => overlaps(rect, cells));
  const pit = pits.find(
    (each) => each.state !== 'done' && overlaps(each.surface.rect, cells) && isInside(each),
  );
  if (pit)
    throw new Refusal('overlap', `It is in or beside pit ${pit.id}, which is still to be mined.`, cells);
}

/** Nothing goes over a drill pattern, a pit plan or a tip, and only what can be walked under goes over a ramp or rubble. */
function checkPlots({ world, content, piles }: Mine, pieces: readonly Piece[]): void {
  const roads = world.ramps.flatMap((ramp) => footprintOf(ramp).map((rect) => ({ id: ramp.id, rect })));
  for (const piece of pieces.filter(({ kind }) => kind !== 'object' && kind !== 'door')) {
    const cells = cellsUnder(content, piece);
    const pattern = world.patterns.find((each) => overlaps(each.rect, grow(cells, 1)));
    if (pattern)
      throw new Refusal('overlap', `It is on or beside drill pattern ${pattern.id}.`, pattern.rect);
    requireNoPlan(world, grow(cells, 1));
    const near = roads.filter(({ rect }) => overlaps(rect, cells));
    // A wall between two rows of cells is on a road only if both of them are.
    const under = groundUnder(piece, cells);
    eachCell(under, (x, y) => {
      if (isAloft(world.terrain, x, y, piece.z)) return;
      const road = near.find(({ rect }) => contains(rect, x, y));
      if (road) throw new Refusal('overlap', `It is on ramp ${road.id}.`, clip(road.rect, under));
      if (contains(cells, x, y) && piles.at([x, y]))
        throw new Refusal('rubble', `There is rubble at ${x},${y}.`, rectAt([x, y]));
    });
  }
}

export function checkEdit(mine: Mine, { remove, add, levels }: DeckChange): void {
  const { world, content } = mine;
  if (world.pieces.length + add.length - remove.length > MAX_PIECES)
    throw new Refusal('too_many', `A site has ${MAX_PIECES} pieces at most.`);
  requireRoomFor(mine, floorArea(add) - floorArea(remove));
  for (const piece of add)
    requireLand(mine, piece.kind === 'stairs' ? extentOf(content, piece).rect : piece.rect);
  withLevels(world, levels, () => validate(mine.structures.drawings, remove, add));
  // What only takes the place of its like, such as the rest of a floor that is cut into, has its plot already.
  const isNew = (piece: Piece): boolean =>
    !remove.some(
      ({ kind, z, rect }) =>
        kind === piece.kind &&
        z === piece.z &&
        sizeOf(clip(rect, piece.rect)).every((side, n) => side === sizeOf(piece.rect)[n]),
    );
  checkPlots(mine, add.filter(isNew));
}
