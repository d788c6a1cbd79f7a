import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dollars } from '../../../core/base/wording.ts';
import { costPerTonne, payroll, sampleOf, spendingOf } from '../../../core/features/economy/costs.ts';
import type { Plan } from '../../../core/geometry/plane.ts';
import type { Sample } from '../../../core/state/books.ts';
import type { Play } from '../../../tools/play/play.ts';
import { Card } from '../../controls/controls.tsx';
import { Chart } from './chart.tsx';

interface Series {
  name: string;
  of(sample: Sample): number | undefined;
  exactly(value: number): string;
  label(figure: string): string;
  /** The chart stops at this many times the latest value. */
  headroom?: number;
}

const SERIES: Series[] = [
  { name: 'Cash', of: ({ cash }) => cash, exactly: dollars, label: (figure) => `$${figure}` },
  {
    name: 'Ore sold',
    of: ({ tonnes }) => tonnes,
    exactly: (value) => `${value.toLocaleString('en-US')} t`,
    label: (figure) => `${figure} t`,
  },
  // The first load bears the cost of the whole mine, and would flatten all that follows.
  {
    name: 'Cost a tonne',
    of: costPerTonne,
    exactly: (value) => `$${value.toFixed(2)}`,
    label: (figure) => `$${figure}`,
    headroom: 4,
  },
];

/** Charts of the mine's life so far, and where its money went. */
export function BooksPanel({ play, onClose }: { play: Play; onClose: () => void }): VNode {
  const { mine } = play;
  const { books, ledger, options } = mine.world;
  const [series, setSeries] = useState(SERIES[0]);
  const now = sampleOf(mine);
  const points = [...books.samples.filter(({ tick }) => tick < now.tick), now].flatMap((sample): Plan[] => {
    const value = series.of(sample);
    return value === undefined ? [] : [[sample.tick, value]];
  });
  const { wages, fuel, power, interest, penalties, orders } = spendingOf(mine);
  const running: [string, number][] = [
    [`Wages, ${dollars(payroll(mine))} a minute`, wages],
    ['Fuel', fuel],
  ];
  if (power > 0) running.push(['Running the plant', power]);
  if (interest > 0) running.push(['Interest', interest]);
  if (penalties > 0) running.push(['Penalties', penalties]);
  const parts = [...(options.economy ? running : []), ['Machines and works', orders] as const];
  const most = Math.max(1, ledger.earned, ...parts.map(([, amount]) => amount));
  return (
    <Card title="Charts" kind="books" onClose={onClose}>
      <div class="scroll">
        <div class="row even series">
          {SERIES.map((each) => {
            const value = each.of(now);
            return (
              <button
                key={each.name}
                type="button"
                aria-pressed={each === series}
                onClick={() => setSeries(each)}
              >
                <span class="name">{each.name}</span> {value === undefined ? 'None yet' : each.exactly(value)}
              </button>
            );
          })}
        </div>
        <Chart
          name={series.name}
          points={points}
          label={series.label}
          ceiling={series.headroom && series.headroom * (series.of(now) ?? 0)}
        />
        <dl class="breakdown">
          {[['Earned', ledger.earned] as const, ...parts].map(([name, amount], n) => (
            <div
              key={n}
              class={n === 0 ? 'earned' : undefined}
              style={{ '--share': `${(100 * Math.max(0, amount)) / most}%` }}
            >
              <dt>{name}</dt>
              <dd>{n === 0 ? `+${dollars(amount)}` : dollars(-amount)}</dd>
            </div>
          ))}
        </dl>
      </div>
    </Card>
  );
}
