import { MAX_CONVEYING, MAX_PIECES } from '../base/limits.ts';
import { attempt, Refusal } from '../base/refusal.ts';
import { pieceOf } from '../decks/blueprints.ts';
import { conveyingOf, TOO_MUCH_CONVEYOR } from '../decks/conveyors.ts';
import { DeckIndex } from '../decks/deck-index.ts';
import { baseOf, boundsOfPieces } from '../decks/shapes.ts';
import { validate } from '../decks/validate.ts';
import { contains, type Point, sizeOf, toMm } from '../geometry/plane.ts';
import { findFault } from '../saves/validity.ts';
import { newAgent, newDriver, newPerson, shortIdOf } from '../state/agents.ts';
import { contentWith, differenceOf } from '../state/carried.ts';
import type { Content } from '../state/content.ts';
import { columnIndex, heightAt, isSolid } from '../state/terrain.ts';
import { tuned } from '../state/tuning.ts';
import { emptyWorld, type World } from '../state/world.ts';
import { shapeAlong } from '../terrain/curves.ts';
import { setMining } from '../terrain/earthworks.ts';
import { Piles } from '../terrain/piles.ts';
import { tilesOf } from '../terrain/ramp-layout.ts';
import { rampLength } from '../terrain/ramp-path.ts';
import { litresOf, pileKey } from '../terrain/rock.ts';
import { rectOf, terrainOfRows } from './ground.ts';
import { addPlans, curveOf } from './plans.ts';
import { type Level, LevelFault } from './schema.ts';
import { newWatch } from './watches.ts';

// From a level to the world at its first step. Ids are given out in the order of the file.

function addCrew(world: World, content: Content, { crew }: Level): void {
  for (const {
    kind,
    at: [x, y, z],
    empty,
    licence,
    shift = 'early',
  } of crew) {
    const { body, role } = content.crew[kind];
    const at: Point = [
      toMm(x),
      toMm(y),
      z === undefined ? heightAt(world.terrain, Math.floor(x), Math.floor(y)) : toMm(z),
    ];
    const own =
      body === 'walker' ? { ...newPerson(content, role === 'driver' ? (licence ?? 1) : 0), shift } : null;
    const agent = newAgent(world.nextId++, kind, at, own);
    const driver = own || empty ? undefined : newDriver(content, world.nextDriverId++, agent);
    if (driver?.person) Object.assign(driver.person, { shift, licence: licence ?? driver.person.licence });
    world.agents.push(agent, ...(driver ? [driver] : []));
  }
}

function tieHaulers({ agents }: World, content: Content, { crew }: Level): void {
  const members = agents.filter(({ person }) => !person?.cameWith);
  const diggers = new Map(
    members
      .filter(({ kind }) => content.crew[kind].role === 'digger')
      .map(({ id, at }) => [`${at[0]},${at[1]}`, id]),
  );
  for (const [n, { kind, serves }] of crew.entries()) {
    if (!serves) continue;
    const digger = diggers.get(`${serves.map(toMm)}`);
    if (content.crew[kind].role !== 'hauler')
      throw new LevelFault(['crew', n, 'serves'], 'only a hauler is tied to a digger');
    if (!digger) throw new LevelFault(['crew', n, 'serves'], 'no digger is at that place');
    members[n].tiedTo = digger;
  }
}

function addStructures(world: World, content: Content, { structures }: Level): void {
  let conveying = 0;
  for (const [n, { name, prefab, rot = 0, pieces: parts }] of structures.entries()) {
    const id = world.nextId++;
    if (world.pieces.length + parts.length > MAX_PIECES)
      throw new LevelFault(['structures', n], `a site has ${MAX_PIECES} pieces at most`);
    const pieces = parts.map((part, k) => {
      const piece = attempt(() => pieceOf(content, part));
      if (piece instanceof Refusal) throw new LevelFault(['structures', n, 'pieces', k], piece.message);
      conveying += conveyingOf([piece]);
      if (conveying > MAX_CONVEYING) throw new LevelFault(['structures', n, 'pieces', k], TOO_MUCH_CONVEYOR);
      return { ...piece, building: id, ...(name && { of: name }) };
    });
    for (const piece of pieces) world.pieces.push(piece);
    if (prefab)
      world.buildings.push({
        id,
        blueprint: prefab,
        rect: boundsOfPieces(pieces),
        z: baseOf(pieces),
        rot,
        received: {},
      });
  }
}

/** Where in the level something in the world came from. */
function sourceOf(world: World, level: Level, path: readonly (string | number)[]): (string | number)[] {
  const [list, n] = path;
  if (list === 'brief') return path.slice(1);
  if (list === 'agents') return ['crew', shortIdOf(world.agents[Number(n)]) - 1];
  if (list === 'prospect') return ['cores'];
  if (list === 'walls') return ['bolts'];
  if (list !== 'pieces' && list !== 'buildings') return n === undefined ? [list] : [list, n];
  const id = list === 'pieces' ? world.pieces[Number(n)].building : world.buildings[Number(n)].id;
  return ['structures', id - 1 - level.crew.length];
}

/** Throws a `LevelFault` if no game could be like that. */
export function worldOf(level: Level, given: Content): World {
  const {
    name,
    about,
    contracts,
    goals,
    stars,
    deadline,
    hints,
    tools,
    withheld,
    areas,
    rules,
    economy,
    progression,
    build,
    tuning,
    flag,
  } = level;
  const untuned = contentWith(level.content ?? {}, given);
  const content = attempt(() => tuned(untuned, tuning));
  if (content instanceof Refusal) throw new LevelFault(['tuning'], content.message);
  const terrain = terrainOfRows(level.terrain);
  const world = emptyWorld(terrain, level.budget ?? content.rules.startingCash, {
    progression,
    build,
    mode: 'play',
    economy,
    career: false,
    mining: level.mining,
  });
  Object.assign(world, {
    brief: { name, about, contracts, stars, goals, deadline, hints, tools, withheld, areas, rules },
    content: differenceOf(untuned),
    tuning: { ...tuning },
    rally: flag,
  });
  world.foreman.on = level.foreman;
  world.hull = level.hull?.map(([x, y]) => [toMm(x), toMm(y)]) ?? null;
  if (!contains(terrain.box, ...flag)) throw new LevelFault(['flag'], 'it is outside the site');
  addCrew(world, content, level);
  tieHaulers(world, content, level);
  addStructures(world, content, level);
  for (const { rows, oneWay = null, top, drop, curve, ...line } of level.ramps) {
    const shape = curve
      ? shapeAlong(curveOf(curve), line.width)
      : { ...line, top: toMm(top), drop: toMm(drop) };
    world.ramps.push({
      id: world.nextId++,
      shape,
      rows: rows ?? rampLength(shape),
      before: {},
      oneWay,
      work: null,
      queued: 0,
    });
  }
  for (const { kind, box } of level.zones) world.zones.push({ id: world.nextId++, kind, rect: rectOf(box) });
  for (const [n, { box, floor, holes, armed }] of (level.patterns ?? []).entries()) {
    const { maxSide } = content.rules.blast;
    if (sizeOf(rectOf(box)).some((side) => side < 1 || side > maxSide))
      throw new LevelFault(['patterns', n, 'box'], `expected from 1 to ${maxSide} m a side`);
    world.patterns.push({
      id: world.nextId++,
      rect: rectOf(box),
      floor: toMm(floor),
      holes: holes.map((hole) => ({ ...hole })),
      state: armed ? 'armed' : 'open',
      fuse: 0,
    });
  }
  addPlans(world, level);
  world.prospect = {
    hidden: level.hidden ?? false,
    cores: (level.cores ?? []).map(({ at, bottom }) => ({
      id: world.nextId++,
      at,
      bottom: toMm(bottom),
      length: 1,
      left: 0,
      paid: 0,
    })),
  };
  const fault = findFault(world, untuned);
  if (fault) throw new LevelFault(sourceOf(world, level, fault.path), fault.problem);
  const clash = attempt(() => validate(new DeckIndex(content, world, []), [], world.pieces));
  if (clash instanceof Refusal) throw new LevelFault(['structures'], clash.message);
  for (const { shape, rows, before } of world.ramps)
    for (const { x, y } of tilesOf(shape, rows))
      before[pileKey([x, y])] = terrain.natural[columnIndex(terrain, x, y)];
  world.ledger.imported = terrain.heights.reduce(
    (sum, height, index) => sum + height - terrain.natural[index],
    0,
  );
  setMining(world, level.mining);
  const piles = new Piles(world);
  for (const [n, { at, rock }] of level.rubble.entries()) {
    if (!isSolid(terrain, ...at)) throw new LevelFault(['rubble', n], 'there is no ground there');
    piles.add(at, rock);
    world.ledger.imported += litresOf(rock);
  }
  world.story.watches = rules.map((rule) => newWatch(world, content, rule));
  return world;
}
