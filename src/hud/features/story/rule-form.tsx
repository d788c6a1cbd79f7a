import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lineOf } from '../../../core/commands/lines.ts';
import type { Call } from '../../../core/commands/order.ts';
import { argsOfRule, when } from '../../../core/features/story/orders.ts';
import { happensOnce } from '../../../core/features/story/validity.ts';
import { MOST_IN_STORY } from '../../../core/state/story.ts';
import { isFullMining } from '../../../core/state/world.ts';
import { lendTool, SlipTool } from '../../../tools/features/story/pointing.ts';
import type { RuleDraft } from '../../../tools/features/story/rule-editor.ts';
import type { Play } from '../../../tools/play/play.ts';
import { IconButton } from '../../controls/controls.tsx';
import { ACTIONS, ActionFields, titleOfAction } from './action-fields.tsx';
import { Amount, Choose, Duration } from './fields.tsx';
import { TriggerFields } from './trigger-fields.tsx';

const REPEATS = [
  ['once', 'Once'],
  ['some', 'Several times'],
  ['always', 'Every time'],
] as const;
const TIMES = { once: 1, some: 3, always: null };

interface Props {
  play: Play;
  draft: RuleDraft;
  /** Put the panel away, and bring it back. */
  away: () => void;
  back: () => void;
}

function Timing({ play, draft }: Props): VNode {
  const set = (change: Partial<RuleDraft>): void => play.update(() => Object.assign(draft, change));
  const repeats = draft.times === null ? 'always' : draft.times > 1 ? 'some' : 'once';
  return (
    <details open={draft.wait > 0 || repeats !== 'once' || undefined}>
      <summary>Wait and repeat</summary>
      <div class="row tight">
        Wait first
        <Duration label="Wait" value={draft.wait} most={MOST_IN_STORY.wait} onSet={(wait) => set({ wait })} />
      </div>
      {!happensOnce(draft.when) && (
        <div class="row tight">
          <Choose
            label="How often"
            value={repeats}
            options={REPEATS}
            onSet={(key) => set({ times: TIMES[key] })}
          />
          {repeats === 'some' && (
            <Amount
              label="Times"
              unit="times"
              value={draft.times ?? 2}
              limits={{ min: 2, max: MOST_IN_STORY.times, isWhole: true }}
              onSet={(times) => set({ times: Math.max(2, times) })}
            />
          )}
        </div>
      )}
    </details>
  );
}

function AddAction({ play, draft, away, back }: Props): VNode {
  const take = (call: Call): void => void draft.calls.push(call);
  const add = (kind: string): void => {
    if (kind === 'slip') lendTool(play, new SlipTool(), back, take);
    else if (kind === 'tool') {
      away();
      play.capture = { take, back };
    } else if (kind) take({ ...ACTIONS[kind][1], args: { ...ACTIONS[kind][1].args } });
    play.update();
  };
  const canSlip = isFullMining(play.mine.world);
  return (
    <select
      key={draft.calls.length}
      aria-label="Add an action"
      value=""
      required={draft.calls.length === 0}
      onChange={({ currentTarget }) => add(currentTarget.value)}
    >
      <option value="">{draft.calls.length === 0 ? 'Choose what happens…' : 'And also…'}</option>
      {Object.entries(ACTIONS).map(([kind, [name]]) => (
        <option key={kind} value={kind}>
          {name}
        </option>
      ))}
      <option value="slip" disabled={!canSlip}>
        {canSlip ? 'Slip a wall' : 'Slip a wall (needs Level, Rules, Full mining rules)'}
      </option>
      <option value="tool">Use any of the editor's tools</option>
    </select>
  );
}

export function RuleForm(props: Props): VNode {
  const { play, draft, back } = props;
  const count = useRef(draft.name ? draft.calls.length : 0);
  const actions = useRef<HTMLFieldSetElement>(null);
  // On a phone, an action that has just been added would be out of sight.
  useLayoutEffect(() => {
    if (draft.calls.length > count.current)
      actions.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
    count.current = draft.calls.length;
  });
  const close = (): void => play.update(() => Object.assign(play.rules, { draft: undefined }));
  const save = (event: Event): void => {
    event.preventDefault();
    const times = happensOnce(draft.when) ? 1 : draft.times;
    if (play.give(when, argsOfRule({ ...draft, times, do: draft.calls.map(lineOf) })).ok) close();
  };
  return (
    <form class="rule-form" onSubmit={save}>
      <div class="scroll form">
        <TriggerFields {...props} />
        <fieldset ref={actions} class="form">
          <legend>Do</legend>
          {draft.calls.map((call, n) => (
            <div key={call} class="rule-action row">
              <div class="line whole">
                <span>{titleOfAction(play, call)}</span>
                <IconButton
                  icon={Trash2}
                  label={`Remove action ${n + 1}`}
                  onClick={() => play.update(() => draft.calls.splice(n, 1))}
                />
              </div>
              <ActionFields play={play} call={call} back={back} />
            </div>
          ))}
          {draft.calls.length < MOST_IN_STORY.lines && <AddAction {...props} />}
        </fieldset>
        <Timing {...props} />
      </div>
      <div class="row even">
        <button type="button" onClick={close}>
          Discard
        </button>
        <button type="submit" class="primary">
          Save rule
        </button>
      </div>
    </form>
  );
}
