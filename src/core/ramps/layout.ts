import { type Plan, type Rect, rectAt, toMm, union } from '../geometry/plane.ts';
import { slopeOf } from '../geometry/slope.ts';
import type { Rules } from '../state/content.ts';
import { heightAt, isSolid, type Terrain } from '../state/terrain.ts';
import type { Ramp } from '../state/world.ts';
import type { Level } from '../terrain/earthworks.ts';

export type RampLine = Pick<Ramp, 'path' | 'width'>;
export type RampShape = Pick<Ramp, 'path' | 'width' | 'top' | 'drop'>;

export function rampLength({ path: [start, end] }: RampLine): number {
  return Math.abs(end[0] - start[0]) + Math.abs(end[1] - start[1]);
}

/** The cell `along` metres down the centreline and `across` metres to its right. */
export function rampCell({ path: [start, end] }: RampLine, along: number, across = 0): Plan {
  const dx = Math.sign(end[0] - start[0]);
  const dy = Math.sign(end[1] - start[1]);
  return [start[0] + dx * along - dy * across + 0, start[1] + dy * along + dx * across + 0];
}

/** The corridor between two distances from the top. */
export function rampRect(ramp: RampLine, from = 0, to = rampLength(ramp)): Rect {
  const side = Math.floor(ramp.width / 2);
  return union(rectAt(rampCell(ramp, from, -side)), rectAt(rampCell(ramp, to - 1, side)));
}

export function floorHeight(ramp: RampShape, along: number): number {
  return ramp.top - Math.round((ramp.drop * along) / rampLength(ramp));
}

/** One metre of road, level from side to side. */
export function rampRow(ramp: RampShape, along: number): Level[] {
  const side = Math.floor(ramp.width / 2);
  return Array.from({ length: ramp.width }, (_, n) => {
    const [x, y] = rampCell(ramp, along, n - side);
    return { x, y, height: floorHeight(ramp, along) };
  });
}

/** Rise over run. */
export function steepestCut(rules: Rules): number {
  return rules.ramp.cutSlopeShare * slopeOf(rules.cells.faceDegrees);
}

/** The shortest ramp that falls `drop` millimetres. */
export function shortestRamp(rules: Rules, drop: number): number {
  return Math.ceil(drop / 1000 / steepestCut(rules));
}

/** How far the ground at the end of a ramp lies below the ground at its start. */
export function groundDrop(terrain: Terrain, { path }: RampLine): number {
  return heightAt(terrain, ...path[0]) - heightAt(terrain, ...path[path.length - 1]);
}

/** A ramp that ends near a dug floor is graded to meet it, which leaves no riser at the foot. */
export function snapToFloor(terrain: Terrain, rules: Rules, line: RampLine, depth: number): number {
  const length = rampLength(line);
  const drop = groundDrop(terrain, line);
  const foot = (depth * (length - 1)) / length;
  const onPit = drop >= toMm(rules.ramp.minPitDrop);
  const near = Math.abs(foot - drop) <= toMm(rules.ramp.floorSnapReach);
  return onPit && near && shortestRamp(rules, drop) <= length ? drop : depth;
}

/** The metres of rock left between a ramp's end and a pit just beyond it; 0 if it ends in the pit or near none. */
export function shortOfPit(terrain: Terrain, rules: Rules, line: RampLine): number {
  const cellPast = (metres: number): Plan => rampCell(line, rampLength(line) + metres);
  const isPit = (cell: Plan): boolean =>
    isSolid(terrain, ...cell) &&
    heightAt(terrain, ...line.path[0]) - heightAt(terrain, ...cell) >= toMm(rules.ramp.minPitDrop);
  return [0, 1, 2, 3].find((metres) => isPit(cellPast(metres))) ?? 0;
}
