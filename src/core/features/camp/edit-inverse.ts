import { isBuilt, keyOf } from '../../decks/pieces.ts';
import type { Piece, World } from '../../state/world.ts';
import type { Cut } from './select.ts';

// The crew builds on between an edit and its undoing, so the way back starts from the pieces as they are by then.

/** A piece that an edit cut into, and what the chosen part became. With no `next`, it went. */
export interface Swap extends Cut {
  next?: Piece;
}

/** Which pieces go and which come. With no `swaps`, none of them takes over from another. */
export interface Exchange {
  remove: readonly Piece[];
  add: readonly Piece[];
  swaps?: readonly Swap[];
  /** Whether the swaps are being taken back. */
  isBack?: boolean;
  /** The keys of the plant that it moves. Once any of that has been put up, it is too late to take it back. */
  arrives?: ReadonlySet<string>;
}

export function exchangeOf(swaps: readonly Swap[], isBack = false): Exchange {
  const wholes = swaps.map(({ whole }) => whole);
  const heirs = [...swaps.flatMap(({ rest }) => rest), ...swaps.flatMap(({ next }) => next ?? [])];
  const [remove, add] = isBack ? [heirs, wholes] : [wholes, heirs];
  const there = new Set(remove.map(keyOf));
  const arrives = new Set(
    add
      .filter(({ moved }) => moved)
      .map(keyOf)
      .filter((key) => !there.has(key)),
  );
  return { remove, add, swaps, isBack, arrives };
}

/** A piece with the labour left that another has, and where a lift stays put, with its car too. */
function carriedOn(own: Piece, from: Piece): Piece {
  const { work: _work, ...piece } = own;
  // The labour of a move belongs to the place that it was moved to.
  if (own.moved ? keyOf(own) !== keyOf(from) : from.moved) return { ...own };
  if (own.moved && isBuilt(from)) delete piece.moved;
  const isSameLift = from.kind === 'lift' && keyOf(from) === keyOf(piece);
  return {
    ...piece,
    ...(isSameLift && { car: { ...from.car } }),
    ...(!isBuilt(from) && { work: from.work }),
  };
}

function undone({ whole, part }: Swap, rest: Piece[], next?: Piece): Swap {
  const heirs = next ? [...rest, next] : rest;
  if (rest.length > 0 && (isBuilt(whole) || !heirs.some(isBuilt))) return { whole, part, rest, next };
  if (rest.length > 0 && next && heirs.every(isBuilt))
    return { whole: carriedOn(whole, next), part, rest, next };
  // What has been built of the rest stays as it is, and the part comes back as a piece of its own.
  const alone = next ? carriedOn(part, next) : part;
  return { whole: alone, part: alone, rest: [], next };
}

function redone({ part, rest, next }: Swap, whole: Piece): Swap {
  const heir = (piece: Piece): Piece =>
    isBuilt(whole) || rest.length === 0 ? carriedOn(piece, whole) : piece;
  return { whole, part: heir(part), rest: rest.map(heir), next: next && heir(next) };
}

/** The exchange that takes one back. Undefined if the pieces that it left are no longer there as they were. */
export function inverseOf(
  { pieces }: World,
  { remove, add, swaps, isBack, arrives }: Exchange,
): Exchange | undefined {
  const ids = new Set(add.map(({ building }) => building));
  const present = pieces.filter(({ building }) => ids.has(building));
  if (!swaps) return { remove: present, add: remove };
  const byKey = new Map(present.map((piece) => [keyOf(piece), piece]));
  if (!add.every((piece) => byKey.has(keyOf(piece)))) return undefined;
  const now = (piece: Piece): Piece => byKey.get(keyOf(piece)) as Piece;
  if (add.some((piece) => arrives?.has(keyOf(piece)) && isBuilt(now(piece)))) return undefined;
  const inverse = (swap: Swap): Swap =>
    isBack ? redone(swap, now(swap.whole)) : undone(swap, swap.rest.map(now), swap.next && now(swap.next));
  return exchangeOf(swaps.map(inverse), !isBack);
}
