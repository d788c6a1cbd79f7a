import { pathOf } from '../decks/conveyors.ts';
import { inMetres, toMetres } from '../geometry/plane.ts';
import { tierOfKind } from '../state/bodies.ts';
import { isEmptyTable } from '../state/carried.ts';
import type { Content, Part } from '../state/content.ts';
import type { Agent, Piece, World } from '../state/world.ts';
import { rowsDug } from '../terrain/ramp-layout.ts';
import { rampLength } from '../terrain/ramp-path.ts';
import { boxOf, rowsOfTerrain } from './ground.ts';
import { plansOf } from './plans.ts';
import { LEVEL_FORMAT, LEVEL_VERSION, type Level } from './schema.ts';

// From a world to the level that would begin as it stands. Work in hand on ramps and pieces is not part of one.

/** In an order that depends on nothing but the items, so that files diff and merge. */
function inOrder<T>(items: readonly T[], placeOf: (item: T) => readonly number[]): T[] {
  const keyed = items.map((item) => ({ item, place: placeOf(item), text: JSON.stringify(item) }));
  const compare = (a: (typeof keyed)[number], b: typeof a): number =>
    a.place.reduce((order, value, n) => order || value - b.place[n], 0) ||
    (a.text < b.text ? -1 : Number(a.text > b.text));
  return keyed.sort(compare).map(({ item }) => item);
}

function partOf(piece: Piece): Part {
  const placed = { box: boxOf(piece.rect), z: toMetres(piece.z) };
  switch (piece.kind) {
    case 'floor':
      return { kind: 'floor', ...placed, finish: piece.finish };
    case 'wall':
      return { kind: 'wall', ...placed, height: toMetres(piece.height) };
    case 'door':
      return {
        kind: 'door',
        ...placed,
        rot: piece.rot,
        style: piece.style,
        ...(piece.locked && { locked: true }),
      };
    case 'stairs':
      return { kind: 'stairs', ...placed, rise: toMetres(piece.rise), rot: piece.rot, style: piece.style };
    case 'lift':
      return { kind: 'lift', ...placed, rise: toMetres(piece.rise), style: piece.style };
    case 'conveyor':
      return { kind: 'conveyor', style: piece.style, path: pathOf(piece).map(inMetres) };
    case 'machine': {
      const { machine, rect, rot, setting } = piece;
      return {
        kind: 'machine',
        machine,
        at: [rect.x0, rect.y0],
        z: placed.z,
        rot,
        ...(setting && { setting }),
      };
    }
    case 'object':
      return {
        kind: 'object',
        object: piece.object,
        at: [piece.rect.x0, piece.rect.y0],
        z: placed.z,
        rot: piece.rot,
      };
  }
}

function placeOfPart(part: Part): number[] {
  if (part.kind === 'conveyor') return part.path[0].toReversed();
  const [x, y] = 'at' in part ? part.at : part.box;
  return [part.z, y, x];
}

function structuresOf({ pieces, buildings }: World): Level['structures'] {
  const groups = new Map<number, Piece[]>();
  for (const piece of pieces) groups.get(piece.building)?.push(piece) ?? groups.set(piece.building, [piece]);
  const structures = [...groups].map(([id, group]) => {
    const prefab = buildings.find((building) => building.id === id);
    return {
      ...(group[0].of && { name: group[0].of }),
      ...(prefab && { prefab: prefab.blueprint, rot: prefab.rot }),
      pieces: inOrder(group.map(partOf), placeOfPart),
    };
  });
  return inOrder(structures, (structure) => placeOfPart(structure.pieces[0]));
}

function crewOf({ agents }: World, content: Content): Level['crew'] {
  const drivers = new Map(
    agents.flatMap(({ person }) => (person?.berth?.machine ? [[person.berth.machine, person]] : [])),
  );
  const places = new Map(agents.map(({ id, at }) => [id, at]));
  const entryOf = ({ id, kind, at, tiedTo, person: own }: Agent): Level['crew'][number] => {
    const digger = places.get(tiedTo ?? 0);
    const person = own ?? drivers.get(id);
    const usual = Math.max(1, tierOfKind(content, kind));
    return {
      kind,
      at: [toMetres(at[0]), toMetres(at[1]), toMetres(at[2])],
      ...(!person && { empty: true as const }),
      ...(person && person.licence > 0 && person.licence !== usual && { licence: person.licence }),
      ...(person?.shift === 'late' && { shift: person.shift }),
      ...(digger && { serves: [toMetres(digger[0]), toMetres(digger[1])] }),
    };
  };
  return inOrder(agents.filter(({ person }) => !person?.berth?.machine).map(entryOf), ({ at }) => [
    at[1],
    at[0],
  ]);
}

export function levelOf(world: World, content: Content): Level {
  const { brief, options, hull, prospect } = world;
  const cores = prospect.cores
    .filter(({ left }) => left === 0)
    .map(({ at, bottom }) => ({ at, bottom: toMetres(bottom) }));
  const dug = world.ramps.filter((ramp) => rowsDug(ramp) > 0);
  const ramps = dug.map((ramp) => {
    const { shape, oneWay } = ramp;
    const rows = rowsDug(ramp);
    const { path, width, top, drop, run, curve } = shape;
    const rest = { ...(rows < rampLength(shape) && { rows }), ...(oneWay && { oneWay }) };
    return {
      path,
      width,
      top: toMetres(top),
      drop: toMetres(drop),
      run,
      ...rest,
      ...(curve && { curve: curve.map(inMetres) }),
    };
  });
  // The crew marks its own shots again.
  const patterns = world.patterns
    .filter(({ shot }) => !shot)
    .map(({ rect, floor, holes, state }) => ({
      box: boxOf(rect),
      floor: toMetres(floor),
      holes,
      ...(state !== 'open' && { armed: true as const }),
    }));
  const sorted = <T>(record: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
  return {
    format: LEVEL_FORMAT,
    version: LEVEL_VERSION,
    name: brief.name,
    about: brief.about,
    contracts: brief.contracts,
    goals: brief.goals,
    stars: brief.stars,
    deadline: brief.deadline,
    hints: brief.hints,
    tools: brief.tools,
    withheld: brief.withheld,
    areas: brief.areas,
    rules: brief.rules,
    budget: Math.max(0, world.cash),
    progression: options.progression,
    economy: options.economy,
    foreman: world.foreman.on,
    build: options.build,
    mining: options.mining,
    ...(prospect.hidden && { hidden: true }),
    ...(cores.length > 0 && { cores }),
    ...(!isEmptyTable(world.content) && { content: world.content }),
    tuning: sorted(world.tuning),
    flag: world.rally,
    crew: crewOf(world, content),
    ramps,
    ...(patterns.length > 0 && { patterns }),
    ...plansOf(
      world,
      dug.map(({ id }) => id),
    ),
    zones: world.zones.map(({ kind, rect }) => ({ kind, box: boxOf(rect) })),
    ...(hull && { hull: hull.map(([x, y]): [number, number] => [toMetres(x), toMetres(y)]) }),
    structures: structuresOf(world),
    rubble: inOrder(
      Object.values(world.rubble).map(({ at, rock }) => ({
        at,
        rock: sorted(rock) as Record<string, number>,
      })),
      ({ at }) => [at[1], at[0]],
    ),
    terrain: rowsOfTerrain(world.terrain),
  };
}
