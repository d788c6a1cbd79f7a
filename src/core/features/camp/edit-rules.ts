import { MAX_CONVEYING, MAX_FLOOR_AREA, MAX_PIECES } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { placeText } from '../../base/wording.ts';
import { conveyingOf, TOO_MUCH_CONVEYOR } from '../../decks/conveyors.ts';
import { isPlant } from '../../decks/machines.ts';
import { keyOf, outlineOf } from '../../decks/pieces.ts';
import { groundUnder, isAloft, plotsOf } from '../../decks/plots.ts';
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
import { Ground, groundAt } from '../../state/terrain.ts';
import type { Building, Piece } from '../../state/world.ts';
import { withLevels } from '../../terrain/earthworks.ts';
import { footprintOf } from '../../terrain/ramp-layout.ts';
import { checkPlant } from './plant-rules.ts';
import { Workings } from './workings.ts';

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

/** Nothing goes on ground that is to be worked, and only what can be walked under goes over a ramp or rubble. */
function checkPlots(mine: Mine, pieces: readonly Piece[]): void {
  const { world, content, piles } = mine;
  const roads = world.ramps.flatMap((ramp) => footprintOf(ramp).map((rect) => ({ id: ramp.id, rect })));
  const workings = new Workings(world);
  for (const { piece, cells } of plotsOf(content, world.terrain, pieces)) {
    workings.requireClear(grow(cells, 1));
    const near = roads.filter(({ rect }) => overlaps(rect, cells));
    // A wall between two rows of cells is on a road only if both of them are.
    const under = groundUnder(piece, cells);
    eachCell(under, (x, y) => {
      if (isAloft(world.terrain, x, y, piece.z)) return;
      const road = near.find(({ rect }) => contains(rect, x, y));
      if (road) throw new Refusal('overlap', `It is on ramp ${road.id}.`, clip(road.rect, under));
      if (contains(cells, x, y) && piles.at([x, y]))
        throw new Refusal('rubble', `There is rubble at ${placeText([x, y])}.`, rectAt([x, y]));
    });
  }
}

export function checkEdit(
  mine: Mine,
  { remove, add, levels, raise = [] }: DeckChange & { raise?: readonly Building[] },
): void {
  const { world, content } = mine;
  if (world.pieces.length + add.length - remove.length > MAX_PIECES)
    throw new Refusal('too_many', `A site has ${MAX_PIECES} pieces at most.`);
  if (conveyingOf(add) > 0 && conveyingOf([...world.pieces, ...add]) - conveyingOf(remove) > MAX_CONVEYING)
    throw new Refusal('too_large', `It cannot be built: ${TOO_MUCH_CONVEYOR}.`);
  requireRoomFor(mine, floorArea(add) - floorArea(remove));
  for (const piece of add)
    for (const { rect } of piece.kind === 'door' ? [piece] : outlineOf(content, piece))
      requireLand(mine, rect);
  withLevels(world, levels, () => validate(mine.structures.drawings, remove, add));
  // A piece that lies within a removed one of its kind, such as the rest of a floor that is cut into, needs no new check of its ground.
  const isNew = (piece: Piece): boolean =>
    !remove.some(
      ({ kind, z, rect }) =>
        kind === piece.kind &&
        z === piece.z &&
        sizeOf(clip(rect, piece.rect)).every((side, n) => side === sizeOf(piece.rect)[n]),
    );
  const fresh = add.filter((piece) => piece.kind !== 'conveyor' && isNew(piece));
  const kept = new Set(remove.map(keyOf));
  withLevels(world, levels, () => {
    checkPlots(mine, fresh);
    checkPlant(
      mine,
      add.filter((piece) => isPlant(piece) && !kept.has(keyOf(piece))),
      raise,
    );
  });
}
