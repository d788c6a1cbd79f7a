import { strToU8, zipSync } from 'fflate';
import { STOREY } from '../../core/features/camp/pieces.ts';
import { placeables } from '../../core/features/camp/place.ts';
import { TURNS } from '../../core/geometry/plane.ts';
import type { Level } from '../../core/levels/schema.ts';
import type { Pack } from '../../core/sim/mine.ts';
import { bodiesIn, machineBodiesIn } from '../../core/state/bodies.ts';
import { TOOLS } from '../../core/state/brief.ts';
import type { Content } from '../../core/state/content.ts';
import { RAMP_WIDTHS } from '../../core/state/content.ts';
import { MINING } from '../../core/state/mining.ts';
import { TRIGGERS, VISITORS } from '../../core/state/story.ts';
import { ORE_SOURCES, SOURCES } from '../../core/state/terrain.ts';
import { SHIFTS, ZONE_KINDS } from '../../core/state/world.ts';
import { rocksIn } from '../../core/terrain/rock.ts';
import { type Node, propertyList, type Value } from './document.ts';
import { mapOfLevel, worldAtStart } from './export.ts';
import { withLook } from './look.ts';
import { PALETTE_NAME, paletteTileset, swatches } from './palette.ts';
import { imageOf } from './palette-image.ts';
import { siteOf } from './record.ts';
import { writeTmx, writeTsx } from './writers.ts';

// A Tiled project, whose types give the game's classes their fields and lists of choices.

/** Tiled does not save a field that was left alone. So each starts as what the game does without it, and a blank has to be set or is worked out. */
type Field = Value | { name: string; values: readonly string[]; start: string; many?: true };

function classes(content: Content): Record<string, [colour: string, fields: Record<string, Field>]> {
  const { crew, pieces, geology, plant, blueprints, rules } = content;
  const choice = (name: string, values: readonly (string | number)[], start = ''): Field => ({
    name,
    values: values.map(String),
    start,
  });
  const rot = choice('Turn', TURNS);
  const finishOf = (start: string): Field => choice('Finish', Object.keys(pieces.finishes), start);
  const objects = placeables(content).filter((id) => !Object.hasOwn(blueprints, id));
  const [z, to] = ['', ''];
  const [deck, mark] = ['#b98a55', '#ffffff'];
  const aims = {
    ore: 0,
    cash: 0,
    cost: '',
    depth: '',
    rate: '',
    waste: 0,
    beds: 0,
    morale: 0,
    as: choice('Body', bodiesIn(content)),
    z,
  };
  const level = {
    name: '',
    about: '',
    economy: false,
    budget: rules.startingCash,
    deadline: 0,
    hints: '',
    seed: 1,
    progression: false,
    foreman: true,
    hidden: false,
    tools: { name: 'Tools', values: TOOLS, start: TOOLS.join(','), many: true as const },
    build: choice('Labour', ['crew', 'instant'], 'crew'),
    mining: choice('Mining', MINING, 'simple'),
    source: choice('Source', SOURCES),
    ore: choice('Ore', ORE_SOURCES, 'seeded'),
  };
  return {
    [PALETTE_NAME]: [mark, level],
    flag: ['#ff5040', {}],
    lode: ['#3fae9a', {}],
    origin: [mark, {}],
    goal: ['#edbc2c', aims],
    star: ['#edbc2c', { time: 0, ...aims }],
    contract: ['#edbc2c', { tonnes: 0, ore: '', due: 0, reward: 0 }],
    area: ['#d9a8ff', {}],
    rule: [
      '#d9a8ff',
      {
        ...Object.fromEntries([...TRIGGERS, 'count', 'wait', 'times', 'do'].map((field) => [field, ''])),
        who: choice('Visitor', VISITORS),
        repeat: false,
      },
    ],
    crew: [
      '#ff9d2e',
      {
        kind: choice('Crew', Object.keys(crew)),
        z,
        empty: false,
        licence: 0,
        shift: choice('Shift', SHIFTS, 'early'),
      },
    ],
    ramp: [
      '#ffe9a8',
      {
        width: choice('Width', RAMP_WIDTHS),
        depth: '',
        grade: '',
        oneway: choice('Way', ['both', 'up', 'down'], 'both'),
      },
    ],
    pit: [
      '#ffb347',
      {
        depth: '',
        width: choice('Width', RAMP_WIDTHS),
        as: choice('Tier', machineBodiesIn(content)),
        later: false,
      },
    ],
    tip: ['#ab9d88', { width: choice('Width', RAMP_WIDTHS), as: choice('Tier', machineBodiesIn(content)) }],
    bolt: ['#7fd0e8', {}],
    zone: ['#d65ad0', { kind: choice('Zone', ZONE_KINDS) }],
    hull: ['#5a78d6', {}],
    paint: ['#3fae9a', { rock: choice('Rock', rocksIn(geology)), bench: 1 }],
    rubble: ['#9b9797', Object.fromEntries(Object.keys(geology.rocks).map((rock) => [rock, 0]))],
    building: ['#58b7ff', { kind: choice('Building', Object.keys(blueprints)), z, rot }],
    object: ['#8fd46b', { kind: choice('Furniture', objects), z, rot }],
    machine: ['#d9a425', { kind: choice('Machine', Object.keys(plant.machines)), z, rot, setting: '' }],
    belt: ['#3a3d40', { heights: '' }],
    chute: ['#8d979e', { heights: '' }],
    floor: [deck, { z, finish: finishOf('concrete') }],
    room: [
      deck,
      {
        z,
        height: STOREY,
        finish: finishOf('planks'),
        door: choice('Side', ['south', 'west', 'north', 'east', 'none'], 'south'),
      },
    ],
    wall: ['#30343c', { z, height: 2 }],
    door: [
      '#8fd46b',
      { z, rot, style: choice('Doorway', Object.keys(pieces.doors), 'swing'), locked: false },
    ],
    stairs: [deck, { z, to, rot }],
    deck_ramp: [deck, { z, to, rot }],
    lift: [deck, { z, to, style: choice('Car', Object.keys(pieces.lifts), 'hoist') }],
  };
}

function project(content: Content): Node {
  const enums = new Map<string, Node>();
  const memberOf = ([name, field]: [string, Field]): Node => {
    if (typeof field !== 'object') return propertyList({ [name]: field })[0];
    const { values, many = false } = field;
    enums.set(field.name, {
      type: 'enum',
      name: field.name,
      storageType: 'string',
      values,
      valuesAsFlags: many,
    });
    return { name, type: 'string', propertyType: field.name, value: field.start };
  };
  const types = Object.entries(classes(content)).map(([name, [color, fields]]) => ({
    type: 'class',
    name,
    color,
    drawFill: true,
    useAs: name === PALETTE_NAME ? ['map'] : ['object', 'tile'],
    members: Object.entries(fields).map(memberOf),
  }));
  const propertyTypes = [...enums.values(), ...types].map((type, n) => ({ id: n + 1, ...type }));
  return {
    automappingRulesFile: '',
    commands: [],
    extensionsPath: 'extensions',
    folders: ['.'],
    propertyTypes,
  };
}

/** By name: the project, its tileset and a map that uses them. */
export function projectFiles(name: string, map: Node, content: Content): Record<string, Uint8Array> {
  const tileset = `${PALETTE_NAME}.tsx`;
  return {
    [`${PALETTE_NAME}.tiled-project`]: strToU8(`${JSON.stringify(project(content), null, 2)}\n`),
    [tileset]: strToU8(writeTsx(paletteTileset(content))),
    [`${PALETTE_NAME}.png`]: imageOf(swatches(content), content),
    [name]: strToU8(
      writeTmx(
        { ...map, tilesets: [{ firstgid: 1, source: tileset }, ...(map.tilesets as Node[]).slice(1)] },
        content,
      ),
    ),
  };
}

export function writeProject(level: Level, pack: Pack): Uint8Array {
  const { content } = pack;
  const world = worldAtStart(level, content);
  const [map, pictures] = withLook(mapOfLevel(level, content, world), world, siteOf(world.terrain), pack);
  return zipSync({ ...projectFiles('level.tmx', map, content), ...pictures });
}
