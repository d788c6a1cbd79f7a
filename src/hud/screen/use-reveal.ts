import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { areaOf, grow, overlaps, type Rect, rectAt, sizeOf } from '../../core/geometry/plane.ts';
import type { App } from '../app.ts';
import { sharesOf } from '../controls/measure.ts';

/** What lies over the map while a tool is in hand. */
const PANELS = '.purse, .top-bar, .left > .panel, .side-rail > *, .sheets > *, .build-bar, .minimap';

/** Metres shown around the place that a message points at. */
const AROUND_MESSAGE = 10;
/** Metres shown around a tap that selects something. */
const AROUND_SELECTION = 2;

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

/** Brings a ghost that has been put down, what a finger has selected, or the place of a message that ends a rush, out from under the panels once they have grown. The ref is for the screen. */
export function useReveal(app: App): RefObject<HTMLDivElement | null> {
  const screen = useRef<HTMLDivElement>(null);
  const [placed, setPlaced] = useState<{ rect: Rect }>();
  useLayoutEffect(
    () =>
      app.play.listen((event) => {
        const { clock, hand } = app.play;
        if (event.kind === 'placed') setPlaced(event);
        if (event.kind === 'selected') setPlaced({ rect: grow(rectAt(event.at, 0), AROUND_SELECTION) });
        if (event.kind === 'said' && event.said.at && clock.isRushing && !hand.tool)
          setPlaced({ rect: grow(rectAt(event.said.at), AROUND_MESSAGE) });
      }),
    [app],
  );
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
