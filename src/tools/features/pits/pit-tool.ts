import { MAX_CREST_CORNERS } from '../../../core/base/limits.ts';
import { Refusal } from '../../../core/base/refusal.ts';
import type { Resumable } from '../../../core/base/resumable.ts';
import type { Call, Order } from '../../../core/commands/order.ts';
import { pit } from '../../../core/features/pits/orders.ts';
import { fleetTier } from '../../../core/features/plans/access.ts';
import { type Plan, type Rect, squaredDistance } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { boundsOfCorners } from '../../../core/terrain/outline.ts';
import { cellsAround } from '../../cell-rects.ts';
import type { ClockedGame } from '../../play/memo.ts';
import { type Choice, choicesAmong, type Tool } from '../../tool.ts';
import { boxSketch, cornerSketch, type Sketch } from '../plans/sketch.ts';
import type { Draft } from '../plans/sketch-tool.ts';
import { BenchedTool, FIRST_SIDE } from './benched-tool.ts';
import { pitDraft } from './pit-draft.ts';

const FORMS = ['round', 'rectangle', 'outline'] as const;
const FIRST_BENCHES = 2;
/** Metres between the corners of an outline that is drawn in one drag. */
const STROKE = 7;
/** Metres a side to which a tap's pit shrinks to keep clear of what is near. One bench and its road need as much. */
const LEAST_SIDE = 20;

const HINTS = {
  box: {
    mouse: "Click over the ore, or drag out the pit's edge. Coloured stains mark ore.",
    touch: 'Tap where the pit should go. Coloured stains mark ore.',
  },
  outline: {
    mouse: 'Click each corner of the pit, or draw around it.',
    touch: 'Tap each corner of the pit.',
  },
};

function nearestCorner([x, y]: Plan): Plan {
  return [Math.round(x) + 0, Math.round(y) + 0];
}

export class PitTool extends BenchedTool {
  readonly id = 'pit';
  readonly title = 'Pit';
  private form: (typeof FORMS)[number] = 'round';
  /** Where the drag that is drawing an outline began. */
  private stroke?: Plan;
  /** The outline that the last tap gave. While it is still the one in hand, the player has chosen no size. */
  private tapped?: Sketch;

  constructor(game: ClockedGame) {
    const { bench, ramp } = game.mine.content.rules;
    super(
      game,
      { depth: FIRST_BENCHES * bench, width: ramp.defaultWidth, tier: fleetTier(game.mine) },
      bench,
    );
  }

  get collects(): boolean {
    return this.form === 'outline';
  }

  get hints(): Tool['hints'] {
    return this.collects ? HINTS.outline : HINTS.box;
  }

  get undo(): Tool['undo'] {
    if (!this.collects) return undefined;
    return () => {
      const corners = this.sketch?.corners.slice(0, -1) ?? [];
      this.sketch = corners.length > 0 ? cornerSketch(corners) : undefined;
    };
  }

  protected override sketchIn(rect: Rect): Sketch {
    return boxSketch(rect, this.form === 'round');
  }

  /** Adds a corner, unless it is within `gap` metres of the last or the first. */
  private addCorner(at: Plan, gap: number): void {
    const corners = this.sketch?.corners ?? [];
    const corner = nearestCorner(at);
    const isNear = [corners[0], corners.at(-1)].some(
      (end) => end && squaredDistance(end, corner) < gap * gap,
    );
    if (!isNear && corners.length < MAX_CREST_CORNERS) this.sketch = cornerSketch([...corners, corner]);
  }

  override point(mine: Mine, at: Plan): void {
    if (this.collects) this.addCorner(at, 1);
    else if (this.sketch && this.sketch !== this.tapped) super.point(mine, at);
    else {
      this.tapped = this.largestClear(at);
      this.begin(this.tapped);
    }
  }

  /** The usual pit around a place, or a smaller one if only that keeps clear of buildings, tips and other pits. */
  private largestClear(at: Plan): Sketch {
    const around = (side: number): Sketch => this.sketchIn(cellsAround(at, [side, side]));
    for (let side = FIRST_SIDE; side >= LEAST_SIDE; side -= 2)
      if (this.isClear(around(side))) return around(side);
    return around(FIRST_SIDE);
  }

  override stretch(mine: Mine, from: Plan, to: Plan): void {
    if (!this.collects) {
      super.stretch(mine, from, to);
      return;
    }
    if (from !== this.stroke) this.begin(cornerSketch([nearestCorner(from)]));
    this.stroke = from;
    this.addCorner(to, STROKE);
  }

  forms(): Choice[] {
    return choicesAmong(FORMS, this.form, (form) => {
      if (form === this.form) return;
      const corners = this.sketch?.corners ?? [];
      this.form = form;
      this.begin(this.collects || corners.length < 3 ? undefined : this.sketchIn(boundsOfCorners(corners)));
    });
  }

  protected callFor(sketch: Sketch): Call {
    return { order: pit as unknown as Order, args: { ...sketch.args, ...this.settingArgs } };
  }

  protected *draft(mine: Mine, call: Call, { corners }: Sketch): Resumable<Draft> {
    if (corners.length > 2) return yield* pitDraft(mine, call);
    return { ...call, planned: new Refusal('unfinished', 'Now choose the next corner.'), detail: '' };
  }
}
