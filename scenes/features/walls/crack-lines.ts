import { chance } from '../../../src/core/base/chance.ts';
import { CARDINALS, DX, DY, type Plan } from '../../../src/core/geometry/plane.ts';
import { heightAt, type Terrain } from '../../../src/core/state/terrain.ts';

/** Metres by which a crack strays from the grid. */
const STRAY = 0.7;
/** Millimetres of fall beside a crest beyond which that side is its face, and not the ground behind it. */
const FACE = 1500;
/** The share of a crack's corners from which a spur runs towards the face. */
const SPURS = 0.3;

function strayed(x: number, y: number): Plan {
  return [x + STRAY * (chance(1, 2 * x, 2 * y, 0) - 0.5), y + STRAY * (chance(1, 2 * x, 2 * y, 1) - 0.5)];
}

/** Jagged lines behind some crests, where they will part from the ground that stays. */
export function crackLines(terrain: Terrain, crests: readonly Plan[]): Plan[][] {
  const failing = new Set(crests.map(String));
  const lines: Plan[][] = [];
  for (const [x, y] of crests) {
    for (const dir of CARDINALS) {
      const [dx, dy] = [DX[dir], DY[dir]];
      const isBehind = heightAt(terrain, x + dx, y + dy) > heightAt(terrain, x, y) - FACE;
      if (failing.has(`${x + dx},${y + dy}`) || !isBehind) continue;
      const [midX, midY] = [x + 0.5 + dx / 2, y + 0.5 + dy / 2];
      const middle = strayed(midX, midY);
      lines.push([strayed(midX - dy / 2, midY - dx / 2), middle, strayed(midX + dy / 2, midY + dx / 2)]);
      if (chance(1, x, y, 2 + dir) < SPURS)
        lines.push([middle, strayed(midX - dx / 2, midY - dy / 2), strayed(midX - dx, midY - dy)]);
    }
  }
  return lines;
}
