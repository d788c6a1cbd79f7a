import { CircleX, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { attempt } from '../../../core/base/refusal.ts';
import { checkArgs } from '../../../core/commands/params.ts';
import type { Finding } from '../../../core/doctor/finding.ts';
import type { Opening } from '../../../core/doctor/openings.ts';
import { CHECK_PARAMS, summaryOf } from '../../../core/doctor/queries.ts';
import { SUMS } from '../../../core/game/features.ts';
import { SHIPPED_PACK } from '../../../core/game/packs.ts';
import { centreOf, rectAt } from '../../../core/geometry/plane.ts';
import type { LevelChecks } from '../../../tools/features/doctor/level-checks.ts';
import { type App, command } from '../../app.ts';
import { Card, NumberField } from '../../controls/controls.tsx';
import { Doctor } from './doctor.tsx';

const LISTED = 40;

/** The three sums on one opening, in any unit. */
function Calculator({ radius, cell }: { radius: number; cell: number }): VNode {
  const [given, setGiven] = useState({ width: 1, radius, cell });
  return (
    <>
      <div class="row">
        {(['width', 'radius', 'cell'] as const).map((key) => (
          <NumberField
            key={key}
            label={`Opening ${key}`}
            caption={key}
            value={given[key]}
            onChange={(value) => setGiven({ ...given, [key]: value })}
          />
        ))}
      </div>
      {SUMS.map(({ name, params, work }) => {
        const args = Object.fromEntries(Object.entries(given).filter(([key]) => key in params));
        return <p key={name}>{attempt(() => work(checkArgs(SHIPPED_PACK, name, params, args))).message}</p>;
      })}
    </>
  );
}

/** The checks on the level, kept up to date as it changes. */
export function CheckPanel({ app, levelChecks }: { app: App; levelChecks: LevelChecks }): VNode {
  const { play } = app;
  const { report, options } = levelChecks;
  const { checks, bodies } = play.mine.content.rules;
  const setting = (
    key: 'cell' | 'cellHeight' | 'tolerance',
    label: string,
    param = CHECK_PARAMS.cell,
  ): VNode => (
    <NumberField
      label={label}
      caption={label}
      value={options[key] ?? checks[key]}
      onChange={(value) =>
        param.schema.safeParse(value).success &&
        play.update(() => Object.assign(levelChecks, { options: { ...options, [key]: value } }))
      }
    />
  );
  const look = ({ at, complaint }: Finding): void => {
    play.show(at, rectAt([at[0], at[1]], 0));
    play.inspection.consult(complaint);
  };
  const plan = async (): Promise<void> => {
    await app.session.call('check', {
      cell: options.cell,
      cell_height: options.cellHeight,
      tolerance: options.tolerance,
    });
    await command(app, 'export', { file: 'switchback-plan.svg' });
  };
  const opening = ({ name, body, width, verdict, coarsestCell, rect, z }: Opening): VNode => (
    <button
      key={`${body} ${centreOf(rect)} ${z}`}
      type="button"
      class="fault"
      onClick={() => play.show([...centreOf(rect), z], rect)}
    >
      {play.plain(name)}, {bodies[body].name.toLowerCase()}
      <small>
        {width} m, {verdict}.{' '}
        {coarsestCell === null ? 'No cell keeps it open.' : `Coarsest cell ${coarsestCell} m.`}
      </small>
    </button>
  );
  return (
    <Card title="Checks" kind="checks" onClose={() => play.showViews({})}>
      <div class="scroll">
        <Doctor play={play} />
        <div class="findings" aria-busy={!levelChecks.isCurrent}>
          <p data-testid="checks" role="status" aria-busy={!levelChecks.isCurrent}>
            {report ? summaryOf(report) : 'Checking…'}
          </p>
          {report?.findings.slice(0, LISTED).map((finding) => (
            <button key={finding.message} type="button" class="fault finding" onClick={() => look(finding)}>
              {finding.level === 'error' ? (
                <CircleX class="bad" size={18} aria-label="Error" />
              ) : (
                <TriangleAlert class="warn" size={18} aria-label="Warning" />
              )}
              {play.plain(finding.message)}
            </button>
          ))}
        </div>
        <details>
          <summary>Openings and lattice</summary>
          <div class="row">
            {setting('cell', 'Cell')}
            {setting('cellHeight', 'Cell height')}
            {setting('tolerance', 'Tolerance', CHECK_PARAMS.tolerance)}
          </div>
          {report?.openings.slice(0, LISTED).map(opening)}
        </details>
        <details>
          <summary>Try an opening</summary>
          <Calculator radius={bodies.walker.width / 2} cell={checks.cell} />
        </details>
        <div class="row even">
          <button type="button" onClick={plan}>
            Plan as SVG
          </button>
          <button type="button" onClick={() => command(app, 'export', { file: 'switchback-mesh.obj' })}>
            Mesh as OBJ
          </button>
        </div>
      </div>
    </Card>
  );
}
