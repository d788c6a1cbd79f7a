import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { areaOf, overlaps, type Rect, sizeOf } from '../../core/geometry/plane.ts';
import type { App } from '../app.ts';
import { sharesOf } from '../controls/measure.ts';

/** What lies over the map while a tool is in hand. */
const PANELS = '.purse, .top-bar, .left > .panel, .side-rail > *, .sheets > *, .build-bar, .minimap';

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

/** Each part of the screen that no panel covers, in shares of it. */
function openParts(screen: Element): Rect[] {
  const panels = [...screen.querySelectorAll(PANELS)].map(sharesOf).filter((panel) => areaOf(panel) > 0);
  return partsBeside({ x0: 0, y0: 0, x1: 1, y1: 1 }, panels);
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
    if (placed && screen.current) app.camera.reveal(placed.rect, openParts(screen.current));
  }, [placed, app]);
  return screen;
}
