import { grow, type Plan, type Point } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Tier } from '../../state/mining.ts';
import { type Tile, tilesByRow } from '../../terrain/curves.ts';
import type { Outline } from '../../terrain/outline.ts';
import { Clearance, NO_MARGIN } from '../plans/clearance.ts';
import { Cell, GroundWindow, reachAround } from '../walls/window.ts';

/** The most millimetres of fill under a pit's road. */
export const MOST_FILL = 1200;
/** Millimetres under a bench's level at which ground is still part of its floor. */
const SUNKEN = 600;
/** Metres added to each setback, for what `Clearance` may overstate. */
const SAFETY = 0.2;

const Part = { Outside: 0, Inside: 1, Road: 2 } as const;

/** The ground around an outline, as far out as any of it could bear on a wall that goes down to a floor. */
export function groundFor(mine: Mine, outline: Outline, floor: number): GroundWindow {
  const { rect } = outline;
  const wide = new GroundWindow(
    mine,
    grow(rect, 8 + reachAround(mine, rect, [{ x: 0, y: 0, height: floor }])),
  );
  const { beds, heights, intact, bench } = wide;
  const { rocks } = mine.content.geology;
  const bedrock = beds.run.filter(
    (_, n) => ![mine.content.geology.fill, mine.content.geology.topsoil.rock].includes(Object.keys(rocks)[n]),
  );
  const [weakest, strongest] = [
    Math.max(...bedrock) / 1e6,
    Math.min(...beds.boltedRun.filter(() => mine.world.walls.bolts.length > 0), ...bedrock) / 1e6,
  ];
  // The outline's own lowest corner asks for this much, whatever it is made of.
  const lowest = Math.min(
    ...outline.corners.map(([x, y]) => heights[wide.cellAt(Math.floor(x), Math.floor(y))] ?? floor),
  );
  const least = Math.max(0, lowest - bench - floor) * strongest;
  let margin = 4;
  for (let y = wide.rect.y0, cell = 0; y < wide.rect.y1; y++) {
    for (let x = wide.rect.x0; x < wide.rect.x1; x++, cell++) {
      const out = Math.max(rect.x0 - x, x - rect.x1 + 1, rect.y0 - y, y - rect.y1 + 1);
      if (out <= margin || !wide.isSolid(cell)) continue;
      const most =
        (heights[cell] - bench - floor) * weakest + ((heights[cell] - intact[cell]) * beds.looseRun) / 1e6;
      if (most - out > least) margin = out;
    }
  }
  return new GroundWindow(mine, grow(rect, margin));
}

/** A pit in the making, on a copy of the ground: benches are cut into it from the top down, around the road that has been laid. */
export class Benches {
  readonly ground: GroundWindow;
  /** Metres. Every berm is wide enough for the pit's tier to drive round it, on a slant too. */
  private readonly berm: number;
  private readonly parts: Uint8Array;
  /** By cell: the metres of setback that it needs from the bench in hand, and the height down to which that has been summed. */
  private readonly setbacks: Float64Array;
  private readonly summedTo: Int32Array;
  private road: Tile[] = [];

  constructor(mine: Mine, ground: GroundWindow, outline: Outline, tier: Tier) {
    const { length } = ground.heights;
    this.ground = ground;
    this.berm = mine.content.rules.bodies[tier].cells * Math.SQRT2 + 0.8;
    this.parts = new Uint8Array(length);
    this.setbacks = new Float64Array(length).fill(-1);
    this.summedTo = new Int32Array(length);
    for (let y = outline.rect.y0; y < outline.rect.y1; y++)
      for (let x = outline.rect.x0; x < outline.rect.x1; x++)
        if (outline.holds(x, y)) this.parts[ground.cellAt(x, y)] = Part.Inside;
  }

  isRoad(cell: number): boolean {
    return this.parts[cell] === Part.Road;
  }

  /** The room for a bench at a level: a berm away from all that stands over the bench above, and as far from each crest as its rock needs. */
  clearanceAt(level: number, above = Number.POSITIVE_INFINITY): Clearance {
    const { ground, parts, setbacks, summedTo, berm } = this;
    const { heights, face, bench } = ground;
    const margins = new Float32Array(heights.length);
    for (let cell = 0; cell < heights.length; cell++) {
      const height = heights[cell];
      const isSolid = (ground.flags[cell] & Cell.Solid) !== 0;
      const isOutside = parts[cell] === Part.Outside;
      let margin = isSolid && height > above ? berm + 0.5 : isOutside ? 0.5 : NO_MARGIN;
      if (isSolid && margin > 0 && height - level > face) {
        const isNew = setbacks[cell] < 0;
        setbacks[cell] =
          (isNew ? 0 : setbacks[cell]) +
          ground.runBetween(cell, isNew ? height - bench : summedTo[cell], level);
        summedTo[cell] = level;
        margin = Math.max(margin, 1 + setbacks[cell] + SAFETY);
      }
      margins[cell] = margin;
    }
    return new Clearance(ground, margins);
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

  /** By cell: 1 where a machine has room on the floor at a level. */
  private standingRoom({ room }: Clearance, level: number, radius: number): Uint8Array {
    const { ground } = this;
    const open = new Uint8Array(room.length);
    for (let cell = 0; cell < room.length; cell++) open[cell] = Number(room[cell] >= radius - 0.5);
    const reach = Math.floor(radius);
    this.road = this.road.filter(({ height }) => height < level + 2 * ground.bench);
    for (const { x, y } of this.road.filter(({ height }) => height > level + SUNKEN)) {
      for (let dy = -reach; dy <= reach; dy++)
        for (let dx = -reach; dx <= reach; dx++)
          if (dx * dx + dy * dy <= radius * radius) open[ground.cellAt(x + dx, y + dy)] = 0;
    }
    return open;
  }

  /**
   * Cuts the floor of a bench: all that a machine could get to from a cell, and the edges around that. With no cell, the bench
   * is in a hill, and is worked from wherever the ground is as low. Returns the square metres in which a machine has room.
   */
  cutFloor(clearance: Clearance, level: number, from?: Plan): number {
    const { ground, parts } = this;
    const { heights, width } = ground;
    const radius = this.berm * 0.55;
    const open = this.standingRoom(clearance, level, radius);
    const steps = [1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width];
    const seen = new Uint8Array(heights.length);
    const queue: number[] = from ? [ground.cellAt(...from)] : [];
    for (let cell = 0; !from && cell < heights.length; cell++)
      if (parts[cell] !== Part.Outside && heights[cell] <= level && clearance.room[cell] >= 0)
        queue.push(cell);
    for (const cell of queue) seen[cell] = 1;
    const spread = (first: number, last: number, takes: (cell: number) => boolean, ways: number): void => {
      for (let n = first; n < Math.min(last, queue.length); n++) {
        for (let way = 0; way < ways; way++) {
          const cell = queue[n] + steps[way];
          if (seen[cell] !== 0 || heights[cell] < level - SUNKEN || !takes(cell)) continue;
          seen[cell] = 1;
          queue.push(cell);
        }
      }
    };
    spread(0, Number.POSITIVE_INFINITY, (cell) => open[cell] === 1, 8);
    const area = queue.length;
    const isEdge = (cell: number): boolean => clearance.room[cell] >= 0 && parts[cell] === Part.Inside;
    for (let ring = 0, first = 0; ring <= radius; ring++) {
      const last = queue.length;
      spread(first, last, isEdge, ring === 0 ? 8 : 4);
      first = last;
    }
    for (const cell of queue)
      if (parts[cell] === Part.Inside && heights[cell] > level) ground.setHeight(cell, level);
    return area;
  }
}
