import type { VNode } from 'preact';
import { toMetres, toMm } from '../../../core/geometry/plane.ts';
import type { Geology } from '../../../core/state/content.ts';
import { UNKNOWN } from '../../../core/terrain/known.ts';
import { levelText } from '../../../tools/features/land/level-selector.ts';
import type { LineSection } from '../../../tools/features/section/line-section.ts';
import { Cut, SKY, skyline, strip } from '../plans/section.tsx';

/** Metres between the marks of a scale, and the most spaces that one has. */
const PITCHES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const MOST_SPACES = 6;

/** Round numbers of metres from one to another. */
function marksBetween(least: number, most: number): number[] {
  const pitch = PITCHES.find((each) => (most - least) / each <= MOST_SPACES) ?? most - least;
  const first = Math.ceil(least / pitch);
  return Array.from({ length: Math.floor(most / pitch) - first + 1 }, (_, n) => (first + n) * pitch);
}

/** A section with its roads and decks, between scales in metres, and a key to what is in it. */
export function SectionChart({ section, geology }: { section: LineSection; geology: Geology }): VNode {
  const { columns, works, length, top, bottom } = section;
  const levels = marksBetween(toMetres(bottom), toMetres(top + SKY));
  const roads = works.map(({ isRoad }, n) => (isRoad ? `M${n} ${-columns[n].ground}h1` : '')).join('');
  const built = works
    .flatMap((each, n) => each.built.map((band) => strip(n, band.top, band.bottom)))
    .join('');
  const ids = new Set(columns.flatMap(({ beds }) => beds.map(({ rock }) => rock)));
  const rocks = [...ids].filter((id) => id !== UNKNOWN).map((id) => geology.rocks[id]);
  const marks: [name: string, look: string, isThere: boolean][] = [
    ['Plan', 'planned', columns.some(({ ground, planned }) => planned !== ground)],
    ['Not known', 'unknown', ids.has(UNKNOWN)],
    ['Road', 'road', roads !== ''],
    ['Built', 'built', built !== ''],
    ['Old ground', 'natural', works.some(({ natural }, n) => natural !== columns[n].ground)],
  ];
  const summary = `Section, ${Math.round(length)} m long, from ${levelText(Math.round(toMetres(top)))} down to ${levelText(Math.round(toMetres(bottom)))}`;
  return (
    <>
      <div class="section-chart" role="img" aria-label={summary}>
        <div class="section">
          <Cut section={section} geology={geology}>
            <path class="rule" d={levels.map((metres) => `M0 ${-toMm(metres)}H${columns.length}`).join('')} />
            <polyline class="natural" points={skyline(works, (each) => each.natural).join(' ')} />
            <polyline class="ground" points={skyline(columns, (each) => each.ground).join(' ')} />
            <path class="road" d={roads} />
            <path class="built" d={built} />
          </Cut>
          <small>A</small>
          <small>B</small>
        </div>
        {levels.map((metres) => (
          <small
            key={metres}
            class="level"
            style={{ bottom: `${(100 * (toMm(metres) - bottom)) / (top + SKY - bottom)}%` }}
          >
            {levelText(metres)}
          </small>
        ))}
        {marksBetween(0, length).map((metres) => (
          <small key={`along ${metres}`} class="along" style={{ left: `${(100 * metres) / length}%` }}>
            {metres} m
          </small>
        ))}
      </div>
      <ul class="section-key">
        {marks
          .filter(([, , isThere]) => isThere)
          .map(([name, look]) => (
            <li key={name}>
              <i class={`swatch ${look}`} />
              {name}
            </li>
          ))}
        {rocks
          .sort((a, b) => b.price - a.price)
          .map(({ name, colour, price }) => (
            <li key={name}>
              <i class={price > 0 ? 'swatch' : 'swatch waste'} style={{ background: colour }} />
              {name}
            </li>
          ))}
      </ul>
    </>
  );
}
