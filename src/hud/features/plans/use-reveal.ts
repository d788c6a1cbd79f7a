import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Rect } from '../../../core/geometry/plane.ts';
import type { App } from '../../app.ts';
import { sharesOf } from '../../controls/measure.ts';

/** A strip that begins within this share of the screen from its left edge lies across its foot. */
const ACROSS = 0.1;

/** The part of the screen, in shares of it, that is left beside or above the tool strip. */
function openPart(screen: Element): Rect | undefined {
  const [strip, top, foot] = ['.tool-strip', '.top-bar', '.build-bar'].map((part) =>
    screen.querySelector(part),
  );
  if (!strip || !top || !foot) return undefined;
  const { x0, y0 } = sharesOf(strip);
  const open = { x0: 0, y0: sharesOf(top).y1, x1: 1, y1: 1 };
  const legend = [...screen.querySelectorAll('.slice')].at(-1) ?? top;
  return x0 < ACROSS
    ? { ...open, y0: sharesOf(legend).y1, y1: y0 }
    : { ...open, x1: x0, y1: sharesOf(foot).y0 || 1 };
}

/** Brings a ghost that has been put down out from under the panels, once they have grown to show it. The ref is for the screen. */
export function useReveal({ play, camera }: App): RefObject<HTMLDivElement | null> {
  const screen = useRef<HTMLDivElement>(null);
  const [placed, setPlaced] = useState<{ rect: Rect }>();
  useLayoutEffect(() => play.listen((event) => event.kind === 'placed' && setPlaced(event)), [play]);
  useLayoutEffect(() => {
    const open = placed && screen.current && openPart(screen.current);
    if (placed && open) camera.reveal(placed.rect, open);
  }, [placed, camera]);
  return screen;
}
