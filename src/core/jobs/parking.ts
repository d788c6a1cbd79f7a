import { centreOf, clip, contains, cover, grow, overlaps, type Plan, type Rect, rectAt } from '../geometry/plane.ts';
import { footprint, usesDecks } from '../routing/body.ts';
import { nearestOnMainGround } from '../routing/nearest.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';
import type { Agent } from '../state/world.ts';
import { roadMapOf } from '../traffic/road-map.ts';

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

/** Metres that a waiting machine keeps from the line of a haul and from an outlet, and metres around a place within which that is heeded. */
const BERTH = { haul: 5, outlet: 8, heeded: 32 };

/** A test of whether a cell near a place is in the haulers' way. */
function hauledOver(mine: Mine, near: Plan): (x: number, y: number) => boolean {
  const { world, content } = mine;
  const area = cover(grow(rectAt(near), BERTH.heeded));
  const width = area.x1 - area.x0;
  const busy = new Uint8Array(width * (area.y1 - area.y0));
  const mark = (rect: Rect): void => {
    const { x0, y0, x1, y1 } = clip(rect, area);
    for (let y = y0; y < y1 && x0 < x1; y++) busy.fill(1, (y - area.y0) * width + x0 - area.x0, (y - area.y0) * width + x1 - area.x0);
  };
  for (const { via } of Object.values(world.hauls.found))
    for (const cell of via) if (contains(area, cell[0], cell[1])) mark(grow(rectAt(cell), BERTH.haul));
  for (const { blueprint, rect } of world.buildings) if (content.blueprints[blueprint].takes) mark(grow(cover(rect), BERTH.outlet));
  return (x, y) => contains(area, x, y) && busy[(y - area.y0) * width + x - area.x0] === 1;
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
  const isBusy = usesDecks(body) ? undefined : hauledOver(mine, near);
  const isFree = (node: number): boolean =>
    spaces.isVacant(network, node, agent) && spaces.isFree(network, node, agent);
  const isClear = (node: number): boolean => {
    if (node >= graph.cellCount || !spaces.isUnwanted(node, agent)) return false;
    if (isBusy?.(graph.cellX(node), graph.cellY(node))) return false;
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

/** Has the idle look again for a place to wait, now that places have come or gone. */
export function unpark(mine: Mine): void {
  for (const agent of mine.world.agents) if (agent.task?.kind === 'park') agent.task = null;
}
