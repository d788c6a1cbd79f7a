import type { Resumable } from '../base/resumable.ts';
import type { Quote } from '../commands/order.ts';
import { linksOf, networkOf } from '../features/plant/network.ts';
import type { Assessment } from '../features/ramps/assessment.ts';
import { breaksIn } from '../features/ramps/breaks.ts';
import { failingStretches } from '../features/walls/cracks.ts';
import {
  areaOf,
  contains,
  gapBetween,
  grow,
  type Point,
  planOf,
  type Rect,
  union,
} from '../geometry/plane.ts';
import { homeOf } from '../jobs/parking.ts';
import { nearestStand } from '../routing/nearest.ts';
import type { Network } from '../routing/network.ts';
import { nodesWhere } from '../routing/surroundings.ts';
import type { Mine } from '../sim/mine.ts';
import type { BodyId } from '../state/content.ts';
import { bodiesToCheck, findingsOf, LEAST_ISLAND } from './checks.ts';
import type { Copy } from './copy.ts';
import type { Finding } from './finding.ts';
import type { Lattice } from './openings.ts';
import type { Scope } from './squeezes.ts';

// A fix may sever no ramp, break no line of plant, bring down no wall, cut no ground off, and give the checks no new error.

/** Metres around what a fix changes within which it takes standing room, and answers for what the checks find. */
const NEAR = 3;

/** Errors that say that something is cut off. Only the whole of a way can be judged by them. */
const CUT_OFF: readonly Finding['code'][] = ['island', 'spawn_off_main', 'entrance_unreachable'];

/** A body's main ground before a fix. Joining two other areas may make a larger one, so it is known by a place on it. */
interface MainGround {
  body: BodyId;
  home: Point;
  /** By cell of `box`: 1 if it is joined to `home`, both ways. */
  joined: Uint8Array;
  box: Rect;
}

/** What was sound before a fix. */
export interface Baseline {
  ramps: number[];
  /** How many outlets of the plant fed something. */
  joints: number;
  /** The walls that were too steep already. */
  walls: Rect[];
  grounds: MainGround[];
}

/** Whether an order's own quote shows that it would bring a wall down, or be mined away by a pit plan. */
export function isRash({ slip, inPit }: Quote & Pick<Assessment, 'inPit'>): boolean {
  return slip !== undefined || inPit !== undefined;
}

function jointsIn(mine: Mine): number {
  return networkOf(mine)
    .units.flatMap(linksOf)
    .filter(({ to, tip }) => to ?? tip).length;
}

function joinedTo(network: Network, home: number): Uint8Array {
  const { regions, graph } = network;
  const isJoined = (node: number): boolean => regions.reachesBothWays(home, node);
  return nodesWhere(network, isJoined).subarray(0, graph.cellCount);
}

/** The node nearest the old home that is left of a main ground. */
function homeNow(network: Network, { home, joined, box }: MainGround, changed: readonly Rect[]): number {
  const { graph } = network;
  return nearestStand(network, planOf(home), (node) => {
    const [x, y] = [graph.cellX(node), graph.cellY(node)];
    return (
      node < graph.cellCount &&
      contains(box, x, y) &&
      joined[(y - box.y0) * (box.x1 - box.x0) + x - box.x0] === 1 &&
      !changed.some((rect) => contains(rect, x, y))
    );
  });
}

function areaLost(network: Network, ground: MainGround, changed: readonly Rect[]): number {
  const { joined, box } = ground;
  const now = joinedTo(network, homeNow(network, ground, changed));
  const width = box.x1 - box.x0;
  let lost = 0;
  for (let cell = 0; cell < joined.length; cell++) {
    const x = box.x0 + (cell % width);
    const y = box.y0 + Math.floor(cell / width);
    if (joined[cell] && !now[network.graph.cellAt(x, y)] && !changed.some((rect) => contains(rect, x, y)))
      lost++;
  }
  return lost;
}

/** Judges the fixes of one consultation. */
export class HarmTest {
  private readonly bodies: BodyId[];
  private readonly lattice: Lattice;
  private readonly unmended: Copy;
  private readonly oldErrors: Partial<Record<Scope, Finding[]>> = {};
  private hasErrors = false;
  /** The main ground of each body before the first fix. */
  private first?: MainGround[];

  /** `unmended` is the world with no fix in it. It is only looked at if there is an error to account for. */
  constructor(mine: Mine, unmended: Copy, body: BodyId, lattice: Lattice = mine.content.rules.checks) {
    this.bodies = [...new Set([...bodiesToCheck(mine), body])];
    this.lattice = lattice;
    this.unmended = unmended;
  }

  *baselineOf(mine: Mine): Resumable<Baseline> {
    const { graph } = mine.nav;
    const grounds: MainGround[] = [];
    for (const body of this.bodies) {
      const network = mine.nav.network(body);
      const home = homeOf(mine, network);
      if (home >= 0)
        grounds.push({ body, home: graph.pointOf(home), joined: joinedTo(network, home), box: graph.box });
      yield;
    }
    this.first ??= grounds;
    const ramps = mine.world.ramps.filter((ramp) => breaksIn(mine, ramp).length === 0).map(({ id }) => id);
    return { ramps, grounds, joints: jointsIn(mine), walls: failingStretches(mine) };
  }

  /** Whether a fix that has changed some rects has left a world no worse. `isLast` is set if it opens the whole way. */
  *passes(mine: Mine, before: Baseline, rects: readonly Rect[], isLast: boolean): Resumable<boolean> {
    const changed = rects.map((rect) => grow(rect, NEAR));
    const isSevered = mine.world.ramps.some(
      (ramp) => before.ramps.includes(ramp.id) && breaksIn(mine, ramp).length > 0,
    );
    const cutsOff = (ground: MainGround): boolean =>
      areaLost(mine.nav.network(ground.body), ground, changed) >= LEAST_ISLAND.ground;
    const isNew = (wall: Rect): boolean =>
      !before.walls.some((old) => areaOf(union(old, wall)) === areaOf(old));
    if (failingStretches(mine).some(isNew)) return false;
    if (isSevered || jointsIn(mine) < before.joints || before.grounds.some(cutsOff)) return false;
    const isStillMain = (ground: MainGround): boolean => {
      const network = mine.nav.network(ground.body);
      return network.regions.regionOf(homeNow(network, ground, changed)) === network.regions.main;
    };
    const judgesCutOff = isLast && this.first?.every(isStillMain) === true;
    const isCaused = ({ code, rect }: Finding): boolean =>
      CUT_OFF.includes(code) ? judgesCutOff : changed.some((each) => gapBetween(each, rect) <= 0);
    return (yield* this.newErrors(mine, 'everywhere', isCaused)).length === 0;
  }

  /** Errors that the fixes did not cause, but that the checks only show now that the way is open. */
  *uncovered(mine: Mine): Resumable<Finding[]> {
    return this.hasErrors ? yield* this.newErrors(mine, 'main ground', () => true) : [];
  }

  private *newErrors(mine: Mine, scope: Scope, counts: (error: Finding) => boolean): Resumable<Finding[]> {
    const all = yield* this.errorsIn(mine, scope);
    this.hasErrors = all.length > 0;
    const errors = all.filter(counts);
    if (errors.length === 0) return [];
    const old = this.oldErrors[scope] ?? (yield* this.errorsIn(this.unmended.mine, scope));
    this.oldErrors[scope] = old;
    return errors.filter(
      ({ code, rect }) => !old.some((each) => each.code === code && gapBetween(each.rect, rect) <= 0),
    );
  }

  private *errorsIn(mine: Mine, scope: Scope): Resumable<Finding[]> {
    const { findings } = yield* findingsOf(mine, this.bodies, this.lattice, scope);
    return findings.filter(({ level }) => level === 'error');
  }
}
