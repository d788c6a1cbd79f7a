import { leastFirst } from '../../../core/base/choosing.ts';
import { Refusal } from '../../../core/base/refusal.ts';
import type { Resumable } from '../../../core/base/resumable.ts';
import type { Call, Order } from '../../../core/commands/order.ts';
import { pushback } from '../../../core/features/pits/orders.ts';
import { type Plan, squaredDistance, toMetres } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Pit } from '../../../core/state/mining.ts';
import type { ClockedGame } from '../../play/memo.ts';
import type { Stepper } from '../../tool.ts';
import { type Grip, type Sketch, sketchOfCrest } from '../plans/sketch.ts';
import type { Draft } from '../plans/sketch-tool.ts';
import { BenchedTool } from './benched-tool.ts';
import { pitDraft } from './pit-draft.ts';

const PROMPT = 'Pull a handle outwards, or go deeper.';

function depthOf({ datum, levels }: Pit): number {
  return toMetres(datum - levels[levels.length - 1]);
}

/** The pit tool on the crest of a pit that there is already. */
export class PushbackTool extends BenchedTool {
  readonly id = 'pit';
  readonly title: string;
  readonly hints = { mouse: PROMPT, touch: PROMPT };
  readonly collects = true;
  protected override readonly old: Pit;

  /** It begins so many benches deeper than the pit is, and widens itself as far as that needs. */
  constructor(game: ClockedGame, old: Pit, benches = 0) {
    const depth = depthOf(old) + benches * game.mine.content.rules.bench;
    super(game, { depth, width: old.road.width, tier: old.tier }, depthOf(old));
    this.title = `Push back pit ${old.id}`;
    this.old = old;
    this.sketch = sketchOfCrest(old.crest);
    this.isLoose = false;
    this.isDepthSet = true;
    this.isFitting = benches > 0;
  }

  private pull(rank: (grip: Grip) => number, by: (grip: Grip) => Plan): void {
    const [grip] = leastFirst(this.sketch?.grips ?? [], rank);
    this.sketch = grip.pulled(by(grip));
  }

  /** Brings the nearest handle to a place. */
  override point(_mine: Mine, [x, y]: Plan): void {
    this.pull(
      ({ at }) => squaredDistance(at, [x, y]),
      ({ at }) => [Math.round(x - at[0]), Math.round(y - at[1])],
    );
  }

  override stretch(mine: Mine, _from: Plan, to: Plan): void {
    this.point(mine, to);
  }

  /** Pushes out the side that faces that way. */
  override nudge(by: Plan): void {
    this.pull(
      ({ at, kind }) => (kind === 'side' ? 0 : 1000) - at[0] * by[0] - at[1] * by[1],
      () => by,
    );
  }

  override steppers(mine: Mine): Stepper[] {
    return [...super.steppers(mine), ...(this.sketch ? [this.sizeStepper(this.sketch)] : [])];
  }

  private isAsItWas({ corners }: Sketch): boolean {
    return `${corners}` === `${this.old.crest}`;
  }

  protected callFor(sketch: Sketch): Call {
    const outline = this.isAsItWas(sketch) ? {} : sketch.args;
    return {
      order: pushback as unknown as Order,
      args: { id: this.old.id, ...outline, ...this.settingArgs },
    };
  }

  protected *draft(mine: Mine, call: Call, sketch: Sketch): Resumable<Draft> {
    const { old, settings } = this;
    const isChanged =
      settings.depth > depthOf(old) || settings.width !== old.road.width || settings.tier !== old.tier;
    if (!this.isAsItWas(sketch) || isChanged || old.stopped) return yield* pitDraft(mine, call);
    return { ...call, planned: new Refusal('unfinished', PROMPT), detail: '' };
  }
}
