import { Refusal } from '../../base/refusal.ts';
import { type Plan, toMetres, toMm } from '../../geometry/plane.ts';
import { gradeOf, slopeOf } from '../../geometry/slope.ts';
import type { Rules } from '../../state/content.ts';
import { heightAt, isSolid, type Terrain } from '../../state/terrain.ts';
import type { RampShape } from '../../state/world.ts';
import { legCell, legsOfPath, type RampLine, rampLength } from '../../terrain/ramp-path.ts';

/** Grades are reported to a hundredth of a degree, and one that was reported must be accepted. */
const GRADE_TOLERANCE = 0.01;

/** Rise over run. */
export function steepestCut(rules: Rules): number {
  return rules.ramp.cutSlopeShare * slopeOf(rules.cells.faceDegrees);
}

export function steepestGrade(rules: Rules): number {
  return gradeOf(steepestCut(rules), 1);
}

/** The shortest ramp that falls `drop` millimetres. */
function shortestRamp(rules: Rules, drop: number): number {
  return Math.ceil(toMetres(drop) / steepestCut(rules));
}

export function gradeOfShape({ drop, run }: RampShape): number {
  return gradeOf(toMetres(drop), run);
}

/** How far the ground at the end of a ramp lies below the ground at its start. */
export function groundDrop(terrain: Terrain, { path }: RampLine): number {
  return heightAt(terrain, ...path[0]) - heightAt(terrain, ...path[path.length - 1]);
}

/** With no depth given, a ramp meets the floor that it ends on, or else goes down a bench. */
export function naturalDepth(terrain: Terrain, rules: Rules, line: RampLine): number {
  const fall = groundDrop(terrain, line);
  return fall >= toMm(rules.ramp.minPitDrop) ? fall : toMm(rules.bench);
}

/** A ramp that ends near a dug floor is graded to meet it, which leaves no riser at the foot. */
function snapToFloor(terrain: Terrain, rules: Rules, line: RampLine, depth: number): number {
  const length = rampLength(line);
  const drop = groundDrop(terrain, line);
  const foot = (depth * (length - 1)) / length;
  const onPit = drop >= toMm(rules.ramp.minPitDrop);
  const near = Math.abs(foot - drop) <= toMm(rules.ramp.floorSnapReach);
  return onPit && near && shortestRamp(rules, drop) <= length ? drop : depth;
}

export function checkSteepness(rules: Rules, grade: number, advice = ''): void {
  if (grade <= steepestGrade(rules)) return;
  throw new Refusal(
    'grade_too_steep',
    `${grade.toFixed(1)}° is over the ${steepestGrade(rules).toFixed(1)}° limit${advice}.`,
  );
}

/** The floor line for a depth in millimetres: even over the whole length, or at a chosen grade and then level. */
export function gradeLine(
  terrain: Terrain,
  rules: Rules,
  line: RampLine,
  depth: number,
  grade?: number,
): RampShape {
  const length = rampLength(line);
  const top = heightAt(terrain, ...line.path[0]);
  const even = gradeOf(toMetres(depth), length);
  if (depth <= 0) throw new Refusal('bad_depth', 'A ramp goes down from its start: give a depth above 0.');
  if (top - depth <= terrain.base)
    throw new Refusal('bad_depth', `The rock ends at ${toMetres(terrain.base)} m.`);
  if (shortestRamp(rules, depth) > length) {
    const need = `: a drop of ${toMetres(depth).toFixed(1)} m needs ${shortestRamp(rules, depth)} m of ramp`;
    checkSteepness(rules, Math.max(even, steepestGrade(rules) + GRADE_TOLERANCE), need);
  }
  const shaped = (drop: number, run: number): RampShape => ({
    path: [...line.path],
    width: line.width,
    top,
    drop,
    run,
  });
  if (grade === undefined) return shaped(snapToFloor(terrain, rules, line, depth), length);
  checkSteepness(rules, grade);
  if (grade <= 0 || grade < even - GRADE_TOLERANCE) {
    const problem = `${grade}° does not go down ${toMetres(depth).toFixed(1)} m in ${length} m; that needs ${even.toFixed(1)}° or more.`;
    throw new Refusal('grade_too_gentle', problem);
  }
  return shaped(depth, Math.min(length, toMetres(depth) / slopeOf(grade)));
}

/** The metres of rock left between a ramp's end and a pit just beyond it; 0 if it ends in the pit or near none. */
export function shortOfPit(terrain: Terrain, rules: Rules, { path }: RampLine): number {
  const [last] = legsOfPath(path.slice(-2));
  const isPit = (cell: Plan): boolean =>
    isSolid(terrain, ...cell) &&
    heightAt(terrain, ...path[0]) - heightAt(terrain, ...cell) >= toMm(rules.ramp.minPitDrop);
  return [0, 1, 2, 3].find((metres) => isPit(legCell(last, last.length + metres))) ?? 0;
}
