import { cellOf, type Plan, type Point, type Rect, union } from '../geometry/plane.ts';
import type { Ramp, RampShape } from '../state/world.ts';
import { headingOf, rowRect, type Tile, tilesByRow } from './curves.ts';
import type { Level } from './earthworks.ts';
import { legCell, legRect, legsOfPath, type RampLeg, rampRects, rowSpans } from './ramp-path.ts';

/** The height of the floor line `step` metres down the centreline. */
export function floorHeight({ top, drop, run, curve }: RampShape, step: number): number {
  if (curve) return curve[Math.max(0, Math.min(curve.length - 1, step))][2];
  return top - Math.round(drop * Math.min(1, Math.max(0, step) / run));
}

/**
 * A lane `inward` metres inside the centreline is twice that much shorter round a corner, and has to make up
 * the fall somewhere. It does so over these metres on each side, no more than 1.4 times as steep as the centreline.
 */
function blendLength(inward: number): number {
  return Math.max(6, 2.5 * inward);
}

/** Which way the road turns from one leg to the next: 1 to the right, -1 to the left, 0 if either is missing. */
function turnOf(before?: RampLeg, after?: RampLeg): number {
  return before && after ? before.dx * after.dy - before.dy * after.dx : 0;
}

/** The place on the floor line whose height a cell takes. It does not depend on the width, so a widened road is as if built wide. */
function stepOf(legs: readonly RampLeg[], index: number, along: number, across: number): number {
  const leg = legs[index];
  const [entry, exit] = [turnOf(legs[index - 1], leg), turnOf(leg, legs[index + 1])];
  const fromEntry = across * entry;
  const toExit = across * exit;
  // Each side of a landing's diagonal goes with the leg on that side.
  if (entry !== 0 && along < fromEntry && fromEntry > 0)
    return stepOf(legs, index - 1, legs[index - 1].length - fromEntry, along * entry);
  const tilt = (inward: number, distance: number): number => {
    if (inward <= 0) return 0;
    const room = leg.length - inward * (entry === exit ? 2 : 1);
    return inward * Math.max(0, 1 - (distance - inward) / Math.max(1, Math.min(blendLength(inward), room)));
  };
  return leg.start + Math.max(0, along) - tilt(fromEntry, along) + tilt(toExit, leg.length - along);
}

/** One metre of road. */
export interface Row {
  readonly rect: Rect;
  readonly tiles: Tile[];
  /** The way down it, a metre long. */
  readonly heading: Plan;
  /** Whether it is in the square at a corner, where traffic turns. */
  readonly landing: boolean;
  /** The cell that lies so many metres to the right of its middle. */
  cellAcross(metres: number): Plan;
}

function curvedRow(curve: readonly Point[], width: number, row: number, tiles: Tile[]): Row {
  const [dx, dy] = headingOf(curve, row);
  const [x, y] = [curve[row][0] / 1000 + dx / 2, curve[row][1] / 1000 + dy / 2];
  return {
    rect: rowRect(curve, width, row),
    tiles,
    heading: [dx, dy],
    landing: false,
    cellAcross: (metres) => cellOf([x - dy * metres, y + dx * metres]),
  };
}

class LegRow implements Row {
  private readonly leg: RampLeg;
  /** Metres along its leg; negative in the first half of a landing. */
  private readonly along: number;
  private readonly shape: RampShape;
  private readonly legs: readonly RampLeg[];
  private readonly index: number;

  constructor(shape: RampShape, legs: readonly RampLeg[], index: number, along: number) {
    this.shape = shape;
    this.legs = legs;
    this.index = index;
    this.leg = legs[index];
    this.along = along;
  }

  get rect(): Rect {
    return legRect(this.leg, this.shape.width, this.along, this.along + 1);
  }

  get landing(): boolean {
    return this.index > 0 && this.along <= this.shape.width >> 1;
  }

  get heading(): Plan {
    return [this.leg.dx, this.leg.dy];
  }

  cellAcross(metres: number): Plan {
    return legCell(this.leg, this.along, metres);
  }

  get tiles(): Tile[] {
    const { shape, legs, index, leg, along } = this;
    const half = shape.width >> 1;
    const tiles: Tile[] = [];
    for (let across = -half; across <= half; across++) {
      const [x, y] = legCell(leg, along, across);
      tiles.push({ x, y, height: floorHeight(shape, stepOf(legs, index, along, across)), across });
    }
    return tiles;
  }
}

/** Every row of a road from the top down. No cell is in two of them. */
export function rowsOf(shape: RampShape): Row[] {
  const { curve, width } = shape;
  if (curve) return tilesByRow(curve, width).map((tiles, row) => curvedRow(curve, width, row, tiles));
  const spans = rowSpans(shape);
  const legs = spans.map(({ leg }) => leg);
  const rows: Row[] = [];
  for (const [index, { first, end }] of spans.entries())
    for (let along = first; along < end; along++) rows.push(new LegRow(shape, legs, index, along));
  return rows;
}

export function tilesOf(shape: RampShape, rows?: number): Level[] {
  return ([] as Level[]).concat(
    ...rowsOf(shape)
      .slice(0, rows)
      .map((row) => row.tiles),
  );
}

/** The cell of the centreline `step` metres from the top. Beyond either end, the nearest leg runs on. */
export function centrelineCell(shape: RampShape, step: number): Plan {
  const { curve } = shape;
  if (curve) {
    const row = Math.max(0, Math.min(curve.length - 2, step));
    const [dx, dy] = headingOf(curve, row);
    return cellOf([curve[row][0] / 1000 + dx * (step - row), curve[row][1] / 1000 + dy * (step - row)]);
  }
  const legs = legsOfPath(shape.path);
  const leg = legs.findLast(({ start }) => start <= step) ?? legs[0];
  return legCell(leg, step - leg.start);
}

/** The ground that a ramp has, or will have once the work on it is done. */
export function footprintOf(ramp: Ramp): Rect[] {
  const { shape, rows } = ramp.work ?? ramp;
  return rampRects(shape, 0, rows);
}

/** The only way in which a ramp may be travelled just now. While it is worked on, its digger has to go both ways. */
export function wayOf({ oneWay, work }: Ramp): Ramp['oneWay'] {
  return work ? null : oneWay;
}

export function boundsOf(rects: readonly Rect[]): Rect {
  return rects.reduce(union);
}

/** Whether a cell is in the first so many rows of a road. */
export function cellTest(shape: RampShape, rows?: number): (x: number, y: number) => boolean {
  const cells = new Set(tilesOf(shape, rows).map(({ x, y }) => y * 4096 + x));
  return (x, y) => cells.has(y * 4096 + x);
}

export function rowsDug({ rows, work }: Ramp): number {
  return work?.kind === 'dig' ? work.done : rows;
}
