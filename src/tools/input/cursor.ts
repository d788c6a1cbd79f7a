import type { Rect } from '../../core/geometry/plane.ts';
import { cellOf, centreOf, contains, grow, type Plan, sizeOf } from '../../core/geometry/plane.ts';
import type { Mine } from '../../core/sim/mine.ts';
import type { Tool } from '../tool.ts';
import { clamp, isDrawing } from '../tool.ts';

/** Metres by which a press may miss a mover. */
const SLACK = 0.75;
/** The share of the screen's shorter side that the cursor keeps from its edges. */
const MARGIN = 0.15;

/** What the cursor works. */
interface Hands {
  readonly mine: Mine;
  readonly decks: { seen: Rect };
  readonly tool?: Tool;
  staged: boolean;
  emit(event: { kind: 'look'; at: Plan }): void;
  update(): void;
  hover(at: Plan): void;
  tap(at: Plan, slack: number): void;
  stretch(from: Plan, to: Plan): void;
  release(final: boolean): void;
  confirm(): void;
}

/** A pointer for the keyboard. It does to the tool in hand what a mouse would. */
export class Cursor {
  /** Undefined while it is put away. */
  at?: Plan;
  /** Where a drag began. */
  private anchor?: Plan;
  /** Whether it has been pressed where it is, so that another press is a yes. */
  private isPressed = false;
  private readonly play: Hands;

  constructor(play: Hands) {
    this.play = play;
  }

  hide(): void {
    this.at = this.anchor = undefined;
  }

  /** By steps of the tool's own grid. It first appears in the middle of the screen. */
  move(by: Plan): void {
    const { play } = this;
    const { seen } = play.decks;
    const { box } = play.mine.world.terrain;
    const step = play.tool?.onDecks ? 0.5 : 1;
    const from = this.at && contains(seen, ...this.at) ? this.at : undefined;
    const [x, y] = cellOf(centreOf(seen));
    const at: Plan = from
      ? [
          clamp(from[0] + by[0] * step, box.x0 - 8, box.x1 + 8),
          clamp(from[1] + by[1] * step, box.y0 - 8, box.y1 + 8),
        ]
      : [x + 0.25, y + 0.25];
    this.at = at;
    this.isPressed = false;
    if (!contains(grow(seen, -MARGIN * Math.min(...sizeOf(seen))), ...at)) play.emit({ kind: 'look', at });
    if (!play.tool?.stretch) this.anchor = undefined;
    if (this.anchor) play.stretch(this.anchor, at);
    else if (play.tool && !play.tool.collects) {
      play.staged = false;
      play.hover(at);
    } else play.update();
  }

  /** Holds the button down, so that moving draws. */
  hold(): void {
    if (this.play.tool?.stretch) this.anchor = this.at;
  }

  /** A click, the end of a drag, or a yes to the ghost that either of them left. */
  press(): void {
    const { play, at, anchor } = this;
    if (!at) return;
    this.anchor = undefined;
    if (anchor) play.release(isDrawing(play.tool) && !play.tool?.field);
    else if (this.isPressed && play.staged) play.confirm();
    else play.tap(at, SLACK);
    this.isPressed = true;
  }
}
