import { piecesOf } from '../../decks/blueprints.ts';
import type { Blueprint, Content } from '../../state/content.ts';
import type { Piece } from '../../state/world.ts';
import { labourOf, priceOfAll } from './prices.ts';

/** A prefab's own price, or else that of its pieces, before any groundwork. */
export function listPriceOf(content: Content, blueprint: Blueprint): number {
  return blueprint.price ?? priceOfAll(content, piecesOf(content, blueprint));
}

/** How much of a piece's building work is done, from 0 to 1. */
export function builtShareOf(content: Content, piece: Piece): number {
  const left = piece.work ?? 0;
  return 1 - left / Math.max(left, labourOf(content, piece));
}
