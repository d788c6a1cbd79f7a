import { MAX_AGENTS } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import {
  cellUnder,
  centreOf,
  eachCell,
  grow,
  overlaps,
  type Plan,
  type Rect,
  rectAt,
  squaredDistance,
  toMm,
} from '../geometry/plane.ts';
import { footprint, usesDecks } from '../routing/body.ts';
import { nearestOnMainGround } from '../routing/nearest.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';
import { type Agent, newAgent, newDriver, newPerson } from '../state/world.ts';
import { roadMapOf } from '../traffic/road-map.ts';
import { switchOff } from '../traffic/trips.ts';

/** Metres between the flag and the ore body that a site starts with. */
const LODE_DISTANCE = 24;

/** How far the heights spread in a square of main ground; Infinity if any of it is not main ground. */
function roughness({ graph, regions }: Network, centre: Plan, radius: number): number {
  let low = Number.POSITIVE_INFINITY;
  let high = Number.NEGATIVE_INFINITY;
  for (let y = centre[1] - radius; y <= centre[1] + radius; y++) {
    for (let x = centre[0] - radius; x <= centre[0] + radius; x++) {
      const cell = graph.cellAt(x, y);
      if (cell < 0 || regions.regionOf(cell) !== regions.main) return Number.POSITIVE_INFINITY;
      low = Math.min(low, graph.heights[cell]);
      high = Math.max(high, graph.heights[cell]);
    }
  }
  return high - low;
}

/** The flattest square of main ground that is flat enough, or failing that the flattest; of equals, the least `miss`. */
function flatGround(mine: Mine, area: Rect, miss: (at: Plan) => number): Plan | undefined {
  const { flatRadius, maxSpread } = mine.content.rules.rally;
  const network = mine.nav.network('t1');
  const stride = 2 * Math.ceil((area.x1 - area.x0) / 256);
  const spots: Plan[] = [];
  eachCell(area, (x, y) => {
    if (x % stride === 0 && y % stride === 0) spots.push([x, y]);
  });
  let best: Plan | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const spot of spots.sort((a, b) => miss(a) - miss(b))) {
    const spread = roughness(network, spot, flatRadius);
    if (spread <= toMm(maxSpread)) return spot;
    if (spread < least) [best, least] = [spot, spread];
  }
  return best;
}

/** Plants the flag on flat main ground near the centre, and the first ore body on workable ground near the flag. */
export function settleSite(mine: Mine): void {
  const { world } = mine;
  const network = mine.nav.network('t1');
  const fallback = (): Plan => {
    const node = nearestOnMainGround(network, [0, 0]);
    return node < 0 ? [0, 0] : cellUnder(network.graph.pointOf(node));
  };
  const flag = flatGround(mine, world.terrain.box, (at) => squaredDistance(at, [0, 0])) ?? fallback();
  const south: Plan = [flag[0], flag[1] + LODE_DISTANCE];
  const tooNear = (at: Plan): number => (squaredDistance(at, flag) < LODE_DISTANCE * LODE_DISTANCE ? 1e6 : 0);
  const area = grow(rectAt(flag), 2 * LODE_DISTANCE);
  world.rally = flag;
  world.terrain.lode = flatGround(mine, area, (at) => tooNear(at) + squaredDistance(at, south)) ?? flag;
}

const homes = new WeakMap<Network, { key: string; node: number }>();

/** The node of the main ground that is nearest the flag; -1 if a body has no ground. */
export function homeOf({ world, nav }: Mine, network: Network): number {
  const key = `${usesDecks(network.body) ? nav.layout : nav.roads} ${world.rally}`;
  const known = homes.get(network);
  const node = known?.key === key ? known.node : nearestOnMainGround(network, centreOf(rectAt(world.rally)));
  homes.set(network, { key, node });
  return node;
}

/** The free node on the main ground nearest the flag, or another place: if it can be, a metre clear of it, of the crew, buildings, patterns and ramps. -1 if none. */
export function parkingSpot(
  mine: Mine,
  network: Network,
  agent?: Agent,
  near = centreOf(rectAt(mine.world.rally)),
): number {
  const { world, spaces } = mine;
  const { graph, body } = network;
  const flag = rectAt(world.rally);
  const kept = [flag, ...world.patterns.map((each) => each.rect)];
  const { throats } = roadMapOf(mine);
  const isFree = (node: number): boolean =>
    spaces.isVacant(network, node, agent) && spaces.isFree(network, node, agent);
  const isClear = (node: number): boolean => {
    if (node >= graph.cellCount || !spaces.isUnwanted(node, agent)) return false;
    const around = grow(footprint(body, [graph.cellX(node), graph.cellY(node)]), 1);
    for (let y = around.y0; y < around.y1; y++) {
      for (let x = around.x0; x < around.x1; x++) {
        const cell = graph.cellAt(x, y);
        if (throats[cell] === 1 || !spaces.isUnwanted(cell, agent) || mine.structures.drawings.isNear(x, y))
          return false;
      }
    }
    return !kept.some((rect) => overlaps(rect, around)) && isFree(node);
  };
  const spot = nearestOnMainGround(network, near, isClear);
  return spot >= 0 ? spot : nearestOnMainGround(network, near, isFree);
}

function enrol(mine: Mine, agent: Agent): Agent {
  mine.world.agents.push(agent);
  mine.roster.enter(agent);
  mine.spaces.note(agent);
  return agent;
}

export function removeAgent(mine: Mine, agent: Agent): void {
  const machine = mine.roster.machineOf(agent);
  if (machine) switchOff(mine, machine);
  mine.world.agents = mine.world.agents.filter((each) => each !== agent);
  mine.roster.leave(agent);
  mine.spaces.forget(agent);
}

/** A person, or a machine with nobody in it. */
export function addAgent(mine: Mine, kind: string, node: number): Agent {
  const { body, role } = mine.content.crew[kind];
  const person = body === 'walker' ? newPerson(role === 'driver' ? 1 : 0) : null;
  return enrol(mine, newAgent(mine.newId(), kind, mine.nav.graph.pointOf(node), person));
}

/** A person, or a machine with its driver aboard. */
export function addHired(mine: Mine, kind: string, node: number): Agent {
  const agent = addAgent(mine, kind, node);
  if (!agent.person) enrol(mine, newDriver(agent));
  return agent;
}

export function requireRoomForAgent({ roster }: Mine): void {
  if (roster.headcount >= MAX_AGENTS)
    throw new Refusal('too_many', `A site has ${MAX_AGENTS} agents at most.`);
}

/** Has the idle look again for a place to wait, now that places have come or gone. */
export function unpark(mine: Mine): void {
  for (const agent of mine.world.agents) if (agent.task?.kind === 'park') agent.task = null;
}
