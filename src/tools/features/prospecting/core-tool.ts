import { core, DEEPEST_CORE } from '../../../core/features/prospecting/orders.ts';
import { cellOf, grow, type Plan, rectAt } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { clamp, type Ghost, ghostOf, type Stepper, type Tool } from '../../tool.ts';

/** Metres of one press of the stepper. */
const STEP = 10;

export class CoreTool implements Tool {
  readonly id = 'core';
  readonly title = 'Core';
  readonly hints = {
    mouse: 'Click where a rig should drill. It shows the rock in the ring.',
    touch: 'Tap where a rig should drill. It shows the rock in the ring.',
  };
  /** The depth is set before the order is given, so the ghost waits. */
  readonly collects = true;
  private at?: Plan;
  private depth: number;

  constructor({ content }: Mine) {
    this.depth = content.rules.core.depth;
  }

  point(_mine: Mine, at: Plan): void {
    this.at = cellOf(at);
  }

  nudge([dx, dy]: Plan): void {
    this.at &&= [this.at[0] + dx, this.at[1] + dy];
  }

  steppers(): Stepper[] {
    const step = (by: number): void => {
      this.depth = clamp(this.depth + by * STEP, STEP, DEEPEST_CORE);
    };
    return [{ label: 'Depth', value: `${this.depth} m`, step }];
  }

  ghost(mine: Mine): Ghost | undefined {
    const { at, depth } = this;
    return (
      at &&
      ghostOf(mine, core, { at, depth }, () => ({
        rect: grow(rectAt(at), mine.content.rules.core.reach),
        shape: { kind: 'oval' },
        detail: 'Blast holes wait while the rig drills it.',
      }))
    );
  }
}
