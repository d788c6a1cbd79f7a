import { Refusal } from '../../base/refusal.ts';
import { DX, DY, grow, type Plan, rectAt, toMetres } from '../../geometry/plane.ts';
import { ARM_REACH } from '../../jobs/work-sites.ts';
import { designedAt } from '../../saves/surface.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Tier } from '../../state/mining.ts';
import { heightAt } from '../../state/terrain.ts';
import { isOpenTo } from '../plans/access.ts';
import type { PitDesign } from './design.ts';

/** Millimetres from a bench's level within which a machine can drive on to it. */
const LEVEL_WITH = 500;

/** A cell of a piece of a bench that is cut into a hill, if a tier cannot drive up to that piece anywhere. */
function outOfReach(mine: Mine, design: PitDesign, tier: Tier, level: number): Plan | undefined {
  const { terrain } = mine.world;
  const { x0, y0, x1, y1 } = design.rect;
  const seen = new Uint8Array(design.heights.length);
  const slot = (x: number, y: number): number => (y - y0) * (x1 - x0) + x - x0;
  const isCut = (x: number, y: number): boolean =>
    designedAt(design, x, y) <= level && heightAt(terrain, x, y) > level;
  for (let y = y0; y < y1; y++) {
    for (let x = x0; x < x1; x++) {
      if (
        design.heights[slot(x, y)] > level ||
        seen[slot(x, y)] ||
        heightAt(terrain, x, y) <= level + ARM_REACH
      )
        continue;
      const piece: Plan[] = [[x, y]];
      let isReached = false;
      seen[slot(x, y)] = 1;
      for (const [i, j] of piece) {
        for (let dir = 0; dir < 8; dir++) {
          const [east, south] = [i + DX[dir], j + DY[dir]];
          isReached ||=
            Math.abs(heightAt(terrain, east, south) - level) <= LEVEL_WITH &&
            isOpenTo(mine, tier, [east, south]);
          if (!isCut(east, south) || seen[slot(east, south)]) continue;
          seen[slot(east, south)] = 1;
          piece.push([east, south]);
        }
      }
      if (!isReached) return piece[piece.length >> 1];
    }
  }
  return undefined;
}

/** The benches above a pit's road are worked from the hillside. Refuses a plan with one that the crew could not get to. */
export function requireHillsInReach(mine: Mine, design: PitDesign, tier: Tier): void {
  for (const level of design.levels.filter((each) => each >= design.road.top)) {
    const at = outOfReach(mine, design, tier, level);
    if (!at) continue;
    const name = mine.content.rules.bodies[tier].name.toLowerCase();
    throw new Refusal(
      'unreachable',
      `No ${name} machine can climb to its bench at ${toMetres(level)} m, near ${at}. Cut a ramp up there first, or leave the hill out.`,
      grow(rectAt(at), 2),
    );
  }
}
