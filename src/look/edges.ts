import type { Rect } from '../core/geometry/plane.ts';
import { Ground, groundAt, heightAt, isSolid, type Terrain } from '../core/state/terrain.ts';
import { isFace } from './steps.ts';

/** Cells to each side over which an outline is smoothed, and the weight of a cell by its distance along one axis. */
const SMOOTHING = 3;
const WEIGHTS = [1, 0.7, 0.25, 0.045];
const TOTAL = (2 * WEIGHTS.reduce((a, b) => a + b) - WEIGHTS[0]) ** 2;
/** Metres: the most that a face reaches to one side of its outline, and the least. */
export const WIDEST = 2.1;
const NARROWEST = 0.2;

/** A point on the smooth outline of a face, between the middles of the two cells that it parts. Lengths are in metres. */
export interface Edge {
  x: number;
  y: number;
  /** The way up the face, of length 1. */
  nx: number;
  ny: number;
  /** How far the face is drawn towards its crest, and towards its toe. */
  above: number;
  below: number;
  /** Millimetres. */
  low: number;
  high: number;
  /** The higher cell. */
  cellX: number;
  cellY: number;
}

/** Metres across a face as it is drawn, by its height in millimetres. */
function widthOfFace(drop: number): number {
  return 0.2 + 5.2 * (drop / (drop + 14_000));
}

/** The share of the ground around a cell that is over a level, and the way in which that share grows. */
function shareOver(terrain: Terrain, x: number, y: number, level: number): [number, number, number] {
  const own = heightAt(terrain, x, y);
  let [share, east, south] = [0, 0, 0];
  for (let dy = -SMOOTHING; dy <= SMOOTHING; dy++)
    for (let dx = -SMOOTHING; dx <= SMOOTHING; dx++) {
      if ((isSolid(terrain, x + dx, y + dy) ? heightAt(terrain, x + dx, y + dy) : own) <= level) continue;
      const weight = WEIGHTS[Math.abs(dx)] * WEIGHTS[Math.abs(dy)];
      share += weight;
      east += weight * dx;
      south += weight * dy;
    }
  return [share / TOTAL, east, south];
}

/** Metres for which a face may be drawn over the ground on one side of it: a part of the ledge that is there, and little of a road. */
function roomBeside(terrain: Terrain, x: number, y: number, dx: number, dy: number): number {
  if (groundAt(terrain, x, y) >= Ground.Road) return NARROWEST;
  const own = heightAt(terrain, x, y);
  let run = 1;
  for (; run < 6; run++) {
    const [i, j] = [x + Math.round(run * dx), y + Math.round(run * dy)];
    if (!isSolid(terrain, i, j) || Math.abs(heightAt(terrain, i, j) - own) > 600 + 500 * run) break;
  }
  return Math.min(WIDEST, 0.44 * run);
}

/** From the lower cell to the higher one. */
function edgeBetween(terrain: Terrain, x: number, y: number, dx: number, dy: number): Edge {
  const [low, high] = [heightAt(terrain, x, y), heightAt(terrain, x + dx, y + dy)];
  const from = shareOver(terrain, x, y, (low + high) / 2);
  const to = shareOver(terrain, x + dx, y + dy, (low + high) / 2);
  // The outline never passes the middle of a cell, so even a lone pillar or a slot is still drawn.
  const along = to[0] > from[0] ? Math.max(0.05, Math.min(0.95, (0.5 - from[0]) / (to[0] - from[0]))) : 0.5;
  let [nx, ny] = [from[1] + to[1], from[2] + to[2]];
  if (nx * dx + ny * dy < 0.05) [nx, ny] = [dx, dy];
  const length = Math.sqrt(nx * nx + ny * ny);
  [nx, ny] = [nx / length, ny / length];
  const width = widthOfFace(high - low);
  const [up, down] = [roomBeside(terrain, x + dx, y + dy, nx, ny), roomBeside(terrain, x, y, -nx, -ny)];
  const above = Math.max(NARROWEST, Math.min(up, Math.max(0.58 * width, width - down)));
  const below = Math.max(NARROWEST, Math.min(down, width - above));
  return {
    x: x + 0.5 + along * dx,
    y: y + 0.5 + along * dy,
    nx,
    ny,
    above,
    below,
    low,
    high,
    cellX: x + dx,
    cellY: y + dy,
  };
}

/** The edges on the east and south sides of the cells in a rect. */
export function edgesIn(terrain: Terrain, { x0, y0, x1, y1 }: Rect): Edge[] {
  const edges: Edge[] = [];
  for (let y = y0; y < y1; y++)
    for (let x = x0; x < x1; x++) {
      if (!isSolid(terrain, x, y)) continue;
      for (let dy = 0, dx = 1; dy < 2; dy++, dx--) {
        if (!isSolid(terrain, x + dx, y + dy) || !isFace(terrain, x, y, dx, dy)) continue;
        const rises = heightAt(terrain, x + dx, y + dy) > heightAt(terrain, x, y);
        edges.push(
          rises ? edgeBetween(terrain, x, y, dx, dy) : edgeBetween(terrain, x + dx, y + dy, -dx, -dy),
        );
      }
    }
  return edges;
}
