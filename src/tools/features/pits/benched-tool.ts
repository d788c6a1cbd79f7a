import { MAX_BENCHES } from '../../../core/base/limits.ts';
import { Refusal } from '../../../core/base/refusal.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Tier } from '../../../core/state/mining.ts';
import { isInstant, type RampShape } from '../../../core/state/world.ts';
import type { ClockedGame } from '../../play/memo.ts';
import { type Choice, clamp, type Stepper } from '../../tool.ts';
import { roadSteppers } from '../plans/road-settings.ts';
import { SketchTool } from '../plans/sketch-tool.ts';

/** Metres a side of the pit that a tap gives. A new career can pay for it, a crusher and a tip. */
const FIRST_SIDE = 34;

export interface PitSettings {
  /** Metres. */
  depth: number;
  width: RampShape['width'];
  tier: Tier;
}

/** What planning a pit and pushing one back have in common: a depth, a road, and an outline that can grow to fit them. */
export abstract class BenchedTool extends SketchTool {
  protected readonly settings: PitSettings;
  private readonly leastDepth: number;
  /** Whether it is left for the crew, where it could be cut at once. */
  private later = false;
  /** Whether the outline is growing, a metre in each frame, until it has room for the depth. */
  private isFitting = false;

  constructor(game: ClockedGame, settings: PitSettings, leastDepth: number) {
    super(game, FIRST_SIDE);
    this.settings = settings;
    this.leastDepth = leastDepth;
  }

  protected get settingArgs(): Record<string, unknown> {
    const { settings, mouth, later } = this;
    const { depth, width, tier } = settings;
    return { depth, width, as: tier, ...(mouth && { mouth }), ...(later && { later }) };
  }

  private get isTooSmall(): boolean {
    const { shortfall, planned } = this.last ?? {};
    return shortfall !== undefined || (planned instanceof Refusal && planned.code === 'too_small');
  }

  get isShaping(): boolean {
    return this.isFitting;
  }

  override workSlice(): boolean {
    if (super.workSlice()) return true;
    if (!this.isFitting) return false;
    this.isFitting = this.isTooSmall;
    if (this.isFitting) this.sketch = this.sketch?.widened(1);
    return true;
  }

  remedy(): Choice | undefined {
    if (!this.sketch || !this.isTooSmall) return undefined;
    return { label: 'Widen', choose: () => Object.assign(this, { isFitting: true }) };
  }

  choices({ world }: Mine): Choice[] {
    const { later } = this;
    if (!isInstant(world)) return [];
    return [
      {
        label: 'Leave it for the crew',
        pressed: later,
        choose: () => Object.assign(this, { later: !later }),
      },
    ];
  }

  steppers(mine: Mine): Stepper[] {
    const { settings, leastDepth } = this;
    const { bench } = mine.content.rules;
    return [
      {
        label: 'Depth',
        value: `${settings.depth} m`,
        step: (by) => {
          settings.depth = clamp(settings.depth + by * bench, leastDepth, MAX_BENCHES * bench);
        },
      },
      ...roadSteppers(settings, (change) => Object.assign(settings, change)),
    ];
  }
}
