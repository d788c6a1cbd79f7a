import { MAX_SITE } from '../../../core/base/limits.ts';
import { ZONE_NAMES, zone } from '../../../core/features/traffic/zones.ts';
import { cornersOf, type Plan, type Rect, rectAt, shift, sizeOf } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { ZONE_KINDS, type Zone } from '../../../core/state/world.ts';
import { cellsAround, cellsBetween } from '../../cell-rects.ts';
import { type Choice, clamp, type Ghost, ghostOf, type Stepper, type Tool } from '../../tool.ts';

/** Metres: the side of a new zone, and one press of a stepper. */
const SIDE = { first: 12, step: 2 };

export class ZoneTool implements Tool {
  readonly id = 'zone';
  readonly title = 'Zone';
  readonly hints = { mouse: 'Drag a rectangle over the area.', touch: 'Tap the middle of the area.' };
  private kind: Zone['kind'] = 'high';
  private rect?: Rect;

  private get size(): Plan {
    return this.rect ? sizeOf(this.rect) : [SIDE.first, SIDE.first];
  }

  point(_mine: Mine, at: Plan): void {
    this.rect = cellsAround(at, this.size);
  }

  stretch(_mine: Mine, from: Plan, to: Plan): void {
    this.rect = cellsBetween(from, to);
  }

  nudge(by: Plan): void {
    this.rect &&= shift(this.rect, by);
  }

  choices(): Choice[] {
    return ZONE_KINDS.map((kind) => ({
      label: ZONE_NAMES[kind],
      pressed: kind === this.kind,
      choose: () => Object.assign(this, { kind }),
    }));
  }

  steppers(): Stepper[] {
    return ['Width', 'Length'].map((label, axis) => ({
      label,
      value: `${this.size[axis]} m`,
      step: (by) => {
        const [width, depth] = this.size.map((side, n) =>
          clamp(side + (n === axis ? by * SIDE.step : 0), 1, MAX_SITE),
        );
        this.rect &&= rectAt([this.rect.x0, this.rect.y0], width, depth);
      },
    }));
  }

  ghost(mine: Mine): Ghost | undefined {
    const { rect, kind } = this;
    return (
      rect &&
      ghostOf(mine, zone, { kind, rect: cornersOf(rect) }, () => ({
        rect,
        shape: { kind: 'plot' },
        detail: ZONE_NAMES[kind],
      }))
    );
  }
}
