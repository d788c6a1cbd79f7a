import { DECK_CLEARANCE } from '../decks/pieces.ts';
import { cellUnder, type Point, toMm } from '../geometry/plane.ts';
import type { Route } from '../routing/navigator.ts';
import type { Network } from '../routing/network.ts';
import type { BodyId } from '../state/content.ts';
import { heightAt } from '../state/terrain.ts';
import type { Mine } from './mine.ts';

/** A place as it is typed, in metres. With no height it is on the ground. */
export type Spot = readonly [x: number, y: number, z?: number];

export function pointAt(mine: Mine, [x, y, z]: Spot): Point {
  const plan: Point = [Math.floor(x * 1000), Math.floor(y * 1000), 0];
  return [plan[0], plan[1], z === undefined ? heightAt(mine.world.terrain, ...cellUnder(plan)) : toMm(z)];
}

/** A height means the surface nearest it. But that of an upper deck means the deck, and not the floor under a hole in it. */
export function isInMidAir({ structures }: Mine, network: Network, point: Point): boolean {
  const node = network.nodeAt(point);
  const isFar = node >= 0 && point[2] - network.graph.pointOf(node)[2] >= DECK_CLEARANCE;
  return (
    isFar &&
    structures.plots.some((plot) => plot.piece.z === point[2] && plot.piece.kind === 'floor' && plot.aloft)
  );
}

/** The router's answer between two typed places. Every question about a way comes down to this. */
export function routeBetween(mine: Mine, body: BodyId, from: Spot, to: Spot, avoidVehicles = false): Route {
  const journey = { body, from: pointAt(mine, from), to: pointAt(mine, to) };
  const network = mine.nav.network(body);
  if (isInMidAir(mine, network, journey.from)) return { found: false, reason: 'start_blocked' };
  if (isInMidAir(mine, network, journey.to)) return { found: false, reason: 'goal_blocked' };
  return mine.nav.route(journey, avoidVehicles ? mine.parked() : []);
}
