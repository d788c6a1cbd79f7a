import { STEPS_PER_TICK } from '../../base/limits.ts';
import {
  cellUnder,
  contains,
  grow,
  type Plan,
  type Point,
  rectAt,
  squaredDistance,
} from '../../geometry/plane.ts';
import { haulMapOf } from '../../jobs/haul-map.ts';
import { ARM_REACH, nearestStandAt, someStand } from '../../jobs/work-sites.ts';
import { METRE } from '../../routing/cost.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Haul } from '../../state/flow.ts';
import type { Agent, Ramp, World } from '../../state/world.ts';
import { footprintOf } from '../../terrain/ramp-layout.ts';
import { rampsAlong } from '../../traffic/road-map.ts';
import type { Outlet } from './outlets.ts';

// Dispatch must know which ramps a load will use before it sends a hauler for it. One route serves a whole piece of floor for
// some minutes. A haul outlasts small changes to the ground, so it cannot be derived again, and is saved.

/** Millimetres across a piece of floor, and in height. */
const PIECE = { side: 16_000, height: 2500 };
/** More pieces than a site has in a row. */
const PIECES = 256;
/** Ticks for which a haul is kept. */
const KEPT = 300;
/** Steps of a route between two of the cells that are kept. */
const MARKED = 5;
/** Metres from a ramp within which rubble is beside it. */
const BESIDE = 4;
/** The most clear cells between a hauler and the rubble that it is loaded with. */
const LOADING_GAP = 8;

/** Loading beside a ramp gets in the way of its traffic, so it counts as using it. */
function rampsBeside({ world }: Mine, at: Plan): number[] {
  const isBeside = (ramp: Ramp): boolean =>
    squaredDistance(ramp.shape.path[0], at) < (ramp.rows + ramp.shape.width + 2 * BESIDE) ** 2 &&
    footprintOf(ramp).some((rect) => contains(grow(rect, BESIDE), ...at));
  return world.ramps.filter(isBeside).map(({ id }) => id);
}

function survey(mine: Mine, hauler: Agent, at: Point, outlet: Outlet): Haul | undefined {
  const { network, node, kind } = mine.spaces.of(hauler);
  const { graph } = network;
  let start = -1;
  const isFound = [0, LOADING_GAP].some((gap) =>
    someStand(
      network,
      node,
      { rect: rectAt(cellUnder(at)), z: at[2], gap: [-Infinity, gap], reach: 3 * ARM_REACH },
      (stand) => {
        start = stand;
        return true;
      },
    ),
  );
  const goal = isFound ? nearestStandAt(network, graph.pointOf(start), outlet.site) : -1;
  if (goal < 0) return undefined;
  const path = mine.nav.path({ body: kind.body, from: graph.pointOf(start), to: graph.pointOf(goal) });
  if (typeof path === 'string') return undefined;
  return {
    step: mine.world.step,
    metres: Math.round(path.cost / METRE),
    ramps: [...new Set([...rampsAlong(mine, path.nodes), ...rampsBeside(mine, cellUnder(at))])],
    via: path.nodes.filter((_, n) => n % MARKED === 0).map((cell) => [graph.cellX(cell), graph.cellY(cell)]),
  };
}

/** How a hauler would take a load from a place to an outlet; undefined if it could not. It changes the world, so only a step may ask. */
export function haulFrom(mine: Mine, hauler: Agent, at: Point, outlet: Outlet): Haul | undefined {
  const column = Math.floor(at[0] / PIECE.side);
  const row = Math.floor(at[1] / PIECE.side);
  const level = Math.round(at[2] / PIECE.height);
  const body = mine.bodyNumberOf(hauler);
  const start = ((level * PIECES + row) * PIECES + column) * mine.nav.bodies.length + body;
  const map = haulMapOf(mine);
  const recent = map.recent.get(outlet.id) ?? new Map<number, Haul>();
  if (recent.has(start)) return recent.get(start);
  const { found } = mine.world.hauls;
  const key = `${column},${row},${level},${body},${outlet.id}`;
  const haul = found[key] ?? survey(mine, hauler, at, outlet);
  if (!haul) return undefined;
  if (!found[key]) map.count(haul, 1);
  found[key] = haul;
  map.recent.set(outlet.id, recent.set(start, haul));
  return haul;
}

export function fingerprintOf({ ramps, zones }: World): number {
  let print = 0;
  const mix = (value: number): void => {
    print = (Math.imul(print, 31) + value) | 0;
  };
  for (const { id, shape, oneWay, work } of ramps) {
    mix(id);
    mix(work ? 0 : shape.width + shape.drop + Math.round(shape.run));
    mix(oneWay?.length ?? 0);
  }
  for (const { id } of zones) mix(id);
  return print;
}

/** Forgets the hauls that are old, and all of them when a ramp or a zone has changed. */
export function stepHauls(mine: Mine): void {
  const { hauls, step } = mine.world;
  if (step % STEPS_PER_TICK !== 0) return;
  const roads = fingerprintOf(mine.world);
  const isAltered = roads !== hauls.roads;
  hauls.roads = roads;
  if (!isAltered && step % (10 * STEPS_PER_TICK) !== 0) return;
  for (const key in hauls.found) {
    const haul = hauls.found[key];
    if (!isAltered && step - haul.step <= KEPT * STEPS_PER_TICK) continue;
    haulMapOf(mine).count(haul, -1);
    delete hauls.found[key];
  }
}
