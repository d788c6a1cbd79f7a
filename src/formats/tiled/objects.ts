import { counted, quoted } from '../../core/base/wording.ts';
import type { Plan } from '../../core/geometry/plane.ts';
import type { Content } from '../../core/state/content.ts';
import { BUILT_CLASSES, type Drawn } from './builders.ts';
import { numberOf, stacked } from './document.ts';
import type { MapObject, TiledMap } from './map.ts';
import { outlineOf } from './outline.ts';
import { misfitOf } from './shapes.ts';
import { TILE_BITS } from './tile-data.ts';
import type { Tiles } from './tilesets.ts';

// Which of a map's objects are the game's.

const CLASSES = [...BUILT_CLASSES, 'flag', 'lode', 'origin'];
const MISFITS_LISTED = 5;
const TURNING = ['building', 'object', 'machine', 'stairs', 'deck_ramp'];

/** The classes whose `kind` is an id in a table of the content. The id alone will do as a class, too. */
function tables(content: Content): Record<string, object> {
  return {
    crew: content.crew,
    building: content.blueprints,
    object: content.objects,
    machine: content.plant.machines,
  };
}

function drawnOf(object: MapObject, map: TiledMap, tiles: Tiles, content: Content): Drawn | undefined {
  const { id, rotation, gid = 0 } = object;
  const tile = tiles.byId.get(gid & TILE_BITS);
  // A text is a label, whatever it is called.
  const name = object.text ? '' : object.name.trim().toLowerCase();
  const given = object.type || tile?.type || tile?.class || name;
  const word = given === 'blueprint' ? 'building' : given;
  const table = Object.entries(tables(content)).find(([, ids]) => Object.hasOwn(ids, word))?.[0];
  const type = CLASSES.includes(word) ? word : table;
  if (!type) return undefined;
  const values = Object.fromEntries(stacked(tile?.properties ?? new Map(), object.properties));
  if (type !== word) values.kind ??= word;
  else if (Object.hasOwn(tables(content)[type] ?? {}, name)) values.kind ??= name;
  if (['area', 'rule'].includes(object.type) && name) values.name = object.name.trim();
  if (rotation !== 0 && TURNING.includes(type))
    values.rot = (((numberOf(values.rot || 0) + Math.round(rotation)) % 360) + 360) % 360;
  return { type, ...outlineOf(object, map.tile, tiles), values, label: `Object ${id} (${type})` };
}

/** Their places are still in tiles. */
export function drawnIn(map: TiledMap, tiles: Tiles, content: Content, warnings: string[]): Drawn[] {
  const strays: MapObject[] = [];
  const misfits: string[] = [];
  const drawn = map.objects.flatMap((object) => {
    const thing = object.template === undefined ? drawnOf(object, map, tiles, content) : undefined;
    if (!thing && (object.type || object.template)) strays.push(object);
    const misfit = thing && misfitOf(thing.type, thing);
    if (misfit) misfits.push(`${thing.label} was left out, since it ${misfit}.`);
    return thing && !misfit ? thing : [];
  });
  warnings.push(...misfits.slice(0, MISFITS_LISTED));
  if (misfits.length > MISFITS_LISTED)
    warnings.push(`Left out ${counted(misfits.length - MISFITS_LISTED, 'more object')} of the wrong shape.`);
  const [first] = strays;
  if (first) {
    const cause = first.template
      ? 'comes from a template: detach it'
      : `has the unknown class ${quoted(first.type)}`;
    warnings.push(`Left out ${counted(strays.length, 'object')}. Object ${first.id} ${cause}.`);
  }
  return drawn;
}

export function movedTo(thing: Drawn, place: (at: Plan) => Plan): Drawn {
  return { ...thing, points: thing.points.map(place) };
}
