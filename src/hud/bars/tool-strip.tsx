import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, RotateCw, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { MAX_NAME } from '../../core/base/limits.ts';
import { Refusal } from '../../core/base/refusal.ts';
import { dollars } from '../../core/base/wording.ts';
import { creditOf } from '../../core/features/career/bank.ts';
import { rankForLand } from '../../core/features/career/ranks.ts';
import { isRunning } from '../../core/features/career/run.ts';
import { nameOf } from '../../tools/input/keys.ts';
import type { Play } from '../../tools/play/play.ts';
import { type Ghost, isDrawing, type Tool } from '../../tools/tool.ts';
import { IconButton } from '../controls/controls.tsx';
import { layout } from '../controls/key-labels.ts';
import { PlanControls } from '../features/plans/plan-controls.tsx';
import { PlanSurvey } from '../features/plans/plan-survey.tsx';
import { ConveyorSurvey } from '../features/plant/conveyor-survey.tsx';
import { CoreButton } from '../features/prospecting/core-button.tsx';
import { offersCore } from '../features/prospecting/core-offer.ts';
import { SideProfile } from '../features/ramps/profile.tsx';
import { ConfirmButton, StepperControl, UndoCorner } from './tool-controls.tsx';
import { useGivingWay } from './use-giving-way.ts';

export const NUDGES = [
  { key: 'ArrowLeft', label: 'Nudge west', icon: ArrowLeft, by: [-1, 0] },
  { key: 'ArrowUp', label: 'Nudge north', icon: ArrowUp, by: [0, -1] },
  { key: 'ArrowDown', label: 'Nudge south', icon: ArrowDown, by: [0, 1] },
  { key: 'ArrowRight', label: 'Nudge east', icon: ArrowRight, by: [1, 0] },
] as const;

function Verdict({
  outcome,
  detail,
  profile,
  figures,
  shortfall,
  caution,
  play,
}: Ghost & { play: Play }): VNode {
  if (outcome instanceof Refusal && outcome.code === 'insufficient_funds' && (profile || figures))
    return (
      <span class="bad">
        {play.plain(outcome.message)} {profile ? 'A narrower or a shorter road' : 'A smaller one'} costs less.
        {isRunning(play.mine.world) && creditOf(play.mine) > 0 && ' You can borrow in the Office.'}
      </span>
    );
  if (outcome instanceof Refusal)
    return (
      <span class={outcome.code === 'unfinished' ? undefined : 'bad'}>{play.plain(outcome.message)}</span>
    );
  return (
    <>
      {!play.isEditing && <b>{outcome.cost < 0 ? `+${dollars(-outcome.cost)}` : dollars(outcome.cost)}</b>}{' '}
      {play.plain(detail)}{' '}
      <span class="warn">
        {play.plain([shortfall?.message, ...(outcome.warnings ?? []), caution].join(' ').trim())}
      </span>
    </>
  );
}

function hintFor({ cursor, pointer: { touch }, mine }: Play, tool: Tool): string {
  const awaited = tool.id === 'claim' && rankForLand(mine);
  if (awaited)
    return `Locked: more land comes with the rank of ${awaited.name}, at ${dollars(awaited.earned)} earned.`;
  if (cursor.at)
    return `Arrows move the cross, and Enter presses there.${tool.stretch ? ' Shift+Enter begins a drag.' : ''}`;
  return touch ? tool.hints.touch : tool.hints.mouse.replace(/\bR\b/, layout.labelOf('R'));
}

/** The tool in hand: its price or refusal, and the means to adjust and confirm its ghost. */
export function ToolStrip({ play, tool, cue }: { play: Play; tool: Tool; cue?: string }): VNode {
  const { ghost, staged } = play.hand;
  const { field } = tool;
  const waits = ghost && staged;
  const choices = tool.choices?.(play.mine) ?? [];
  const strip = useGivingWay();
  return (
    <section
      ref={strip}
      class={['panel tool-strip', tool.hasHandles && 'planning', tool.onDecks && 'on-decks']
        .filter(Boolean)
        .join(' ')}
      aria-label={play.plain(tool.title)}
    >
      <header>
        <p>
          <strong>{play.plain(tool.title)}</strong>
          <span data-testid="verdict">{ghost && <Verdict {...ghost} play={play} />}</span>
          {!(staged && ghost) && <small class="hint">{hintFor(play, tool)}</small>}
        </p>
        <IconButton
          icon={X}
          label="Cancel"
          shortcut="Esc"
          isCued={cue === 'cancel'}
          onClick={() => play.hand.use(undefined)}
        />
      </header>
      {ghost?.profile && (
        <div class="survey" data-testid="survey">
          <SideProfile {...ghost.profile} />
          <small>
            {ghost.facts?.map((fact) => (
              <span key={fact}>{fact}</span>
            ))}
          </small>
        </div>
      )}
      {ghost?.shape.kind === 'conveyor' && ghost.facts && (
        <ConveyorSurvey profile={ghost.shape.profile} facts={ghost.facts} />
      )}
      {ghost?.figures && <PlanSurvey {...ghost} geology={play.mine.content.geology} />}
      {choices.length > 0 && (
        <div class="row choices">
          {choices.map(({ label, pressed, choose }) => (
            <button
              key={label}
              type="button"
              class={cue === label.toLowerCase() ? 'cued' : undefined}
              aria-pressed={pressed}
              onClick={() => play.update(choose)}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      {field && (
        <label class="row field">
          {field.label}
          <input
            value={field.value}
            maxLength={MAX_NAME}
            onInput={(event) => play.update(() => Object.assign(field, { value: event.currentTarget.value }))}
            onKeyDown={(event) => nameOf(event) === 'Enter' && !event.repeat && play.hand.confirm()}
          />
        </label>
      )}
      {offersCore(tool, staged) && <CoreButton play={play} />}
      {tool.hasHandles ? (
        <PlanControls play={play} tool={tool} />
      ) : (
        (waits || (isDrawing(tool) && !play.pointer.touch)) && (
          <div class="adjust">
            <div class="steppers">
              {tool.steppers?.(play.mine).map((stepper) => (
                <StepperControl key={stepper.label} play={play} stepper={stepper} />
              ))}
            </div>
            <div class="group">
              {(waits ? NUDGES : []).map(({ label, icon, by }) => (
                <IconButton key={label} icon={icon} label={label} onClick={() => play.hand.nudge(by)} />
              ))}
              {tool.undo && <UndoCorner play={play} />}
              {tool.rotate && (
                <IconButton icon={RotateCw} label="Rotate" shortcut="R" onClick={() => play.hand.rotate()} />
              )}
            </div>
            {waits && <ConfirmButton play={play} ghost={ghost} isCued={cue === 'confirm'} />}
          </div>
        )
      )}
    </section>
  );
}
