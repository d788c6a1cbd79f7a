import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { areaOf, overlaps, type Rect, sizeOf } from '../../core/geometry/plane.ts';
import type { App } from '../app.ts';
import { sharesOf } from '../controls/measure.ts';

/** What lies over the map while a tool is in hand. */
const PANELS = '.purse, .top-bar, .left > .panel, .side-rail > *, .sheets > *, .build-bar, .minimap';
/** CSS pixels. A narrower strip of the map is no place for a ghost. */
const LEAST_SIDE = 80;

/** The biggest parts of a rect that keep clear of some others. They overlap each other. */
function partsBeside(whole: Rect, [panel, ...rest]: readonly Rect[]): Rect[] {
  if (sizeOf(whole).some((side) => side <= 0)) return [];
  if (!panel) return [whole];
  if (!overlaps(whole, panel)) return partsBeside(whole, rest);
  return [
    { ...whole, x1: panel.x0 },
    { ...whole, x0: panel.x1 },
    { ...whole, y1: panel.y0 },
    { ...whole, y0: panel.y1 },
  ].flatMap((part) => partsBeside(part, rest));
}

/** The part of the screen, in shares of it, that no panel covers: one that has the ghost already, or else the biggest. */
function openPart(screen: Element, { camera }: App, ghost: Rect): Rect | undefined {
  const [width, height] = camera.size;
  const panels = [...screen.querySelectorAll(PANELS)].map(sharesOf).filter((panel) => areaOf(panel) > 0);
  const [left, top] = camera.toScreen([ghost.x0, ghost.y0]);
  const [right, bottom] = camera.toScreen([ghost.x1, ghost.y1]);
  const isWide = ({ x0, y0, x1, y1 }: Rect): boolean =>
    Math.min((x1 - x0) * width, (y1 - y0) * height) >= LEAST_SIDE;
  const holds = ({ x0, y0, x1, y1 }: Rect): boolean =>
    x0 * width <= left && right <= x1 * width && y0 * height <= top && bottom <= y1 * height;
  const parts = partsBeside({ x0: 0, y0: 0, x1: 1, y1: 1 }, panels).sort((a, b) => areaOf(b) - areaOf(a));
  const wide = parts.filter(isWide);
  return wide.find(holds) ?? wide[0] ?? parts[0];
}

/** Brings a ghost that has been put down out from under the panels, once they have grown to show it. The ref is for the screen. */
export function useReveal(app: App): RefObject<HTMLDivElement | null> {
  const screen = useRef<HTMLDivElement>(null);
  const [placed, setPlaced] = useState<{ rect: Rect }>();
  useLayoutEffect(() => app.play.listen((event) => event.kind === 'placed' && setPlaced(event)), [app]);
  // Any button of the strip may move the ghost, or make the strip grow over it.
  useLayoutEffect(() => {
    const { hand, pointer } = app.play;
    screen.current?.addEventListener('click', ({ target }) => {
      if (pointer.touch && (target as Element).closest('.tool-strip')) hand.settle();
    });
  }, [app]);
  useLayoutEffect(() => {
    const open = placed && screen.current && openPart(screen.current, app, placed.rect);
    if (placed && open) app.camera.reveal(placed.rect, open);
  }, [placed, app]);
  return screen;
}
