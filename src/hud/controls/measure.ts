import type { Plan, Rect } from '../../core/geometry/plane.ts';

/**
 * The box that the game fills, measured as pointer events are. Safari's `innerWidth` is no measure of it:
 * a pinch shrinks that, and moves the corner from which events are counted.
 */
export function gameBox(): DOMRect {
  return (document.getElementById('game') as HTMLElement).getBoundingClientRect();
}

/**
 * Where an element of the HUD is, in shares of the game's width and height. Browsers differ on whether CSS `zoom`
 * scales a rect, but each treats the HUD's own rect as it treats the element's.
 */
export function sharesOf(element: Element): Rect {
  const hud = (document.getElementById('hud') as HTMLElement).getBoundingClientRect();
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return {
    x0: (left - hud.left) / hud.width,
    y0: (top - hud.top) / hud.height,
    x1: (right - hud.left) / hud.width,
    y1: (bottom - hud.top) / hud.height,
  };
}

/** Where a pointer is, in shares of the game's width and height. */
export function sharesAt({ clientX, clientY }: MouseEvent): Plan {
  const { left, top, width, height } = gameBox();
  return [(clientX - left) / width, (clientY - top) / height];
}

/** Where a pointer is, in shares of the width and height of an element of the HUD. */
export function placeWithin(element: Element, event: MouseEvent): Plan {
  const [x, y] = sharesAt(event);
  const { x0, y0, x1, y1 } = sharesOf(element);
  return [(x - x0) / (x1 - x0), (y - y0) / (y1 - y0)];
}
