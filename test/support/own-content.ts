import { z } from 'zod';
import { packOf } from '../../src/core/game/packs.ts';
import { contentSchema } from '../../src/core/state/content.ts';

/** One of everything that content can add, and some changed values. */
export const OWN = {
  rules: {
    towPrice: 7,
    bodies: {
      slim: { name: 'Slim', tier: 1, cells: 1, width: 0.9, height: 2, degrees: 27 },
      wide: { name: 'Wide', tier: 2, cells: 4, width: 3.5, height: 4, degrees: 21 },
      huge: { name: 'Huge', tier: 3, cells: 5, width: 4.6, height: 5, degrees: 15 },
    },
  },
  crew: {
    'hauler-t1': { speed: 8 },
    mule: { name: 'Mule', role: 'hauler', body: 'slim', speed: 5, price: 900, rate: 6, capacity: 10 },
    ox: { name: 'Ox', role: 'hauler', body: 'wide', speed: 6, price: 8000, rate: 25, capacity: 70 },
    titan: { name: 'Titan', role: 'hauler', body: 'huge', speed: 6, price: 20000, rate: 40, capacity: 150 },
  },
  geology: { rocks: { tin: { name: 'Tin ore', colour: '#c0c8d0', density: 3, swell: 1.4, price: 30 } } },
  pieces: { doors: { saloon: { name: 'Saloon door', price: 5, swing: [0, 0] } } },
  objects: { piano: { name: 'Piano', height: 1.5, mask: ['###', '#..'], price: 70 } },
  plant: {
    machines: {
      silo: {
        ...{ name: 'Silo', about: 'Holds rock.', price: 900, size: [2, 2], height: 4, colour: '#808080' },
        ...{ holds: 500, rate: 300, stores: true },
        ports: [
          { is: 'in', side: 180, along: 1, height: 3.5 },
          { is: 'out', side: 0, along: 1, height: 0.5 },
        ],
      },
    },
  },
  blueprints: {
    stage: {
      ...{ name: 'Stage', about: 'For music.', price: 300, size: [4, 3], seats: [[0.25, 0.25, 0]] },
      pieces: [
        { kind: 'floor', box: [0, 0, 4, 3], z: 0, finish: 'planks' },
        { kind: 'object', object: 'piano', at: [1, 1], z: 0, rot: 0 },
      ],
    },
  },
};

/** The pack of a content folder that holds these tables. */
export function folderOf(tables, others = {}) {
  const files = Object.entries(tables).map(([name, table]) => [`${name}.json`, JSON.stringify(table)]);
  return packOf({ ...Object.fromEntries(files), ...others });
}

/** A level in the editor that uses most of it. */
export const OWN_LEVEL = `new flat size:64 mining:full economy:on progression:on cash:500000
edit
sculpt pit rect:-12,8;8,28 by:5
paint tin rect:-20,8;8,28 bench:1
build_ramp start:2,-8 end:2,8 width:7
place crusher at:-26,-4
place stage at:14,-20
place silo at:24,-20
spawn mule at:-10,-12
spawn ox at:-16,-14
goal reach:-4,20 as:wide
goal ore:5000
drill rect:-18,16;-12,25
blast`;

function* figuresIn(node, value, path) {
  if (typeof value === 'number') {
    const least = node.minimum ?? (node.exclusiveMinimum ?? -1e300) + (node.multipleOf ?? 1e-9);
    yield { path, limits: node.enum ?? [least, node.maximum ?? 1e300] };
  } else if (typeof value === 'object') {
    const own = node.oneOf?.find(({ properties }) => properties.kind.const === value.kind) ?? node;
    for (const [key, each] of Object.entries(value)) {
      const child = own.properties?.[key] ?? own.prefixItems?.[key] ?? own.items ?? own.additionalProperties;
      yield* figuresIn(child, each, [...path, key]);
    }
  }
}

/** Every figure of some whole content, with the least and the most that its schema allows. */
export function figuresOf(content) {
  return [...figuresIn(z.toJSONSchema(contentSchema), content, [])];
}

/** Sets a field as JSON would, even one called `__proto__`. */
export function setAt(tables, path, value) {
  const holder = path.slice(0, -1).reduce((inner, key) => inner?.[key], tables);
  if (typeof holder === 'object' && holder !== null)
    Object.defineProperty(holder, path.at(-1), {
      value,
      enumerable: true,
      writable: true,
      configurable: true,
    });
}

/** What a player might do with any content. Some of it is refused. */
export const TRIAL_LINES = [
  'hire titan',
  'hire operator',
  'hire builder',
  'refit id:3',
  'place hut at:12,-12',
  'place small-mill at:-30,-31',
  'place piano at:16,-20',
  'lift at:19,-6 to:2.5',
  'tip rect:14,4;30,20',
  'pit rect:-8,-32;12,-14 depth:5 preview',
  'ramp spiral from:-4,29 preview',
  'suggest_road at:-4,20 as:wide',
  'survey at:0,0',
  'tick 100',
  'why',
  'flow',
  'rooms',
  'check',
  'carried',
];
