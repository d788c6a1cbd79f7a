import { leastFirst } from '../../base/choosing.ts';
import { MAX_BENCHES } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import type { Resumable } from '../../base/resumable.ts';
import {
  cellOf,
  contains,
  eachCell,
  grow,
  type Plan,
  type Point,
  type Rect,
  squaredDistance,
  toMetres,
  toMm,
} from '../../geometry/plane.ts';
import type { Design } from '../../saves/surface.ts';
import { litresOff } from '../../saves/surface.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Tier } from '../../state/mining.ts';
import { heightAt } from '../../state/terrain.ts';
import type { RampShape } from '../../state/world.ts';
import { shapeAlong, type Tile, tilesByRow } from '../../terrain/curves.ts';
import type { Gate, Outline } from '../../terrain/outline.ts';
import { approachTo, isDrivable, isOpenTo, riseFor } from '../plans/access.ts';
import { Clearance, NO_MARGIN } from '../plans/clearance.ts';
import { designFrom } from '../plans/designs.ts';
import { type Pose, pointsTo, posesFrom, type Stretch, traceStretch } from '../plans/road-tracer.ts';
import { GroundWindow } from '../walls/window.ts';

// From a rect to the heap that will fill it: lifts at the angle of loose ground, with a road winding up them.

/** Metres of level ground between the top of one lift and the toe of the next. */
const BERM = 2;
/** The shares of a lift that are tried, where a whole one has no room. */
const LAST_LIFTS = [1, 0.7, 0.4, 0.2];
/** Millimetres by which the ground may stand over a tip's road. The haulers wear that off. */
const PROUD = 250;
/**
 * Up to `tries` ways in are tried, each `apart` metres from the others, until one has a road. The highest go first, and
 * each metre nearer the pit counts as `nearness` metres of height.
 */
const ENTRIES = { tries: 6, apart: 10, nearness: 0.15 };

/** A heap with a handier way in is chosen if it holds at least this share of what the largest would. */
const ENOUGH = 0.6;

export interface TipBrief {
  outline: Outline;
  tier: Tier;
  width: RampShape['width'];
  /** Where the waste will come from, or where the player wants the way in. */
  source: Plan;
}

export interface TipDesign extends Design {
  levels: number[];
  road: RampShape | null;
  entry: Plan;
  litres: number;
}

/** One try at a heap, with its way in at a gate. */
class Heap {
  private readonly mine: Mine;
  private readonly brief: TipBrief;
  private readonly gate: Gate;
  private readonly ground: GroundWindow;
  /** Its edge stays as it is. */
  private readonly inner: Rect;
  private readonly levels: number[];
  private readonly lift: number;
  /** Metres of flank for each millimetre of height. */
  private readonly run: number;
  private readonly margins: Float32Array;
  private curve: Point[] = [];
  private beyond: Plan;

  constructor(mine: Mine, brief: TipBrief, gate: Gate) {
    const ground = new GroundWindow(mine, grow(brief.outline.rect, 4));
    this.mine = mine;
    this.brief = brief;
    this.gate = gate;
    this.ground = ground;
    this.inner = grow(brief.outline.rect, -1);
    this.beyond = cellOf([gate.at[0] + gate.inward[0] / 2, gate.at[1] + gate.inward[1] / 2]);
    this.levels = [heightAt(mine.world.terrain, ...this.beyond)];
    this.lift = toMm(mine.content.rules.tip.lift);
    this.run = ground.beds.looseRun / 1e6;
    this.margins = new Float32Array(ground.heights.length).fill(NO_MARGIN);
    eachCell(brief.outline.rect, (x, y) => {
      if (!contains(this.inner, x, y)) this.hold(ground.cellAt(x, y), ground.heights[ground.cellAt(x, y)]);
    });
  }

  /** The metres of flank and berm that it takes to get up to a height. */
  private runTo(z: number): number {
    const rise = z - this.levels[0];
    return rise * this.run + BERM * Math.max(0, Math.ceil(rise / this.lift) - 1);
  }

  private heightAfter(metres: number): number {
    const whole = this.lift * this.run + BERM;
    const lifts = Math.max(0, Math.floor(metres / whole));
    return (
      this.levels[0] +
      lifts * this.lift +
      Math.min(this.lift, Math.floor((metres - lifts * whole) / this.run))
    );
  }

  /** Keeps the heap off a cell that is to stay at a height. */
  private hold(cell: number, z: number): void {
    this.margins[cell] = -this.runTo(z);
  }

  private tiles(): Tile[] {
    const tiles = this.curve.length > 1 ? tilesByRow(this.curve.toReversed(), this.brief.width).flat() : [];
    return tiles.filter(({ x, y }) => contains(this.brief.outline.rect, x, y));
  }

  private traceTo(
    to: number,
    ends: readonly Pose[],
    flank: Clearance,
    below?: Clearance,
  ): Stretch | undefined {
    const { ground, brief, mine } = this;
    const level = this.runTo(this.levels[this.levels.length - 1]);
    const top = below ?? flank;
    return traceStretch(ends, {
      width: brief.width,
      to,
      rise: riseFor(mine, brief.tier),
      carries: (x, y, z) =>
        contains(brief.outline.rect, x, y) &&
        ground.heights[ground.cellAt(Math.floor(x), Math.floor(y))] <= z + PROUD &&
        top.at(x, y) >= this.runTo(z) - 1,
      levelRoom: (x, y) => (below ? below.at(x, y) - level : brief.width),
      slopeRoom: (x, y, z) => flank.at(x, y) - this.runTo(z),
    });
  }

  private *raise(): Resumable<void> {
    const { ground, levels, gate } = this;
    let ends = posesFrom([toMm(gate.at[0]), toMm(gate.at[1]), levels[0]], gate.inward);
    for (let below: Clearance | undefined, isWhole = true; isWhole && levels.length < MAX_BENCHES; ) {
      const flank = new Clearance(ground, this.margins, this.brief.outline.rect);
      const from = levels[levels.length - 1];
      let stretch: Stretch | undefined;
      for (const share of levels.length > 1 ? LAST_LIFTS.slice(0, -1) : LAST_LIFTS) {
        yield;
        stretch ??= this.traceTo(from + Math.round(share * this.lift), ends, flank, below);
      }
      if (!stretch) return;
      isWhole = stretch.end.z === from + this.lift;
      levels.push(stretch.end.z);
      Object.assign(this, { curve: pointsTo(stretch.end), beyond: stretch.beyond });
      for (const { x, y, height } of this.tiles()) this.hold(ground.cellAt(x, y), height);
      [ends, below] = [[stretch.end], flank];
    }
  }

  /** Undefined if the step rule does not take the tier up it. */
  *design(): Resumable<TipDesign | undefined> {
    const { mine, brief, ground, levels, gate } = this;
    const entry = this.beyond;
    yield* this.raise();
    const { room } = new Clearance(ground, this.margins, this.brief.outline.rect);
    const isFilled = new Uint8Array(room.length);
    const fill = (cell: number, height: number): void => {
      ground.heights[cell] = height;
      isFilled[cell] = 1;
    };
    const road = new Map(this.tiles().map(({ x, y, height }) => [ground.cellAt(x, y), height]));
    eachCell(brief.outline.rect, (x, y) => {
      const cell = ground.cellAt(x, y);
      const height = road.get(cell) ?? Math.min(levels[levels.length - 1], this.heightAfter(room[cell]));
      if (height > ground.heights[cell] && (road.has(cell) || contains(this.inner, x, y))) fill(cell, height);
    });
    const shape = this.curve.length > 1 ? shapeAlong(this.curve.toReversed(), brief.width) : null;
    const top = shape
      ? this.beyond
      : cellOf([gate.at[0] + 3 * gate.inward[0], gate.at[1] + 3 * gate.inward[1]]);
    if (!isDrivable(mine, ground, brief.tier, shape, approachTo(gate), top)) return undefined;
    const design = designFrom(ground, brief.outline.rect, (cell) => isFilled[cell] === 1);
    return { ...design, levels, road: shape, entry, litres: litresOff(mine.world.terrain, design, -1) };
  }
}

/** The first heap, by how handy its way in is, that holds enough. It changes nothing. */
export function* designTip(mine: Mine, brief: TipBrief): Resumable<TipDesign> {
  const { outline, tier, source } = brief;
  const { terrain } = mine.world;
  const gates = outline.gates(2).filter((gate) => isOpenTo(mine, tier, approachTo(gate)));
  if (gates.length === 0) {
    const name = mine.content.rules.bodies[tier].name.toLowerCase();
    throw new Refusal('unreachable', `No ${name} hauler can get to any part of its edge.`, outline.rect);
  }
  const score = (gate: Gate): number =>
    ENTRIES.nearness * Math.sqrt(squaredDistance(gate.at, source)) -
    toMetres(heightAt(terrain, ...approachTo(gate)));
  const tried: Gate[] = [];
  const designs: TipDesign[] = [];
  for (const gate of leastFirst(gates, score)) {
    if (tried.some(({ at }) => squaredDistance(at, gate.at) < ENTRIES.apart * ENTRIES.apart)) continue;
    const design = yield* new Heap(mine, brief, gate).design();
    if (design) designs.push(design);
    if (design?.road || tried.push(gate) >= ENTRIES.tries) break;
  }
  const most = Math.max(0, ...designs.map(({ litres }) => litres));
  const best = designs.find(({ litres }) => litres > 0 && litres >= ENOUGH * most);
  if (best) return best;
  throw new Refusal(
    'too_small',
    'There is no room in it for a heap with a road up it. Make it bigger.',
    outline.rect,
  );
}
