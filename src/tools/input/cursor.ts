import { cellOf, centreOf, contains, grow, type Plan, sizeOf } from '../../core/geometry/plane.ts';
import type { Hand } from '../play/hand.ts';
import type { OpenGame } from '../play/open-game.ts';
import { clamp, isGivenAtOnce } from '../tool.ts';
import type { Pointer } from './pointer.ts';

/** Metres by which a press may miss a mover. */
const SLACK = 0.75;
/** The share of the screen's shorter side that the cursor keeps from its edges. */
const MARGIN = 0.15;

/** A pointer for the keyboard. It does to the tool in hand what a mouse would. */
export class Cursor {
  /** Undefined while it is put away. */
  at?: Plan;
  /** Where a drag began. */
  private anchor?: Plan;
  /** Whether it has been pressed where it is, so that another press is a yes. */
  private isPressed = false;
  private readonly game: OpenGame;
  private readonly hand: Hand;
  private readonly pointer: Pointer;

  constructor(game: OpenGame, hand: Hand, pointer: Pointer) {
    this.game = game;
    this.hand = hand;
    this.pointer = pointer;
  }

  hide(): void {
    this.at = this.anchor = undefined;
  }

  /** By steps of the tool's own grid. It first appears in the middle of the screen. */
  move(by: Plan): void {
    const { game, hand } = this;
    const { seen } = game.decks;
    const { box } = game.mine.world.terrain;
    const step = hand.tool?.onDecks ? 0.5 : 1;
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
    if (!contains(grow(seen, -MARGIN * Math.min(...sizeOf(seen))), ...at)) game.emit({ kind: 'look', at });
    if (!hand.tool?.stretch) this.anchor = undefined;
    if (this.anchor) hand.stretch(this.anchor, at);
    else if (hand.tool && !hand.tool.collects) {
      hand.staged = false;
      hand.hover(at);
    } else game.update();
  }

  /** Holds the button down, so that moving draws. */
  hold(): void {
    if (this.hand.tool?.stretch) this.anchor = this.at;
  }

  /** A click, the end of a drag, or a yes to the ghost that either of them left. */
  press(): void {
    const { hand, pointer, at, anchor } = this;
    if (!at) return;
    this.anchor = undefined;
    if (anchor) hand.release(isGivenAtOnce(hand.tool));
    else if (this.isPressed && hand.staged) hand.confirm();
    else pointer.tap(at, SLACK);
    this.isPressed = true;
  }
}
