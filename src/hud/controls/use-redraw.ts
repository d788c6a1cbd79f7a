import { useEffect, useReducer } from 'preact/hooks';

const PERIOD_MS = 250;

/** Draws a view again several times a second, while something moves that the open game knows nothing of. */
export function useRedrawWhile(isMoving: boolean): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (!isMoving) return undefined;
    const timer = setInterval(() => redraw(undefined), PERIOD_MS);
    return () => clearInterval(timer);
  }, [isMoving]);
}
