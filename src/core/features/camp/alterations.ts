import { Refusal } from '../../base/refusal.ts';
import { counted, dollars, placeText, quoted } from '../../base/wording.ts';
import { defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import type { Permission } from '../../commands/permission.ts';
import { isPlant } from '../../decks/machines.ts';
import { nameOf } from '../../decks/naming.ts';
import { edgesAlong, extentOf, isBuilt, sidesOf } from '../../decks/pieces.ts';
import { isAloft } from '../../decks/plots.ts';
import { baseOf, boundsOfPieces, transplant } from '../../decks/shapes.ts';
import { hasBand } from '../../decks/surfaces.ts';
import { piecesIn } from '../../decks/validate.ts';
import {
  cellOf,
  cellUnder,
  centreOf,
  contains,
  grow,
  type Plan,
  planOf,
  rectAt,
  sizeOf,
  TURNS,
  toMm,
  turnedBy,
  turnedSize,
} from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Withdrawal } from '../../sim/rulebook.ts';
import { byId, isFullMining, isInstant, type Piece } from '../../state/world.ts';
import { withLevels } from '../../terrain/earthworks.ts';
import { type Chosen, choose, cutsOf, SELECTION, type Selection } from './chosen.ts';
import { applyEdit, type EditQuote, performEdit, quoteEdit } from './edit.ts';
import { exchangeOf } from './edit-inverse.ts';
import { requireOnGrid } from './edit-rules.ts';
import { labourFor, priceOf, priceOfAll, upgradeOf } from './prices.ts';
import { groundFor, hiddenFloor, padLevelFor, slabOf } from './siting.ts';

// The orders that change pieces which are there already.

/** The price of what is built, and of what is only ordered. */
function worthOf(
  { content, structures }: Mine,
  { inside, prefabs }: Chosen,
): { built: number; ordered: number } {
  const worth = {
    built: prefabs.reduce((sum, each) => sum + (content.blueprints[each.blueprint].price ?? 0), 0),
    ordered: 0,
  };
  for (const piece of inside) {
    if (!prefabs.some(({ id }) => id === piece.building))
      worth[isBuilt(piece) || piece.moved ? 'built' : 'ordered'] += priceOf(
        content,
        piece,
        structures.drawings,
      );
  }
  return worth;
}

/** A wall needs no floor, and a person can be moved; but a floor is not pulled from under either. */
function checkLoad(mine: Mine, { inside, cuts }: Chosen): void {
  const { world, content, structures } = mine;
  const floors = inside.filter(({ kind }) => kind === 'floor');
  const goes = (x: number, y: number, z: number): boolean =>
    floors.some((each) => each.z === z && contains(each.rect, x, y));
  const going = new Set(cuts.map(({ whole }) => whole));
  for (const wall of piecesIn(
    structures.drawings,
    floors.map((floor) => extentOf(content, floor)),
  )) {
    if (wall.kind !== 'wall' || going.has(wall)) continue;
    for (const edge of edgesAlong(wall.rect)) {
      const floored = sidesOf(edge).filter((cell) => hasBand(structures.drawings, ...cell, 'floor', wall.z));
      const isCarried = structures.drawings
        .bandsOn(...edge)
        .some(({ piece, top }) => top === wall.z && !going.has(piece));
      if (isCarried || floored.length === 0 || !floored.every(([i, j]) => goes(i / 2, j / 2, wall.z)))
        continue;
      throw new Refusal(
        'supports_piece',
        `That takes the floor from under ${nameOf(content, wall)} at ${placeText([edge[1] / 2, edge[2] / 2])}.`,
        grow(wall.rect, 0.125),
      );
    }
  }
  if (floors.length < inside.length) return;
  const rider = world.agents.find(
    ({ at }) => goes(...planOf(at), at[2]) && isAloft(world.terrain, ...cellUnder(at), at[2]),
  );
  if (rider)
    throw new Refusal(
      'supports_person',
      `${mine.nameOf(rider)} is standing on it.`,
      grow(rectAt(planOf(rider.at), 0), 0.25),
    );
}

function quoteRemoval(mine: Mine, chosen: Chosen, verb: string): EditQuote & { name: string } {
  const { built, ordered } = worthOf(mine, chosen);
  const { name, cuts, prefabs } = chosen;
  const cost = -Math.round(built * mine.content.rules.refundShare + ordered);
  const quote = quoteEdit(mine, {
    cost,
    worth: built + ordered,
    name,
    label: `${verb} ${name}`,
    edit: { ...exchangeOf(cuts), levels: [], raze: prefabs },
  });
  checkLoad(mine, chosen);
  return quote;
}

/** A level that allows plant but no camp lets the plant, its slabs and an all-in-one crusher be moved and taken down. */
function toolFor(mine: Mine, { id, rect, z, to, only }: Selection): Permission | undefined {
  const { pieces, buildings, brief } = mine.world;
  if (brief.tools.includes('build')) return undefined;
  const groups = new Set(pieces.filter(isPlant).map(({ building }) => building));
  for (const building of buildings)
    if (mine.content.blueprints[building.blueprint].takes === 'ore') groups.add(building.id);
  const cuts = groups.size > 0 ? cutsOf(mine, { id, rect, z, to, only }) : [];
  return cuts.length > 0 && cuts.every(({ whole }) => groups.has(whole.building)) ? 'crusher' : undefined;
}

export const demolish = defineOrder({
  name: 'demolish',
  needs: 'build',
  needsFor: toolFor,
  summary: 'Takes pieces down for part of their price, or for all of it if they are not built yet.',
  params: SELECTION,
  plan: (mine, args) => quoteRemoval(mine, choose(mine, args), 'demolishing'),
  apply: (mine, quote) =>
    applyEdit(mine, quote, `Demolished ${quote.name}, with ${dollars(-quote.cost)} back.`),
});

/** Plant that is moved has to be put up again. A prefab's labour goes by its own price, and is all in its works. */
function dismantled({ world, content }: Mine, piece: Piece): Piece {
  const prefab = piece.kind === 'object' ? byId(world.buildings, piece.building) : undefined;
  const works = prefab && content.blueprints[prefab.blueprint];
  if (!isFullMining(world) || isInstant(world) || !(isPlant(piece) || works?.takes)) return piece;
  if (!isBuilt(piece) && !piece.moved) return piece;
  return { ...piece, work: labourFor(content, works?.price ?? priceOf(content, piece)), moved: true };
}

export const move = defineOrder({
  name: 'move',
  needs: 'build',
  needsFor: toolFor,
  summary:
    'Moves pieces so that their low corner is at a place, or onto another deck, or turns them where they stand.',
  params: {
    ...SELECTION,
    at: param.optional(param.place),
    onto: param.optional(param.height),
    rot: param.optional(param.oneOf(TURNS)),
  },
  plan(mine, { at: given, onto, rot = 0, ...selection }) {
    const chosen = choose(mine, selection);
    const { cuts, inside, prefabs, name } = chosen;
    const touched = cuts.map(({ whole }) => whole);
    requireOnGrid(...(given ?? []), onto);
    const from = boundsOfPieces(inside);
    const size = turnedSize(sizeOf(from), rot);
    const [x, y] =
      given ?? sizeOf(from).map((side, n) => [from.x0, from.y0][n] + Math.trunc(side - size[n]) / 2);
    const at: Plan = [x + 0, y + 0];
    const base = baseOf(inside);
    // A building on the ground takes its level from the ground that it goes to.
    const flat = transplant(inside, { at, z: 0, rot });
    const pad =
      slabOf(flat).length > 0 &&
      (prefabs.length > 0 ||
        (onto === undefined && !isAloft(mine.world.terrain, ...cellOf(centreOf(from)), base)));
    const z = pad ? padLevelFor(mine, flat, onto, touched) : onto === undefined ? base : toMm(onto);
    if (rot === 0 && z === base && x === from.x0 && y === from.y0)
      throw new Refusal('no_change', 'It is there already.');
    const moved = transplant(inside, { at, z, rot }).map((piece) => dismantled(mine, piece));
    const raise = prefabs.map((building) => {
      const own = moved.filter((piece) => piece.building === building.id);
      return { ...building, rect: boundsOfPieces(own), z: baseOf(own), rot: turnedBy(building.rot, rot) };
    });
    const edit = {
      ...exchangeOf(cuts.map((cut, n) => ({ ...cut, next: moved[n] }))),
      levels: groundFor(mine, moved, pad, touched),
      raze: prefabs,
      raise,
    };
    const price = (pieces: readonly Piece[]): number =>
      priceOfAll(mine.content, pieces, mine.structures.drawings);
    const priceThere = withLevels(mine.world, edit.levels, () => price(moved));
    if (priceThere === 0 && moved.every(({ kind }) => kind === 'floor'))
      throw hiddenFloor(mine, boundsOfPieces(moved));
    // Floor that comes out from the rock or the hull's edge has not been paid for.
    const uncovered = Math.max(0, priceThere - price(inside));
    // What has not been put up since its last move is still in parts, and goes anywhere for nothing.
    const apart = new Set(inside.filter((piece) => piece.moved).map(({ building }) => building));
    const standing = {
      ...chosen,
      inside: inside.filter((piece) => !piece.moved),
      prefabs: prefabs.filter(({ id }) => !apart.has(id)),
    };
    const quote = quoteEdit(mine, {
      cost: worthOf(mine, standing).built * mine.content.pieces.moveShare + uncovered,
      name,
      label: `moving ${name}`,
      edit,
      at,
      z,
    });
    checkLoad(mine, chosen);
    return quote;
  },
  apply: (mine, quote) =>
    applyEdit(
      mine,
      quote,
      `Moved ${quote.name} for ${dollars(quote.cost)}.${quote.edit.add.some(({ moved }) => moved) ? ' It works again once the crew has put it up.' : ''}`,
      {
        at: quote.at,
        z: quote.z / 1000,
      },
    ),
});

/** An edit that puts others in the place of those chosen pieces that `change` gives one for. */
function exchange(
  { cuts }: Chosen,
  change: (piece: Piece) => Piece | undefined,
): { pairs: [Piece, Piece][]; edit: EditQuote['edit'] } {
  const swaps = cuts.flatMap((cut) => {
    const next = change(cut.part);
    return next ? { ...cut, next } : [];
  });
  return { pairs: swaps.map(({ part, next }) => [part, next]), edit: { ...exchangeOf(swaps), levels: [] } };
}

export const upgrade = defineOrder({
  name: 'upgrade',
  needs: 'build',
  summary:
    'Changes floors, doors, lifts and objects for the next better kind, or for a style, at the difference in price.',
  params: { ...SELECTION, style: param.optional(param.text('S')) },
  plan(mine, { style, ...selection }) {
    const { content, structures } = mine;
    const chosen = choose(mine, selection);
    const isFixed = (piece: Piece): boolean => chosen.prefabs.some(({ id }) => id === piece.building);
    const { pairs, edit } = exchange(chosen, (piece) =>
      isFixed(piece) ? undefined : upgradeOf(content, piece, style?.toLowerCase()),
    );
    if (pairs.length === 0)
      throw new Refusal(
        'no_upgrade',
        style
          ? `None of it can be changed to ${quoted(style)}.`
          : 'There is nothing better to change it for.',
      );
    const cost = pairs.reduce(
      (sum, [old, next]) =>
        sum +
        Math.max(0, priceOf(content, next, structures.drawings) - priceOf(content, old, structures.drawings)),
      0,
    );
    const name = pairs.length === chosen.inside.length ? chosen.name : counted(pairs.length, 'piece');
    return quoteEdit(mine, { cost, name, label: `upgrading ${name}`, edit });
  },
  apply: (mine, quote) => applyEdit(mine, quote, `Upgraded ${quote.name} for ${dollars(quote.cost)}.`),
});

function lockingOrder<const N extends string>(name: N, locked: boolean, summary: string) {
  return defineOrder({
    name,
    summary,
    needs: 'nothing',
    params: SELECTION,
    plan(mine, selection) {
      const chosen = choose(mine, { ...selection, only: 'door' });
      const { pairs, edit } = exchange(chosen, (piece) =>
        piece.kind === 'door' && piece.locked !== locked ? { ...piece, locked } : undefined,
      );
      if (pairs.length === 0) throw new Refusal('no_change', `It is ${name}ed already.`);
      return quoteEdit(mine, { cost: 0, label: `${name}ing ${counted(pairs.length, 'door')}`, edit });
    },
    apply: (mine, quote) =>
      applyEdit(mine, quote, `${locked ? 'Locked' : 'Unlocked'} ${counted(quote.edit.add.length, 'door')}.`),
  });
}

export const lock = lockingOrder('lock', true, 'Locks doors. A locked door is a wall to everyone.');
export const unlock = lockingOrder('unlock', false, 'Unlocks doors.');

/** Drops the pieces of an order that are not built yet. */
export function cancelPieces(mine: Mine, id: number): Withdrawal | undefined {
  if (!mine.world.pieces.some(({ building }) => building === id)) return undefined;
  const chosen = choose(mine, { id });
  const cuts = chosen.cuts.filter(({ whole }) => !isBuilt(whole) && !whole.moved);
  if (cuts.length === 0) throw new Refusal('finished', `There is no work in hand on ${chosen.name}.`);
  const quote = quoteRemoval(mine, { ...chosen, inside: cuts.map(({ whole }) => whole), cuts }, 'cancelling');
  return { ...quote, apply: () => performEdit(mine, quote) };
}
