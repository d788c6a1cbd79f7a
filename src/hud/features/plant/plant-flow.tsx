import type { VNode } from 'preact';
import { percent } from '../../../core/base/wording.ts';
import type { Flow } from '../../../core/doctor/flow.ts';
import { networkOf } from '../../../core/features/plant/network.ts';
import { placeOf } from '../../../core/features/plant/stocks.ts';
import type { Play } from '../../../tools/play/play.ts';
import { rateText } from './figures.ts';

type Report = Flow['plant'][number];

const STATES: Record<Report['state'], string> = {
  working: 'Working',
  starved: 'Starved',
  blocked: 'Backed up',
  untended: 'No operator',
  unbuilt: 'Not built',
};
/** A plant of a hundred machines needs no hundred lines. */
const MOST_LISTED = 24;

function isStopped({ state }: Report): boolean {
  return state === 'blocked' || state === 'untended';
}

function inspect(play: Play, { at, id }: Report): void {
  const unit = networkOf(play.mine).units.find(
    ({ piece }) => piece.building === id && `${placeOf(piece)}` === `${at}`,
  );
  play.emit({ kind: 'look', at });
  play.inspection.select(unit?.key);
}

/** Each machine, upstream first, with how busy it is. If there are too many, those that are stopped are kept. */
export function PlantFlow({ play, plant }: { play: Play; plant: Flow['plant'] }): VNode | null {
  if (plant.length === 0) return null;
  const kept = new Set(plant.toSorted((a, b) => +isStopped(b) - +isStopped(a)).slice(0, MOST_LISTED));
  return (
    <section class="plant-flow" aria-label="How busy the plant is">
      {plant
        .filter((report) => kept.has(report))
        .map((report) => (
          <button
            key={`${report.id} ${report.kind} ${report.at}`}
            type="button"
            style={{ '--share': percent(report.busy) }}
            onClick={() => inspect(play, report)}
          >
            <span>{play.plain(report.name)}</span>
            <small class={isStopped(report) ? 'bad' : undefined}>
              {report.state === 'working' ? rateText(report.rate) : STATES[report.state]}
            </small>
          </button>
        ))}
      {plant.length > MOST_LISTED && <small>And {plant.length - MOST_LISTED} more.</small>}
    </section>
  );
}
