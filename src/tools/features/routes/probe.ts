import type { Mark } from '../../../core/doctor/overlay.ts';
import { castRay, type Link, linkBetween, type Ray } from '../../../core/doctor/probes.ts';
import type { Question } from '../../../core/doctor/question.ts';
import type { Rect } from '../../../core/geometry/plane.ts';
import { contains, inMetres, type Plan, type Point, planOf, toMm } from '../../../core/geometry/plane.ts';
import { approachNode } from '../../../core/jobs/work-sites.ts';
import { type Leg, legsOf } from '../../../core/routing/legs.ts';
import type { Route } from '../../../core/routing/navigator.ts';
import { nearestOnMainGround, nearestStand } from '../../../core/routing/nearest.ts';
import { smoothed } from '../../../core/routing/smoothing.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Spot } from '../../../core/sim/places.ts';
import type { BodyId } from '../../../core/state/content.ts';
import { Memo } from '../../play/memo.ts';

export interface Finding {
  /** The node that reach is shown from; -1 if the body can stand nowhere. */
  start: number;
  goal?: Point;
  route?: Route;
  legs: Leg[];
  /** The line that the body would follow. */
  line: Point[];
}

interface Tests {
  links: Link[];
  ray?: Ray;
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
  /** A chain takes each tap as its next place. A ray goes straight from the start. */
  mode: 'route' | 'chain' | 'ray' = 'route';
  chain: Point[] = [];
  private readonly tested = new Memo<Tests>();
  private readonly found = new Memo<Finding>();

  constructor(body: BodyId, from?: Point) {
    this.body = body;
    this.from = from;
  }

  point([x, y]: Plan, z: number): void {
    const point: Point = [toMm(x), toMm(y), z];
    if (this.mode === 'chain') this.chain.push(point);
    else this[this.next] = point;
    this.next = 'to';
  }

  /** The links of the chain, or the ray. */
  tests(mine: Mine): Tests {
    return this.tested.get(this.keyIn(mine, this.chain), () => this.test(mine));
  }

  /** Steps change a route only by changing the graph. */
  private keyIn({ journal, nav }: Mine, others: unknown): unknown[] {
    return [journal.orders, nav.revision, this.body, this.mode, this.from, this.to, JSON.stringify(others)];
  }

  private test(mine: Mine): Tests {
    const { body, mode, chain } = this;
    const spots = mode === 'chain' ? chain.map((point) => this.spotOf(mine, this.nodeNear(mine, point))) : [];
    const { start } = this.finding(mine);
    const isCast = mode === 'ray' && this.to && start >= 0;
    return {
      links: spots.slice(1).map((to, n) => linkBetween(mine, body, spots[n], to)),
      ray:
        isCast && this.to
          ? castRay(mine, body, this.spotOf(mine, start), this.spotOf(mine, this.nodeNear(mine, this.to)))
          : undefined,
    };
  }

  overlay(mine: Mine): Mark[] {
    const { links, ray } = this.tests(mine);
    const places = (this.mode === 'chain' ? this.chain : []).map(
      (point): Mark => ({ shape: 'dot', at: planOf(point), tone: 'good' }),
    );
    return [...links.flatMap(({ overlay }) => overlay), ...places, ...(ray?.overlay ?? [])];
  }

  /** The question that the route was found for. */
  question(mine: Mine): Question | undefined {
    const { start, goal } = this.finding(mine);
    return (
      goal && {
        body: this.body,
        from: this.spotOf(mine, start),
        to: inMetres(goal),
        avoidVehicles: this.avoidVehicles,
      }
    );
  }

  private spotOf({ nav }: Mine, node: number): Spot {
    return inMetres(nav.graph.pointOf(node));
  }

  /** The same object until something that it depends on changes. */
  finding(mine: Mine): Finding {
    const parked = this.avoidVehicles ? mine.parked() : [];
    return this.found.get(this.keyIn(mine, parked), () => this.find(mine, parked));
  }

  private find(mine: Mine, parked: Rect[]): Finding {
    const network = mine.nav.network(this.body);
    const start = this.from ? this.nodeNear(mine, this.from) : nearestOnMainGround(network, mine.world.rally);
    const finding: Finding = { start, legs: [], line: [] };
    if (this.to && start >= 0 && this.mode === 'route') {
      const from = network.graph.pointOf(start);
      finding.goal = network.graph.pointOf(this.nodeNear(mine, this.to, from));
      finding.route = mine.nav.route({ body: this.body, from, to: finding.goal }, parked);
      const waypoints = finding.route.found ? finding.route.waypoints : [];
      finding.legs = legsOf(network, waypoints);
      finding.line = this.body === 'walker' && !this.avoidVehicles ? smoothed(network, waypoints) : waypoints;
    }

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
