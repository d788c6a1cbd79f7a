import { type Plan, squaredDistance } from '../src/core/geometry/plane.ts';
import type { Play } from '../src/tools/play.ts';
import { isDrawing } from '../src/tools/tool.ts';
import type { View } from './view.ts';

/** Pixels that a pointer may wander and still be a tap, and by which a tap may miss a mover. */
const SLOP = { mouse: 4, touch: 12 };

/** The share of the screen, from the top, in which a tapped ghost is kept. */
const CLEAR_SHARE = 0.6;

interface Press {
  start: Plan;
  /** The place on the map that was pressed. */
  origin: Plan;
  last: Plan;
  button: number;
  moved: boolean;
  /** Whether it is shaping a ghost, and whether a second finger has put an end to that. */
  drawing?: boolean;
  pinched?: boolean;
}

/** Turns mouse and touch on the canvas into camera moves and tool gestures. A finger's drag pans, unless it draws on a deck. */
export function bindPointers(canvas: HTMLCanvasElement, play: Play, view: View): void {
  const presses = new Map<number, Press>();
  const spotOf = (event: MouseEvent): Plan => [event.clientX, event.clientY];
  const slop = (): number => (play.touch ? SLOP.touch : SLOP.mouse);

  canvas.addEventListener('pointerdown', (event) => {
    const start = spotOf(event);
    play.touch = event.pointerType !== 'mouse';
    canvas.setPointerCapture(event.pointerId);
    presses.set(event.pointerId, {
      start,
      origin: view.toWorld(start),
      last: start,
      button: event.button,
      moved: false,
    });
    if (presses.size > 1)
      for (const press of presses.values()) Object.assign(press, { moved: true, pinched: true });
  });

  canvas.addEventListener('pointermove', (event) => {
    const spot = spotOf(event);
    const press = presses.get(event.pointerId);
    if (!press) {
      if (event.pointerType === 'mouse') play.hover(view.toWorld(spot));
      return;
    }
    press.moved ||= squaredDistance(spot, press.start) > slop() ** 2;
    if (!press.moved) return;
    const other = [...presses.values()].find((each) => each !== press);
    const [dx, dy] = [spot[0] - press.last[0], spot[1] - press.last[1]];
    if (other) {
      const spread = (from: Plan): number => Math.max(1, Math.sqrt(squaredDistance(from, other.last)));
      view.pan(dx / 2, dy / 2);
      view.zoom(spread(spot) / spread(press.last), [
        (spot[0] + other.last[0]) / 2,
        (spot[1] + other.last[1]) / 2,
      ]);
    } else if (
      press.button === 0 &&
      !press.pinched &&
      play.tool?.stretch &&
      (!play.touch || isDrawing(play.tool))
    ) {
      press.drawing = true;
      play.stretch(press.origin, view.toWorld(spot));
    } else {
      view.pan(dx, dy);
    }
    press.last = spot;
  });

  canvas.addEventListener('pointerup', (event) => {
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    if (!press || press.pinched || (press.moved && !press.drawing)) return;
    const { tool } = play;
    if (press.drawing) play.release(!play.touch && isDrawing(tool) && !tool?.field);
    else if (press.button === 0) play.tap(press.origin, slop() / view.scale);
    else if (press.button === 2) play.use(undefined);
    // The tool strip is about to grow over the bottom of the screen.
    const hidden = Math.max(press.start[1], press.last[1]) - view.size[1] * CLEAR_SHARE;
    if (play.touch && play.staged && hidden > 0) view.pan(0, -hidden);
  });

  canvas.addEventListener('lostpointercapture', (event) => presses.delete(event.pointerId));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  // Without this, the click that follows a tap lands on whatever panel the tap has just opened.
  canvas.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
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
