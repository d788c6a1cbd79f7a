import { Refusal } from '../../../core/base/refusal.ts';
import type { Resumable } from '../../../core/base/resumable.ts';
import { type Call, type Order, planningFor } from '../../../core/commands/order.ts';
import { bolt } from '../../../core/features/walls/bolting.ts';
import type { Plan, Rect } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { ClockedGame } from '../../play/memo.ts';
import type { Stepper } from '../../tool.ts';
import { boxSketch, type Sketch } from '../plans/sketch.ts';
import { type Draft, SketchTool } from '../plans/sketch-tool.ts';
import { crackNear } from './cracks.ts';

/** Metres a side of the patch that a tap gives. */
const FIRST_SIDE = 12;

export class BoltTool extends SketchTool {
  readonly id = 'bolt';
  readonly title = 'Bolts';
  readonly hints = {
    mouse: 'Drag a rectangle over the top of a wall, or click a crack. Bolted rock stands steeper.',
    touch: 'Tap the top of a wall, or a crack. Bolted rock stands steeper.',
  };
  /** Whether it has taken the size of a crack. It goes back to its usual size when it is pointed elsewhere. */
  private isOnCrack = false;

  constructor(game: ClockedGame, rect?: Rect) {
    super(game, FIRST_SIDE);
    this.sketch = rect && boxSketch(rect);
  }

  override point(mine: Mine, at: Plan): void {
    const crack = crackNear(mine, at);
    if (crack || this.isOnCrack) this.begin(crack && boxSketch(crack.rect));
    if (!crack) super.point(mine, at);
    this.isOnCrack = crack !== undefined;
  }

  steppers(): Stepper[] {
    return this.sketch ? [this.sizeStepper(this.sketch)] : [];
  }

  protected callFor({ args }: Sketch): Call {
    return { order: bolt as unknown as Order, args };
  }

  protected *draft(mine: Mine, call: Call): Resumable<Draft> {
    const planned = yield* planningFor(mine, bolt, call.args);
    if (planned instanceof Refusal) return { ...call, planned, detail: '' };
    const { area, result, failing } = planned;
    const gain = result ?? `It may lean ${mine.content.rules.walls.boltDegrees}° more`;
    return { ...call, planned, failing, detail: `${area} m². ${failing.length > 0 ? '' : `${gain}.`}` };
  }
}
