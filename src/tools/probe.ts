import { contains, type Plan, type Point, toMm } from '../core/geometry/plane.ts';
import type { Mine } from '../core/mine/mine.ts';
import { approachNode } from '../core/mine/stands.ts';
import { type Leg, legsOf } from '../core/routing/legs.ts';
import type { Route } from '../core/routing/navigator.ts';
import { nearestOnMainGround, nearestStand } from '../core/routing/nearest.ts';
import { smoothed } from '../core/routing/smoothing.ts';
import type { BodyId } from '../core/state/content.ts';

export interface Finding {
  /** The node that reach is shown from; -1 if the body can stand nowhere. */
  start: number;
  goal?: Point;
  route?: Route;
  legs: Leg[];
  /** The line that the body would follow. */
  line: Point[];
}

/** A question about routes: where can this body get to from here, and how would it get there? */
export class Probe {
  body: BodyId;
  /** Without one, the main ground by the flag. */
  from?: Point;
  to?: Point;
  avoidVehicles = false;
  /** Which end the next tap moves. */
  next: 'from' | 'to' = 'to';
  private last?: { key: string; finding: Finding };

  constructor(body: BodyId, from?: Point) {
    this.body = body;
    this.from = from;
  }

  point([x, y]: Plan, z: number): void {
    this[this.next] = [toMm(x), toMm(y), z];
    this.next = 'to';
  }

  /** The same object until something that it depends on changes. */
  finding(mine: Mine): Finding {
    const parked = this.avoidVehicles ? mine.parked() : [];
    const key = JSON.stringify([mine.nav.revision, mine.world.rally, this.body, this.from, this.to, parked]);
    if (this.last?.key === key) return this.last.finding;
    const network = mine.nav.network(this.body);
    const start = this.from ? this.nodeNear(mine, this.from) : nearestOnMainGround(network, mine.world.rally);
    const finding: Finding = { start, legs: [], line: [] };
    if (this.to && start >= 0) {
      const from = network.graph.pointOf(start);
      finding.goal = network.graph.pointOf(this.nodeNear(mine, this.to, from));
      finding.route = mine.nav.route({ body: this.body, from, to: finding.goal }, parked);
      const waypoints = finding.route.found ? finding.route.waypoints : [];
      finding.legs = legsOf(network, waypoints);
      finding.line = this.body === 'walker' && !this.avoidVehicles ? smoothed(network, waypoints) : waypoints;
    }
    this.last = { key, finding };
    return finding;
  }

  /** The place itself if the body fits there; else beside the building that is there; else the nearest that it fits. */
  private nodeNear(mine: Mine, point: Point, comingFrom?: Point): number {
    const network = mine.nav.network(this.body);
    const own = network.nodeAt(point);
    if (own >= 0 && network.moves.canStand(own)) return own;
    const at: Plan = [point[0] / 1000, point[1] / 1000];
    const level = nearestStand(network, at, (node) => network.graph.pointOf(node)[2] === point[2], 1);
    const building = mine.world.buildings.find(({ rect }) => contains(rect, ...at));
    const beside = building && comingFrom ? approachNode(network, comingFrom, building) : -1;
    return beside >= 0 ? beside : level >= 0 ? level : nearestStand(network, at);
  }
}
