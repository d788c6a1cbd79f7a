import { Refusal } from '../../base/refusal.ts';
import {
  CARDINALS,
  DX,
  DY,
  eachCell,
  grow,
  type Plan,
  type Rect,
  rectAt,
  toMm,
} from '../../geometry/plane.ts';
import type { Rules } from '../../state/content.ts';
import { columnIndex, heightAt, isSolid, type Terrain } from '../../state/terrain.ts';

/** Metres within which a pit counts as nearby, for a start that missed its rim. */
const NEARBY = 24;

/** The ground beside a rim that lies well below it. */
export interface DugPit {
  bounds: Rect;
  /** By column: 1 if it is in the pit. */
  mask: Uint8Array;
  /** How many of its cells lie at each height. */
  levels: Map<number, number>;
}

function lowTest(terrain: Terrain, rules: Rules, rim: Plan): (x: number, y: number) => boolean {
  const level = heightAt(terrain, ...rim) - toMm(rules.ramp.minPitDrop);
  return (x, y) => isSolid(terrain, x, y) && heightAt(terrain, x, y) <= level;
}

/** The cells of a pit that touch a place, even at a corner. */
function pitCellsBeside(terrain: Terrain, rules: Rules, rim: Plan): Plan[] {
  const isLow = lowTest(terrain, rules, rim);
  const around = DX.map((dx, dir): Plan => [rim[0] + dx, rim[1] + DY[dir]]);
  return isSolid(terrain, ...rim) ? around.filter((cell) => isLow(...cell)) : [];
}

function whyNoRim(terrain: Terrain, rules: Rules, [x, y]: Plan): Refusal {
  const { minPitDrop, maxPitSpan } = rules.ramp;
  const meetsWall = (dir: number): boolean => {
    for (let out = 1; out <= maxPitSpan && isSolid(terrain, x + DX[dir] * out, y + DY[dir] * out); out++) {
      if (
        heightAt(terrain, x + DX[dir] * out, y + DY[dir] * out) >=
        heightAt(terrain, x, y) + toMm(minPitDrop)
      )
        return true;
    }
    return false;
  };
  if (CARDINALS.every(meetsWall))
    return new Refusal('start_in_void', `${x},${y} is down in the pit. Start on its rim.`);
  const isLow = lowTest(terrain, rules, [x, y]);
  let nearby = false;
  eachCell(grow(rectAt([x, y]), NEARBY), (nearX, nearY) => {
    nearby ||= isLow(nearX, nearY);
  });
  if (nearby)
    return new Refusal('not_on_rim', `${x},${y} is not on the rim. Start on the last cell before the drop.`);
  return new Refusal('no_pit', `There is no pit at least ${minPitDrop} m deep beside ${x},${y}.`, undefined, {
    minDrop: minPitDrop,
  });
}

/** The pit under a rim. A ledge inside a wider pit is a rim too, if there is a deeper drop beside it. */
export function findPit(terrain: Terrain, rules: Rules, rim: Plan): DugPit {
  const { minPitDrop, maxPitSpan } = rules.ramp;
  const queue = pitCellsBeside(terrain, rules, rim);
  if (queue.length === 0) throw whyNoRim(terrain, rules, rim);
  const isLow = lowTest(terrain, rules, rim);
  const mask = new Uint8Array(terrain.heights.length);
  const levels = new Map<number, number>();
  const bounds = { ...rectAt(queue[0]) };
  for (const cell of queue) mask[columnIndex(terrain, ...cell)] = 1;
  for (const [x, y] of queue) {
    const height = heightAt(terrain, x, y);
    levels.set(height, (levels.get(height) ?? 0) + 1);
    bounds.x0 = Math.min(bounds.x0, x);
    bounds.y0 = Math.min(bounds.y0, y);
    bounds.x1 = Math.max(bounds.x1, x + 1);
    bounds.y1 = Math.max(bounds.y1, y + 1);
    if (Math.max(bounds.x1 - bounds.x0, bounds.y1 - bounds.y0) > maxPitSpan) {
      const problem = `The ground ${minPitDrop} m below this rim spreads over ${maxPitSpan} m, which is no pit.`;
      throw new Refusal('no_pit', problem, undefined, { minDrop: minPitDrop });
    }
    for (const dir of CARDINALS) {
      const index = columnIndex(terrain, x + DX[dir], y + DY[dir]);
      // It does not climb a wall, or on a hillside it would spill over the downhill rim.
      if (
        mask[index] ||
        !isLow(x + DX[dir], y + DY[dir]) ||
        terrain.heights[index] - height >= toMm(minPitDrop)
      )
        continue;
      mask[index] = 1;
      queue.push([x + DX[dir], y + DY[dir]]);
    }
  }
  return { bounds, mask, levels };
}
