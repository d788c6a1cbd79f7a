import { CHUNK, MAX_SITE } from '../../core/base/limits.ts';
import type { Refusal } from '../../core/base/refusal.ts';
import { quoted } from '../../core/base/wording.ts';
import type { StartOptions } from '../../core/game/new-game.ts';
import { settleSite } from '../../core/game/settle-site.ts';
import { cellOf, cellUnder, cover, type Plan, rectAt, sizeOf, toMm } from '../../core/geometry/plane.ts';
import { worldOf } from '../../core/levels/begin.ts';
import { levelOf } from '../../core/levels/capture.ts';
import { boxOf } from '../../core/levels/ground.ts';
import { type Level, LevelFault, levelSchemaOf } from '../../core/levels/schema.ts';
import { findFault } from '../../core/saves/validity.ts';
import type { Pack } from '../../core/sim/mine.ts';
import { Mine } from '../../core/sim/mine.ts';
import type { Content } from '../../core/state/content.ts';
import { heightAt, type Terrain } from '../../core/state/terrain.ts';
import { emptyWorld, type World } from '../../core/state/world.ts';
import { setMining } from '../../core/terrain/earthworks.ts';
import { rocksIn } from '../../core/terrain/rock.ts';
import { ROCK_DEPTH, startingRect } from '../../core/terrain/site.ts';
import { tooLarge } from '../question.ts';
import { layeredBenches, paintOf } from './bench-paint.ts';
import { build, type Drawn, placeOf } from './builders.ts';
import { badMap, checked } from './document.ts';
import { columnsOf, type Frame, type Painting, paintingOf } from './ground.ts';
import type { TiledMap, TileLayer } from './map.ts';
import { drawnIn, movedTo } from './objects.ts';
import { PALETTE_NAME, type Swatch } from './palette.ts';
import { RECORD, siteOf } from './record.ts';
import { changesIn, takeOut } from './revising.ts';
import { type Settings, settingsOf } from './settings.ts';
import type { Tiles } from './tilesets.ts';
import { assignedUses, ownUse, swatchOfTile } from './uses.ts';

// From a map to a level.

interface ImportOptions extends StartOptions {
  scale?: number;
  assign?: string;
}

interface Imported {
  level: Level;
  /** As the level begins. */
  world: World;
  frame: Frame;
  /** Tile layers that hold tiles and did nothing. */
  unassigned: TileLayer[];
  warnings: string[];
}

/** The site is centred, unless an `origin` object marks 0,0. */
function frameOf({ bounds }: TiledMap, scale: number, origin?: Drawn): Frame {
  const [width, height] = sizeOf(bounds).map((tiles) => Math.max(1, Math.round(tiles * scale)));
  const corner: Plan = [bounds.x0, bounds.y0];
  const offset =
    origin && placeOf(origin).map((tiles, axis) => Math.round((corner[axis] - tiles) * scale) + 0);
  const site = offset ? rectAt([offset[0], offset[1]], width, height) : startingRect(width, height);
  if (Math.max(width, height) > MAX_SITE) throw tooLarge(width, height, Math.max(...sizeOf(bounds)));
  const box = cover(site, CHUNK);
  if ([...boxOf(box), ...sizeOf(box)].some((metres) => Math.abs(metres) > MAX_SITE))
    throw badMap(
      `With its origin there, the map does not fit the ${MAX_SITE} m of a site. Move the origin object`,
    );
  return { site, corner, scale };
}

function terrainOf(
  painting: Painting,
  { site }: Frame,
  settings: Settings,
  content: Content,
  before?: Terrain,
): Terrain {
  const rocks = rocksIn(content.geology);
  const { source, seed, ore } = settings;
  const columns = columnsOf(painting, site, settings, content, before);
  const lowest = columns.heights.reduce((least, height) => Math.min(least, height), 0);
  const base = settings.base === undefined ? lowest - ROCK_DEPTH : toMm(settings.base);
  const old = before?.paint ?? [];
  const paint =
    before && layeredBenches(old, siteOf(before)).length === 0
      ? [...paintOf(painting.grids, site, [], rocks), ...old]
      : paintOf(painting.grids, site, old, rocks);
  return { ...columns, base, seed, source, ore, lode: before?.lode ?? [0, 0], paint };
}

/** The world of an export, or an empty one, with the map's ground and settings. */
function draftOn(terrain: Terrain, settings: Settings, before?: World): World {
  const { name, about, deadline, hints, tools, tuning, economy, progression } = settings;
  const options = {
    economy,
    career: false,
    progression,
    build: settings.build,
    mining: settings.mining,
    mode: 'edit' as const,
  };
  const world = { ...(before ?? emptyWorld(terrain, 0, options)), terrain, options, tuning };
  world.brief = { ...world.brief, name, about, deadline, hints, tools, withheld: settings.withheld };
  world.prospect = { ...world.prospect, hidden: settings.hidden ?? false };
  world.foreman.on = settings.foreman;
  // Those who stood on the ground rise and fall with it.
  for (const agent of world.agents) {
    const cell = cellUnder(agent.at);
    if (before && agent.at[2] === heightAt(before.terrain, ...cell))
      agent.at = [agent.at[0], agent.at[1], heightAt(terrain, ...cell)];
  }
  return world;
}

function invalidLevel(path: readonly (string | number)[], problem: string): Refusal {
  const part = path.filter((key) => typeof key === 'string').join(' ');
  return badMap(
    `The map cannot be made into a level. In its ${part === 'agents' ? 'crew' : part}: ${problem}`,
  );
}

function addObjects(
  world: World,
  pack: Pack,
  drawn: readonly Drawn[],
  hired: readonly string[],
  isNew: boolean,
): void {
  const fault = findFault(world, pack.content);
  if (fault) throw invalidLevel(fault.path, fault.problem);
  const mark = (type: string): Plan | undefined => {
    const thing = drawn.findLast((each) => each.type === type);
    const cell = thing && cellOf(placeOf(thing));
    if (cell?.some((metres) => Math.abs(metres) > MAX_SITE))
      throw badMap(`${thing?.label} is outside the site`);
    return cell;
  };
  if (!isNew && drawn.length + hired.length === 0) return;
  const mine = new Mine(world, pack);
  if (isNew) settleSite(mine);
  world.rally = mark('flag') ?? world.rally;
  world.terrain.lode = mark('lode') ?? world.terrain.lode;
  build(mine, drawn, hired);
}

/** Throws a `Refusal` that names the layer, object or property that is wrong. `pack` has what the map's `record` carries. */
export function levelOfMap(
  map: TiledMap,
  tiles: Tiles,
  options: ImportOptions,
  pack: Pack,
  record?: World,
): Imported {
  const { content } = pack;
  const rocks = rocksIn(content.geology);
  const { scale = 1, assign = '' } = options;
  const warnings = [...tiles.warnings];
  // Another game's "door" or "height" does not mean ours.
  const isOurs = tiles.hasPalette || map.class === PALETTE_NAME || map.properties.has(PALETTE_NAME);
  const properties = isOurs ? map.properties : new Map();
  const objects = isOurs ? drawnIn(map, tiles, content, warnings) : [];
  const frame = frameOf(
    map,
    scale,
    objects.findLast(({ type }) => type === 'origin'),
  );
  const { site, corner } = frame;
  const inMetres = ([x, y]: Plan): Plan => [
    site.x0 + (x - corner[0]) * scale,
    site.y0 + (y - corner[1]) * scale,
  ];
  const drawn = objects
    .filter(({ type }) => type !== 'origin' && !(type === 'crew' && options.crew === 'none'))
    .map((thing) => movedTo(thing, inMetres));

  const assigned = assignedUses(map.layers, assign, rocks);
  const uses = new Map(
    map.layers.map((layer) => [layer, assigned.get(layer) ?? (isOurs ? ownUse(layer, rocks) : undefined)]),
  );
  const swatches = new Map<number, Swatch | undefined>();
  if (isOurs) for (const [id, tile] of tiles.byId) swatches.set(id, swatchOfTile(tile.properties, id, rocks));
  const painting = paintingOf(map.layers, frame, rocks, (layer, id) => uses.get(layer) ?? swatches.get(id));
  const shifted = [...painting.used].find(({ isShifted }) => isShifted);
  if (shifted) warnings.push(`Layer ${quoted(shifted.name)} has an offset, which does not move its tiles.`);

  const hasHeights = painting.columns.some((swatch) => swatch && 'height' in swatch && swatch.height !== 0);
  const settings = settingsOf(properties, options, hasHeights, content);
  const before = scale === 1 && isOurs ? record : undefined;
  const { added, gone } = before ? changesIn(drawn, before) : { added: drawn, gone: new Set<object>() };
  const draft = draftOn(terrainOf(painting, frame, settings, content, before?.terrain), settings, before);
  draft.content = pack.own;
  takeOut(draft, gone);
  setMining(draft, settings.mining);
  const isCrewed = drawn.some(({ type }) => type === 'crew');
  const wantsCrew = (settings.crew ?? (properties.has(RECORD) ? 'none' : 'standard')) === 'standard';
  addObjects(draft, pack, added, wantsCrew && !isCrewed ? content.rules.standardCrew : [], !before);

  const fault = pack.rulebook.faultIn({ pack, world: draft });
  if (fault) {
    const [, list, n] = fault.path;
    const { name } = draft.brief[list === 'areas' ? 'areas' : 'rules'][Number(n)];
    throw badMap(`The ${list === 'areas' ? 'area' : 'rule'} ${quoted(name)}: ${fault.problem}`);
  }

  const level = { ...levelOf(draft, content), budget: settings.budget };
  checked(levelSchemaOf(content), level, 'The level that the map makes');
  const unassigned = map.layers.filter((layer) => layer.count > 0 && !painting.used.has(layer));
  try {
    return { level, world: worldOf(level, content), frame, unassigned, warnings };
  } catch (fault) {
    throw fault instanceof LevelFault ? invalidLevel(fault.path, fault.message) : fault;
  }
}
