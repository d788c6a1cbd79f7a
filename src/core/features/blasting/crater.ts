import { contains, eachCell, type Plan, type Rect } from '../../geometry/plane.ts';
import { heightAt, isSolid, type Terrain } from '../../state/terrain.ts';

/** Cuts a length into runs as near to `spacing` as divide it evenly. */
function divide(from: number, to: number, spacing: number): number[] {
  const runs = Math.max(1, Math.round((to - from) / spacing));
  return Array.from({ length: runs + 1 }, (_, n) => from + Math.round(((to - from) * n) / runs));
}

/** The cells of a block that stand above the floor. A pattern leaves its four corner cells, as a blast does. */
export function brokenCells(terrain: Terrain, pattern: Rect, block: Rect, floor: number): Plan[] {
  const cells: Plan[] = [];
  const rounded = pattern.x1 - pattern.x0 >= 6 && pattern.y1 - pattern.y0 >= 6;
  eachCell(block, (x, y) => {
    if (!isSolid(terrain, x, y) || heightAt(terrain, x, y) <= floor) return;
    const outX = x === pattern.x0 ? x - 1 : x + 1;
    const outY = y === pattern.y0 ? y - 1 : y + 1;
    const corner = !contains(pattern, outX, y) && !contains(pattern, x, outY);
    // A corner beside an older cut would be left as a pillar.
    const backed = heightAt(terrain, outX, y) > floor && heightAt(terrain, x, outY) > floor;
    if (!(rounded && corner && backed)) cells.push([x, y]);
  });
  return cells;
}

/** The blocks of a pattern, row by row, each row running back the way the last one came. */
export function blocksOf(pattern: Rect, spacing: number): Rect[] {
  const xs = divide(pattern.x0, pattern.x1, spacing);
  const ys = divide(pattern.y0, pattern.y1, spacing);
  return ys.slice(1).flatMap((y1, row) => {
    const blocks = xs.slice(1).map((x1, column): Rect => ({ x0: xs[column], y0: ys[row], x1, y1 }));
    return row % 2 === 0 ? blocks : blocks.reverse();
  });
}

/** One hole for each block that has rock to break, on the rock nearest its middle. */
export function layOutHoles(terrain: Terrain, pattern: Rect, floor: number, spacing: number): Plan[] {
  return blocksOf(pattern, spacing).flatMap((block) => {
    const offset = ([x, y]: Plan): number =>
      Math.abs(2 * x + 1 - block.x0 - block.x1) + Math.abs(2 * y + 1 - block.y0 - block.y1);
    const [at] = brokenCells(terrain, pattern, block, floor).sort((a, b) => offset(a) - offset(b));
    return at ? [at] : [];
  });
}
