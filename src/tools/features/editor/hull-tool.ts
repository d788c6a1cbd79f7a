import { Refusal } from '../../../core/base/refusal.ts';
import { counted } from '../../../core/base/wording.ts';
import { hull } from '../../../core/features/camp/hull.ts';
import { type Plan, rectAt, union } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { type Ghost, ghostOf, type Tool } from '../../tool.ts';

/** The outline to which floors are cut, corner by corner. */
export class HullTool implements Tool {
  readonly id = 'hull';
  readonly title = 'Hull';
  readonly hints = {
    mouse: 'Click each corner of the outline. Every floor on the site is cut to it.',
    touch: 'Tap each corner of the outline. Every floor on the site is cut to it.',
  };
  readonly collects = true;
  private corners: Plan[] = [];

  point(_mine: Mine, [x, y]: Plan): void {
    this.corners.push([Math.round(4 * x) / 4, Math.round(4 * y) / 4]);
  }

  nudge(by: Plan): void {
    const last = this.corners.pop();
    if (last) this.corners.push([last[0] + by[0] / 4, last[1] + by[1] / 4]);
  }

  undo(): void {
    this.corners.pop();
  }

  ghost(mine: Mine): Ghost | undefined {
    const corners = [...this.corners];
    if (corners.length === 0) return undefined;
    const ghost = ghostOf(mine, hull, { path: corners }, () => ({
      rect: corners.map((corner) => rectAt(corner, 0)).reduce(union),
      shape: { kind: 'outline', corners },
      detail: counted(corners.length, 'corner'),
    }));
    return corners.length < 3
      ? { ...ghost, outcome: new Refusal('unfinished', 'Add another corner.') }
      : ghost;
  }
}
