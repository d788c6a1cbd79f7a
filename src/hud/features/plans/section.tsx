import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Geology } from '../../../core/state/content.ts';
import type { Column, Section } from '../../../tools/features/plans/section.ts';

/** Millimetres of sky over the highest ground. */
const SKY = 2500;

/** The tops of the columns, from left to right. */
function skyline(columns: readonly Column[], heightOf: (column: Column) => number): string[] {
  return columns.flatMap((column, n) => [`${n},${-heightOf(column)}`, `${n + 1},${-heightOf(column)}`]);
}

function drawing({ columns, top, bottom, ends }: Section, { rocks }: Geology): VNode {
  const paths = new Map<string, string>();
  for (const [n, { beds }] of columns.entries())
    for (const bed of beds)
      paths.set(bed.rock, `${paths.get(bed.rock) ?? ''}M${n} ${-bed.top}h1V${-bed.bottom}h-1z`);
  const [ground, planned] = [
    skyline(columns, (each) => each.ground),
    skyline(columns, (each) => each.planned),
  ];
  const isHeap = columns.some((each) => each.planned > each.ground);
  const beds = (isOre: boolean): VNode[] =>
    [...paths]
      .filter(([rock]) => rocks[rock].price > 0 === isOre)
      .map(([rock, path]) => <path key={rock} d={path} fill={rocks[rock].colour} />);
  const [from, to] = ends[0][1] === ends[1][1] ? 'WE' : 'NS';
  return (
    <div class="section" role="img" aria-label="Section of the plan against the ground and the ore">
      <svg
        viewBox={`0 ${-top - SKY} ${columns.length} ${top + SKY - bottom}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <g class="waste">{beds(false)}</g>
        <polygon class={isHeap ? 'heaped' : 'dug'} points={[...ground, ...planned.toReversed()].join(' ')} />
        <g class="ore">{beds(true)}</g>
        <polyline points={planned.join(' ')} />
      </svg>
      <small>{from}</small>
      <small>{to}</small>
    </div>
  );
}

/** A plan seen from the side: waste is dim, ore has its own colour, and a line runs where the ground will be. */
export function SectionView({ section, geology }: { section: Section; geology: Geology }): VNode {
  return useMemo(() => drawing(section, geology), [section, geology]);
}
