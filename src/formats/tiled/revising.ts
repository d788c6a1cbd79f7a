import { columnIndex, Ground } from '../../core/state/terrain.ts';
import type { Ramp, World } from '../../core/state/world.ts';
import { tilesOf } from '../../core/terrain/ramp-layout.ts';
import type { Drawn } from './builders.ts';
import { siteOf } from './record.ts';
import { type Exported, keyOf, thingsOf } from './things.ts';

// What a designer has done to the objects of an exported map.

/** Classes whose order counts, so that if one object changes, all are built again as the map lists them. */
const LISTED = ['goal', 'star', 'contract', 'rule'];

/** The objects that are new or changed, and the records of the exported world that no object stands for any more. */
export function changesIn(drawn: readonly Drawn[], before: World): { added: Drawn[]; gone: Set<object> } {
  const unmatched = new Map<string, Exported[]>();
  const exported = [...thingsOf(before, siteOf(before.terrain))];
  for (const thing of exported) {
    const key = keyOf(thing);
    unmatched.get(key)?.push(thing) ?? unmatched.set(key, [thing]);
  }
  const changed = new Set(drawn.filter((thing) => !unmatched.get(keyOf(thing))?.pop()));
  const relisted = LISTED.filter((type) => [...changed].some((thing) => thing.type === type));
  const lost = [...[...unmatched.values()].flat(), ...exported.filter(({ type }) => relisted.includes(type))];
  const added = drawn.filter((thing) => changed.has(thing) || relisted.includes(thing.type));
  return { added, gone: new Set(lost.flatMap(({ parts }) => parts)) };
}

function cellsOf({ terrain }: World, { shape, rows }: Ramp): number[] {
  return tilesOf(shape, rows).map(({ x, y }) => columnIndex(terrain, x, y));
}

/** A ramp that goes is filled in, except for cells that were painted over or that another ramp runs on. */
export function takeOut(world: World, gone: ReadonlySet<object>): void {
  const kept = <T extends object>(list: readonly T[]): T[] => list.filter((each) => !gone.has(each));
  const { terrain, brief } = world;
  const lost = world.ramps.filter((ramp) => gone.has(ramp));
  world.ramps = kept(world.ramps);
  const roads = new Set(lost.length > 0 ? world.ramps.flatMap((ramp) => cellsOf(world, ramp)) : []);
  for (const index of lost.flatMap((ramp) => cellsOf(world, ramp))) {
    if (terrain.ground[index] !== Ground.Road || roads.has(index)) continue;
    terrain.ground[index] = Ground.Natural;
    terrain.heights[index] = terrain.natural[index];
    terrain.fill[index] = 0;
  }
  world.pieces = kept(world.pieces);
  world.buildings = kept(world.buildings);
  world.agents = kept(world.agents);
  world.pits = kept(world.pits);
  world.tips = kept(world.tips);
  world.walls.bolts = kept(world.walls.bolts);
  world.zones = kept(world.zones);
  brief.areas = kept(brief.areas);
  brief.rules = kept(brief.rules);
  brief.goals = kept(brief.goals);
  brief.stars = kept(brief.stars);
  brief.contracts = kept(brief.contracts);
  terrain.paint = kept(terrain.paint);
  if (world.hull && gone.has(world.hull)) world.hull = null;
  const isOnGround = ([x, y]: readonly number[]): boolean =>
    terrain.ground[columnIndex(terrain, x, y)] > Ground.Hollow;
  world.rubble = Object.fromEntries(
    Object.entries(world.rubble).filter(([, pile]) => !gone.has(pile) && isOnGround(pile.at)),
  );
}
