import { MapPin } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Call } from '../../../core/commands/order.ts';
import { TOOL_NAMES } from '../../../core/commands/permission.ts';
import { hire } from '../../../core/features/crew/orders.ts';
import { allow, contract, goal } from '../../../core/features/editor/briefing.ts';
import { grant, say } from '../../../core/features/story/actions.ts';
import { actionText } from '../../../core/features/story/wording.ts';
import { LONGEST_DEADLINE } from '../../../core/state/brief.ts';
import { MOST_IN_STORY } from '../../../core/state/story.ts';
import { oresIn } from '../../../core/terrain/rock.ts';
import { pointAtPlace } from '../../../tools/features/story/pointing.ts';
import type { Play } from '../../../tools/play/play.ts';
import { GOAL_KINDS } from '../editor/goal-kinds.ts';
import { Amount, Choose, Duration, namesIn } from './fields.tsx';

/** The orders that have a form: each one's name in the list, and how it starts. */
export const ACTIONS: Record<string, [name: string, first: Call]> = {
  say: ['Say something', { order: say, args: { text: '' } }],
  goal: ['Add a goal', { order: goal, args: { ore: 500 } }],
  contract: ['Add a contract', { order: contract, args: { tonnes: 500, within: 600, reward: 2000 } }],
  allow: ['Allow a tool', { order: allow, args: { tool: 'ramp', state: 'on' } }],
  grant: ['Grant cash', { order: grant, args: { cash: 5000 } }],
  hire: ['Grant crew', { order: hire, args: { kind: 'hauler-t1' } }],
};

const FIGURED = Object.entries(GOAL_KINDS).filter(([kind, [, usual]]) => usual && kind in goal.params);

function GoalFields({ call, play }: { call: Call; play: Play }): VNode | null {
  const [kind, [name] = ['']] = FIGURED.find(([each]) => each in call.args) ?? [];
  const set = (args: Call['args']): void => play.update(() => Object.assign(call, { args }));
  return kind ? (
    <>
      <Choose
        label="Kind of goal"
        value={kind}
        options={FIGURED.map(([each, [text]]) => [each, text])}
        onSet={(next) => set({ [next]: GOAL_KINDS[next as keyof typeof GOAL_KINDS][1] })}
      />
      <Amount
        key={kind}
        label={name}
        value={Number(call.args[kind])}
        limits={call.order.params[kind].limits}
        onSet={(amount) => set({ [kind]: amount })}
      />
    </>
  ) : null;
}

/** Whether a form can show all that an order says. Any other is shown as a sentence. */
function hasForm({ order: { name }, args }: Call): boolean {
  if (name === 'goal') return FIGURED.some(([kind]) => kind in args);
  return name === 'contract' ? args.within !== undefined : Object.hasOwn(ACTIONS, name);
}

export function titleOfAction({ mine }: Play, call: Call): string {
  return hasForm(call) ? ACTIONS[call.order.name][0] : actionText(mine, call);
}

export function ActionFields({
  play,
  call,
  back,
}: {
  play: Play;
  call: Call;
  back: () => void;
}): VNode | null {
  const { crew, geology } = play.mine.content;
  const { args } = call;
  const { params } = call.order;
  const setter =
    (key: string) =>
    (value: unknown): void =>
      play.update(() => Object.assign(args, { [key]: value === '' && key !== 'text' ? undefined : value }));
  if (call.order.name === 'slip')
    return (
      <>
        Crack it first, for
        <Amount
          label="Warning, seconds"
          unit="s"
          value={Number(args.in ?? 0)}
          limits={params.in.limits}
          onSet={setter('in')}
        />
      </>
    );
  switch (hasForm(call) && call.order.name) {
    case 'say':
      return (
        <>
          <input
            class="whole"
            aria-label="Message"
            placeholder="What the player is told"
            value={`${args.text}`}
            maxLength={MOST_IN_STORY.message}
            required
            onInput={({ currentTarget }) => setter('text')(currentTarget.value)}
          />
          <button type="button" onClick={() => pointAtPlace(play, back, setter('at'))}>
            <MapPin size={18} /> {args.at ? 'Point elsewhere' : 'Point at a place'}
          </button>
          {Boolean(args.at) && (
            <button type="button" onClick={() => setter('at')(undefined)}>
              No place
            </button>
          )}
        </>
      );
    case 'goal':
      return <GoalFields play={play} call={call} />;
    case 'contract':
      return (
        <>
          <Amount
            label="Tonnes"
            unit="t"
            value={Number(args.tonnes)}
            limits={params.tonnes.limits}
            onSet={setter('tonnes')}
          />
          <Choose
            label="Ore wanted"
            value={`${args.ore ?? ''}`}
            options={namesIn(geology.rocks, oresIn(geology))}
            blank="Any ore"
            isOptional
            onSet={setter('ore')}
          />
          <span class="row tight whole">
            within
            <Duration
              label="Time allowed"
              value={Number(args.within)}
              most={LONGEST_DEADLINE}
              onSet={(ticks) => setter('within')(Math.max(1, ticks))}
            />
          </span>
          <Amount
            label="Bonus"
            unit="$ bonus"
            value={Number(args.reward ?? 0)}
            limits={params.reward.limits}
            onSet={setter('reward')}
          />
        </>
      );
    case 'allow':
      return (
        <>
          <Choose
            label="Tool"
            value={`${args.tool}`}
            options={Object.entries(TOOL_NAMES)}
            onSet={setter('tool')}
          />
          <Choose
            label="Allowed"
            value={`${args.state ?? 'on'}`}
            options={[
              ['on', 'is allowed'],
              ['off', 'is taken away'],
            ]}
            onSet={setter('state')}
          />
        </>
      );
    case 'grant':
      return (
        <Amount
          label="Cash"
          unit="$, or less than 0 for a fine"
          value={Number(args.cash)}
          limits={params.cash.limits}
          onSet={setter('cash')}
        />
      );
    case 'hire':
      return (
        <Choose label="Who arrives" value={`${args.kind}`} options={namesIn(crew)} onSet={setter('kind')} />
      );
    default:
      return null;
  }
}
