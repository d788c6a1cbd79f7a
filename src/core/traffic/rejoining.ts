import { NEVER } from '../base/choosing.ts';
import { METRE } from '../routing/cost.ts';
import type { Mine } from '../sim/mine.ts';
import type { Mover } from '../sim/spaces.ts';
import type { BusySweep } from '../sim/sweep.ts';
import { BARRED, type NearSearch } from './local-search.ts';

/** Nodes of a route within which it is rejoined. */
export const MOST_REJOINED = 14;
/** The most nodes that a search looks at: for a way round, besides three for each metre that it may add, and for a way back. */
const LOOKED_AT = { round: 24, back: 60 };

/** What a detour keeps out of. */
export interface Obstacles {
  /** It is asked only about spaces that are held or noted. */
  isShut(space: number): boolean;
  isClosed?(node: number): boolean;
}

/** A search for a way back onto the first nodes of a route, and along it to the last of them. It passes any obstacles on the right. */
export class Rejoining implements NearSearch {
  aim = -1;
  most = NEVER;
  nodes = 0;
  private readonly busy: BusySweep;
  private mover!: Mover;
  private obstacles?: Obstacles;
  private route: readonly number[] = [];
  /** For each node of the route: what it costs to go on from there, or `BARRED` if it may not be joined there. */
  private readonly left = new Int32Array(MOST_REJOINED);
  /** Quarter metres from the start to the first node that is blocked, and how far left of that line the origin is. */
  private dx = 0;
  private dy = 0;
  private leftOfOrigin = 0;

  constructor({ spaces }: Mine) {
    this.busy = spaces.busy;
  }

  /** Makes ready to join the later half of a route, from anywhere. */
  aimPast(mover: Mover, route: readonly number[]): this {
    this.begin(mover, route, undefined);
    for (let n = 0; n < route.length; n++) this.left[n] = n >= route.length / 2 - 1 ? 0 : BARRED;
    this.measure();
    return this;
  }

  /** Makes ready to get round whatever blocks a route, for at most `extra` metres more. False if nothing does, or if all the rest is blocked too. */
  aimRound(mover: Mover, route: readonly number[], obstacles: Obstacles, extra: number): boolean {
    const { left } = this;
    const { graph } = mover.network;
    this.begin(mover, route, obstacles);
    let blocked = -1;
    let ends = 0;
    for (let n = 0, fits = true; n < route.length; n++) {
      const from = n > 0 ? route[n - 1] : mover.node;
      fits = fits ? this.fitsAfter(from, route[n]) : this.fits(route[n]);
      const isClear = fits && this.canCross(from, route[n]);
      if (!isClear && blocked < 0) blocked = n;
      // The route is joined only where its next step is clear.
      if (!isClear && n > 0) left[n - 1] = BARRED;
      left[n] = fits && blocked >= 0 ? 0 : BARRED;
    }
    for (let n = 0; n < route.length; n++) if (left[n] !== BARRED) ends++;
    if (ends === 0) return false;
    const x = graph.quarterX(mover.node);
    const y = graph.quarterY(mover.node);
    this.dx = graph.quarterX(route[blocked]) - x;
    this.dy = graph.quarterY(route[blocked]) - y;
    this.leftOfOrigin = this.dx * y - this.dy * x;
    this.most = this.measure() + extra * METRE;
    this.nodes = LOOKED_AT.round + 3 * extra;
    return true;
  }

  tollAt(node: number, x: number, y: number, from: number): number {
    const { obstacles } = this;
    if (!obstacles) return 0;
    if (!this.fitsAfter(from, node) || obstacles.isClosed?.(node) || isInLift(this.mover, node))
      return BARRED;
    return this.dx * y - this.dy * x < this.leftOfOrigin ? METRE / 8 : 0;
  }

  toll(from: number, to: number, _atFrom: number, atTo: number): number {
    return !this.obstacles || this.canCross(from, to) ? atTo : BARRED;
  }

  finish(node: number): number {
    const { route, left } = this;
    for (let n = 0; n < route.length; n++) if (route[n] === node && left[n] !== BARRED) return left[n];
    return BARRED;
  }

  private begin(mover: Mover, route: readonly number[], obstacles?: Obstacles): void {
    this.mover = mover;
    this.route = route;
    this.obstacles = obstacles;
    this.aim = route.length > 0 ? route[route.length - 1] : -1;
    this.most = NEVER;
    this.nodes = LOOKED_AT.back;
  }

  /** Sums the costs along the route, and returns that of the whole. */
  private measure(): number {
    const { route, left, mover } = this;
    let cost = 0;
    for (let n = route.length - 1; n >= 0; n--) {
      if (left[n] !== BARRED) left[n] = cost;
      cost += mover.network.moves.stepCost(n > 0 ? route[n - 1] : mover.node, route[n]);
    }
    return cost;
  }

  private fits(node: number): boolean {
    return this.areOpen(this.busy.step(this.mover.network, node, node));
  }

  /** The same after a step from a node on which it fits. */
  private fitsAfter(from: number, to: number): boolean {
    return this.areOpen(this.busy.enter(this.mover.network, from, to));
  }

  private canCross(from: number, to: number): boolean {
    return this.areOpen(this.busy.brush(this.mover.network, from, to));
  }

  /** Whether the first spaces of the sweep are all open. */
  private areOpen(count: number): boolean {
    for (let n = 0; n < count; n++) if (this.obstacles?.isShut(this.busy.spaces[n])) return false;
    return true;
  }
}

export const REJOINING = (mine: Mine): Rejoining => new Rejoining(mine);

export function isInLift({ network }: Mover, node: number): boolean {
  return network.graph.connectorAt(node)?.kind === 'lift';
}
