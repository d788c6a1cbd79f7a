import { isBuilt, isEdgePiece, rectsOf } from '../../decks/pieces.ts';
import { areaOf, clip, type Rect, sizeOf } from '../../geometry/plane.ts';
import type { Content } from '../../state/content.ts';
import type { Piece, World } from '../../state/world.ts';
import { labourOf } from './prices.ts';

export const SORTS = [
  'floor',
  'wall',
  'door',
  'stairs',
  'lift',
  'object',
  'decoration',
  'machine',
  'conveyor',
] as const;
export type Sort = (typeof SORTS)[number];

export function sortOf(content: Content, piece: Piece): Sort {
  return piece.kind === 'object' && content.objects[piece.object].decoration ? 'decoration' : piece.kind;
}

/** Each test that is given narrows it. Heights are those of the decks that pieces stand on. */
interface Filter {
  id?: number;
  rect?: Rect;
  bottom?: number;
  top?: number;
  only?: Sort;
}

/** One of the world's pieces, the part of it that is selected, and the parts that are not. Only floors and walls come apart. */
export interface Cut {
  whole: Piece;
  part: Piece;
  rest: Piece[];
}

function isReal(piece: Piece, rect: Rect): boolean {
  const [width, depth] = sizeOf(rect);
  return isEdgePiece(piece) ? width >= 0 && depth >= 0 && width + depth > 0 : width > 0 && depth > 0;
}

function remainders(piece: Piece, taken: Rect): Rect[] {
  const { rect } = piece;
  const middle = { ...rect, y0: taken.y0, y1: taken.y1 };
  const bands = [
    { ...rect, y1: taken.y0 },
    { ...rect, y0: taken.y1 },
  ];
  const ends = [
    { ...middle, x1: taken.x0 },
    { ...middle, x0: taken.x1 },
  ];
  if (piece.kind === 'floor') return [...bands, ...ends].filter((each) => areaOf(each) > 0);
  return (rect.x0 === rect.x1 ? bands : ends).filter((each) => isReal(piece, each));
}

/** A prefab is selected whole or not at all. */
export function select(content: Content, world: World, { id, rect, bottom, top, only }: Filter): Cut[] {
  const matches = (piece: Piece): boolean =>
    (id === undefined || piece.building === id) &&
    (bottom === undefined || (piece.z >= bottom && piece.z <= (top ?? bottom))) &&
    (!only || sortOf(content, piece) === only) &&
    (!rect || rectsOf(piece).some((part) => isReal(piece, clip(part, rect))));
  const hit = new Set(world.pieces.filter(matches));
  const groups = new Set([...hit].map(({ building }) => building));
  const prefabs = new Set(world.buildings.map((each) => each.id).filter((each) => groups.has(each)));
  const touched = world.pieces.filter((piece) => hit.has(piece) || prefabs.has(piece.building));
  return touched.map((whole) => {
    const splits = rect && !prefabs.has(whole.building) && (whole.kind === 'floor' || whole.kind === 'wall');
    const rest = splits ? remainders(whole, clip(whole.rect, rect)) : [];
    const within = (box: Rect): Piece => {
      const cut = { ...whole, rect: box };
      return isBuilt(whole) ? cut : { ...cut, work: labourOf(content, cut) };
    };
    const part = rect && rest.length > 0 ? within(clip(whole.rect, rect)) : whole;
    return { whole, part, rest: rest.map(within) };
  });
}
