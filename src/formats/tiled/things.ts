import { pathOf } from '../../core/decks/conveyors.ts';
import { argsOfRule } from '../../core/features/story/orders.ts';
import {
  cellUnder,
  centreOf,
  cornersOf,
  inMetres,
  type Plan,
  planOf,
  type Rect,
  rectAt,
  ringOf,
  sizeOf,
  toMetres,
} from '../../core/geometry/plane.ts';
import { rectOf } from '../../core/levels/ground.ts';
import { FIGURES } from '../../core/state/brief.ts';
import { heightAt } from '../../core/state/terrain.ts';
import type { Agent, Piece, World } from '../../core/state/world.ts';
import { layeredBenches } from './bench-paint.ts';
import { numberOf, type Value } from './document.ts';
import type { Outline } from './outline.ts';

// Everything in a level but its ground, as the objects that stand for it in a map.

/** An object of a map, in the game's metres. */
export interface Thing extends Outline {
  type: string;
  values: Record<string, Value | null | undefined>;
}

export interface Exported extends Thing {
  layer: string;
  /** The records of the world that go if it does. */
  parts: object[];
}

/** The properties that hold a designer's own words, whose letter case is kept. */
export const OWN_TEXTS = ['name', 'enters', 'after', 'do'];

const point = (at: Plan): Outline => ({ shape: 'point', points: [at] });
const middle = (cell: Plan): Plan => centreOf(rectAt(cell));

function outlineOf(rect: Rect): Outline {
  return sizeOf(rect).includes(0)
    ? { shape: 'polyline', points: cornersOf(rect) }
    : { shape: 'rect', points: ringOf(rect) };
}

function describePiece(piece: Piece): Pick<Thing, 'type' | 'values'> {
  const z = toMetres(piece.z);
  switch (piece.kind) {
    case 'floor':
      return { type: 'floor', values: { z, finish: piece.finish } };
    case 'wall':
      return { type: 'wall', values: { z, height: toMetres(piece.height) } };
    case 'door':
      return { type: 'door', values: { z, rot: piece.rot, style: piece.style, locked: piece.locked } };
    case 'stairs':
      return {
        type: piece.style === 'stairs' ? 'stairs' : 'deck_ramp',
        values: { z, to: toMetres(piece.z + piece.rise), rot: piece.rot },
      };
    case 'lift':
      return { type: 'lift', values: { z, to: toMetres(piece.z + piece.rise), style: piece.style } };
    case 'machine':
      return { type: 'machine', values: { kind: piece.machine, z, rot: piece.rot, setting: piece.setting } };
    case 'conveyor':
      return {
        type: piece.style,
        values: {
          heights: pathOf(piece)
            .map((at) => toMetres(at[2]))
            .join(' '),
        },
      };
    case 'object':
      return { type: 'object', values: { kind: piece.object, z, rot: piece.rot } };
  }
}

function* structuresOf({ buildings, pieces, terrain }: World): Generator<Exported> {
  const prefabs = new Map(buildings.map((building): [number, object[]] => [building.id, [building]]));
  for (const piece of pieces) {
    const parts = prefabs.get(piece.building);
    if (parts) parts.push(piece);
    else
      yield {
        layer: piece.kind === 'conveyor' ? 'Conveyors' : `Deck at ${toMetres(piece.z)} m`,
        ...describePiece(piece),
        ...(piece.kind === 'conveyor'
          ? { shape: 'polyline', points: pathOf(piece).map(planOf) }
          : outlineOf(piece.rect)),
        parts: [piece],
      };
  }
  for (const { id, blueprint, rect, z, rot } of buildings) {
    const isGrounded = z === heightAt(terrain, Math.floor(rect.x0), Math.floor(rect.y0));
    const values = { kind: blueprint, rot, z: isGrounded ? undefined : toMetres(z) };
    yield { layer: 'Buildings', type: 'building', ...outlineOf(rect), values, parts: prefabs.get(id) ?? [] };
  }
}

function* crewOf({ agents, terrain }: World): Generator<Exported> {
  const drivers = new Map(agents.map((agent): [unknown, Agent] => [agent.person?.berth?.machine, agent]));
  for (const agent of agents.filter(({ person }) => !person?.berth?.machine)) {
    const driver = drivers.get(agent.id);
    const person = agent.person ?? driver?.person;
    const [x, y, z] = inMetres(agent.at);
    const values = {
      kind: agent.kind,
      z: agent.at[2] === heightAt(terrain, ...cellUnder(agent.at)) ? undefined : z,
      empty: person ? undefined : true,
      licence: person?.licence || undefined,
      shift: person?.shift,
    };
    yield {
      layer: 'Crew',
      type: 'crew',
      ...point([x, y]),
      values,
      parts: driver ? [agent, driver] : [agent],
    };
  }
}

function* plansOf({ pits, tips, walls }: World): Generator<Exported> {
  const layer = 'Mining';
  for (const pit of pits) {
    const { crest, datum, levels, road, tier, state } = pit;
    const values = {
      depth: toMetres(datum - levels[levels.length - 1]),
      width: road.width,
      as: tier,
      later: state !== 'done',
    };
    yield { layer, type: 'pit', shape: 'polygon', points: crest, values, parts: [pit] };
  }
  for (const tip of tips)
    yield { layer, type: 'tip', ...outlineOf(tip.surface.rect), values: {}, parts: [tip] };
  for (const rect of walls.bolts)
    yield { layer, type: 'bolt', ...outlineOf(rect), values: {}, parts: [rect] };
}

/** `site` is the rect that the map covers. */
export function* thingsOf(world: World, site: Rect): Generator<Exported> {
  const { terrain, hull, brief } = world;
  if (layeredBenches(terrain.paint, site).length === 0)
    for (const painted of terrain.paint) {
      const { rock, bench, rect } = painted;
      yield { layer: 'Paint', type: 'paint', ...outlineOf(rect), values: { rock, bench }, parts: [painted] };
    }
  for (const pile of Object.values(world.rubble))
    yield {
      layer: 'Rubble',
      type: 'rubble',
      ...outlineOf(rectAt(pile.at)),
      values: pile.rock,
      parts: [pile],
    };
  for (const ramp of world.ramps) {
    const { path, width, drop, curve } = ramp.shape;
    const values = { width, depth: toMetres(drop), oneway: ramp.oneWay };
    yield {
      layer: 'Ramps',
      type: 'ramp',
      shape: 'polyline',
      points: curve?.map(planOf) ?? path.map(middle),
      values,
      parts: [ramp],
    };
  }
  yield* plansOf(world);
  yield* structuresOf(world);
  yield* crewOf(world);
  for (const zone of world.zones)
    yield {
      layer: 'Zones',
      type: 'zone',
      ...outlineOf(zone.rect),
      values: { kind: zone.kind },
      parts: [zone],
    };
  const layer = 'Level';
  if (hull) {
    const points = hull.map(([x, y]): Plan => [toMetres(x), toMetres(y)]);
    yield { layer, type: 'hull', shape: 'polygon', points, values: {}, parts: [hull] };
  }
  let listed = 0;
  const inMargin = (): ReturnType<typeof point> =>
    point([site.x0 + 0.5, site.y0 + Math.min(2 * listed++, sizeOf(site)[1] - 1) + 0.5]);
  for (const [type, goals] of [
    ['goal', brief.goals],
    ['star', brief.stars],
  ] as const) {
    for (const goal of goals) {
      const shown =
        goal.kind === 'reach'
          ? { ...point([goal.at[0], goal.at[1]]), values: { as: goal.as, z: goal.at[2] } }
          : { ...inMargin(), values: { [goal.kind]: Reflect.get(goal, FIGURES[goal.kind]) } };
      yield { layer, type, ...shown, parts: [goal] };
    }
  }
  for (const contract of brief.contracts)
    yield { layer, type: 'contract', ...inMargin(), values: contract, parts: [contract] };
  for (const area of brief.areas)
    yield {
      layer: 'Events',
      type: 'area',
      ...outlineOf(rectOf(area.box)),
      values: { name: area.name },
      parts: [area],
    };
  for (const rule of brief.rules) {
    const { do: _, wait, times, ...settings } = argsOfRule(rule);
    const lines = rule.do.map((line) => line.replace(/[\r\n]/g, ' ')).join('\n');
    const values = {
      ...settings,
      wait: wait || undefined,
      times: times === 1 ? undefined : times,
      do: lines,
    };
    yield { layer: 'Events', type: 'rule', ...inMargin(), values, parts: [rule] };
  }
  yield { layer, type: 'flag', ...point(middle(world.rally)), values: {}, parts: [] };
  yield { layer, type: 'lode', ...point(middle(terrain.lode)), values: {}, parts: [] };
}

/** The same for an object that Tiled has only saved again, though it keeps just six digits of a place. */
export function keyOf({ type, shape, points, values }: Thing): string {
  const given = Object.entries(values).filter(
    ([, value]) => value !== undefined && value !== null && value !== '',
  );
  const words = given.map(([name, value]) => {
    const number = numberOf(value as Value);
    const word = `${name}=${Number.isNaN(number) ? value : number}`;
    return OWN_TEXTS.includes(name) ? word : word.toLowerCase();
  });
  return JSON.stringify([type, shape, points.flat().map((metres) => Math.round(metres * 20)), words.sort()]);
}
