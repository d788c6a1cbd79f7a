import { attempt, Refusal } from '../../../core/base/refusal.ts';
import { finish, type Resumable } from '../../../core/base/resumable.ts';
import { afford, type Call, type Quote } from '../../../core/commands/order.ts';
import { centreOf, type Plan, type Rect, sizeOf } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { boundsOfCorners } from '../../../core/terrain/outline.ts';
import { cellsAround, cellsBetween } from '../../cell-rects.ts';
import { BackgroundTask } from '../../play/background-task.ts';
import type { ClockedGame } from '../../play/memo.ts';
import type { Ghost, Handle, Look, PlanPicture, Stepper, Tool } from '../../tool.ts';
import { GroundMemo } from './ground-memo.ts';
import { boxSketch, plus, type Sketch } from './sketch.ts';

/** Metres by which one press of a stepper moves every side. */
const WIDENING = 2;

/** Times that a draft is begun again because the site has changed under it, before it is made in one go. */
const MOST_RESTARTS = 4;

/** An order as it has been planned, whatever there is to pay with, and how that looks. */
export interface Draft extends Call, Omit<Look, 'rect' | 'shape'> {
  planned: Quote | Refusal;
  picture?: PlanPicture;
  /** Set if it can be ordered, but holds less than is needed. */
  isShort?: boolean;
  /** Where the handle of its road's mouth goes. */
  mouth?: Plan;
}

/** A tool whose order is an outline with handles. Planning one is slow, so it is done only after a change, and once a frame at most.
 * During a drag, or if it outlasts a slice, it is spread over frames: the outline keeps up with the pointer, and the picture in it follows. */
export abstract class SketchTool implements Tool {
  abstract readonly id: string;
  abstract readonly title: string;
  abstract readonly hints: Tool['hints'];
  readonly hasHandles = true;
  protected sketch?: Sketch;
  /** Where the player wants its road to begin. */
  protected mouth?: Plan;
  /** Whether the whole of it may be moved. */
  protected isLoose = true;
  protected last?: Draft;
  /** Metres a side of the outline that a tap gives. */
  private readonly side: number;
  protected readonly game: ClockedGame;
  private readonly drafts = new GroundMemo<{ draft?: Draft }>();
  /** The arguments of the last draft, and whether it was made in this frame and has been overtaken since. */
  private drafted = { key: '', isFresh: false, isStale: false };
  private lastKey?: string;
  private restarts = 0;
  private isDragged = false;
  /** The draft that is being worked on, with its arguments and the state of the site when it was begun. */
  private pending?: { key: string; site: string; task: BackgroundTask<Draft> };

  constructor(game: ClockedGame, side: number) {
    this.game = game;
    this.side = side;
  }

  /** The order for an outline. */
  protected abstract callFor(sketch: Sketch): Call;

  protected abstract draft(mine: Mine, call: Call, sketch: Sketch): Resumable<Draft>;

  protected sketchIn(rect: Rect): Sketch {
    return boxSketch(rect);
  }

  protected begin(sketch: Sketch | undefined): void {
    this.sketch = sketch;
    this.mouth = undefined;
  }

  point(_mine: Mine, at: Plan): void {
    const size: Plan = this.sketch ? sizeOf(boundsOfCorners(this.sketch.corners)) : [this.side, this.side];
    this.begin(this.sketchIn(cellsAround(at, size)));
  }

  stretch(_mine: Mine, from: Plan, to: Plan): void {
    this.isDragged = true;
    this.begin(this.sketchIn(cellsBetween(from, to)));
  }

  nudge(by: Plan): void {
    this.sketch = this.sketch?.moved(by);
    this.mouth &&= plus(this.mouth, by);
  }

  /** While a new outline is planned its panel has yet to grow, so it is too soon to bring it into the open. */
  get isShaping(): boolean {
    const { pending, lastKey, isDragged } = this;
    return pending !== undefined && pending.key !== lastKey && !isDragged;
  }

  workSlice(): boolean {
    const { isStale } = this.drafted;
    const { pending } = this;
    Object.assign(this.drafted, { isFresh: false, isStale: false });
    if (!pending) {
      this.isDragged = false;
      return isStale;
    }
    const { key, site, task } = pending;
    if (site === this.site && !task.workSlice()) return false;
    const draft = task.outcome;
    this.pending = undefined;
    this.restarts = draft ? 0 : this.restarts + 1;
    if (!draft) return true;
    this.keep(key, draft);
    this.drafted.key = key;
    return true;
  }

  private keep(key: string, draft: Draft): Draft {
    this.drafts.get(this.game, [key], () => ({})).draft = draft;
    this.last = draft;
    this.lastKey = key;
    return draft;
  }

  private get site(): string {
    const { nav, journal } = this.game.mine;
    return `${nav.layout} ${journal.orders}`;
  }

  protected sizeStepper(sketch: Sketch): Stepper {
    return {
      label: 'Size',
      value: sizeOf(boundsOfCorners(sketch.corners)).join('×'),
      step: (by) => {
        this.sketch = sketch.widened(by * WIDENING);
      },
    };
  }

  private handlesOn(sketch: Sketch, mouthAt?: Plan): Handle[] {
    const { mouth } = this;
    const handles = sketch.grips.map(
      ({ kind, at, pulled }): Handle => ({
        kind,
        at,
        drag: (by) => Object.assign(this, { sketch: pulled(by), isDragged: true }),
      }),
    );
    if (mouthAt)
      handles.push({
        kind: 'mouth',
        at: mouthAt,
        drag: (by) => Object.assign(this, { mouth: plus(mouthAt, by), isDragged: true }),
      });
    if (this.isLoose && sketch.corners.length > 2) {
      handles.push({
        kind: 'whole',
        at: centreOf(boundsOfCorners(sketch.corners)),
        drag: (by) =>
          Object.assign(this, { sketch: sketch.moved(by), mouth: mouth && plus(mouth, by), isDragged: true }),
      });
    }
    return handles;
  }

  private draftFor(mine: Mine, sketch: Sketch): Draft {
    const call = this.callFor(sketch);
    const key = JSON.stringify(call.args);
    if (this.isDragged && this.last && key !== this.drafted.key) {
      this.pending ??= { key, site: this.site, task: new BackgroundTask(this.draft(mine, call, sketch)) };
      return { ...this.last, ...call };
    }
    const isStale = this.drafted.isFresh && key !== this.drafted.key;
    this.drafted.isStale = isStale;
    // The old picture does until the next frame, but Confirm must give the order as it is now.
    if (isStale && this.last) return { ...this.last, ...call };
    const { draft } = this.drafts.get(this.game, [key], () => ({}));
    if (draft) return this.keep(key, draft);
    if (!this.game.jobs?.isDeferred || this.restarts >= MOST_RESTARTS) {
      this.restarts = 0;
      this.drafted = { key, isFresh: true, isStale };
      return this.keep(key, finish(this.draft(mine, call, sketch)));
    }
    this.pending ??= { key, site: this.site, task: new BackgroundTask(this.draft(mine, call, sketch)) };
    if (this.last && key === this.lastKey) return this.last;
    // The old picture may stay for a moment, but not a price that is another outline's.
    return {
      ...this.last,
      ...call,
      shortfall: undefined,
      planned: new Refusal('unfinished', 'Planning…'),
      detail: '',
    };
  }

  ghost(mine: Mine): Ghost | undefined {
    const { sketch } = this;
    if (!sketch) return undefined;
    const { planned, picture, isShort: _, mouth = this.mouth, ...rest } = this.draftFor(mine, sketch);
    return {
      ...rest,
      rect: boundsOfCorners(sketch.corners),
      shape: { kind: 'plan', corners: sketch.corners, picture },
      handles: this.handlesOn(sketch, mouth),
      outcome: planned instanceof Refusal ? planned : attempt(() => afford(mine, planned)),
    };
  }
}
