import { CHUNK } from '../base/limits.ts';
import { attempt, Refusal } from '../base/refusal.ts';
import { isWorkbench } from '../commands/permission.ts';
import { terrain } from '../features/editor/sculpting.ts';
import { claim } from '../features/land/claim.ts';
import { leavesSoundWalls, priceOfRoad } from '../features/ramps/assessment.ts';
import { breaksIn } from '../features/ramps/breaks.ts';
import { extendRamp } from '../features/ramps/extend.ts';
import { feetAt } from '../features/ramps/extensions.ts';
import { gradeLine, groundDrop, steepestCut } from '../features/ramps/grading.ts';
import { buildRamp } from '../features/ramps/orders.ts';
import { regradeRamp, widenRamp } from '../features/ramps/rework.ts';
import { orderFor, planRoadBetween } from '../features/ramps/road-planner.ts';
import { checkLine, checkPlans, checkRoom, pitOver } from '../features/ramps/room.ts';
import { canGet } from '../features/ramps/survey.ts';
import { rowPrice } from '../features/ramps/work.ts';
import {
  cellUnder,
  contains,
  cornersOf,
  cover,
  eachCell,
  grow,
  type Plan,
  type Rect,
  rectAt,
  toMetres,
  union,
} from '../geometry/plane.ts';
import { slopeOf } from '../geometry/slope.ts';
import { ARM_REACH } from '../jobs/work-sites.ts';
import { flooded } from '../routing/flood.ts';
import { withHeights } from '../routing/graph-views.ts';
import type { Mine } from '../sim/mine.ts';
import { Ground, groundAt, heightAt } from '../state/terrain.ts';
import { isFullMining, type RampShape } from '../state/world.ts';
import { centrelineCell, floorHeight, tilesOf } from '../terrain/ramp-layout.ts';
import { legCell, type RampLine, rampLength, rampRects } from '../terrain/ramp-path.ts';
import { bodyRect, rampNear } from './hindrance.ts';
import { type Blockage, type Remedies, type Remedy, remedy } from './remedy.ts';

// What can be dug, filled or claimed to open a way.

/** The share of a body's slope limit at which a road is cut for it. */
const MARGIN = 0.97;
/** Millimetres by which a new road may move the surface of one that it crosses. */
const FLUSH = 300;
/** Times that roads are planned for one obstacle. */
const ROUNDS = 3;
/** Metres that a straight road is tried beyond the length that its drop needs. */
const LONGER = [0, 1, 2, 4, 8];

function slopeFor({ mine, network }: Blockage): number {
  return Math.min(steepestCut(mine.content.rules), MARGIN * slopeOf(network.body.degrees));
}

/** Changes to the ramp that is at fault. */
export function* reworks(blockage: Blockage): Remedies {
  const { mine, obstacle } = blockage;
  const ramp = rampNear(mine, obstacle.rect, 1);
  if (!ramp) return;
  const { id, shape, rows } = ramp;
  if (shape.curve) {
    yield remedy(`Regrade ramp ${id}`, regradeRamp, { id });
    for (const width of obstacle.cause === 'too_narrow' ? [5, 7] : [])
      yield remedy(`Widen ramp ${id}`, widenRamp, { id, width });
    return;
  }
  const drop = Math.max(shape.drop, groundDrop(mine.world.terrain, shape));
  const lacking = Math.max(0, Math.ceil(toMetres(drop) / slopeFor(blockage)) - rows);
  for (const width of obstacle.cause === 'too_narrow' && breaksIn(mine, ramp).length === 0 ? [5, 7] : []) {
    yield remedy(`Regrade ramp ${id}`, regradeRamp, { id });
    yield remedy(`Widen ramp ${id}`, widenRamp, { id, width });
  }
  for (const extend of [0, 2, 5].map((more) => lacking + more))
    yield remedy(`${extend > 0 ? 'Ease' : 'Regrade'} ramp ${id}`, regradeRamp, {
      id,
      extend: extend || undefined,
    });
}

/** Whether a road leaves other roads as they are. */
function sparesRoads({ world }: Mine, shape: RampShape): boolean {
  return tilesOf(shape).every(
    ({ x, y, height }) =>
      groundAt(world.terrain, x, y) !== Ground.Road ||
      Math.abs(heightAt(world.terrain, x, y) - height) <= FLUSH,
  );
}

/** Whether a road meets the ground with its whole width at both ends. One that only clips a floor leaves a gap that fails the checks. */
function meetsSquarely({ nav }: Mine, shape: RampShape): boolean {
  const planned = withHeights(nav.graph, tilesOf(shape));
  const wide = { ...nav.bodyOf('t1'), cells: shape.width };
  const road = rampRects(shape);
  const length = rampLength(shape);
  const inward = Math.min(shape.width, length >> 1);
  return [
    [0, inward],
    [length, length - inward],
  ].every(([end, start]) => {
    const [z, around] = [floorHeight(shape, end), grow(rectAt(centrelineCell(shape, end)), 3 * shape.width)];
    const isOff = (x: number, y: number): boolean =>
      Math.abs(planned.heights[planned.cellAt(x, y)] - z) <= ARM_REACH &&
      !road.some((rect) => contains(grow(rect, 1), x, y));
    return canGet(planned, wide, [centrelineCell(shape, start)], [around], isOff);
  });
}

/** The shortest straight road through an obstacle that `suits`, and that the step rule says would open it. */
function* straightRoad(
  blockage: Blockage,
  suits: (shape: RampShape) => boolean,
): Generator<undefined, RampShape | undefined> {
  const { mine, network, obstacle } = blockage;
  const { terrain: ground } = mine.world;
  const { graph } = network;
  const ends = [obstacle.nodes[0], obstacle.nodes[obstacle.nodes.length - 1]];
  const [head, foot] = ends.toSorted((a, b) => graph.heightOf(b) - graph.heightOf(a));
  const [from, to] = [head, foot].map((node) => cellUnder(graph.pointOf(node)));
  const [east, south] = [to[0] - from[0], to[1] - from[1]];
  const leg =
    Math.abs(east) >= Math.abs(south)
      ? { from, dx: Math.sign(east), dy: 0 }
      : { from, dx: 0, dy: Math.sign(south) };
  const span = Math.max(Math.abs(east), Math.abs(south));
  const needed = Math.ceil(toMetres(graph.heightOf(head) - graph.heightOf(foot)) / slopeFor(blockage));
  for (const more of span > 0 ? LONGER : []) {
    const extra = Math.max(3, needed, span) + more - span;
    // Cut back into the high ground, or built out over the low.
    for (const [back, across] of [
      [extra, 0],
      [extra, 1],
      [extra, -1],
      [0, 0],
      [extra >> 1, 0],
    ]) {
      const line: RampLine = {
        path: [legCell(leg, -back, across), legCell(leg, span + extra - back, across)],
        width: 3,
      };
      if (heightAt(ground, ...line.path[0]) < heightAt(ground, ...line.path[1])) continue;
      const shape = attempt(() => {
        checkLine(mine, line);
        checkRoom(mine, line);
        const graded = gradeLine(ground, mine.content.rules, line, Math.max(1, groundDrop(ground, line)));
        checkPlans(mine, tilesOf(graded));
        return graded;
      });
      if (shape instanceof Refusal || !sparesRoads(mine, shape) || !suits(shape)) continue;
      if (pitOver(mine, tilesOf(shape)) || !leavesSoundWalls(mine, tilesOf(shape))) continue;
      const beyond = [-1, rampLength(shape) + 1].map((along) =>
        graph.cellAt(...legCell({ ...leg, from: line.path[0] }, along)),
      );
      const isJoined = beyond.every(
        (cell, n) => network.regions.regionOf(cell) === network.regions.regionOf([head, foot][n]),
      );
      if (isJoined && flooded(network, [beyond[0]], { levels: tilesOf(shape) }).has(beyond[1])) return shape;
      yield;
    }
  }
  return undefined;
}

/** The best roads that `suits` passes: through the obstacle itself, and failing that, past those that follow it as well. It pauses now and then. */
function* roadsPast(
  blockage: Blockage,
  suits: (shape: RampShape) => boolean,
): Generator<RampShape[] | undefined, void> {
  const { body, way, obstacle } = blockage;
  // Its length, and as much more as its blasting would buy.
  const weight = (shape: RampShape): number =>
    priceOfRoad(blockage.mine, shape) / rowPrice(blockage.mine, shape.width);
  const straight = yield* straightRoad(blockage, suits);
  for (const [n, { nodes }] of way.obstacles.entries()) {
    const planning = planRoadBetween(blockage.mine, body, obstacle.nodes[0], nodes[nodes.length - 1], suits);
    let piece = planning.next();
    for (; !piece.done; piece = planning.next()) yield;
    const shapes = [n === 0 ? straight : undefined, piece.value].filter((shape) => shape !== undefined);
    yield shapes.sort((a, b) => weight(a) - weight(b));
  }
}

/** Under the full mining rules, a road that has come down to the top of an obstacle is carried on before another is brought down from above. */
export function* continuations(blockage: Blockage): Remedies {
  const { graph } = blockage.network;
  const level = Math.max(...blockage.obstacle.nodes.map((node) => graph.heightOf(node)));
  const feet = isFullMining(blockage.mine.world) ? feetAt(blockage.mine, level) : [];
  if (feet.length === 0) return;
  const suits = (shape: RampShape): boolean =>
    Math.abs(shape.top - level) <= ARM_REACH && meetsSquarely(blockage.mine, shape);
  for (const shapes of roadsPast(blockage, suits))
    yield* shapes?.map((shape) => remedy('Carry the road on down', buildRamp, orderFor(shape))) ?? [
      undefined,
    ];
  for (const { id } of feet) yield remedy(`Extend ramp ${id}`, extendRamp, { id });
}

/** New roads. */
export function* roads(blockage: Blockage): Remedies {
  const offer = (shape: RampShape): Remedy =>
    remedy(shape.drop < 500 ? 'Cut a road through' : 'Cut a ramp', buildRamp, orderFor(shape));
  const tried = new Set<string>();
  const footOf = ({ path }: RampShape): string => `${path[path.length - 1]}`;
  // Each round passes over the feet that were offered before. The last takes a road that does not meet the floor squarely.
  for (let round = 1; round <= ROUNDS; round++) {
    const suits = (shape: RampShape): boolean =>
      !tried.has(footOf(shape)) && (round === ROUNDS || meetsSquarely(blockage.mine, shape));
    const before = tried.size;
    for (const shapes of roadsPast(blockage, suits)) {
      for (const shape of shapes ?? []) tried.add(footOf(shape));
      yield* shapes?.map(offer) ?? [undefined];
    }
    if (tried.size === before) round = Math.max(round, ROUNDS - 1);
  }
}

/** Claims the chunks under some rects, in their order. */
export function claimOf({ world }: Mine, rects: readonly Rect[]): Remedy {
  const chunks = new Map<string, Plan>();
  for (const rect of rects) {
    eachCell(cover(rect), (x, y) => {
      const key = `${Math.floor(x / CHUNK)},${Math.floor(y / CHUNK)}`;
      if (groundAt(world.terrain, x, y) === Ground.Unclaimed && !chunks.has(key)) chunks.set(key, [x, y]);
    });
  }
  return {
    label: 'Claim the land',
    calls: [...chunks.values()].flatMap((at) => remedy('', claim, { at }).calls),
  };
}

/** Fills void, or levels ground that no road would fit. It is an editing order, and so the last resort of a designer. */
export function* levelling({ mine, network, obstacle }: Blockage): Remedies {
  if (!isWorkbench(mine.world)) return;
  const { graph, moves } = network;
  const rect = obstacle.nodes.map((node) => bodyRect(network, node)).reduce(union);
  const ends = [obstacle.nodes[0], obstacle.nodes[obstacle.nodes.length - 1]].filter((each) =>
    moves.canStand(each),
  );
  // A way that is only as wide as the body may fail the checks.
  for (const margin of [0, 1]) {
    for (const node of ends)
      yield remedy('Level the ground (editing)', terrain, {
        rect: cornersOf(cover(grow(rect, margin))),
        height: toMetres(graph.heightOf(node)),
      });
  }
}
