import { Stethoscope } from 'lucide-preact';
import type { VNode } from 'preact';
import { dollars } from '../../../core/base/wording.ts';
import { lineOf } from '../../../core/commands/lines.ts';
import type { Complaint } from '../../../core/doctor/complaints.ts';
import { outlookOf } from '../../../core/doctor/why.ts';
import type { Play } from '../../../tools/play/play.ts';
import { tip } from '../../controls/tooltips.ts';
import { FixButton } from './fix-button.tsx';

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
  const { consultation } = play.inspection;
  if (!consultation) return null;
  const diagnosis = consultation.outcome;
  if (consultation.isOver || !diagnosis || diagnosis.found) {
    const isOpen = consultation.isOver || (diagnosis?.found && consultation.isCurrent);
    return (
      <p class={isOpen ? 'doctor good' : 'doctor'} data-testid="doctor" role="status">
        {isOpen ? 'The way is open.' : 'Looking for where the way breaks…'}
      </p>
    );
  }
  const { faults, fixes, isPending } = diagnosis;
  const cost = fixes.reduce((sum, fix) => sum + fix.cost, 0);
  const label =
    fixes.length === 1 ? fixes[0].label : faults.length === 2 ? 'Mend both' : `Mend all ${faults.length}`;
  return (
    <div class="doctor" data-testid="doctor" role="status" aria-busy={!consultation.isCurrent}>
      <ol>
        {faults.map((fault) => (
          <li key={fault.message}>
            <button
              type="button"
              class="fault"
              {...tip('Show me')}
              onClick={() => play.show(fault.at, fault.rect)}
            >
              {play.plain(fault.message)}
              {fault.fix && fixes.length > 0 && (
                <small>
                  {faults.length > 1 && <b>{`${play.plain(fault.fix.label)}, ${dollars(fault.fix.cost)}`}</b>}
                  {play.isEditing && <code>{fault.fix.calls.map(lineOf).join('\n')}</code>}
                  <span class="warn">{play.plain(fault.fix.warnings.join(' '))}</span>
                </small>
              )}
            </button>
          </li>
        ))}
      </ol>
      {fixes.length === 0 ? (
        <p class={isPending ? 'good' : 'warn'}>{outlookOf(diagnosis)}</p>
      ) : (
        <FixButton
          play={play}
          fix={{ label, cost }}
          kind="mend"
          onPress={() => play.inspection.mend(fixes)}
        />
      )}
    </div>
  );
}
