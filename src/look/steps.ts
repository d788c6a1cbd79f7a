import { columnIndex, Ground, heightAt, isSolid, type Terrain } from '../core/state/terrain.ts';

/**
 * Millimetres of step between two cells. Up to `least` is never a face, and over `sheer` always is. Between them, a face must be
 * higher by `excess` than the steps on either side of it.
 */
const STEP = { least: 620, excess: 450, sheer: 2200 };

/** Millimetres of tipped or slipped rock that hide the ground under them. */
const LOOSE = 100;

export function isLoose(terrain: Terrain, x: number, y: number): boolean {
  const index = columnIndex(terrain, x, y);
  return terrain.ground[index] === Ground.Cut && terrain.fill[index] >= LOOSE;
}

/** Whether there is a face, and not just a slope, between a solid cell and the solid one beside it. */
export function isFace(terrain: Terrain, x: number, y: number, dx: number, dy: number): boolean {
  const [here, there] = [heightAt(terrain, x, y), heightAt(terrain, x + dx, y + dy)];
  const step = Math.abs(there - here);
  if (step <= STEP.least || step > STEP.sheer) return step > STEP.sheer;
  if (isLoose(terrain, x, y) || isLoose(terrain, x + dx, y + dy)) return false;
  const before = isSolid(terrain, x - dx, y - dy) ? here - heightAt(terrain, x - dx, y - dy) : 0;
  const after = isSolid(terrain, x + 2 * dx, y + 2 * dy)
    ? heightAt(terrain, x + 2 * dx, y + 2 * dy) - there
    : 0;
  const sign = Math.sign(there - here);
  return step - Math.max(sign * before, sign * after) > STEP.excess;
}
