import {
  type Conveyor,
  legsOf,
  lengthBetween,
  pathOf,
  pointAlong,
} from '../../../src/core/decks/conveyors.ts';
import { type Plan, type Point, planOf, toMetres } from '../../../src/core/geometry/plane.ts';

/** Metres in a section, more or less. It is the length of a conveyor's picture. */
export const SECTION = 2;

/** A short straight part of a conveyor. */
export interface Section {
  from: Point;
  to: Point;
  middle: Point;
  /** Metres along the conveyor at which it begins, its own length, and that length in plan. */
  start: number;
  length: number;
  run: number;
  /** In plan, of length 1. One that falls straight down keeps the way of the one before. */
  way: Plan;
}

export function sectionsOf(conveyor: Conveyor): Section[] {
  let start = 0;
  let way: Plan = [1, 0];
  return legsOf(pathOf(conveyor)).flatMap(([a, b]) => {
    const [[x0, y0], [x1, y1]] = [planOf(a), planOf(b)];
    const run = Math.hypot(x1 - x0, y1 - y0);
    const count = Math.max(1, Math.round(run / SECTION));
    const length = toMetres(lengthBetween(a, b)) / count;
    if (run > 0) way = [(x1 - x0) / run, (y1 - y0) / run];
    return Array.from({ length: count }, (_, n) => {
      const [from, middle, to] = [0, 0.5, 1].map((part) => pointAlong(a, b, (n + part) / count));
      start += length;
      return { from, to, middle, start: start - length, length, run: run / count, way };
    });
  });
}

/** The edge of a strip so many metres either side of a line, which goes on by as much at each end. */
export function stripAround(line: readonly Plan[], half: number): Plan[] {
  const points = line.filter((at, n) => n === 0 || at[0] !== line[n - 1][0] || at[1] !== line[n - 1][1]);
  const ways = legsOf(points).map(([a, b]): Plan => {
    const run = Math.hypot(b[0] - a[0], b[1] - a[1]);
    return [(b[0] - a[0]) / run, (b[1] - a[1]) / run];
  });
  const last = points.length - 1;
  const corner = (n: number, side: number, beyond: number): Plan => {
    const [before, after] = [ways[n - 1] ?? ways[n] ?? [1, 0], ways[n] ?? ways[n - 1] ?? [1, 0]];
    // The mitre of a sharp turn is cut short.
    const mitre = (side * half) / Math.max(0.5, 1 + before[0] * after[0] + before[1] * after[1]);
    return [
      points[n][0] - mitre * (before[1] + after[1]) + beyond * half * after[0],
      points[n][1] + mitre * (before[0] + after[0]) + beyond * half * after[1],
    ];
  };
  const edge = (side: number): Plan[] => [
    corner(0, side, -1),
    ...points.slice(1, -1).map((_, n) => corner(n + 1, side, 0)),
    corner(last, side, 1),
  ];
  return [...edge(1), ...edge(-1).reverse()];
}

export function outlineOfConveyor(conveyor: Conveyor): Plan[] {
  return stripAround(pathOf(conveyor).map(planOf), 0.55);
}
