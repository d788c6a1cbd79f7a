import { STEPS_PER_TICK } from '../../base/limits.ts';
import { type Conveyor, measure, pathOf, spansOf } from '../../decks/conveyors.ts';
import type { DeckIndex } from '../../decks/deck-index.ts';
import { eachSubCell } from '../../decks/pieces.ts';
import { bearingUnder } from '../../decks/surfaces.ts';
import { areaOf, sizeOf, toMetres } from '../../geometry/plane.ts';
import type { Content } from '../../state/content.ts';
import type { Piece } from '../../state/world.ts';

/** Dollars, not yet rounded. Without a site, a floor is priced whole; on one, not where rock or the hull cuts it off. */
export function priceOf(content: Content, piece: Piece, site?: DeckIndex): number {
  const { finishes, wallPrice, doors, flights, lifts } = content.pieces;
  switch (piece.kind) {
    case 'floor':
      return finishes[piece.finish].price * (site ? showingArea(site, piece) : areaOf(piece.rect));
    case 'wall':
      return wallPrice * Math.max(...sizeOf(piece.rect)) * toMetres(piece.height);
    case 'door':
      return doors[piece.style].price;
    case 'stairs':
      return flights[piece.style].price * areaOf(piece.rect);
    case 'lift':
      return lifts[piece.style].price + lifts[piece.style].perMetre * toMetres(piece.rise);
    case 'machine':
      return content.plant.machines[piece.machine].price;
    case 'conveyor':
      return conveyorPrice(content, piece, site);
    case 'object':
      return content.objects[piece.object].price ?? 0;
  }
}

/** On a site, it has trestles to pay for. */
function conveyorPrice({ plant }: Content, conveyor: Conveyor, site?: DeckIndex): number {
  const { price, drivePrice, transferPrice, trestlePrice } = plant.conveyors[conveyor.style];
  const { length, transfers } = measure(conveyor.path);
  const heights = site
    ? spansOf(pathOf(conveyor)).map(({ i, j, bottom }) =>
        Math.min(plant.trestle, Math.max(0, toMetres(bottom - bearingUnder(site, i, j, bottom)))),
      )
    : [0];
  const trestle = heights.reduce((sum, height) => sum + height, 0) / heights.length;
  return drivePrice + length * (price + trestlePrice * trestle) + transfers * transferPrice;
}

export function priceOfAll(content: Content, pieces: readonly Piece[], site?: DeckIndex): number {
  return pieces.reduce((sum, piece) => sum + priceOf(content, piece, site), 0);
}

/** Square metres of a floor that are clear of the rock and not outside the hull. */
export function showingArea(site: DeckIndex, { rect, z }: Piece): number {
  let area = 0;
  eachSubCell(rect, (i, j) => {
    if (site.groundAt(i, j) <= z && site.fitAt(i, j) !== 'outside') area += 0.25;
  });
  return area;
}

/** Steps of building work for something of a price. */
export function labourFor(content: Content, price: number): number {
  return Math.ceil((0.5 + price / content.pieces.dollarsPerSecond) * STEPS_PER_TICK);
}

export function labourOf(content: Content, piece: Piece): number {
  return labourFor(content, priceOf(content, piece));
}

/** The table that holds a piece's variants, and the field that names its own. */
function variantsOf(
  { pieces, objects }: Content,
  piece: Piece,
): [Record<string, { upgrade?: string }>, string, string] | undefined {
  if (piece.kind === 'floor') return [pieces.finishes, 'finish', piece.finish];
  if (piece.kind === 'object') return [objects, 'object', piece.object];
  if (piece.kind === 'door') return [pieces.doors, 'style', piece.style];
  return piece.kind === 'lift' ? [pieces.lifts, 'style', piece.style] : undefined;
}

/** The next better piece in the same place, or the one that `wanted` names; undefined if there is no such thing. */
export function upgradeOf(content: Content, piece: Piece, wanted?: string): Piece | undefined {
  const [table, field, own] = variantsOf(content, piece) ?? [];
  if (!table || !field || !own) return undefined;
  const next = wanted ?? table[own].upgrade;
  const isOffered = piece.kind !== 'object' || next === table[own].upgrade;
  if (!next || next === own || !Object.hasOwn(table, next) || !isOffered) return undefined;
  return { ...piece, ...('car' in piece && { car: { ...piece.car } }), [field]: next };
}
