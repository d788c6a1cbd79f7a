import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Plan } from '../../../core/geometry/plane.ts';
import type { Geology } from '../../../core/state/content.ts';
import { UNKNOWN } from '../../../core/terrain/known.ts';
import type { Section } from '../../../tools/features/plans/section.ts';

/** Millimetres of sky over the highest ground. */
export const SKY = 2500;

/** The tops of the columns, from left to right. */
export function skyline<T>(columns: readonly T[], heightOf: (column: T) => number): string[] {
  return columns.flatMap((column, n) => [`${n},${-heightOf(column)}`, `${n + 1},${-heightOf(column)}`]);
}

/** The path of a part of one column. */
export function strip(column: number, top: number, bottom: number): string {
  return `M${column} ${-top}h1V${-bottom}h-1z`;
}

interface CutProps {
  section: Section;
  geology: Geology;
  children?: ComponentChildren;
}

/** The beds, the ore and the plan of a section. A unit is one column across and one millimetre down. */
export function Cut({ section: { columns, top, bottom }, geology: { rocks }, children }: CutProps): VNode {
  const paths = new Map<string, string>();
  for (const [n, { beds }] of columns.entries())
    for (const bed of beds) paths.set(bed.rock, (paths.get(bed.rock) ?? '') + strip(n, bed.top, bed.bottom));
  const beds = (isOre: boolean): VNode[] =>
    [...paths]
      .filter(([rock]) => rock !== UNKNOWN && rocks[rock].price > 0 === isOre)
      .map(([rock, path]) => <path key={rock} d={path} fill={rocks[rock].colour} />);
  const moved = (sign: 1 | -1): string =>
    columns
      .map(({ ground, planned }, n) => (sign * (planned - ground) > 0 ? strip(n, planned, ground) : ''))
      .join('');
  return (
    <svg
      viewBox={`0 ${-top - SKY} ${columns.length} ${top + SKY - bottom}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <g class="waste">{beds(false)}</g>
      <path class="unknown" d={paths.get(UNKNOWN)} />
      <path class="dug" d={moved(-1)} />
      <path class="heaped" d={moved(1)} />
      <g class="ore">{beds(true)}</g>
      <polyline class="planned" points={skyline(columns, (each) => each.planned).join(' ')} />
      {children}
    </svg>
  );
}

const COMPASS = ['E', 'SE', 'S', 'SW', 'W', 'NW', 'N', 'NE'];

/** The way from one place to another. */
function compassPoint(from: Plan, to: Plan): string | undefined {
  return COMPASS.at(Math.round((4 * Math.atan2(to[1] - from[1], to[0] - from[0])) / Math.PI));
}

function drawing(section: Section, geology: Geology): VNode {
  const [a, b] = section.ends;
  const [from, to] = [compassPoint(b, a), compassPoint(a, b)];
  return (
    <div class="section" role="img" aria-label="Section of the plan against the ground and the ore">
      <Cut section={section} geology={geology} />
      <small>{from}</small>
      <small>{to}</small>
      {section.columns.some(({ beds }) => beds.at(-1)?.rock === UNKNOWN) && (
        <small class="key">Dark grey: not known</small>
      )}
    </div>
  );
}

/** A plan seen from the side: waste is dim, ore has its own colour, and a line runs where the ground will be. */
export function SectionView({ section, geology }: { section: Section; geology: Geology }): VNode {
  return useMemo(() => drawing(section, geology), [section, geology]);
}
