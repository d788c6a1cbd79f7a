import { Refusal } from '../../base/refusal.ts';
import { counted } from '../../base/wording.ts';
import * as param from '../../commands/params.ts';
import { groupName, nameOf } from '../../decks/naming.ts';
import { cornersOf, toMm } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Building, Piece } from '../../state/world.ts';
import { requireOnGrid } from './edit-rules.ts';
import { type Cut, SORTS, select } from './select.ts';

// The arguments with which a command chooses pieces, and the pieces that they come to.

/** Chooses pieces: those of an id, in a rect, on the decks from `z` to `to`, and of one sort. */
export const SELECTION = {
  id: param.optional(param.id),
  rect: param.optional(param.span),
  z: param.optional(param.height),
  to: param.optional(param.height),
  only: param.optional(param.oneOf(SORTS)),
};
export type Selection = Partial<param.Args<typeof SELECTION>>;

export interface Chosen {
  cuts: Cut[];
  /** The selected part of each. */
  inside: Piece[];
  prefabs: Building[];
  /** What to call it. */
  name: string;
}

/** An empty rect has nothing in it, but an id must name something. */
export function cutsOf({ world, content }: Mine, { id, rect, z, to, only }: Selection): Cut[] {
  if (id === undefined && !rect) throw new Refusal('missing_argument', 'Say what, with an id or a rect.');
  if (to !== undefined && z === undefined)
    throw new Refusal('missing_argument', 'With to, give z as well: the lowest deck.');
  requireOnGrid(...(rect ? cornersOf(rect).flat() : []), z, to);
  const [bottom, top] = z === undefined ? [] : [toMm(z), toMm(to ?? z)].sort((a, b) => a - b);
  const cuts = select(content, world, { id, rect, bottom, top, only });
  if (cuts.length === 0 && id !== undefined && !world.pieces.some(({ building }) => building === id))
    throw new Refusal('not_found', `There is no building ${id}.`, rect);
  return cuts;
}

export function choose(mine: Mine, selection: Selection): Chosen {
  const { world, content } = mine;
  const cuts = cutsOf(mine, selection);
  const inside = cuts.map(({ part }) => part);
  if (inside.length === 0)
    throw new Refusal('not_found', 'Nothing like that is built there.', selection.rect);
  const ids = new Set(inside.map(({ building }) => building));
  const isWhole =
    ids.size === 1 &&
    cuts.every(({ rest }) => rest.length === 0) &&
    world.pieces.filter(({ building }) => ids.has(building)).length === inside.length;
  const name = isWhole
    ? groupName(content, inside[0])
    : inside.length === 1
      ? nameOf(content, inside[0])
      : counted(inside.length, 'piece');
  return { cuts, inside, name, prefabs: world.buildings.filter((each) => ids.has(each.id)) };
}
