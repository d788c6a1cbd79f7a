import { MAX_BENCHES, MAX_CURVE } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import type { Resumable } from '../../base/resumable.ts';
import {
  clip,
  contains,
  eachCell,
  grow,
  type Plan,
  type Point,
  toMetres,
  toMm,
} from '../../geometry/plane.ts';
import { levelsIn } from '../../saves/surface.ts';
import type { Mine } from '../../sim/mine.ts';
import { byNeeds } from '../../state/bodies.ts';
import type { Pit } from '../../state/mining.ts';
import { heightAt } from '../../state/terrain.ts';
import { shapeAlong } from '../../terrain/curves.ts';
import type { Gate } from '../../terrain/outline.ts';
import { boundsOf, centrelineCell } from '../../terrain/ramp-layout.ts';
import { rampRects } from '../../terrain/ramp-path.ts';
import { approachTo, canDrive, fleetTier, isDrivable, riseFor } from '../plans/access.ts';
import type { Clearance } from '../plans/clearance.ts';
import { designFrom, designOf } from '../plans/designs.ts';
import { type Pose, pointsTo, poseAfter, posesFrom, traceStretch } from '../plans/road-tracer.ts';
import { Toes } from '../walls/stability.ts';
import { Cell, type GroundWindow } from '../walls/window.ts';
import { Benches, groundFor } from './benches.ts';
import type { PitBrief, PitDesign } from './brief.ts';
import { groundAtGate, waysIn } from './ways-in.ts';

// From an outline and a depth to the benches and the road of a pit.

/** Millimetres over a bench's level within which a road begins on it. */
const LEVEL_WITH = 250;
/** Of a floor in which a machine has room: the least square metres, and the least share of the bench that a small one must be. */
const FLOOR = { least: 20, pocket: 400, share: 0.25 };

/** From the top down. The first takes in any ground that is less than half a bench over the level above it. */
function levelsFor(ground: GroundWindow, { outline, floor }: PitBrief, bench: number): number[] {
  let highest = floor;
  eachCell(outline.rect, (x, y) => {
    if (outline.holds(x, y)) highest = Math.max(highest, ground.heights[ground.cellAt(x, y)]);
  });
  const count = Math.max(1, Math.ceil((highest - floor) / bench - 0.5));
  if (count > MAX_BENCHES)
    throw new Refusal('bad_depth', `A pit has ${MAX_BENCHES} benches at most, and this would have ${count}.`);
  return Array.from({ length: count }, (_, n) => floor + (count - 1 - n) * bench);
}

/** One try at a pit, with its road from a gate or else with the old pit's. */
class Attempt {
  /** The lowest level that has been cut with a road to it. */
  reached = Number.POSITIVE_INFINITY;
  /** Whether it stopped where no road could have fitted. */
  isCramped = false;
  private readonly mine: Mine;
  private readonly brief: PitBrief;
  private readonly gate?: Gate;
  private readonly benches: Benches;
  private readonly levels: number[];
  private ends: Pose[];
  private curve: Point[] = [];
  private beyond: Plan = [0, 0];

  constructor(mine: Mine, brief: PitBrief, start: GroundWindow, gate?: Gate) {
    const { outline, tier, old, width } = brief;
    const ground = start.copy();
    this.mine = mine;
    this.brief = brief;
    this.gate = gate;
    this.levels = levelsFor(ground, brief, toMm(mine.content.rules.bench));
    this.benches = new Benches(mine, ground, outline, tier);
    if (gate) {
      const height = groundAtGate(mine, gate);
      const top = this.levels.find((level) => height >= level && height - level <= LEVEL_WITH) ?? height;
      const [x, y] = [0, 1].map((axis) => toMm(gate.at[axis] - gate.inward[axis]));
      this.ends = posesFrom([x, y, top], gate.inward);
      return;
    }
    const pit = old as Pit;
    this.curve = [...(pit.road.curve as Point[])];
    ground.suppose(
      levelsIn(designOf(mine, pit)).filter(
        ({ x, y, height }) =>
          height < heightAt(mine.world.terrain, x, y) &&
          (ground.flags[ground.cellAt(x, y)] & Cell.Built) === 0,
      ),
    );
    this.benches.layRoad(this.curve, width, 0);
    this.ends = [poseAfter(this.curve)];
  }

  /** Cuts a bench that the old road serves already. */
  private cutKept(clearance: Clearance, level: number): void {
    const { benches, brief, curve } = this;
    const foot = curve.findIndex((point) => point[2] <= level);
    const isSame = JSON.stringify(brief.outline.corners) === JSON.stringify(brief.old?.crest);
    if (foot > 0) this.beyond = centrelineCell(shapeAlong(curve, brief.width), foot + 2);
    if (!isSame) benches.cutFloor(clearance, level, foot > 0 ? this.beyond : undefined);
    if (foot > 0) this.reached = level;
  }

  private cutNew(clearance: Clearance, level: number, above?: Clearance): boolean {
    const { mine, benches, brief } = this;
    const { width, tier } = brief;
    const isFirst = this.curve.length === 0;
    const stretch = traceStretch(this.ends, {
      width,
      to: level,
      rise: riseFor(mine, tier),
      carries: (x, y, z) => benches.carries(x, y, z),
      // The first landing comes in over the crest.
      levelRoom: (x, y) => (isFirst || !above ? width : above.at(x, y)),
      slopeRoom: (x, y) => clearance.at(x, y),
    });
    const curve = stretch ? pointsTo(stretch.end) : [];
    this.isCramped = !stretch && !clearance.room.some((room) => room > width + 2);
    if (!stretch || curve.length > MAX_CURVE) return false;
    const before = benches.ground.heights.slice();
    benches.layRoad(curve, width, Math.max(0, this.curve.length - 1));
    const area = benches.cutFloor(clearance, level, stretch.beyond);
    // A road that ends in a pocket has walled itself off from the rest of the bench.
    const isPocket =
      area < FLOOR.pocket &&
      area < FLOOR.share * clearance.room.filter((room, cell) => room > 2 && before[cell] > level).length;
    if (area < FLOOR.least || isPocket) {
      benches.ground.heights.set(before);
      return false;
    }
    Object.assign(this, { curve, ends: [stretch.end], beyond: stretch.beyond, reached: level });
    return true;
  }

  /** Whether it gets to the floor. */
  *run(): Resumable<boolean> {
    const { benches, levels } = this;
    const top = this.ends[0]?.z ?? Number.NEGATIVE_INFINITY;
    let above: Clearance | undefined;
    for (const [n, level] of levels.entries()) {
      yield;
      const clearance = benches.clearanceAt(level, levels[n - 1]);
      yield;
      if (level < top) {
        if (!this.cutNew(clearance, level, above)) return false;
      } else if (this.gate) benches.cutFloor(clearance, level);
      else this.cutKept(clearance, level);
      above = clearance;
    }
    return this.curve.length > 0;
  }

  /** Undefined if the step rule does not take the tier down it, or if its way in would undercut a hill. */
  design(): PitDesign | undefined {
    const { mine, brief, benches, gate, levels, curve, beyond } = this;
    const { ground } = benches;
    const road = shapeAlong(curve, brief.width);
    const from = gate ? approachTo(gate) : road.path[0];
    if (!isDrivable(mine, ground, brief.tier, road, from, beyond)) return undefined;
    // Nothing else keeps the first landing back from high ground beside the mouth.
    const toes = new Toes(
      ground,
      boundsOf(
        rampRects(
          road,
          0,
          curve.findIndex((point) => point[2] < road.top),
        ),
      ),
    );
    for (let cell = 0; cell < ground.heights.length; cell++)
      if (ground.heights[cell] > road.top + ground.face && toes.wallUnder(cell, 1)) return undefined;
    const { terrain } = mine.world;
    const rect = clip(grow(brief.outline.rect, brief.width + 1), ground.rect);
    const isWorked = (cell: number): boolean =>
      benches.isRoad(cell) || ground.heights[cell] < terrain.heights[ground.columns[cell]];
    const fleet = fleetTier(mine);
    const takesFleet =
      byNeeds(mine.content, fleet, brief.tier) <= 0 ||
      canDrive(mine, ground, mine.nav.bodyOf(fleet), road, from, beyond);
    return {
      ...designFrom(ground, rect, isWorked),
      levels,
      road,
      floor: beyond,
      keepsRoad: !gate,
      takesFleet,
    };
  }
}

/** Refuses an outline that is too small for its depth, with the depth that it has room for. It changes nothing. */
export function* designPit(mine: Mine, brief: PitBrief): Resumable<PitDesign> {
  const { outline, floor, datum, old, width } = brief;
  const start = groundFor(mine, outline, floor);
  let deepest = datum;
  for (const gate of waysIn(mine, brief)) {
    const trial = new Attempt(mine, brief, start, gate);
    const isDone = yield* trial.run();
    const design = trial.reached < deepest ? trial.design() : undefined;
    if (design && isDone) return design;
    if (design) deepest = trial.reached;
    if (design && trial.isCramped && !old) break;
  }
  const depth = toMetres(datum - deepest);
  const under = old
    ? undefined
    : mine.world.pits.find((each) => outline.find(outline.rect, (x, y) => contains(each.surface.rect, x, y)));
  const advice = old
    ? 'Push the walls farther back.'
    : under
      ? `Widen it, or push pit ${under.id} back to go on with its road.`
      : 'Widen it.';
  const isShallower = old && deepest > old.levels[old.levels.length - 1];
  const problem =
    depth > 0
      ? `This outline has room ${isShallower ? 'for a new road ' : ''}to go down ${depth} m, not ${toMetres(datum - floor)} m.`
      : `This outline has no room for a ${old ? 'new ' : ''}road ${width} m wide down to its first floor.`;
  throw new Refusal('too_small', `${problem} ${advice}`, outline.rect, { depth });
}
