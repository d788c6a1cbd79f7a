import { Circle, type LucideIcon, Pentagon, Square } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Play } from '../../../tools/play/play.ts';
import type { Tool } from '../../../tools/tool.ts';
import { ConfirmButton, StepperControl, UndoCorner } from '../../bars/tool-controls.tsx';
import { tip } from '../../controls/tooltips.ts';

const FORM_ICONS: Record<string, LucideIcon> = { Round: Circle, Rectangle: Square, Outline: Pentagon };
/** As many steppers as a phone has room for. Any more go beside Confirm. */
const TO_A_ROW = 3;

/** The settings of a tool whose ghost has handles. They leave out the nudge buttons, to leave room for the map. */
export function PlanControls({ play, tool }: { play: Play; tool: Tool }): VNode {
  const { ghost, staged } = play.hand;
  const steppers = ((ghost && tool.steppers?.(play.mine)) ?? []).map((stepper) => (
    <StepperControl key={stepper.label} play={play} stepper={stepper} />
  ));
  const remedy = tool.remedy?.();
  // A remedy can take seconds. Its place is kept afterwards, or a second press would land on Confirm.
  const [used, setUsed] = useState<{ tool: Tool; label: string }>();
  const label = remedy?.label ?? (used?.tool === tool ? used.label : undefined);
  const inRow = steppers.length > 1 ? TO_A_ROW : 0;
  return (
    <div class="adjust">
      <div class="steppers">{steppers.slice(0, inRow)}</div>
      <div class="finish">
        {tool.forms && (
          <div class="group forms">
            {tool.forms().map(({ label, pressed, choose }) => {
              const Icon = FORM_ICONS[label];
              return (
                <button
                  key={label}
                  type="button"
                  aria-label={label}
                  aria-pressed={pressed}
                  {...tip(label)}
                  onClick={() => play.update(choose)}
                >
                  <Icon size={20} />
                  <span>{label}</span>
                </button>
              );
            })}
          </div>
        )}
        {steppers.slice(inRow)}
        {ghost?.shape.kind === 'plan' && tool.undo && <UndoCorner play={play} />}
        {staged && label && (
          <button
            type="button"
            class={remedy ? 'remedy' : 'remedy spent'}
            onClick={() => {
              setUsed({ tool, label });
              play.update(remedy?.choose);
            }}
          >
            {label}
          </button>
        )}
        {ghost && staged && <ConfirmButton play={play} ghost={ghost} />}
      </div>
    </div>
  );
}
