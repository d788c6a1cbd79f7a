import { clockText } from '../../../core/base/wording.ts';
import { core, DEEPEST_CORE } from '../../../core/features/prospecting/orders.ts';
import { cellOf, grow, type Plan, rectAt } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { clamp, type Ghost, ghostOf, type Stepper, type Tool } from '../../tool.ts';

/** Metres of one press of the stepper. */
const STEP = 10;

function timeText(mine: Mine, metres: number): string {
  const rate = Math.max(0, ...mine.crew('rig').map((rig) => mine.kindOf(rig).rate));
  if (rate === 0) return 'It needs a drill rig.';
  const ticks = Math.ceil((metres * mine.content.rules.core.slowness) / rate);
  return `A rig takes about ${clockText(ticks)} over it, and drills no blast holes meanwhile.`;
}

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
  /** Whether it has been put down, and no longer follows the mouse. */
  private isPut = false;
  private depth: number;

  constructor({ content }: Mine) {
    this.depth = content.rules.core.depth;
  }

  point(_mine: Mine, at: Plan): void {
    this.at = cellOf(at);
    this.isPut = true;
  }

  hover(_mine: Mine, at: Plan): void {
    if (!this.isPut) this.at = cellOf(at);
  }

  /** It takes several cores to find the edge of an ore body, so it stays in hand. */
  after(): Tool {
    return Object.assign(this, { at: undefined, isPut: false });
  }

  nudge([dx, dy]: Plan): void {
    this.at &&= [this.at[0] + dx, this.at[1] + dy];
    this.isPut = this.at !== undefined;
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
      ghostOf(mine, core, { at, depth }, (planned) => ({
        rect: grow(rectAt(at), mine.content.rules.core.reach),
        shape: { kind: 'oval' },
        detail: timeText(mine, planned?.length ?? depth),
      }))
    );
  }
}
