import {
  CARDINALS,
  DX,
  DY,
  type Plan,
  type Rect,
  squaredDistance,
  toMetres,
  toMm,
} from '../../geometry/plane.ts';
import { ARM_REACH } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import { heightAt, isSolid } from '../../state/terrain.ts';
import type { Ramp, RampShape } from '../../state/world.ts';
import { centrelineCell, floorHeight } from '../../terrain/ramp-layout.ts';
import { legCell, type RampLine, rampRects } from '../../terrain/ramp-path.ts';
import { pileKey } from '../../terrain/rock.ts';
import { steepestCut } from './grading.ts';
import { hasSheerSide } from './road-layouts.ts';

// The roads that could carry a ramp on down from its foot.

/** Metres across a floor from the foot of a ramp within which the next may start. */
export const LANDING = 24;
/** Metres between two starts that are tried. */
const START_SPACING = 3;
/** Millimetres that count as the same floor. */
export const SAME_FLOOR = 600;
/** The lengths that are tried, as shares of what the grade takes. All but the first are only for meeting a floor. */
const STRETCHES = [1, 1.15, 1.3, 0.87];
/** Where a road turns, as shares of its length. */
const TURNS_AT = [0.25, 0.5, 0.75];

/** Where a ramp ends. */
export interface Foot {
  id: number;
  /** The cell at which it arrives, that of its last row, and one far enough up it for any machine to stand on. */
  at: Plan;
  last: Plan;
  inside: Plan;
  z: number;
}

export function footOf({ id, shape, rows }: Ramp): Foot {
  const [at, last, inside] = [0, 1, 2].map((back) => centrelineCell(shape, rows - back));
  return { id, at, last, inside, z: floorHeight(shape, rows) };
}

/** The ends of the finished ramps that come down to about a height. */
export function feetAt({ world }: Mine, height: number): Foot[] {
  return world.ramps
    .filter(({ work, shape }) => !work && shape.drop > ARM_REACH)
    .map(footOf)
    .filter(({ z }) => Math.abs(z - height) <= ARM_REACH);
}

/** The last row of a ramp, and a spread of the cells of any floor at its foot. */
export function startsFrom({ world: { terrain } }: Mine, { at, last, z }: Foot): Plan[] {
  const isFloor = (cell: Plan): boolean =>
    squaredDistance(cell, at) <= LANDING * LANDING &&
    isSolid(terrain, ...cell) &&
    Math.abs(heightAt(terrain, ...cell) - z) <= SAME_FLOOR;
  const floor = new Map([[pileKey(last), last]]);
  for (const [x, y] of floor.values()) {
    for (const dir of CARDINALS) {
      const next: Plan = [x + DX[dir], y + DY[dir]];
      if (!floor.has(pileKey(next)) && isFloor(next)) floor.set(pileKey(next), next);
    }
  }
  const isTried = ([x, y]: Plan): boolean =>
    (x - at[0]) % START_SPACING === 0 && (y - at[1]) % START_SPACING === 0;
  return [last, ...[...floor.values()].filter(isTried)];
}

/** The lengths of the legs of each layout: straight, with a turn, and as a hairpin. */
function legsFor(length: number, width: number): number[][] {
  const firsts = [width, ...TURNS_AT.map((share) => Math.round(share * length))];
  const [across, out] = [width + 1, (length - width - 1) >> 1];
  return [
    [length],
    ...[...new Set(firsts)].map((first) => [first, length - first]),
    [out, across, length - out - across],
  ].filter((legs) => legs.every((leg) => leg >= width));
}

/** Centrelines of one length that set out from a cell. */
function pathsFrom(start: Plan, length: number, width: number): Plan[][] {
  return CARDINALS.flatMap((dir) =>
    legsFor(length, width).flatMap((legs) =>
      (legs.length > 1 ? [2, 6] : [0]).map((turn) => {
        const path = [start];
        for (const [n, metres] of legs.entries()) {
          const way = (dir + n * turn) & 7;
          path.push(legCell({ from: path[n], dx: DX[way], dy: DY[way] }, metres));
        }
        return path;
      }),
    ),
  );
}

/** Roads from some starts at about a slope, which end on a floor about a bench down or else are cut a bench down. Their walls have yet to be judged. */
export function extensionsOf(
  mine: Mine,
  { last }: Foot,
  { width, slope }: { width: RampLine['width']; slope: number },
  isObstructed: (rect: Rect) => boolean,
  starts: readonly Plan[],
): RampShape[] {
  const { terrain } = mine.world;
  const { rules } = mine.content;
  const bench = toMm(rules.bench);
  const shapes: RampShape[] = [];
  for (const start of starts) {
    const top = heightAt(terrain, ...start);
    for (const stretch of STRETCHES) {
      const run = Math.max(width, Math.ceil((stretch * rules.bench) / slope - 1e-6));
      for (const path of pathsFrom(start, run, width)) {
        const end = path[path.length - 1];
        if (!isSolid(terrain, ...end)) continue;
        const fall = top - heightAt(terrain, ...end);
        const meets = fall >= toMm(rules.ramp.minPitDrop) && fall >= bench - toMm(rules.ramp.floorSnapReach);
        const drop = meets ? fall : bench;
        const fits =
          (meets || stretch === 1) &&
          drop <= bench + toMm(rules.ramp.floorSnapReach) &&
          toMetres(drop) <= steepestCut(rules) * run &&
          top - drop > terrain.base;
        if (!fits || rampRects({ path, width }, start === last ? 1 : 0).some(isObstructed)) continue;
        if (!hasSheerSide(mine, { path, width }, top, top - drop))
          shapes.push({ path, width, top, drop, run });
      }
    }
  }
  return shapes;
}
