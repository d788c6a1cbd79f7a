import { type Plan, squaredDistance } from '../../src/core/geometry/plane.ts';
import type { Play } from '../../src/tools/play/play.ts';
import { clamp, isGivenAtOnce, type Tool } from '../../src/tools/tool.ts';
import type { View } from '../view.ts';
import { type Drag, dragFrom, handleAt } from './drags.ts';

/** Pixels that a pointer may wander and still be a tap, and by which a tap may miss a mover. */
const SLOP = { mouse: 4, touch: 12 };
/** Pixels by which a press may miss a handle. */
const GRIP = { mouse: 12, touch: 24 };
/** Pixels above a finger at which it carries a ghost, which it would otherwise hide. */
const LIFT = 48;
/** A drag within this many pixels of the window's edge moves the map, by up to so many pixels a millisecond. */
const EDGE = { reach: 32, speed: 0.6 };
/** Milliseconds. A longer frame does not pan further. */
const LONGEST_FRAME = 100;

interface Press {
  start: Plan;
  /** The place on the map that was pressed. */
  origin: Plan;
  last: Plan;
  button: number;
  /** What was in hand. If that changes, the press gives no order. */
  tool?: Tool;
  moved: boolean;
  /** Set while it shapes or carries a ghost. */
  drag?: Drag;
  /** Whether a second finger has joined it. */
  pinched?: boolean;
}

/** Pixels from the canvas's corner. In Safari, a pinch of the page moves that away from the window's. */
function spotOf({ currentTarget, clientX, clientY }: MouseEvent): Plan {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** From -1 to 1: how deep a pointer is in the zone at either end of the window. */
function edgePush(at: number, size: number, lift: number): number {
  const depth = (inside: number): number => clamp(1 - inside / EDGE.reach, 0, 1);
  return depth(at - lift) - depth(size - at);
}

/** Turns mouse and touch on the canvas into camera moves and tool gestures. */
class Pointers {
  private readonly presses = new Map<number, Press>();
  private hovered?: Plan;
  private readonly play: Play;
  private readonly view: View;

  constructor(play: Play, view: View) {
    this.play = play;
    this.view = view;
  }

  private get slop(): number {
    return this.play.pointer.touch ? SLOP.touch : SLOP.mouse;
  }

  /** Metres. */
  private get grip(): number {
    return (this.play.pointer.touch ? GRIP.touch : GRIP.mouse) / this.view.scale;
  }

  private liftOf({ drag }: Press): number {
    return drag?.isCarrying ? LIFT : 0;
  }

  /** The mouse pointer's shape where it last was. */
  get cursor(): string {
    const handle = this.hovered && handleAt(this.play, this.view.toWorld(this.hovered), this.grip);
    return handle ? (handle.kind === 'whole' ? 'move' : 'grab') : '';
  }

  down(event: PointerEvent): void {
    const { play, view, presses } = this;
    const start = spotOf(event);
    // A first finger proves that any others have gone, whether or not that was reported.
    if (event.isPrimary) presses.clear();
    play.pointer.touch = event.pointerType !== 'mouse';
    presses.set(event.pointerId, {
      start,
      origin: view.toWorld(start),
      last: start,
      button: event.button,
      tool: play.hand.tool,
      moved: false,
    });
    if (presses.size > 1)
      for (const press of presses.values())
        Object.assign(press, { moved: true, pinched: true, drag: undefined });
  }

  move(event: PointerEvent): void {
    const { play, view } = this;
    const spot = spotOf(event);
    if (event.pointerType === 'mouse' && event.buttons === 0) this.forget(event);
    this.hovered = event.pointerType === 'mouse' ? spot : undefined;
    const press = this.pressOf(event.pointerId);
    if (!press) {
      if (event.pointerType === 'mouse') play.hand.hover(view.toWorld(spot));
      return;
    }
    if (!press.moved) {
      if (squaredDistance(spot, press.start) <= this.slop ** 2) return;
      press.moved = true;
      if (press.button === 0) press.drag = dragFrom(play, press.origin, this.slop / view.scale, this.grip);
      if (press.drag) this.panAtEdges(event.pointerId, press);
    }
    const { last } = press;
    const other = [...this.presses.values()].find((each) => each !== press);
    const [dx, dy] = [spot[0] - last[0], spot[1] - last[1]];
    press.last = spot;
    if (other) {
      const spread = (from: Plan): number => Math.max(1, Math.sqrt(squaredDistance(from, other.last)));
      view.pan(dx / 2, dy / 2);
      view.zoom(spread(spot) / spread(last), [(spot[0] + other.last[0]) / 2, (spot[1] + other.last[1]) / 2]);
    } else if (press.drag) {
      this.follow(press);
    } else {
      view.pan(dx, dy);
    }
  }

  up(event: PointerEvent): void {
    const { play, view } = this;
    const press = this.pressOf(event.pointerId);
    this.forget(event);
    if (!press || play.backdrop || (press.moved && !press.drag)) return;
    const { tool } = play.hand;
    const handle = play.hand.handleNear(press.origin, this.grip / 2);
    if (press.drag) play.hand.release(!play.pointer.touch && isGivenAtOnce(tool));
    else if (press.button === 2) play.hand.use(undefined);
    else if (press.button === 0 && handle) play.update(handle.press);
    else if (press.button === 0) play.pointer.tap(press.origin, this.slop / view.scale);
    // A mouse that has drawn or dragged a ghost has put it where it is wanted.
    if (play.pointer.touch || !(press.drag || tool?.collects)) play.hand.settle();
  }

  /** Ends a press without an order. A ghost that it drew stays, to be confirmed or cancelled. */
  forget(event: PointerEvent): void {
    this.presses.delete(event.pointerId);
  }

  forgetAll(): void {
    this.presses.clear();
  }

  /** A press does not outlive its tool, nor the opening of a dialog, which may take its release. */
  private pressOf(id: number): Press | undefined {
    const press = this.presses.get(id);
    if (press && (press.tool !== this.play.hand.tool || document.querySelector(':modal:not(:fullscreen)')))
      this.forgetAll();
    return this.presses.get(id);
  }

  private follow(press: Press): void {
    press.drag?.reach(this.view.toWorld([press.last[0], press.last[1] - this.liftOf(press)]));
  }

  private panAtEdges(id: number, press: Press, before?: number): void {
    requestAnimationFrame((now) => {
      if (this.pressOf(id) !== press || !press.drag) return;
      const { view } = this;
      const pixels = EDGE.speed * Math.min(now - (before ?? now), LONGEST_FRAME);
      const [dx, dy] = [
        edgePush(press.last[0], view.size[0], 0),
        edgePush(press.last[1], view.size[1], this.liftOf(press)),
      ];
      if (dx !== 0 || dy !== 0) {
        view.pan(dx * pixels, dy * pixels);
        this.follow(press);
      }
      this.panAtEdges(id, press, now);
    });
  }
}

export function bindPointers(canvas: HTMLCanvasElement, play: Play, view: View): void {
  const pointers = new Pointers(play, view);
  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.down(event);
  });
  canvas.addEventListener('pointermove', (event) => {
    pointers.move(event);
    canvas.style.cursor = pointers.cursor;
  });
  canvas.addEventListener('pointerup', (event) => pointers.up(event));
  for (const type of ['pointercancel', 'lostpointercapture'] as const)
    canvas.addEventListener(type, (event) => pointers.forget(event));
  window.addEventListener('blur', () => pointers.forgetAll());
  document.addEventListener('visibilitychange', () => pointers.forgetAll());
  play.listen(({ kind }) => {
    if (kind === 'opened') pointers.forgetAll();
    if (kind === 'updated') canvas.style.cursor = pointers.cursor;
  });

  const preventDefault = (event: Event): unknown => event.cancelable && event.preventDefault();
  canvas.addEventListener('contextmenu', preventDefault);
  // Without this, the click that follows a tap lands on whatever panel the tap has just opened.
  canvas.addEventListener('touchend', preventDefault);
  // Chromium would count a quick drag as a fling, and spend the next tap on stopping it.
  canvas.addEventListener('touchmove', preventDefault, { passive: false });
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
      view.zoom(2 ** (-pixels / (event.ctrlKey ? 100 : 400)), spotOf(event));
    },
    { passive: false },
  );
}
