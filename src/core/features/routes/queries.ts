import { counted } from '../../base/wording.ts';
import * as param from '../../commands/params.ts';
import { defineQuery } from '../../commands/query.ts';
import { baseOf, boundsOfPieces } from '../../decks/shapes.ts';
import { cellUnder, cover, inMetres, type Plan, type Point, planOf } from '../../geometry/plane.ts';
import { approachNode } from '../../jobs/work-sites.ts';
import { flood } from '../../routing/flood.ts';
import { connectionsIn, legsOf } from '../../routing/legs.ts';
import type { NoRoute } from '../../routing/navigator.ts';
import { nearestOnMainGround, nearestStand } from '../../routing/nearest.ts';
import type { Network } from '../../routing/network.ts';
import { smoothed } from '../../routing/smoothing.ts';
import type { Mine } from '../../sim/mine.ts';
import { pointAt, routeBetween, type Spot } from '../../sim/places.ts';
import { choose } from '../camp/chosen.ts';

const body = param.optional(param.body);

export const NO_ROUTE: Record<NoRoute, string> = {
  outside_area: 'one end is outside the site',
  start_blocked: 'it cannot stand at the start',
  goal_blocked: 'it cannot stand at the goal',
  no_ramp_available: 'no ramp that it can use joins the two benches',
  unreachable: 'nothing joins the two places',
  blocked_by_vehicle: 'a parked vehicle is in the way',
};

/** The nearest place in the site's box. */
function clamped({ world }: Mine, [x, y]: Spot): Plan {
  const { x0, y0, x1, y1 } = world.terrain.box;
  return [Math.min(x1 - 0.001, Math.max(x0, x)), Math.min(y1 - 0.001, Math.max(y0, y))];
}

/** The node at a place, or the cell itself where it is built over. */
function sourceAt(mine: Mine, network: Network, spot: Spot): number {
  const point = pointAt(mine, [...clamped(mine, spot), spot[2]]);
  const node = network.nodeAt(point);
  return node >= 0 ? node : network.graph.cellAt(...cellUnder(point));
}

function placeReply({ graph }: Network, node: number, none: string) {
  if (node < 0) return { message: none, found: false, at: null };
  const at = inMetres(graph.pointOf(node));
  return { message: `${at.join(',')}.`, found: true, at };
}

const route = defineQuery({
  name: 'route',
  summary: 'Finds the cheapest way between two places for a body.',
  params: { from: param.spot, to: param.spot, as: body, avoid_vehicles: param.flag, smooth: param.flag },
  ask(mine, { from, to, as = 'walker', avoid_vehicles: avoid, smooth }) {
    const network = mine.nav.network(as);
    const found = routeBetween(mine, as, from, to, avoid);
    if (!found.found) {
      const message = `No route from ${from.join(',')} to ${to.join(',')}: ${NO_ROUTE[found.reason]}.`;
      if (found.reason === 'no_ramp_available')
        mine.emit({ kind: found.reason, at: planOf(pointAt(mine, to)), message });
      return { message, ...found, cost: null, waypoints: [], legs: [] };
    }
    const legs = legsOf(network, found.waypoints).map((leg) => ({
      ...leg,
      from: inMetres(leg.from),
      to: inMetres(leg.to),
    }));
    const message = `A route of ${counted(legs.length, 'leg')}, at a cost of ${found.cost.toFixed(2)}.`;
    const line = smooth && {
      line: (as === 'walker' && !avoid ? smoothed(network, found.waypoints) : found.waypoints).map(inMetres),
    };
    return { message, ...found, waypoints: found.waypoints.map(inMetres), legs, ...line, reason: null };
  },
});

const reach = defineQuery({
  name: 'reach',
  summary: 'Measures all that a body can get to from some places, as things are or as they might be.',
  params: {
    from: param.spots,
    to: param.optional(param.spots),
    as: body,
    block: param.optional(param.rects),
    free: param.optional(param.rects),
    any_slope: param.flag,
  },
  ask(mine, { from, to = [], as = 'walker', block, free, any_slope: anySlope }) {
    const network = mine.nav.network(as);
    const { graph } = network;
    const reached = flood(
      network,
      from.map((spot) => sourceAt(mine, network, spot)),
      { block, free, anySlope },
    );
    const area = reached.reduce((sum, flag, node) => sum + flag * (node < graph.cellCount ? 1 : 0.25), 0);
    // A cell that is supposed free is crossed whole, whatever splits it today.
    const isReached = (point: Point): boolean => {
      const cell = graph.cellAt(...cellUnder(point));
      const node = network.nodeAt(point);
      return (
        reached[node] === 1 ||
        (reached[cell] === 1 && (node < 0 || graph.pointOf(node)[2] === graph.heights[cell]))
      );
    };
    return {
      message: `It can reach ${area} m².`,
      area,
      reached: to.map((spot) => isReached(pointAt(mine, spot))),
    };
  },
});

const nearest = defineQuery({
  name: 'nearest',
  summary: 'Finds the nearest place to stand: anywhere, reachable from a place, or on the main ground.',
  params: {
    to: param.place,
    from: param.optional(param.spot),
    main: param.flag,
    as: body,
    any_slope: param.flag,
  },
  ask(mine, { to, from, main, as = 'walker', any_slope: anySlope }) {
    const network = mine.nav.network(as);
    const reached = from && flood(network, [sourceAt(mine, network, from)], { anySlope });
    const node = (main ? nearestOnMainGround : nearestStand)(
      network,
      clamped(mine, to),
      (each) => !reached || reached[each] === 1,
    );
    return placeReply(network, node, 'There is no such place.');
  },
});

const approach = defineQuery({
  name: 'approach',
  summary: 'Finds the nearest place beside a building that a body can really get to.',
  params: { id: param.id, from: param.spot, as: body },
  ask(mine, { id, from, as = 'walker' }) {
    const { inside } = choose(mine, { id });
    const building = { rect: boundsOfPieces(inside), z: baseOf(inside) };
    const network = mine.nav.network(as);
    return placeReply(
      network,
      approachNode(network, pointAt(mine, from), building),
      'It cannot get to any side of the building.',
    );
  },
});

const connections = defineQuery({
  name: 'connections',
  summary: 'Lists the ramp cells at which a body can pass from one bench to the next.',
  params: { rect: param.optional(param.rect), as: body },
  ask(mine, { rect = mine.world.terrain.box, as = 'walker' }) {
    const found = connectionsIn(mine.nav.network(as), cover(rect)).map((each) => {
      return { ...each, at: inMetres(each.at), upper: inMetres(each.upper), lower: inMetres(each.lower) };
    });
    return { message: `${counted(found.length, 'connection')}.`, connections: found };
  },
});

export const ROUTE_QUERIES = [route, reach, nearest, approach, connections];
