import { apronOf, gradePad, slabHeight } from '../decks/pad.ts';
import { piecesOf } from '../decks/pieces.ts';
import { checkPieces } from '../decks/validate.ts';
import {
  cover,
  eachCell,
  grow,
  overlaps,
  type Rect,
  rectAt,
  TURNS,
  toMetres,
  toMm,
  turnedSize,
} from '../geometry/plane.ts';
import type { Mine } from '../mine/mine.ts';
import { unpark } from '../mine/rally.ts';
import { footprintOf } from '../ramps/layout.ts';
import { CONTENT } from '../state/content.ts';
import { dollars, Refusal } from '../state/refusal.ts';
import { Ground } from '../state/terrain.ts';
import { type Building, byId } from '../state/world.ts';
import { regrade } from '../terrain/earthworks.ts';
import { pileAt } from '../terrain/rock.ts';
import { buildingName, defineOrder, requireGround } from './order.ts';
import * as param from './params.ts';

function checkPlot(mine: Mine, slab: Rect): void {
  const { world } = mine;
  const pattern = world.patterns.find((each) => overlaps(each.rect, apronOf(slab)));
  if (pattern) throw new Refusal('overlap', `It is on or beside drill pattern ${pattern.id}.`, pattern.rect);
  const ramp = world.ramps.find((each) => footprintOf(each).some((rect) => overlaps(rect, cover(slab))));
  if (ramp) throw new Refusal('overlap', `It is on ramp ${ramp.id}.`, cover(slab));
  eachCell(cover(slab), (x, y) => {
    if (pileAt(world, [x, y])) throw new Refusal('rubble', `There is rubble at ${x},${y}.`, rectAt([x, y]));
  });
}

export const place = defineOrder({
  name: 'place',
  summary: 'Builds a blueprint on its own slab, with its low corner on the 0.5 m grid.',
  params: {
    kind: param.bare(param.oneOf(Object.keys(CONTENT.blueprints))),
    at: param.place,
    z: param.optional(param.height),
    rot: param.optional(param.oneOf(TURNS)),
  },
  plan(mine, { kind, at, z: level, rot = 0 }) {
    const { world, content } = mine;
    const off = [...at, level ?? 0].find((value) => !Number.isInteger(value * 2));
    if (off !== undefined) throw new Refusal('off_grid', `${off} is not on the 0.5 m grid.`);
    const blueprint = content.blueprints[kind];
    const rect = rectAt([at[0] + 0, at[1] + 0], ...turnedSize(blueprint.size, rot));
    requireGround(mine, cover(rect));
    const z = level === undefined ? slabHeight(world, rect) : toMm(level);
    const building: Building = { id: world.nextId, blueprint: kind, rect, z, rot, received: {} };
    const pieces = piecesOf(content, blueprint, building);
    checkPieces(mine.nav.decks, pieces, (piece) =>
      buildingName(mine, byId(world.buildings, piece.building) as Building),
    );
    checkPlot(mine, rect);
    const kept = [...world.buildings.map((each) => apronOf(each.rect)), ...world.ramps.flatMap(footprintOf)];
    return {
      cost: blueprint.price,
      earns: blueprint.takes === 'ore',
      building,
      pieces,
      pad: gradePad(world, content.rules, rect, z, kept),
    };
  },
  apply(mine, { building, pieces, pad, cost }) {
    const { world } = mine;
    for (const level of pad) regrade(world, level, Ground.Pad);
    mine.newId();
    world.buildings.push(building);
    world.pieces.push(...pieces);
    for (const piece of pieces) mine.nav.decks.set(piece, true);
    mine.reshaped(grow(building.rect, mine.content.rules.pad.blend));
    unpark(mine);
    return {
      message: `Built ${buildingName(mine, building)} for ${dollars(cost)}.`,
      id: building.id,
      z: toMetres(building.z),
    };
  },
});

export const demolish = defineOrder({
  name: 'demolish',
  summary: 'Takes a building down for part of its price.',
  params: { id: param.id },
  plan(mine, { id }) {
    const { blueprints, rules } = mine.content;
    const building = byId(mine.world.buildings, id);
    if (!building) throw new Refusal('not_found', `There is no building ${id}.`);
    return { cost: 0 - Math.round(blueprints[building.blueprint].price * rules.refundShare), building };
  },
  apply(mine, { building, cost }) {
    const { world } = mine;
    for (const piece of world.pieces) if (piece.building === building.id) mine.nav.decks.set(piece, false);
    world.pieces = world.pieces.filter((piece) => piece.building !== building.id);
    world.buildings = world.buildings.filter((each) => each !== building);
    mine.reshaped(building.rect);
    unpark(mine);
    return { message: `Demolished ${buildingName(mine, building)}, with ${dollars(-cost)} back.` };
  },
});
