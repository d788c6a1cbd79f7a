import { Refusal } from '../../base/refusal.ts';
import { quoted } from '../../base/wording.ts';
import { defineOrder, requireGround } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { checkPermission } from '../../commands/permission.ts';
import { piecesOf } from '../../decks/blueprints.ts';
import { isPlant, machineAt } from '../../decks/machines.ts';
import { groupName } from '../../decks/naming.ts';
import { boundsOfPieces, objectRect, type Placing, rectsWhere, transplant } from '../../decks/shapes.ts';
import { hasBand } from '../../decks/surfaces.ts';
import { cornersOf, cover, type Plan, rectAt, TURNS } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Content } from '../../state/content.ts';
import type { Building, Piece } from '../../state/world.ts';
import { isFullMining } from '../../state/world.ts';
import { type EditQuote, quoteEdit } from './edit.ts';
import { requireOnGrid } from './edit-rules.ts';
import { applyNew, groundFor, levelFor, padLevelFor, quoteNew, slabOf } from './siting.ts';

/** The shipped blueprints, the machines, and the objects that are sold on their own. */
export function placeables(content: Content): string[] {
  return [
    ...Object.keys(content.blueprints),
    ...Object.keys(content.plant.machines),
    ...Object.keys(content.objects).filter((id) => content.objects[id].price !== undefined),
  ];
}

/** The pieces that a name stands for, at the origin. */
export function piecesNamed({ content, world }: Mine, kind: string): Piece[] {
  const id = kind.toLowerCase();
  if (Object.hasOwn(content.blueprints, id)) return piecesOf(content, content.blueprints[id]);
  if (content.objects[id]?.price !== undefined)
    return [
      { kind: 'object', building: 0, rect: objectRect(content, id, [0, 0], 0), z: 0, object: id, rot: 0 },
    ];
  const own = world.blueprints.find(({ name }) => name.toLowerCase() === id);
  if (own) return own.pieces.map((piece) => ({ ...piece, of: own.name }));
  if (!Object.hasOwn(content.plant.machines, id))
    throw new Refusal(
      'bad_argument',
      `kind must be one of ${placeables(content).join(', ')} or a blueprint of yours, not ${quoted(kind)}.`,
    );
  const machine = { ...machineAt(content, id, [0, 0]), of: content.plant.machines[id].name };
  return [
    { kind: 'floor', building: 0, rect: machine.rect, z: 0, finish: 'concrete', of: machine.of },
    machine,
  ];
}

/** Whether some pieces are one machine on its slab. */
function isLoneMachine([slab, machine, more]: readonly Piece[]): boolean {
  return (
    slab.kind === 'floor' &&
    machine?.kind === 'machine' &&
    !more &&
    `${cornersOf(slab.rect)}` === `${cornersOf(machine.rect)}`
  );
}

/** A machine comes with a slab, which it does without wherever there is floor already. */
function onFloorThere({ structures }: Mine, [slab, machine]: Piece[]): Piece[] {
  const bare = rectsWhere(slab.rect, (i, j) => !hasBand(structures.drawings, i, j, 'floor', slab.z));
  return [...bare.map((rect) => ({ ...slab, rect })), machine];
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
    'Places an object, a machine or a blueprint, with its low corner on the 0.5 m grid. With no z it is on the ground floor.',
  params: {
    kind: param.bare({
      ...param.text('KIND'),
      inPack: ({ content }) => ({ choices: placeables(content) }),
    }),
    at: param.place,
    z: param.optional(param.height),
    rot: param.optional(param.oneOf(TURNS)),
  },
  needsFor(mine, { kind }) {
    const takes = mine.content.blueprints[kind.toLowerCase()]?.takes;
    if (!takes && isLoneMachine(piecesNamed(mine, kind))) return 'plant';
    return takes && (takes === 'ore' ? 'crusher' : 'dump');
  },
  plan(mine, { kind, at: given, z: level, rot = 0 }) {
    const id = kind.toLowerCase();
    const source = piecesNamed(mine, kind);
    if (source.some(isPlant)) checkPermission(mine, 'place', 'plant');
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
    const placed = transplant(source, placing);
    const pieces = isLoneMachine(source) ? onFloorThere(mine, placed) : placed;
    if (shipped?.price !== undefined) return quotePrefab(mine, id, shipped.price, pieces, placing);
    return quoteNew(mine, pieces, groundFor(mine, pieces, shipped !== undefined || level === undefined));
  },
  apply: applyNew,
});
