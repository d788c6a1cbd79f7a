import type { VNode } from 'preact';
import type { Profile } from '../../../tools/tool.ts';

const [WIDTH, HEIGHT, MARGIN] = [150, 48, 5];
/** Samples from one trestle of the side view to the next. */
const BAY = 6;
/** Millimetres that the side view spans at the least, so that a small rise looks small. */
const LEAST_SPAN = 4000;

function SideView({ ground, road: belt }: Profile): VNode {
  const low = Math.min(...ground, ...belt);
  const span = Math.max(LEAST_SPAN, Math.max(...ground, ...belt) - low);
  const pointAt = (mm: number, n: number): string =>
    `${((n * WIDTH) / (belt.length - 1)).toFixed(1)},${(HEIGHT - MARGIN - ((mm - low) * (HEIGHT - 2 * MARGIN)) / span).toFixed(1)}`;
  const trestles = belt.flatMap((mm, n) =>
    n % BAY === BAY / 2 ? `M${pointAt(mm, n)}L${pointAt(ground[n], n)}` : [],
  );
  return (
    <svg
      class="profile"
      width={WIDTH}
      height={HEIGHT}
      role="img"
      aria-label="Side view against the ground, from tail to head"
    >
      <path d={trestles.join('')} stroke="#9aa3a8" />
      <polygon points={`0,${HEIGHT} ${ground.map(pointAt).join(' ')} ${WIDTH},${HEIGHT}`} fill="#a08260" />
      <polyline points={belt.map(pointAt).join(' ')} fill="none" stroke="#ffc23d" stroke-width="2.5" />
    </svg>
  );
}

/** The heights of a belt or a chute that is being laid. */
export function ConveyorSurvey({ profile, facts = [] }: { profile?: Profile; facts?: string[] }): VNode {
  return (
    <div class="survey conveyor-survey" data-testid="survey">
      {profile && <SideView {...profile} />}
      <small>
        {facts.map((fact) => (
          <span key={fact}>{fact}</span>
        ))}
      </small>
    </div>
  );
}
