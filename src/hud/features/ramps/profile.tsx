import type { VNode } from 'preact';
import type { Profile } from '../../../tools/tool.ts';

const [WIDTH, HEIGHT, MARGIN] = [150, 48, 5];

/** The road against the ground, seen from the side, with the top at the left. */
export function SideProfile({ ground, road }: Profile): VNode {
  const [low, high] = [Math.min(...ground, ...road), Math.max(...ground, ...road)];
  const points = (heights: readonly number[]): string =>
    heights
      .map(
        (mm, n) =>
          `${((n * WIDTH) / (heights.length - 1)).toFixed(1)},${(MARGIN + ((high - mm) * (HEIGHT - 2 * MARGIN)) / (high - low || 1)).toFixed(1)}`,
      )
      .join(' ');
  return (
    <svg
      class="profile"
      width={WIDTH}
      height={HEIGHT}
      role="img"
      aria-label="Side profile of the road against the ground"
    >
      <polygon points={`0,${HEIGHT} ${points(road)} ${WIDTH},${HEIGHT}`} fill="#55504a" />
      <polygon points={`0,${HEIGHT} ${points(ground)} ${WIDTH},${HEIGHT}`} fill="#a08260" />
      <polyline points={points(road)} fill="none" stroke="#ffc23d" stroke-width="2.5" />
    </svg>
  );
}
