import { centreOf, rectAt, squaredDistance } from '../../geometry/plane.ts';
import { ARM_REACH } from '../../jobs/work-sites.ts';
import type { WorkSite } from '../../sim/work-site.ts';
import type { RampWork } from '../../state/world.ts';
import { centrelineCell, floorHeight, rowsOf } from '../../terrain/ramp-layout.ts';
import { rampRects } from '../../terrain/ramp-path.ts';
import { endOf, nextRowIndex } from './rows.ts';

/**
 * Where the next row of a ramp can be worked from, best first: the road behind it, and failing that, beside
 * the nearest other row that can be reached. So a digger shut in a pit can still cut the ramp that frees it.
 */
export function rowSites(work: RampWork): WorkSite[] {
  const index = nextRowIndex(work);
  const rows = rowsOf(work.shape).slice(0, endOf(work));
  const ahead =
    work.kind === 'widen' || work.kind === 'backfill'
      ? [rows[index].rect]
      : rampRects(work.shape, index, endOf(work));
  const behind: WorkSite = {
    rect: rows[index].rect,
    z: floorHeight(work.shape, index),
    gap: [0, 2],
    reach: 2 * ARM_REACH,
    keepOff: ahead,
    ideal: centreOf(rectAt(centrelineCell(work.shape, index - 2))),
  };
  const others = rows.filter((_, n) => n % work.shape.width === 0 || n === index || n === rows.length - 1);
  const beside = others.map(
    ({ rect }): WorkSite => ({ rect, z: 0, gap: [0, 1], reach: Number.POSITIVE_INFINITY, keepOff: ahead }),
  );
  const distance = ({ rect }: WorkSite): number => squaredDistance(centreOf(rect), centreOf(behind.rect));
  return [behind, ...beside.sort((a, b) => distance(a) - distance(b))];
}
