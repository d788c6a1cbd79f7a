import { centreOf, grow, overlaps, type Rect, rectAt } from '../geometry/plane.ts';
import { footprint, usesDecks } from '../routing/body.ts';
import type { MineNetwork } from '../routing/mine-network.ts';
import { nearestOnMainGround } from '../routing/nearest.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';
import type { Agent } from '../state/world.ts';
import { roadMapOf } from '../traffic/road-map.ts';
import { haulMapOf } from './haul-map.ts';

const HOMES = (): Map<Network, { key: string; node: number }> => new Map();

/** The node of the main ground that is nearest the flag; -1 if a body has no ground. */
export function homeOf({ world, nav, caches }: Mine, network: Network): number {
  const homes = caches.get(HOMES);
  const key = `${usesDecks(network.body) ? nav.layout : nav.roads} ${world.rally}`;
  const known = homes.get(network);
  const node = known?.key === key ? known.node : nearestOnMainGround(network, centreOf(rectAt(world.rally)));
  homes.set(network, { key, node });
  return node;
}

/** Metres that a waiting machine keeps from an outlet. */
const OUTLET_CLEARANCE = 8;

/** The free node on the main ground nearest the flag, or another place: if it can be, a metre clear of it, of the crew, buildings, patterns and ramps, and for a machine well clear of the haulers' ways. -1 if none. */
export function parkingSpot(
  mine: Mine,
  network: MineNetwork,
  agent?: Agent,
  near = centreOf(rectAt(mine.world.rally)),
): number {
  const { world, spaces } = mine;
  const { graph, body } = network;
  const flag = rectAt(world.rally);
  const { throats } = roadMapOf(mine);
  const hauls = usesDecks(body) ? undefined : haulMapOf(mine);
  const isKeptClear = (around: Rect): boolean => {
    const wide = grow(around, OUTLET_CLEARANCE - 1);
    return (
      overlaps(flag, around) ||
      world.patterns.some(({ rect }) => overlaps(rect, around)) ||
      world.tips.some(({ surface }) => overlaps(surface.rect, around)) ||
      (hauls !== undefined && mine.structures.intakes.some(({ rect }) => overlaps(rect, wide)))
    );
  };
  const isFree = (node: number): boolean =>
    spaces.isVacant(network, node, agent) && spaces.isFree(network, node, agent);
  const isClear = (node: number): boolean => {
    if (node >= graph.cellCount || !spaces.isUnwanted(node, agent)) return false;
    if (hauls?.isNear(graph.cellX(node), graph.cellY(node))) return false;
    const around = grow(footprint(body, [graph.cellX(node), graph.cellY(node)]), 1);
    for (let y = around.y0; y < around.y1; y++) {
      for (let x = around.x0; x < around.x1; x++) {
        const cell = graph.cellAt(x, y);
        if (throats[cell] === 1 || !spaces.isUnwanted(cell, agent) || mine.structures.drawings.isNear(x, y))
          return false;
      }
    }
    return isFree(node) && !isKeptClear(around);
  };
  const spot = nearestOnMainGround(network, near, isClear);
  return spot >= 0 ? spot : nearestOnMainGround(network, near, isFree);
}

/** Has the idle look again for a place to wait, now that places have come or gone. */
export function unpark(mine: Mine): void {
  for (const agent of mine.world.agents) if (agent.task?.kind === 'park') agent.task = null;
}
