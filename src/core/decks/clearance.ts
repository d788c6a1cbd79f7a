import { emptySweep, type Sweep, sweepHitsBox } from '../geometry/sweep.ts';
import type { Piece } from '../state/world.ts';
import type { DeckIndex } from './deck-index.ts';
import { type Band, isUnderfoot } from './pieces.ts';
import { isLaid } from './surfaces.ts';

/** The most that a body rises in one stride: a diagonal at the steepest grade. */
export const STRIDE_RISE = 850;
/** Deeper than any ground. */
const BEDROCK = -20_000_000;

/** What a body ran into. */
interface Obstacle {
  i: number;
  j: number;
  /** None if it is rock. */
  piece?: Piece;
}

const raised = emptySweep();
const end = emptySweep();

function hitsAt(
  sweep: Sweep,
  x: number,
  y: number,
  z: number,
  i: number,
  j: number,
  bottom: number,
  top: number,
): boolean {
  end.x0 = end.x1 = x;
  end.y0 = end.y1 = y;
  end.z0 = end.z1 = z;
  end.radius = sweep.radius;
  end.height = sweep.height;
  return hitsSubCell(end, i, j, bottom, top);
}

function hitsSubCell(sweep: Sweep, i: number, j: number, bottom: number, top: number): boolean {
  return sweepHitsBox(sweep, i * 500, j * 500, i * 500 + 500, j * 500 + 500, bottom, top);
}

/**
 * A climbing body steps onto what it climbs. So between its two ends, where it must fit exactly, a surface that is
 * no higher than the higher end counts only from a stride above the line of its feet.
 */
function hitsSurface(sweep: Sweep, i: number, j: number, bottom: number, top: number): boolean {
  const { x0, y0, z0, x1, y1, z1, height } = sweep;
  if (top <= Math.min(z0, z1)) return false;
  if (top > Math.max(z0, z1)) return hitsSubCell(sweep, i, j, bottom, top);
  const lift = Math.min(STRIDE_RISE, Math.abs(z1 - z0), height - 1);
  raised.x0 = x0;
  raised.y0 = y0;
  raised.z0 = z0 + lift;
  raised.x1 = x1;
  raised.y1 = y1;
  raised.z1 = z1 + lift;
  raised.radius = sweep.radius;
  raised.height = height - lift;
  return (
    hitsSubCell(raised, i, j, bottom, top) ||
    hitsAt(sweep, x0, y0, z0, i, j, bottom, top) ||
    hitsAt(sweep, x1, y1, z1, i, j, bottom, top)
  );
}

function hitsBand(
  index: DeckIndex,
  sweep: Sweep,
  i: number,
  j: number,
  { role, bottom, top }: Band,
): boolean {
  if (role === 'solid') return hitsSubCell(sweep, i, j, bottom, top);
  return (
    isUnderfoot(role) &&
    hitsSurface(sweep, i, j, bottom, bottom) &&
    (role !== 'floor' || isLaid(index, i, j, bottom))
  );
}

function edgeObstacle(
  index: DeckIndex,
  sweep: Sweep,
  axis: number,
  i: number,
  j: number,
): Obstacle | undefined {
  const barriers = index.barriersOn(axis, i, j);
  for (let n = 0; n < barriers.length; n += 2) {
    const bottom = barriers[n];
    const top = barriers[n + 1];
    if (!sweepHitsBox(sweep, i * 500, j * 500, (i + 1 - axis) * 500, (j + axis) * 500, bottom, top)) continue;
    return {
      i,
      j,
      piece: index.bandsOn(axis, i, j).find((band) => band.top === top || band.bottom === bottom)?.piece,
    };
  }
  return undefined;
}

/**
 * Something that a swept body penetrates, if there is anything. Walls, floors and treads are planes; objects and,
 * unless `rock` is false, the ground are solid. Touching is allowed.
 */
export function findObstacle(index: DeckIndex, sweep: Sweep, rock = true): Obstacle | undefined {
  const { x0, y0, x1, y1, radius } = sweep;
  const { box } = index.terrain;
  const low = Math.min(sweep.z0, sweep.z1);
  const high = Math.max(sweep.z0, sweep.z1) + sweep.height;
  const slope = y0 === y1 ? 0 : (x1 - x0) / (y1 - y0);
  const lastRow = Math.min(box.y1 * 2, Math.floor((Math.max(y0, y1) + radius) / 500));
  for (let j = Math.max(box.y0 * 2, Math.floor((Math.min(y0, y1) - radius) / 500)); j <= lastRow; j++) {
    // The part of the line that passes near this row, with a millimetre to spare for rounding.
    const a = y0 === y1 ? x0 : x0 + (j * 500 - radius - y0) * slope;
    const b = y0 === y1 ? x1 : x0 + (j * 500 + 500 + radius - y0) * slope;
    const west = Math.max(Math.min(a, b) - 1, Math.min(x0, x1)) - radius;
    const east = Math.min(Math.max(a, b) + 1, Math.max(x0, x1)) + radius;
    const last = Math.min(box.x1 * 2, Math.floor(east / 500));
    for (let i = Math.max(box.x0 * 2, Math.floor(west / 500)); i <= last; i++) {
      if (rock && hitsSurface(sweep, i, j, BEDROCK, index.groundAt(i, j))) return { i, j };
      const bands = index.bandsAt(i, j);
      for (let n = 0; n < bands.length; n++) {
        const band = bands[n];
        if (band.bottom < high && band.top > low && hitsBand(index, sweep, i, j, band))
          return { i, j, piece: band.piece };
      }
      const wall = edgeObstacle(index, sweep, 0, i, j) ?? edgeObstacle(index, sweep, 1, i, j);
      if (wall) return wall;
    }
  }
  return undefined;
}
