import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { contains, type Plan, type Rect } from '../../core/geometry/plane.ts';
import { sharesAt, sharesOf } from '../controls/measure.ts';

/**
 * For a panel that tells of the ghost under the mouse, and so can grow over that mouse. It is then marked `data-gives-way`,
 * and leaves presses to the map, until the mouse is off the part that grew. The ref is for the panel.
 */
export function useGivingWay(): RefObject<HTMLElement | null> {
  const panel = useRef<HTMLElement>(null);
  /** Where the mouse hovers, and the box that the panel had when it last took presses. */
  const seen = useRef<{ mouse?: Plan; solid?: Rect }>({}).current;
  const decide = (): void => {
    if (!panel.current) return;
    const { mouse, solid } = seen;
    const box = sharesOf(panel.current);
    const givesWay = Boolean(mouse && solid && contains(box, ...mouse) && !contains(solid, ...mouse));
    if (!givesWay) seen.solid = box;
    panel.current.toggleAttribute('data-gives-way', givesWay);
  };
  useLayoutEffect(decide);
  useLayoutEffect(() => {
    const follow = (event: PointerEvent): void => {
      seen.mouse = event.pointerType === 'mouse' && event.buttons === 0 ? sharesAt(event) : undefined;
      if (panel.current?.hasAttribute('data-gives-way')) decide();
    };
    const listening = new AbortController();
    // In the capture phase, so that the place is known before the map moves the ghost there.
    for (const type of ['pointermove', 'pointerdown'] as const)
      window.addEventListener(type, follow, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return panel;
}
