import { MAX_BENCHES } from '../../../core/base/limits.ts';
import { Refusal } from '../../../core/base/refusal.ts';
import { requireOwnGround } from '../../../core/features/pits/orders.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Pit, Tier } from '../../../core/state/mining.ts';
import { isInstant, type RampShape } from '../../../core/state/world.ts';
import type { Outline } from '../../../core/terrain/outline.ts';
import type { ClockedGame } from '../../play/memo.ts';
import { type Choice, clamp, type Ghost, type Stepper } from '../../tool.ts';
import { FittingTool } from '../plans/fitting-tool.ts';
import { roadSteppers } from '../plans/road-settings.ts';

/** Metres a side of the pit that a tap gives. A new career can pay for it, a crusher and a tip. */
export const FIRST_SIDE = 34;

export interface PitSettings {
  /** Metres. */
  depth: number;
  width: RampShape['width'];
  tier: Tier;
}

/** What planning a pit and pushing one back have in common: a depth, a road, and an outline that can grow to fit them. */
export abstract class BenchedTool extends FittingTool {
  protected readonly settings: PitSettings;
  /** The pit that is being pushed back, if one is. */
  protected readonly old?: Pit;
  /** Until the player sets a depth, a small outline is simply less deep, and that is no fault. */
  protected isDepthSet = false;
  private readonly leastDepth: number;
  /** Whether it is left for the crew, where it could be cut at once. */
  private later = false;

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

  protected get isTooSmall(): boolean {
    const { shortfall, planned } = this.last ?? {};
    return (
      (this.isDepthSet && shortfall !== undefined) ||
      (planned instanceof Refusal && planned.code === 'too_small')
    );
  }

  /** Metres, as the stepper shows them. */
  private get depth(): number {
    const { last, isDepthSet, settings } = this;
    return !isDepthSet && last?.shortfall ? Number(last.args.depth) : settings.depth;
  }

  override ghost(mine: Mine): Ghost | undefined {
    const ghost = super.ghost(mine);
    return ghost && !this.isDepthSet ? { ...ghost, shortfall: undefined } : ghost;
  }

  protected requireClear(outline: Outline): void {
    requireOwnGround(this.game.mine, outline, this.old);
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
        value: `${this.depth} m`,
        step: (by) => {
          settings.depth = clamp(this.depth + by * bench, leastDepth, MAX_BENCHES * bench);
          this.isDepthSet = true;
        },
      },
      ...roadSteppers(this.game.mine.content, settings, (change) => Object.assign(settings, change)),
    ];
  }
}
