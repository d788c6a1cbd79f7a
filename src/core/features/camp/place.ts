import { quoted, Refusal } from '../../base/refusal.ts';
import { defineOrder, requireGround } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { piecesOf } from '../../decks/blueprints.ts';
import { groupName } from '../../decks/naming.ts';
import { boundsOfPieces, objectRect, type Placing, transplant } from '../../decks/shapes.ts';
import { cover, type Plan, rectAt, TURNS } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Content } from '../../state/content.ts';
import type { Building, Piece } from '../../state/world.ts';
import { isFullMining } from '../../state/world.ts';
import { type EditQuote, quoteEdit } from './edit.ts';
import { requireOnGrid } from './edit-rules.ts';
import { applyNew, groundFor, levelFor, padLevelFor, quoteNew, slabOf } from './siting.ts';

/** The shipped blueprints, and the objects that are sold on their own. */
export function placeables(content: Content): string[] {
  return [
    ...Object.keys(content.blueprints),
    ...Object.keys(content.objects).filter((id) => content.objects[id].price !== undefined),
  ];
}

/** The pieces that a name stands for, at the origin. */
export function piecesNamed({ content, world }: Mine, kind: string): Piece[] {
  const id = kind.toLowerCase();
  if (Object.hasOwn(content.blueprints, id)) return piecesOf(content, content.blueprints[id]);
  if (placeables(content).includes(id))
    return [
      { kind: 'object', building: 0, rect: objectRect(content, id, [0, 0], 0), z: 0, object: id, rot: 0 },
    ];
  const own = world.blueprints.find(({ name }) => name.toLowerCase() === id);
  if (!own)
    throw new Refusal(
      'bad_argument',
      `kind must be one of ${placeables(content).join(', ')} or a blueprint of yours, not ${quoted(kind)}.`,
    );
  return own.pieces.map((piece) => ({ ...piece, of: own.name }));
}

function quotePrefab(
  mine: Mine,
  kind: string,
  cost: number,
  pieces: Piece[],
  { z, rot }: Placing,
): EditQuote {
  const id = mine.world.nextId;
  const add = pieces.map((piece) => ({ ...piece, building: id }));
  const building: Building = { id, blueprint: kind, rect: boundsOfPieces(add), z, rot, received: {} };
  return quoteEdit(mine, {
    id,
    cost,
    earns: mine.content.blueprints[kind].takes === 'ore',
    label: groupName(mine.content, add[0]),
    edit: { remove: [], add, levels: groundFor(mine, add, true), raise: [building] },
  });
}

export const place = defineOrder({
  name: 'place',
  needs: 'build',
  summary:
    'Places an object or a blueprint, with its low corner on the 0.5 m grid. With no z it is on the ground floor.',
  params: {
    kind: param.bare({
      ...param.text('KIND'),
      inPack: ({ content }) => ({ choices: placeables(content) }),
    }),
    at: param.place,
    z: param.optional(param.height),
    rot: param.optional(param.oneOf(TURNS)),
  },
  needsFor({ content }, { kind }) {
    const takes = content.blueprints[kind.toLowerCase()]?.takes;
    return takes && (takes === 'ore' ? 'crusher' : 'dump');
  },
  plan(mine, { kind, at: given, z: level, rot = 0 }) {
    const id = kind.toLowerCase();
    const source = piecesNamed(mine, kind);
    requireOnGrid(...given, level);
    const at: Plan = [given[0] + 0, given[1] + 0];
    const shipped = Object.hasOwn(mine.content.blueprints, id) ? mine.content.blueprints[id] : undefined;
    if (shipped?.takes === 'waste' && isFullMining(mine.world))
      throw new Refusal(
        'not_allowed',
        'Under the full mining rules waste goes to a tip, which fills up. Mark one instead.',
      );
    const flat = transplant(source, { at, z: 0, rot });
    const slab = slabOf(flat);
    const rect = slab.length > 0 ? boundsOfPieces(slab) : rectAt(at, 0.5);
    if (shipped) requireGround(mine, cover(rect));
    const z = slab.length > 0 ? padLevelFor(mine, flat, level) : levelFor(mine, rect, level);
    const placing = { at, z, rot };
    const pieces = transplant(source, placing);
    if (shipped?.price !== undefined) return quotePrefab(mine, id, shipped.price, pieces, placing);
    return quoteNew(mine, pieces, groundFor(mine, pieces, shipped !== undefined || level === undefined));
  },
  apply: applyNew,
});
