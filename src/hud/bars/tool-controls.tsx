import { Check, Minus, Plus, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { Refusal } from '../../core/base/refusal.ts';
import type { Play } from '../../tools/play/play.ts';
import type { Ghost, Stepper } from '../../tools/tool.ts';
import { IconButton } from '../controls/controls.tsx';
import { tip } from '../controls/tooltips.ts';

export function StepperControl({
  play,
  stepper: { label, value, about, step },
}: {
  play: Play;
  stepper: Stepper;
}): VNode {
  const press = (by: 1 | -1): void => play.update(() => step(by));
  return (
    <div class="stepper">
      <IconButton
        icon={Minus}
        label={`Less ${label.toLowerCase()}`}
        about={about}
        onClick={() => press(-1)}
      />
      <span {...(about && tip(about))}>
        <small>{label}</small>
        {value}
      </span>
      <IconButton icon={Plus} label={`More ${label.toLowerCase()}`} about={about} onClick={() => press(1)} />
    </div>
  );
}

export function UndoCorner({ play }: { play: Play }): VNode {
  return (
    <IconButton icon={Undo2} label="Undo corner" shortcut="Backspace" onClick={() => play.hand.undo()} />
  );
}

export function ConfirmButton({
  play,
  ghost,
  isCued,
}: {
  play: Play;
  ghost: Ghost;
  isCued?: boolean;
}): VNode {
  return (
    <button
      type="button"
      class={isCued ? 'primary cued' : 'primary'}
      {...tip('Give the order', 'Enter')}
      disabled={ghost.outcome instanceof Refusal}
      onClick={() => play.hand.confirm()}
    >
      <Check size={20} /> {ghost.shortfall ? `Confirm ${ghost.shortfall.instead}` : 'Confirm'}
    </button>
  );
}
