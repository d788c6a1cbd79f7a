import { attempt, Refusal } from '../../../core/base/refusal.ts';
import { centreOf } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { boundsOfCorners, Outline } from '../../../core/terrain/outline.ts';
import type { Choice, Ghost } from '../../tool.ts';
import type { Sketch } from './sketch.ts';
import { SketchTool } from './sketch-tool.ts';

/** A tool whose outline can grow by itself, on clear ground, until it is big enough. */
export abstract class FittingTool extends SketchTool {
  /** Whether the outline is growing, a metre at a time. */
  protected isFitting = false;

  /** About the outline that was planned last. */
  protected abstract get isTooSmall(): boolean;

  /** Refuses an outline that takes in anything which it may not. */
  protected abstract requireClear(outline: Outline): void;

  override ghost(mine: Mine): Ghost | undefined {
    const ghost = super.ghost(mine);
    if (!ghost || !this.isFitting) return ghost;
    return {
      ...ghost,
      shortfall: undefined,
      isUnsettled: true,
      outcome: new Refusal('unfinished', 'Widening…'),
    };
  }

  override get isShaping(): boolean {
    return this.isFitting || super.isShaping;
  }

  override workSlice(): boolean {
    if (super.workSlice()) return true;
    // Until this outline has been planned, it is not known to be too small.
    if (!this.isFitting || super.isShaping || !this.last) return false;
    const wider = this.sketch && this.isTooSmall ? this.grown(this.sketch) : this.sketch;
    this.isFitting = wider !== this.sketch;
    this.sketch = wider;
    return true;
  }

  protected isClear({ corners }: Sketch): boolean {
    return !(attempt(() => this.requireClear(new Outline(corners))) instanceof Refusal);
  }

  /** An outline with a metre more on each side that has clear ground beside it. */
  private grown(sketch: Sketch): Sketch {
    if (this.isClear(sketch.widened(1))) return sketch.widened(1);
    const [x, y] = centreOf(boundsOfCorners(sketch.corners));
    return sketch.grips.reduce((best, _grip, n) => {
      const grip = best.grips[n];
      const pulled =
        grip?.kind === 'side' &&
        grip.pulled([
          Math.sign(Math.round((grip.at[0] - x) / 4)),
          Math.sign(Math.round((grip.at[1] - y) / 4)),
        ]);
      return pulled && this.isClear(pulled) ? pulled : best;
    }, sketch);
  }

  remedy(): Choice | undefined {
    if (!this.sketch || !this.isTooSmall || this.isFitting) return undefined;
    return { label: 'Widen', choose: () => Object.assign(this, { isFitting: true }) };
  }
}
