import { clip, eachCell, grow, type Plan, type Point, type Rect, toMm } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Tier } from '../../state/mining.ts';
import { columnIndex, Ground } from '../../state/terrain.ts';
import { type Tile, tilesByRow } from '../../terrain/curves.ts';
import type { Outline } from '../../terrain/outline.ts';
import { Clearance, NO_MARGIN } from '../plans/clearance.ts';
import { bedsOf } from '../walls/beds.ts';
import { Cell, GroundWindow, WIDEST_WALL } from '../walls/window.ts';
import { keptForPlant } from './kept-plant.ts';

/** The most millimetres of fill under a pit's road. */
export const MOST_FILL = 1200;
/** Millimetres under a bench's level at which ground is still part of its floor. */
const SUNKEN = 600;
/** Metres added to each setback, for what `Clearance` may overstate. */
const SAFETY = 0.2;

/** Metres around an outline that are always looked at, and the millimetres by which its crest is taken to dip nearby. */
const LEAST_AROUND = 6;
const UNEVEN = 3000;

const Seen = { Not: 0, Beside: 1, Floor: 2 } as const;
const Part = { Outside: 0, Inside: 1, Road: 2 } as const;

/** The ground around an outline, as far out as any of it could bear on a wall that goes down to a floor. */
export function groundFor(mine: Mine, { rect }: Outline, floor: number): GroundWindow {
  const { terrain, walls } = mine.world;
  const { rules } = mine.content;
  const { heights, fill, ground } = terrain;
  const beds = bedsOf(mine);
  const weakest = beds.weakestBedrock() / 1e6;
  const strongest = Math.min(...(walls.bolts.length > 0 ? beds.boltedRun : beds.run)) / 1e6;
  const toe = floor + toMm(rules.bench);
  const core = clip(grow(rect, 1), terrain.box);
  const { x0, y0, x1, y1 } = clip(grow(rect, WIDEST_WALL), terrain.box);
  const near = { ...grow(rect, LEAST_AROUND) };
  for (let y = y0; y < y1; y++) {
    const row = Math.max(core.y0, Math.min(core.y1 - 1, y));
    for (
      let x = x0, index = columnIndex(terrain, x0, y), edge = columnIndex(terrain, core.x0, row) - core.x0;
      x < x1;
      x++, index++
    ) {
      const out = Math.max(core.x0 - x, x - core.x1 + 1, Math.abs(y - row));
      const most = (heights[index] - toe) * weakest + (fill[index] * beds.looseRun) / 1e6;
      if (out <= LEAST_AROUND || most <= out || ground[index] <= Ground.Hollow) continue;
      // The ground between it and the outline asks for this much, whatever it is made of.
      const between = edge + Math.max(core.x0, Math.min(core.x1 - 1, x));
      const least =
        ground[between] > Ground.Hollow
          ? (Math.min(heights[between], heights[index]) - toe - UNEVEN) * strongest
          : 0;
      if (most - out <= least) continue;
      near.x0 = Math.min(near.x0, x - 1);
      near.y0 = Math.min(near.y0, y - 1);
      near.x1 = Math.max(near.x1, x + 2);
      near.y1 = Math.max(near.y1, y + 2);
    }
  }
  return new GroundWindow(mine, near);
}

/** A pit in the making, on a copy of the ground: benches are cut into it from the top down, around the road that has been laid. */
export class Benches {
  readonly ground: GroundWindow;
  /** Metres. Every berm is wide enough for the pit's tier to drive round it, on a slant too. */
  private readonly berm: number;
  private readonly parts: Uint8Array;
  /** By cell: the micrometres of setback that it needs from the bench in hand, and the height down to which that has been summed. */
  private readonly setbacks: Int32Array;
  private readonly summedTo: Int32Array;
  private readonly queue: Int32Array;
  /** Around all that may still be cut. */
  private core: Rect;
  private road: Tile[] = [];

  constructor(mine: Mine, ground: GroundWindow, outline: Outline, tier: Tier) {
    const { length } = ground.heights;
    this.ground = ground;
    this.core = clip(grow(outline.rect, 1), ground.rect);
    this.berm = mine.content.rules.bodies[tier].cells * Math.SQRT2 + 0.8;
    this.queue = new Int32Array(length);
    this.parts = new Uint8Array(length);
    this.setbacks = new Int32Array(length).fill(-1);
    this.summedTo = new Int32Array(length);
    // The land next door has a wall too, so a rim is left along the edge of the site. So is the ground under whatever is built.
    const isInland = (x: number, y: number): boolean =>
      ground.isSolid(ground.cellAt(x - 1, y)) &&
      ground.isSolid(ground.cellAt(x + 1, y)) &&
      ground.isSolid(ground.cellAt(x, y - 1)) &&
      ground.isSolid(ground.cellAt(x, y + 1));
    for (let y = outline.rect.y0; y < outline.rect.y1; y++)
      for (let x = outline.rect.x0; x < outline.rect.x1; x++)
        if (outline.holds(x, y) && isInland(x, y) && (ground.flags[ground.cellAt(x, y)] & Cell.Built) === 0)
          this.parts[ground.cellAt(x, y)] = Part.Inside;
    for (const rect of keptForPlant(mine, outline.rect))
      eachCell(clip(rect, ground.rect), (x, y) => {
        this.parts[ground.cellAt(x, y)] = Part.Outside;
      });
  }

  isRoad(cell: number): boolean {
    return this.parts[cell] === Part.Road;
  }

  /** The room for a bench at a level: a berm away from all that stands over the bench above, and as far from each crest as its rock needs. */
  clearanceAt(level: number, above = Number.POSITIVE_INFINITY): Clearance {
    const { ground, parts, berm } = this;
    const { heights, intact, flags, face, bench, beds, rect } = ground;
    const margins = new Float32Array(heights.length);
    const runs = beds.benchRuns(level);
    const weakest = beds.weakestBedrock() / 1e6;
    const core = this.narrow(above);
    for (let y = rect.y0, cell = 0; y < rect.y1; y++) {
      const down = Math.max(0, core.y0 - y, y - core.y1 + 1);
      for (let x = rect.x0; x < rect.x1; x++, cell++) {
        const height = heights[cell];
        const isSolid = (flags[cell] & Cell.Solid) !== 0;
        const margin =
          isSolid && height > above ? berm + 0.5 : parts[cell] === Part.Outside ? 0.5 : NO_MARGIN;
        margins[cell] = margin;
        if (!isSolid || margin < 0 || height - level <= face) continue;
        // Rock that is farther off than the weakest would need is not looked at.
        const across = Math.max(0, core.x0 - x, x - core.x1 + 1);
        const most = 1 + SAFETY + (height - bench - level) * weakest;
        if (intact[cell] === height && across * across + down * down > most * most) continue;
        margins[cell] = Math.max(margin, 1 + SAFETY + this.setbackTo(cell, level, runs) / 1e6);
      }
    }
    return new Clearance(ground, margins, core);
  }

  /** Draws the core in to the cells that may still be cut, and a cell around them. */
  private narrow(above: number): Rect {
    const { ground, parts, core } = this;
    const open = { x0: core.x1, y0: core.y1, x1: core.x0, y1: core.y0 };
    for (let y = core.y0; y < core.y1; y++) {
      for (let x = core.x0, cell = ground.cellAt(x, y); x < core.x1; x++, cell++) {
        if (parts[cell] === Part.Outside || ground.heights[cell] > above) continue;
        if (x < open.x0) open.x0 = x;
        if (y < open.y0) open.y0 = y;
        if (x >= open.x1) open.x1 = x + 1;
        open.y1 = y + 1;
      }
    }
    if (open.x1 > open.x0) this.core = clip(grow(open, 1), core);
    return this.core;
  }

  /** The micrometres that a cell needs from a level. The sum goes on from the last level, and `runs` keeps each whole bench's part of it. */
  private setbackTo(cell: number, level: number, runs: Int32Array): number {
    const { ground, setbacks, summedTo } = this;
    const isBegun = setbacks[cell] >= 0;
    const top = isBegun ? summedTo[cell] : ground.heights[cell] - ground.bench;
    const isPlainBench =
      isBegun &&
      top === level + ground.bench &&
      ground.intact[cell] >= top &&
      (ground.flags[cell] & Cell.Bolted) === 0;
    const run = (isPlainBench && runs[ground.columns[cell]]) || ground.runBetween(cell, top, level);
    if (isPlainBench) runs[ground.columns[cell]] = run;
    setbacks[cell] = Math.max(0, setbacks[cell]) + run;
    summedTo[cell] = level;
    return setbacks[cell];
  }

  /** Whether a road at a height can be cut at a place, with no more than a little fill. */
  carries(x: number, y: number, z: number): boolean {
    const { ground } = this;
    const cell = ground.cellAt(Math.floor(x), Math.floor(y));
    if (cell < 0 || (ground.flags[cell] & (Cell.Solid | Cell.Built)) !== Cell.Solid) return false;
    return ground.heights[cell] >= z - MOST_FILL && ground.heights[cell] <= z + ground.face;
  }

  /** Cuts the rows of a road from one on. A ragged cell that hangs over a drop is left out. */
  layRoad(curve: readonly Point[], width: number, from: number): void {
    const { ground, parts } = this;
    // The rows before decide who has the cells at the joint.
    const first = Math.max(0, from - width);
    const tiles = tilesByRow(curve.slice(first), width)
      .slice(Math.max(0, from - first - 1))
      .flat();
    for (const tile of tiles.filter(({ x, y, height }) => this.carries(x, y, height))) {
      const cell = ground.cellAt(tile.x, tile.y);
      ground.setHeight(cell, tile.height);
      parts[cell] = Part.Road;
      this.setbacks[cell] = -1;
      this.road.push(tile);
    }
  }

  /** By cell: `Seen.Beside` where the side of the road leaves a machine no room on the floor at a level. */
  private besideRoad(level: number, radius: number): Uint8Array {
    const { ground } = this;
    const seen = new Uint8Array(ground.heights.length);
    const reach = Math.floor(radius);
    this.road = this.road.filter(({ height }) => height < level + 2 * ground.bench);
    for (const { x, y } of this.road.filter(({ height }) => height > level + SUNKEN)) {
      for (let dy = -reach; dy <= reach; dy++) {
        const across = Math.floor(Math.sqrt(radius * radius - dy * dy));
        const middle = ground.cellAt(x, y) + dy * ground.width;
        for (let cell = middle - across; cell <= middle + across; cell++) seen[cell] = Seen.Beside;
      }
    }
    return seen;
  }

  /**
   * Cuts the floor of a bench: all that a machine could get to from a cell, and the edges around that. With no cell, the bench
   * is in a hill, and is worked from wherever the ground is as low. Returns the square metres in which a machine has room.
   */
  cutFloor(clearance: Clearance, level: number, from?: Plan): number {
    const { ground, parts } = this;
    const { heights, width } = ground;
    const radius = this.berm * 0.55;
    const seen = this.besideRoad(level, radius);
    const steps = Int32Array.of(1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width);
    const { room } = clearance;
    const { queue } = this;
    let length = 0;
    if (from) queue[length++] = ground.cellAt(...from);
    for (let cell = 0; !from && cell < heights.length; cell++)
      if (parts[cell] !== Part.Outside && heights[cell] <= level && room[cell] >= 0) queue[length++] = cell;
    for (let n = 0; n < length; n++) seen[queue[n]] = Seen.Floor;
    let edges: number[] = [];
    const isEdge = (cell: number): boolean =>
      room[cell] >= 0 && parts[cell] === Part.Inside && heights[cell] >= level - SUNKEN;
    for (let n = 0; n < length; n++) {
      for (let way = 0; way < 8; way++) {
        const cell = queue[n] + steps[way];
        const known = seen[cell];
        if (known === Seen.Floor) continue;
        if (known === Seen.Not && room[cell] >= radius - 0.5 && heights[cell] >= level - SUNKEN)
          queue[length++] = cell;
        else if (isEdge(cell)) edges.push(cell);
        else continue;
        seen[cell] = Seen.Floor;
      }
    }
    const area = length;
    for (let ring = 0; ring <= radius; ring++) {
      const next: number[] = [];
      for (const edge of edges) {
        queue[length++] = edge;
        for (let way = 0; way < 4; way++) {
          const cell = edge + steps[way];
          if (seen[cell] === Seen.Floor || !isEdge(cell)) continue;
          seen[cell] = Seen.Floor;
          next.push(cell);
        }
      }
      edges = next;
    }
    for (let n = 0; n < length; n++)
      if (parts[queue[n]] === Part.Inside && heights[queue[n]] > level) ground.setHeight(queue[n], level);
    return area;
  }
}
