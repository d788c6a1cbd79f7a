import { Stethoscope, Wrench } from 'lucide-preact';
import type { VNode } from 'preact';
import { dollars } from '../../../core/base/refusal.ts';
import { lineOf } from '../../../core/commands/lines.ts';
import type { Complaint } from '../../../core/doctor/diagnose.ts';
import { outlookOf } from '../../../core/doctor/queries.ts';
import type { Play } from '../../../tools/play/play.ts';
import { tip } from '../../controls/tooltips.ts';

export function WhyButton({
  play,
  complaint,
  label,
}: {
  play: Play;
  complaint: Complaint;
  label: string;
}): VNode {
  return (
    <button type="button" onClick={() => play.inspection.consult(complaint)}>
      <Stethoscope size={18} /> {label}
    </button>
  );
}

/** The faults on a way in order, each with its fix, and the one button that mends them all. */
export function Doctor({ play }: { play: Play }): VNode | null {
  const { mine } = play;
  const { consultation } = play.inspection;
  if (!consultation) return null;
  const diagnosis = consultation.outcome;
  if (consultation.isOver || !diagnosis) {
    return (
      <p class={diagnosis ? 'doctor good' : 'doctor'} data-testid="doctor" role="status">
        {diagnosis ? 'The way is open.' : 'Looking for where the way breaks…'}
      </p>
    );
  }
  const { faults, fixes, isPending } = diagnosis;
  const cost = fixes.reduce((sum, fix) => sum + fix.cost, 0);
  const short = cost - mine.world.cash;
  return (
    <div class="doctor" data-testid="doctor" role="status">
      <ol>
        {faults.map((fault) => (
          <li key={fault.message}>
            <button
              type="button"
              class="fault"
              {...tip('Show me')}
              onClick={() => play.show(fault.at, fault.rect)}
            >
              {fault.message}
              {fault.fix && fixes.length > 0 && (
                <small>
                  {faults.length > 1 && <b>{`${fault.fix.label}, ${dollars(fault.fix.cost)}`}</b>}
                  <code>{fault.fix.calls.map(lineOf).join('\n')}</code>
                  <span class="warn">{fault.fix.warnings.join(' ')}</span>
                </small>
              )}
            </button>
          </li>
        ))}
      </ol>
      {fixes.length === 0 ? (
        <p class={isPending ? 'good' : 'warn'}>{outlookOf(diagnosis)}</p>
      ) : (
        <button
          type="button"
          class="primary mend"
          disabled={cost > 0 && short > 0}
          onClick={() => play.inspection.mend(fixes)}
        >
          <Wrench size={18} />
          {fixes.length === 1
            ? fixes[0].label
            : faults.length === 2
              ? 'Mend both'
              : `Mend all ${faults.length}`}
          {cost !== 0 && `, ${cost < 0 ? '+' : ''}${dollars(Math.abs(cost))}`}
          {cost > 0 && short > 0 && ` (${dollars(short)} short)`}
        </button>
      )}
    </div>
  );
}
