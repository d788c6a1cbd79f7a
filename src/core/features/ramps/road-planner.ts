import { attempt, Refusal } from '../../base/refusal.ts';
import type { Resumable } from '../../base/resumable.ts';
import {
  CARDINALS,
  cellOf,
  cellUnder,
  DX,
  DY,
  type Plan,
  planOf,
  type Rect,
  squaredDistance,
  toMetres,
} from '../../geometry/plane.ts';
import { slopeOf } from '../../geometry/slope.ts';
import { takersOf } from '../../jobs/cargo.ts';
import { approachNode, pileSite, standsAt } from '../../jobs/work-sites.ts';
import { nearestOnMainGround, nearestStand } from '../../routing/nearest.ts';
import type { Network } from '../../routing/network.ts';
import { floodAfter, nodesWhere } from '../../routing/surroundings.ts';
import type { Mine } from '../../sim/mine.ts';
import { type BodyId, RAMP_WIDTHS } from '../../state/content.ts';
import { heightAt } from '../../state/terrain.ts';
import { isFullMining, type RampShape } from '../../state/world.ts';
import { tilesOf } from '../../terrain/ramp-layout.ts';
import { findLineFault, type RampLine, rampLength } from '../../terrain/ramp-path.ts';
import { blastingFor, leavesSoundWalls, priceOfRoad } from './assessment.ts';
import { extensionsOf, feetAt, footOf } from './extensions.ts';
import { gradeLine, steepestCut } from './grading.ts';
import { layouts, obstacleTest, type RoadSpec } from './road-layouts.ts';
import { checkRoom } from './room.ts';
import { tiersOn } from './survey.ts';
import { rowPrice } from './work.ts';

/** Metres from the chosen place within which the body must be able to stand, at about its height. */
const FLOOR_REACH = { plan: 4, height: 1500 };
/** Feet tried in each direction. */
const FEET_PER_SIDE = 14;
/** The most roads, for one offer, that are tested along their own corridor, and then by a flood of the site. */
const TRIALS = { corridor: 150, site: 25 };
/** Roads that are scored between two pauses. */
const SCORED_AT_ONCE = 25;
/** The shares of the floor that a road must open, and of the ground in use that it must leave joined. */
const SHARES = { opened: 0.5, kept: 0.9 };
/** Under the full mining rules: how many times its price a road counts for if it carries on no other, and the metres of road that each metre from the foot of the other counts for if it does. */
const CARRYING_ON = { otherwise: 1.5, perMetre: 0.1 };

export type Aim = 'cheapest' | 'shortest haul' | 'two-lane';

export interface Offer {
  aim: Aim;
  shape: RampShape;
  cost: number;
  /** The cost of the way from the floor to the crusher, or to the flag if there is none. */
  haul: number;
}

/** A cut-off floor, as one body finds it. */
interface Floor {
  mine: Mine;
  body: BodyId;
  network: Network;
  home: number;
  target: number;
  cells: number[];
  /** By cell: 1 if it can be reached from home today. */
  joined: Uint8Array;
  /** Where loads go, and beside each other building that can be reached. */
  outlet: number;
  doors: number[];
  /** A further test that a road must pass. */
  suits?(shape: RampShape): boolean;
  /** How many roads have been passed over for their walls. */
  unsound: number;
}

function findFloor(mine: Mine, at: Plan, body: BodyId): Floor {
  const { world, content } = mine;
  const network = mine.nav.network(body);
  const { graph, regions } = network;
  const cell = graph.cellAt(...cellOf(at));
  if (cell < 0 || graph.cost[cell] === 0) throw new Refusal('outside_area', 'The site has no ground there.');
  const name = content.rules.bodies[body].name.toLowerCase();
  const home = nearestOnMainGround(network, world.rally);
  const isJoined = (node: number): boolean => regions.reachesBothWays(home, node);
  if (isJoined(cell) || standsAt(network, home, pileSite(mine, cellOf(at))).some(isJoined)) {
    throw new Refusal('already_reachable', `A ${name} machine can already get there.`);
  }
  const isOnFloor = (node: number): boolean =>
    !isJoined(node) && Math.abs(graph.heights[node] - graph.heights[cell]) <= FLOOR_REACH.height;
  const target = nearestStand(network, at, isOnFloor, FLOOR_REACH.plan);
  if (target < 0) throw new Refusal('no_room', `There is no room there for a ${name} machine to stand.`);
  return floorOf(mine, body, home, target);
}

function floorOf(mine: Mine, body: BodyId, home: number, target: number): Floor {
  const { world } = mine;
  const network = mine.nav.network(body);
  const { graph, regions } = network;
  const cells: number[] = [];
  const region = regions.regionOf(target);
  const own = nodesWhere(network, (node) => regions.regionOf(node) === region);
  for (let cell = own.indexOf(1); cell >= 0 && cell < graph.cellCount; cell = own.indexOf(1, cell + 1))
    cells.push(cell);
  const doors = world.buildings.map((building) => approachNode(network, graph.pointOf(home), building));
  const outlet =
    takersOf(mine, 'ore')
      .map((intake) => approachNode(network, graph.pointOf(home), intake))
      .find((door) => door >= 0) ?? home;
  return {
    mine,
    body,
    network,
    home,
    target,
    cells,
    joined: nodesWhere(network, (node) => regions.reaches(home, node)),
    outlet,
    doors: doors.filter((door) => door >= 0),
    unsound: 0,
  };
}

/** An even spread of the floor's edge cells in each direction, and its middle, for a road that is built up from it. */
function feetOf({ network: { graph }, cells, target }: Floor): RoadSpec['feet'] {
  const own = new Set(cells);
  const place = (cell: number): Plan => [graph.cellX(cell), graph.cellY(cell)];
  return CARDINALS.flatMap((dir) => {
    const edge = cells.filter(
      (cell) => !own.has(graph.cellAt(graph.cellX(cell) + DX[dir], graph.cellY(cell) + DY[dir])),
    );
    const count = Math.min(edge.length, FEET_PER_SIDE);
    const chosen = Array.from(
      { length: count },
      (_, n) => edge[Math.floor(((n + 0.5) * edge.length) / count)],
    );
    return [...new Set([...chosen, target])].map((cell) => ({ at: place(cell), dir }));
  });
}

/** A road runs from its higher end, whichever that is. */
function shapeOf({ mine }: Floor, footToHead: Plan[], width: RampLine['width']): RampShape | undefined {
  const { terrain } = mine.world;
  const { rules } = mine.content;
  const rise = heightAt(terrain, ...footToHead[footToHead.length - 1]) - heightAt(terrain, ...footToHead[0]);
  const line: RampLine = { path: rise >= 0 ? footToHead.toReversed() : footToHead, width };
  if (findLineFault(line, rules.ramp.maxLength)) return undefined;
  const shape = attempt(() => {
    checkRoom(mine, line);
    return gradeLine(terrain, rules, line, Math.max(1, Math.abs(rise)));
  });
  return shape instanceof Refusal ? undefined : shape;
}

/** By the router's own rule on the planned ground: the floor is opened, and nothing in use is shut. */
function isProved({ network, home, target, cells, joined, doors }: Floor, shape: RampShape): boolean {
  const reached = floodAfter(network, home, tilesOf(shape), joined);
  const opened = cells.filter((cell) => reached[cell]).length;
  let [before, after] = [0, 0];
  for (let cell = 0; cell < joined.length; cell++) {
    before += joined[cell];
    after += reached[cell];
  }
  // The cut takes some standing room from each side of it.
  const taken = rampLength(shape) * 2 * network.body.cells;
  return (
    reached[target] === 1 &&
    opened >= SHARES.opened * cells.length &&
    after + taken >= SHARES.kept * before &&
    doors.every((door) => reached[door])
  );
}

function* bestProved(
  floor: Floor,
  paths: Plan[][],
  width: RampLine['width'],
  score: (path: Plan[]) => number,
): Resumable<RampShape | undefined> {
  const ranked: { path: Plan[]; value: number }[] = [];
  for (const path of paths) {
    if (ranked.push({ path, value: score(path) }) % SCORED_AT_ONCE === 0) yield;
  }
  ranked.sort((a, b) => a.value - b.value);
  const failures = new Map<string, number>();
  let [corridors, sites] = [0, 0];
  for (const { path } of ranked) {
    // Roads that fail mostly do so at the foot, so one foot is not tried for ever.
    const foot = `${path[0]},${path.length}`;
    if ((failures.get(foot) ?? 0) >= 3) continue;
    failures.set(foot, (failures.get(foot) ?? 0) + 1);
    const shape = shapeOf(floor, path, width);
    if (!shape) continue;
    if (++corridors > TRIALS.corridor || sites >= TRIALS.site) break;
    yield;
    if (floor.body !== 'walker' && !tiersOn(floor.mine, shape).includes(floor.body)) continue;
    if (floor.suits?.(shape) === false) continue;
    if (!leavesSoundWalls(floor.mine, tilesOf(shape))) {
      floor.unsound++;
      continue;
    }
    sites++;
    if (isProved(floor, shape)) return shape;
  }
  return undefined;
}

function haulOf({ mine, body, network: { graph }, target, outlet, joined }: Floor, shape: RampShape): number {
  const ends = [shape.path[0], shape.path[shape.path.length - 1]];
  const [head, foot] = joined[graph.cellAt(...ends[0])] ? ends : ends.reverse();
  const onward = mine.nav.route({
    body,
    from: graph.pointOf(graph.cellAt(...head)),
    to: graph.pointOf(outlet),
  });
  const across = Math.sqrt(squaredDistance(foot, cellUnder(graph.pointOf(target))));
  return Math.round(
    across + rampLength(shape) * mine.content.rules.cells.costs.ramp + (onward.found ? onward.cost : 0),
  );
}

/** The metres of plain road that a road counts for, with its blasting. One that starts from the foot of a road in use is preferred. */
function weightOf(floor: Floor, path: Plan[], width: RampLine['width']): number {
  const { mine } = floor;
  if (!isFullMining(mine.world)) return rampLength({ path });
  const shape = shapeOf(floor, path, width);
  if (!shape) return Number.MAX_SAFE_INTEGER;
  const metres = rampLength(shape) + blastingFor(mine, shape) / rowPrice(mine, width);
  const head = path[path.length - 1];
  const gaps = feetAt(mine, heightAt(mine.world.terrain, ...head)).map(({ at }) =>
    Math.sqrt(squaredDistance(at, head)),
  );
  return Math.min(metres * CARRYING_ON.otherwise, metres + CARRYING_ON.perMetre * Math.min(...gaps));
}

/** Centrelines from foot to head that carry a road in use on down to the floor. The search finds none that starts in the end of a cutting. */
function continuations(
  { mine, network: { graph }, cells, joined }: Floor,
  { width, slope }: RoadSpec,
  isObstructed: (rect: Rect) => boolean,
): Plan[][] {
  if (!isFullMining(mine.world)) return [];
  const own = new Set(cells);
  return mine.world.ramps
    .filter((ramp) => !ramp.work && joined[graph.cellAt(...footOf(ramp).inside)] === 1)
    .flatMap((ramp) => extensionsOf(mine, footOf(ramp), { width, slope }, isObstructed, [footOf(ramp).last]))
    .filter(
      ({ path, drop, run }) =>
        toMetres(drop) <= slope * run && own.has(graph.cellAt(...path[path.length - 1])),
    )
    .map(({ path }) => path.toReversed());
}

function* search(floor: Floor, aims: readonly Aim[]): Resumable<Offer[] | Refusal> {
  const { mine, network, joined, target, outlet } = floor;
  const { graph, body } = network;
  const { rules } = mine.content;
  const isObstructed = yield* obstacleTest(mine, graph);
  const slope = Math.min(steepestCut(rules), slopeOf(body.degrees * rules.foreman.gradeMargin));
  const feet = feetOf(floor);
  const away = (a: Plan, node: number): number => Math.sqrt(squaredDistance(a, planOf(graph.pointOf(node))));
  const haul = (path: Plan[]): number =>
    away(path[0], target) +
    rampLength({ path }) * rules.cells.costs.ramp +
    away(path[path.length - 1], outlet);
  // Price first; then a foot at the floor's edge, which buries none of it; then fewer corners; then the shorter haul.
  const price = (path: Plan[], width: RampLine['width']): number =>
    weightOf(floor, path, width) +
    (away(path[0], target) < 1 ? 0.5 : 0) +
    path.length / 100 +
    haul(path) / 1e6;
  const found = new Map<number, Plan[][]>();
  const offers: Offer[] = [];
  for (const aim of aims) {
    const width = RAMP_WIDTHS.find((each) => each >= body.cells * (aim === 'two-lane' ? 2 : 1)) ?? 7;
    if (!found.has(width)) {
      const spec: RoadSpec = { width, slope, feet, isHead: (cell) => joined[cell] === 1 };
      const { paths, sheer } = yield* layouts(mine, graph, isObstructed, spec);
      floor.unsound += sheer;
      found.set(width, [...paths, ...continuations(floor, spec, isObstructed)]);
    }
    const score = aim === 'shortest haul' ? haul : (path: Plan[]): number => price(path, width);
    const shape = yield* bestProved(floor, found.get(width) ?? [], width, score);
    const offer = shape && {
      aim,
      shape,
      cost: priceOfRoad(mine, shape),
      haul: haulOf(floor, shape),
    };
    if (offer && !(aim === 'shortest haul' && offers.some((other) => other.haul <= offer.haul)))
      offers.push(offer);
  }
  if (offers.length > 0) return offers;
  const drop = Math.abs(toMetres(graph.heights[floor.home] - graph.heights[target])).toFixed(1);
  if (floor.unsound > 0)
    return new Refusal(
      'walls_too_steep',
      'Every road that would serve leaves a wall too steep to stand. Step the walls back to make room for one.',
    );
  if ([...found.values()].some((paths) => paths.length > 0)) {
    return new Refusal(
      'frees_nothing',
      'Every road that fits would bury the floor, be too tight to drive, or cut off ground that is in use.',
    );
  }
  return new Refusal(
    'no_start',
    `There is no room for a road that climbs ${drop} m to ground that can be reached. Claim land, or move what is in the way.`,
  );
}

/** Roads that would open a cut-off floor to a body, at most one for each aim; or why there is none. It changes nothing. */
export function* planRoads(
  mine: Mine,
  at: Plan,
  body: BodyId,
  aims: readonly Aim[],
): Resumable<Offer[] | Refusal> {
  const floor = attempt(() => findFloor(mine, at, body));
  if (floor instanceof Refusal) return floor;
  yield;
  return yield* search(floor, aims);
}

/** The cheapest road that `suits`, and that would join the ground at two nodes. It is planned from the side that has less. */
export function* planRoadBetween(
  mine: Mine,
  body: BodyId,
  a: number,
  b: number,
  suits: Floor['suits'],
): Resumable<RampShape | undefined> {
  const { graph, moves } = mine.nav.network(body);
  if (![a, b].every((node) => node < graph.cellCount && moves.canStand(node))) return undefined;
  const [floor] = [floorOf(mine, body, a, b), floorOf(mine, body, b, a)].sort(
    (one, other) => one.cells.length - other.cells.length,
  );
  yield;
  const offers = yield* search({ ...floor, suits }, ['cheapest']);
  return offers instanceof Refusal ? undefined : offers[0].shape;
}

export const ALL_AIMS: readonly Aim[] = ['cheapest', 'shortest haul', 'two-lane'];

/** The arguments of `build_ramp` that order a shape. */
export function orderFor({ path, width, drop }: RampShape): {
  path: Plan[];
  width: RampLine['width'];
  depth: number;
} {
  return { path, width, depth: toMetres(drop) };
}
