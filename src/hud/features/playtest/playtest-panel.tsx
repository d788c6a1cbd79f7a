import { Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, clockText } from '../../../core/base/wording.ts';
import { goalText } from '../../../core/features/economy/goals.ts';
import type { Run } from '../../../core/playtest/play.ts';
import { outcomeText, type Report, waitText } from '../../../core/playtest/report.ts';
import { Playtesting } from '../../../tools/features/playtest/playtesting.ts';
import type { Play } from '../../../tools/play/play.ts';
import type { App } from '../../app.ts';
import { Card } from '../../controls/controls.tsx';
import { useRedrawWhile } from '../../controls/use-redraw.ts';
import { Chart } from '../economy/chart.tsx';

interface Props {
  play: Play;
  testing: Playtesting;
}

const CHANGES = {
  level: 'The level has changed since this playtest.',
  stars: "The level's stars have changed since this playtest. The bots' stars are by the old ones.",
};

export function nameOf({ bot }: Run): string {
  return capitalised(bot);
}

function resultOf({ outcome, ticks }: Run): string {
  return outcome === 'playing' ? 'No win' : `${outcome === 'won' ? 'Won' : 'Lost'} ${clockText(ticks)}`;
}

function Progress({ play, testing }: Props): VNode {
  const share = testing.job?.share ?? 0;
  return (
    <div class="row running">
      <span role="status">The bots are playing…</span>
      <progress aria-label="Playtest progress" value={share} />
      <button type="button" onClick={() => play.update(() => testing.cancel())}>
        Cancel
      </button>
    </div>
  );
}

function Proposal({ play, testing, report }: Props & { report: Report }): VNode {
  return (
    <div class="proposal">
      <h3>Proposed stars</h3>
      <ul>
        {report.stars.map((star) => (
          <li key={star.kind}>{goalText(play.mine, star)}</li>
        ))}
      </ul>
      {testing.hasTakenStars ? (
        <p class="good" role="status">
          The level has these stars.
        </p>
      ) : (
        <button type="button" class="primary" onClick={() => testing.takeStars()}>
          Take these stars
        </button>
      )}
    </div>
  );
}

function Games({ play, testing, report: { runs } }: Props & { report: Report }): VNode {
  const [name, choose] = useState<string>();
  const quickest = runs.filter(({ outcome }) => outcome === 'won').sort((a, b) => a.ticks - b.ticks)[0];
  const chosen = runs.find(({ bot }) => bot === name) ?? quickest ?? runs[runs.length - 1];
  return (
    <>
      <ul class="bots">
        {runs.map((run) => (
          <li key={run.bot} data-testid={`bot-${run.bot}`}>
            <button type="button" class="bot" aria-pressed={run === chosen} onClick={() => choose(run.bot)}>
              <b>{nameOf(run)}</b>
              <span class={run.outcome}>{resultOf(run)}</span>
              <span role="img" aria-label={`${run.stars} of 3 stars`}>
                {'★'.repeat(run.stars)}
              </span>
              <span>{run.costPerTonne === null ? '' : `$${run.costPerTonne.toFixed(2)}/t`}</span>
            </button>
            <button
              type="button"
              title={`Watch the ${run.bot} bot play`}
              onClick={() => play.update(() => testing.watch(run))}
            >
              <Eye size={16} /> Watch
            </button>
          </li>
        ))}
      </ul>
      <h3>{nameOf(chosen)}: cash, against the other bots</h3>
      <Chart
        name={`The ${chosen.bot} bot's cash`}
        points={chosen.cash}
        others={runs.filter((run) => run !== chosen).map(({ cash }) => cash)}
        label={(figure) => `$${figure}`}
      />
      <p>
        {chosen.about}. {outcomeText(chosen)} Its longest stretch with nothing to decide was{' '}
        {waitText(chosen)}.
      </p>
    </>
  );
}

function firstPlaytest(play: Play): Playtesting {
  const testing = new Playtesting(play);
  testing.refresh();
  return testing;
}

/** The playtest that is running, and the last one's report. */
export function PlaytestPanel({ app, onClose }: { app: App; onClose: () => void }): VNode {
  app.playtesting ??= firstPlaytest(app.play);
  const { play, playtesting: testing } = app;
  const { job, last, change } = testing;
  useRedrawWhile(job !== undefined);
  const report = last?.report;
  return (
    <Card title="Playtest" kind="playtest" onClose={onClose}>
      {job && <Progress play={play} testing={testing} />}
      <div class="scroll">
        {(change || (!job && !report)) && (
          <div class="row">
            <p class="warn" role="status">
              {change ? CHANGES[change] : 'The playtest was stopped.'}
            </p>
            {!job && (
              <button type="button" onClick={() => play.update(() => testing.refresh())}>
                Run again
              </button>
            )}
          </div>
        )}
        {report && (
          <div data-testid="playtest-report">
            <p>{report.findings.join(' ')}</p>
            {report.stars.length > 0 && <Proposal play={play} testing={testing} report={report} />}
            <Games play={play} testing={testing} report={report} />
          </div>
        )}
      </div>
    </Card>
  );
}
