import { Refusal } from '../../../core/base/refusal.ts';
import type { Resumable } from '../../../core/base/resumable.ts';
import { counted } from '../../../core/base/wording.ts';
import { type Call, type Order, planningFor } from '../../../core/commands/order.ts';
import { fleetTier } from '../../../core/features/plans/access.ts';
import { wasteWithoutRoom } from '../../../core/features/tips/need.ts';
import { requireOwnGround, tip } from '../../../core/features/tips/orders.ts';
import { centreOf, rectAt } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Tier } from '../../../core/state/mining.ts';
import type { RampShape } from '../../../core/state/world.ts';
import { isOreHidden } from '../../../core/terrain/known.ts';
import type { Outline } from '../../../core/terrain/outline.ts';
import type { ClockedGame } from '../../play/memo.ts';
import type { Stepper } from '../../tool.ts';
import { tonnesText } from '../plans/figures.ts';
import { FittingTool } from '../plans/fitting-tool.ts';
import { beforeCurve, roadSteppers } from '../plans/road-settings.ts';
import { sectionOf } from '../plans/section.ts';
import type { Sketch } from '../plans/sketch.ts';
import type { Draft } from '../plans/sketch-tool.ts';
import { heapHeight } from './tip-figures.ts';

/** Metres a side of the tip that a tap gives. */
const FIRST_SIDE = 36;

export class TipTool extends FittingTool {
  readonly id = 'tip';
  readonly title = 'Tip';
  readonly hints = {
    mouse: 'Click barren ground near the pit, or drag a rectangle. Waste is heaped there.',
    touch: 'Tap barren ground near the pit. Waste is heaped there.',
  };
  /** The width is left to the tip's size until it is touched. */
  private readonly road: { width?: RampShape['width']; tier: Tier };

  constructor(game: ClockedGame) {
    super(game, FIRST_SIDE);
    this.road = { tier: fleetTier(game.mine) };
  }

  steppers(mine: Mine): Stepper[] {
    const { road, sketch, last } = this;
    const width = road.width ?? last?.picture?.road?.width ?? mine.content.rules.ramp.defaultWidth;
    return [
      ...(sketch ? [this.sizeStepper(sketch)] : []),
      ...roadSteppers(mine.content, { ...road, width }, (change) => Object.assign(road, change)),
    ];
  }

  protected get isTooSmall(): boolean {
    return this.last?.isShort === true;
  }

  protected requireClear(outline: Outline): void {
    requireOwnGround(this.game.mine, outline);
  }

  protected callFor(sketch: Sketch): Call {
    const { road, mouth } = this;
    const args = {
      ...sketch.args,
      as: road.tier,
      ...(road.width && { width: road.width }),
      ...(mouth && { mouth }),
    };
    return { order: tip as unknown as Order, args };
  }

  protected *draft(mine: Mine, call: Call): Resumable<Draft> {
    const planned = yield* planningFor(mine, tip, call.args);
    if (planned instanceof Refusal) return { ...call, planned, detail: '' };
    const ore = isOreHidden(mine.world) ? 'known ore' : 'ore';
    const { design, capacity, buries } = planned;
    const needed = wasteWithoutRoom(mine);
    const { road, levels, entry } = design;
    return {
      ...call,
      planned,
      isShort: capacity < needed,
      detail: road
        ? `Heaped in ${counted(levels.length - 1, 'layer')}, with a road up.`
        : 'It has no road up, so it only fills low ground. Try its arrow on another side.',
      figures: [
        ['Holds', tonnesText(capacity)],
        [
          'Needed',
          needed > 0 ? `${isOreHidden(mine.world) ? 'Up to ' : ''}${tonnesText(needed)}` : 'None yet',
        ],
        ['Height', `${heapHeight(mine, design).toFixed(1)} m`],
        ['Buries', buries > 0 ? `${tonnesText(buries)} of ${ore}` : `No ${ore}`],
      ],
      picture: { design, road, isHeap: true },
      section: sectionOf(mine, design, true),
      mouth: road?.curve ? beforeCurve(road.curve.toReversed()) : centreOf(rectAt(entry)),
    };
  }
}
