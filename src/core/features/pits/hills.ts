import { Refusal } from '../../base/refusal.ts';
import { placeText } from '../../base/wording.ts';
import { DX, DY, grow, type Plan, rectAt, toMetres } from '../../geometry/plane.ts';
import { ARM_REACH } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Tier } from '../../state/mining.ts';
import { columnIndex, heightAt } from '../../state/terrain.ts';
import { isOpenTo } from '../plans/access.ts';
import type { PitDesign } from './brief.ts';

/** Millimetres from a bench's level within which a machine can drive on to it. */
const LEVEL_WITH = 500;

/** A cell of a piece of a bench that is cut into a hill, if a tier cannot drive up to that piece anywhere. */
function outOfReach(mine: Mine, design: PitDesign, tier: Tier, level: number): Plan | undefined {
  const { terrain } = mine.world;
  const { rect, heights } = design;
  const width = rect.x1 - rect.x0;
  const placeOf = (cell: number): Plan => [rect.x0 + (cell % width), rect.y0 + Math.floor(cell / width)];
  /** By cell: the millimetres that are cut from it to make this bench. */
  const cut = new Int32Array(heights.length);
  for (let y = rect.y0, cell = 0; y < rect.y1; y++) {
    for (let index = columnIndex(terrain, rect.x0, y), x = rect.x0; x < rect.x1; x++, index++, cell++)
      if (heights[cell] <= level) cut[cell] = Math.max(0, terrain.heights[index] - level);
  }
  const isWayOn = ([x, y]: Plan): boolean =>
    DX.some(
      (dx, dir) =>
        Math.abs(heightAt(terrain, x + dx, y + DY[dir]) - level) <= LEVEL_WITH &&
        isOpenTo(mine, tier, [x + dx, y + DY[dir]]),
    );
  for (
    let first = cut.findIndex((depth) => depth > ARM_REACH);
    first >= 0;
    first = cut.findIndex((depth) => depth > ARM_REACH)
  ) {
    const piece = [first];
    cut[first] = 0;
    for (const cell of piece) {
      for (let dir = 0; dir < 8; dir++) {
        const next = cell + DY[dir] * width + DX[dir];
        if (!(cut[next] > 0)) continue;
        cut[next] = 0;
        piece.push(next);
      }
    }
    // Its low edge is the farthest from its thick part.
    if (piece.findLast((cell) => isWayOn(placeOf(cell))) === undefined)
      return placeOf(piece[piece.length >> 1]);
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
      `No ${name} machine can climb to its bench at ${placeText(at)}, at ${toMetres(level)} m. Cut a ramp up there first, or leave the hill out.`,
      grow(rectAt(at), 2),
    );
  }
}
