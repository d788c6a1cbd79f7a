import type { VNode } from 'preact';
import { clockText } from '../../../core/base/wording.ts';
import type { Plan } from '../../../core/geometry/plane.ts';

const [WIDTH, HEIGHT] = [320, 132];
const PLOT = { x0: 42, y0: 8, x1: 314, y1: 112 };
const SHORT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });

interface ChartProps {
  name: string;
  /** Ticks and values, in order of time. */
  points: readonly Plan[];
  /** More lines, drawn faintly on the same scales. */
  others?: readonly (readonly Plan[])[];
  /** Puts a figure's unit on it. */
  label(figure: string): string;
  /** Values above this run off the top. */
  ceiling?: number;
}

/** Round values that take in a range, in three or four steps. */
function gridOver(least: number, most: number): number[] {
  const rough = Math.max(most - least, 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 2.5, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from(
    { length: Math.max(1, Math.ceil(most / step) - first) + 1 },
    (_, n) => (first + n) * step,
  );
}

export function Chart({
  name,
  points,
  others = [],
  label,
  ceiling = Number.POSITIVE_INFINITY,
}: ChartProps): VNode {
  if (points.length < 2) return <p class="chart empty">Nothing to draw yet.</p>;
  const all = [points, ...others].flat();
  const values = all.map(([, value]) => value);
  const end = Math.max(...all.map(([tick]) => tick));
  const grid = gridOver(Math.min(0, ...values), Math.min(ceiling, Math.max(0, ...values)));
  const [[now, last], low, high] = [points[points.length - 1], grid[0], grid[grid.length - 1]];
  const xOf = (tick: number): number => PLOT.x0 + ((PLOT.x1 - PLOT.x0) * tick) / Math.max(1, end);
  const yOf = (value: number): number =>
    PLOT.y1 - ((PLOT.y1 - PLOT.y0) * (Math.min(value, high) - low)) / (high - low);
  const lineOf = (plans: readonly Plan[]): string =>
    plans.map(([tick, value]) => `${xOf(tick).toFixed(1)},${yOf(value).toFixed(1)}`).join(' ');
  const line = lineOf(points);
  const textOf = (value: number): string => `${value < 0 ? '-' : ''}${label(SHORT.format(Math.abs(value)))}`;
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`${name}, from ${textOf(values[0])} to ${textOf(last)}`}
    >
      {grid.map((value) => (
        <g key={value}>
          <line
            x1={PLOT.x0}
            x2={PLOT.x1}
            y1={yOf(value)}
            y2={yOf(value)}
            class={value === 0 ? 'zero' : undefined}
          />
          <text x={PLOT.x0 - 5} y={yOf(value) + 4} text-anchor="end">
            {textOf(value)}
          </text>
        </g>
      ))}
      {(['start', 'middle', 'end'] as const).map((anchor, n) => (
        <text key={anchor} x={xOf((n * end) / 2)} y={HEIGHT - 4} text-anchor={anchor}>
          {clockText(Math.round((n * end) / 2))}
        </text>
      ))}
      {others.map((other, n) => (
        <polyline key={n} class="other" points={lineOf(other)} />
      ))}
      <polygon points={`${xOf(points[0][0])},${yOf(0)} ${line} ${xOf(now)},${yOf(0)}`} />
      <polyline points={line} />
      <circle cx={xOf(now)} cy={yOf(last)} r="3.5" />
    </svg>
  );
}
