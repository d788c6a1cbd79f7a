import { cover, eachCell, gapBetween, grow, type Rect, rectAt, toMetres, toMm } from '../geometry/plane.ts';
import type { Rules } from '../state/content.ts';
import { Refusal } from '../state/refusal.ts';
import { Ground, groundAt, heightAt, isSolid } from '../state/terrain.ts';
import type { World } from '../state/world.ts';
import type { Level } from '../terrain/earthworks.ts';

/** The cells that a slab needs level: those under it, and an apron of one more to step off onto. */
export function apronOf(slab: Rect): Rect {
  return grow(cover(slab), 1);
}

/** The deck height for a slab: that of a neighbour whose apron it shares, or else the nearest to the mean ground. */
export function slabHeight(world: World, slab: Rect): number {
  const neighbour = world.buildings.find((each) => gapBetween(apronOf(each.rect), cover(slab)) < 0);
  if (neighbour) return neighbour.z;
  let sum = 0;
  let cells = 0;
  eachCell(cover(slab), (x, y) => {
    sum += heightAt(world.terrain, x, y);
    cells++;
  });
  return Math.round(sum / cells / 500) * 500 + 0;
}

/** The cut and fill that level a slab's pad at `z` and blend it into the ground around. */
export function gradePad(world: World, rules: Rules, slab: Rect, z: number, kept: readonly Rect[]): Level[] {
  const { terrain } = world;
  const under = cover(slab);
  const maxCut = toMm(rules.pad.maxCut);
  const levels: Level[] = [];
  eachCell(grow(under, rules.pad.blend), (x, y) => {
    const cell = rectAt([x, y]);
    const gap = gapBetween(under, cell);
    const now = heightAt(terrain, x, y);
    const slack = Math.max(0, gap) * toMm(rules.pad.blendRise);
    const height = Math.min(z + slack, Math.max(z - slack, now));
    const change = Math.abs(height - now);
    const held = change > 0 && kept.some((rect) => gapBetween(rect, cell) < 0);
    if (gap >= 0) {
      const road = groundAt(terrain, x, y) === Ground.Road;
      if (!isSolid(terrain, x, y) || road || held || change > maxCut) return;
    } else if (held) {
      throw new Refusal('overlap', `Its pad would undercut the building beside it at ${x},${y}.`, cell);
    } else if (change > maxCut) {
      const problem = `The ground at ${x},${y} is ${toMetres(change).toFixed(1)} m off the slab's level`;
      throw new Refusal('too_steep', `${problem}; a pad cuts or fills ${rules.pad.maxCut} m at most.`, cell);
    }
    if (gap <= 0 || change > 0) levels.push({ x, y, height });
  });
  return levels;
}
