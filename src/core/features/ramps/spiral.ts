import { attempt, Refusal } from '../../base/refusal.ts';
import { placeText } from '../../base/wording.ts';
import { defineOrder, requireGround } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import {
  cellOf,
  grow,
  type Plan,
  rectAt,
  ringOf,
  squaredDistance,
  toMetres,
  toMm,
} from '../../geometry/plane.ts';
import { slopeOf } from '../../geometry/slope.ts';
import { footprint } from '../../routing/body.ts';
import { withHeights } from '../../routing/graph-views.ts';
import type { Mine } from '../../sim/mine.ts';
import type { BodyId } from '../../state/content.ts';
import { columnIndex, heightAt, isSolid } from '../../state/terrain.ts';
import type { RampShape } from '../../state/world.ts';
import { tilesOf } from '../../terrain/ramp-layout.ts';
import {
  findLineFault,
  legCell,
  legsOfPath,
  type RampLine,
  rampLength,
  rampRects,
} from '../../terrain/ramp-path.ts';
import { checkSteepness, steepestGrade } from './grading.ts';
import { applyRamp, DEPTH, GRADE, quoteRamp, WIDTH } from './orders.ts';
import { type DugPit, findPit } from './pit-finder.ts';
import { canGet, tiersOn } from './survey.ts';

/** Metres of level road by which a spiral may run on, so that the larger tiers can turn off it too. A corner may add a width. */
const RUN_OUT = 4;
/** Cells at one height that make a floor, for a spiral that is given no depth. */
const LEAST_FLOOR = 16;
/** Endings that are tested with the step rule before a spiral is given up. */
const MAX_PROOFS = 40;

interface Request {
  pit: DugPit;
  /** One lap of the centreline, as far as it lies on the site. */
  lap: Plan[];
  width: RampLine['width'];
  /** 1 if the pit is on the right of the road, -1 if on the left. */
  inward: number;
  top: number;
  floor: number;
}

/** One lap round a pit's bounds from the point nearest `from`, ending a width short of where it began. */
function ringRound({ bounds }: DugPit, from: Plan, width: number, gap: number, clockwise: boolean): Plan[] {
  const { x0, y0, x1, y1 } = grow(bounds, gap + (width >> 1) + 1);
  const corners = ringOf({ x0, y0, x1: x1 - 1, y1: y1 - 1 });
  if (!clockwise) corners.reverse();
  const starts = legsOfPath([...corners, corners[0]]).map((side, n) => {
    const foot = (from[0] - side.from[0]) * side.dx + (from[1] - side.from[1]) * side.dy;
    const along = Math.min(side.length - width, Math.max(width, foot));
    return {
      side,
      n,
      along,
      miss: squaredDistance(legCell(side, Math.min(side.length, Math.max(0, foot))), from),
    };
  });
  const { side, n, along } = starts.reduce((best, each) => (each.miss < best.miss ? each : best));
  const lap = [legCell(side, along), ...[1, 2, 3, 4].map((turn) => corners[(n + turn) % 4])];
  // Room is left behind the start, for the way on to the road.
  return along >= 2 * width
    ? [...lap, legCell(side, along - width)]
    : [
        ...lap.slice(0, -1),
        legCell(legsOfPath(lap.slice(-2))[0], rampLength({ path: lap.slice(-2) }) - width),
      ];
}

/** The first `length` metres of a path. */
function cutTo(path: readonly Plan[], length: number): Plan[] {
  const legs = legsOfPath(path).filter(({ start }) => start < length);
  const last = legs[legs.length - 1];
  return [...legs.map(({ from }) => from), legCell(last, Math.min(last.length, length - last.start))];
}

/** Whole metres of a lap whose corridor is on the site. */
function metresOffered(mine: Mine, lap: Plan[], width: RampLine['width']): number {
  const length = rampLength({ path: lap });
  for (let row = 0; row < length; row++) {
    const onSite = attempt(() => requireGround(mine, rampRects({ path: lap, width }, row, row + 1)[0]));
    if (onSite instanceof Refusal) return row;
  }
  return length;
}

/** The commonest level in the pit within snapping reach of where the depth would end. */
function floorNear(mine: Mine, pit: DugPit, rim: number, depth: number): number {
  const levels = [...pit.levels].sort((a, b) => b[1] - a[1]).map(([height]) => height);
  const floor = levels.find(
    (height) => Math.abs(rim - depth - height) <= toMm(mine.content.rules.ramp.floorSnapReach),
  );
  if (floor !== undefined) return floor;
  const actual = toMetres(rim - levels[0]);
  throw new Refusal(
    'bad_depth',
    `The pit has no floor ${toMetres(depth)} m down; a depth of ${actual.toFixed(1)} m would meet one.`,
    undefined,
    { depth: actual },
  );
}

/** The ring cut at each length from the least that will do, by itself and with a closing leg in to the floor. */
function* endings(
  mine: Mine,
  { pit, lap, width, inward, floor }: Request,
  needed: number,
): Generator<Plan[]> {
  const { terrain } = mine.world;
  const isFloor = (cell: Plan): boolean =>
    pit.mask[columnIndex(terrain, ...cell)] === 1 &&
    Math.abs(heightAt(terrain, ...cell) - floor) <= mine.nav.bodyOf('t1').rise;
  for (let length = Math.max(needed, width); length <= rampLength({ path: lap }); length++) {
    const ring = cutTo(lap, length);
    const [last] = legsOfPath(ring.slice(-2));
    const inside = (metres: number, back = 0): Plan => legCell(last, last.length - back, inward * metres);
    if (isFloor(inside((width >> 1) + 1, 1))) yield ring;
    let metres = width;
    while (isSolid(terrain, ...inside(metres)) && !(isFloor(inside(metres)) && isFloor(inside(metres + 1))))
      metres++;
    if (isSolid(terrain, ...inside(metres)) && (length >= needed + RUN_OUT || metres > width))
      yield [...ring, inside(metres)];
  }
}

/** The tiers that get from the top of a road out on to the pit's floor, clear of the road. */
function tiersToFloor(mine: Mine, { pit, floor }: Request, shape: RampShape): BodyId[] {
  const { terrain } = mine.world;
  const tiles = tilesOf(shape);
  const planned = withHeights(mine.nav.graph, tiles);
  const road = new Set(tiles.map(({ x, y }) => columnIndex(terrain, x, y)));
  const isFloor = (x: number, y: number): boolean => {
    const cell = columnIndex(terrain, x, y);
    return (
      pit.mask[cell] === 1 &&
      !road.has(cell) &&
      Math.abs(terrain.heights[cell] - floor) <= mine.nav.bodyOf('t1').rise
    );
  };
  const within = rampRects(shape).map((rect) => grow(rect, 3));
  return tiersOn(mine, shape).filter((id) => {
    const body = mine.nav.bodyOf(id);
    const isOffRoad = (x: number, y: number): boolean => {
      const { x0, y0, x1, y1 } = footprint(body, [x, y]);
      return isFloor(x0, y0) && isFloor(x1 - 1, y0) && isFloor(x0, y1 - 1) && isFloor(x1 - 1, y1 - 1);
    };
    return canGet(planned, body, [shape.path[0]], within, isOffRoad);
  });
}

function layOut(mine: Mine, request: Request, grade: number): RampShape {
  const { maxLength } = mine.content.rules.ramp;
  const { top, floor, width, lap } = request;
  const run = toMetres(top - floor) / slopeOf(grade);
  const [needed, offered] = [Math.ceil(run), rampLength({ path: lap })];
  if (needed > maxLength) {
    throw new Refusal(
      'too_long',
      `This grade needs ${needed} m of road, and a ramp is ${maxLength} m at most.`,
      undefined,
      { needed, max: maxLength },
    );
  }
  let best: { shape: RampShape; tiers: number } | undefined;
  let proofs = 0;
  for (const path of endings(mine, request, needed)) {
    const shape: RampShape = { path, width, top, drop: top - floor, run };
    if (findLineFault(shape, maxLength)) continue;
    if (++proofs > MAX_PROOFS || (best && rampLength(shape) > rampLength(best.shape) + RUN_OUT + width))
      break;
    const tiers = tiersToFloor(mine, request, shape).length;
    if (tiers > (best?.tiers ?? 0)) best = { shape, tiers };
    if (tiers > 0 && tiers === tiersOn(mine, shape).length) break;
  }
  if (best) return best.shape;
  const lack = needed > offered ? `a road of ${needed} m` : `${needed} m of road and a turn on to the floor`;
  const problem = `The wall has room for ${offered} m, and ${grade}° takes ${lack}. Make the pit wider or the grade steeper.`;
  throw new Refusal('wall_too_short', problem, undefined, { needed, offered });
}

export const spiral = defineOrder({
  name: 'ramp',
  needs: 'ramp',
  summary:
    'Orders a road round the wall of a pit, from its rim to its floor. Without a grade, the gentlest that fits.',
  params: {
    layout: param.bare(param.oneOf(['spiral'])),
    from: param.place,
    depth: param.optional(DEPTH),
    grade: param.optional(GRADE),
    width: param.optional(WIDTH),
    dir: param.optional(param.oneOf(['cw', 'ccw'])),
    preview: param.flag,
  },
  plan(mine, { from, depth, grade, width = mine.content.rules.ramp.defaultWidth, dir = 'cw', preview }) {
    const { terrain } = mine.world;
    const { rules } = mine.content;
    const start = cellOf(from);
    requireGround(mine, rectAt(start));
    if (depth !== undefined && depth <= 0)
      throw new Refusal('bad_depth', 'A spiral goes down from its start: give a depth above 0.');
    if (grade !== undefined && grade <= 0)
      throw new Refusal('grade_too_gentle', 'A spiral needs a grade above 0°.');
    checkSteepness(rules, grade ?? 0);
    const pit = findPit(terrain, rules, start);
    const rim = heightAt(terrain, ...start);
    const floors = [...pit.levels].filter(([, cells]) => cells >= LEAST_FLOOR);
    const deepest = Math.min(
      ...(floors.length > 0 ? floors : [...pit.levels].slice(0, 1)).map(([height]) => height),
    );
    const wanted = depth === undefined ? rim - deepest : toMm(depth);
    const ring = ringRound(pit, start, width, rules.ramp.spiralGap, dir === 'cw');
    const offered = metresOffered(mine, ring, width);
    // A road that is too long or has too little wall is refused as such, whatever the pit's depth.
    const fits =
      grade === undefined || toMetres(wanted) / slopeOf(grade) <= Math.min(offered, rules.ramp.maxLength);
    const top = offered > 0 ? heightAt(terrain, ...ring[0]) : rim;
    const floor = fits ? floorNear(mine, pit, rim, wanted) : top - wanted;
    if (floor >= top)
      throw new Refusal(
        'bad_depth',
        `The ground at ${placeText(ring[0])}, where the road would start, is no higher than the floor.`,
      );
    const request: Request = {
      pit,
      lap: offered > 0 ? cutTo(ring, offered) : [ring[0]],
      width,
      inward: dir === 'cw' ? 1 : -1,
      top,
      floor,
    };
    for (let trial = grade ?? 1; ; trial++) {
      const planned = attempt(() => quoteRamp(mine, layOut(mine, request, trial), preview));
      if (!(planned instanceof Refusal)) return planned;
      if (grade !== undefined || trial + 1 > steepestGrade(rules)) throw planned;
    }
  },
  apply: applyRamp,
});
