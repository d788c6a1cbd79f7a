import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../../../core/base/refusal.ts';
import { dollars } from '../../../core/base/wording.ts';
import { cancel } from '../../../core/commands/cancel.ts';
import { groupName } from '../../../core/decks/naming.ts';
import { keyOf } from '../../../core/decks/pieces.ts';
import { demolish, lock, move, unlock, upgrade } from '../../../core/features/camp/alterations.ts';
import { byId, type Piece } from '../../../core/state/world.ts';
import { furnished, selectionOf } from '../../../tools/features/camp/choosing.ts';
import { moveToolFor } from '../../../tools/features/camp/move-tool.ts';
import { SelectTool } from '../../../tools/features/camp/select-tool.ts';
import { isLoneMachine } from '../../../tools/features/plant/picking.ts';
import type { Play } from '../../../tools/play/play.ts';
import type { Offer } from '../../inspector/description.ts';
import { OfferButton, useQuote } from '../../inspector/offer-button.tsx';

/** What can be done to a piece, or to all that was placed with it. A prefab is only ever whole. */
export function PieceActions({ play, piece }: { play: Play; piece: Piece }): VNode {
  const { mine, decks } = play;
  const id = piece.building;
  const isPrefab = byId(mine.world.buildings, id) !== undefined;
  const group = mine.world.pieces.filter(({ building }) => building === id);
  const isRoofed = decks.isRoofed(piece);
  const [wantsWhole, setWhole] = useState(isRoofed);
  const isOne = isPrefab || group.length === 1 || decks.isUnderRoof(piece) || isLoneMachine(mine, piece);
  const whole = wantsWhole || isOne;
  const selection = whole ? { id } : selectionOf(mine, piece);
  const offers: Offer[] = [
    ['Upgrade', upgrade, selection],
    ['Demolish', demolish, selection],
  ];
  // All that could be upgraded is the slab under it.
  if (isLoneMachine(mine, piece)) offers.shift();
  if (piece.kind === 'door')
    offers.unshift(piece.locked ? ['Unlock', unlock, selection] : ['Lock', lock, selection]);
  if (whole) offers.push(['Cancel the rest', cancel, { id }]);
  // A quarter turn would take a door out of its wall.
  const flips = piece.kind === 'door' && !(whole && group.length > 1);
  const turning = { ...selection, rot: flips ? 180 : 90 };
  const planned = useQuote(play, move, turning);
  const price = planned instanceof Refusal || planned.cost <= 0 ? undefined : dollars(planned.cost);
  const turn = (): void => {
    const slot = group.indexOf(piece);
    if (!play.give(move, turning).ok || typeof play.inspection.selection !== 'string') return;
    const { pieces } = mine.world;
    play.inspection.select(
      keyOf(whole ? pieces.filter(({ building }) => building === id)[slot] : pieces[pieces.length - 1]),
    );
  };
  return (
    <>
      {isRoofed && (
        <button type="button" onClick={() => play.update(() => decks.lookInside())}>
          Look inside
        </button>
      )}
      {!isOne && (
        <button type="button" aria-pressed={whole} onClick={() => setWhole(!whole)}>
          All of {play.plain(groupName(mine.content, piece))}
        </button>
      )}
      <button type="button" onClick={() => play.hand.use(moveToolFor(decks, selection))}>
        Move
      </button>
      <button type="button" class="offer" aria-description={price} onClick={turn}>
        {flips ? 'Flip' : 'Rotate'}
        {price && <small aria-hidden="true">{price}</small>}
      </button>
      {!isPrefab && (
        <button
          type="button"
          onClick={() => {
            play.hand.use(new SelectTool(decks, 'copy', whole ? furnished(mine, piece) : selection));
            play.hand.stage();
          }}
        >
          Copy
        </button>
      )}
      {offers.map((offer) => (
        <OfferButton key={offer[0]} play={play} offer={offer} />
      ))}
    </>
  );
}
