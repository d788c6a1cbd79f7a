import { SquareDashed } from 'lucide-preact';
import type { VNode } from 'preact';
import { when as addRule } from '../../../core/features/story/orders.ts';
import { askedOf } from '../../../core/features/story/wording.ts';
import { thingsIn } from '../../../core/levels/things.ts';
import { MOST_IN_STORY, ruleName, type Trigger } from '../../../core/state/story.ts';
import { AreaTool, lendTool } from '../../../tools/features/story/pointing.ts';
import type { RuleDraft } from '../../../tools/features/story/rule-editor.ts';
import type { Play } from '../../../tools/play/play.ts';
import { Amount, Choose, Duration } from './fields.tsx';

/** Each kind's name, and how it starts. */
const KINDS: Record<Trigger['kind'], [name: string, first: Trigger]> = {
  time: ['A time comes', { kind: 'time', amount: 60 }],
  sold: ['Ore has been sold', { kind: 'sold', amount: 100 }],
  depth: ['A depth is reached', { kind: 'depth', amount: 10 }],
  enters: ['Someone enters an area', { kind: 'enters', area: '', who: 'anyone' }],
  goal: ['A goal is met', { kind: 'goal', amount: 1 }],
  contract: ['A contract is filled', { kind: 'contract', amount: 1 }],
  slips: ['A wall slips', { kind: 'slips', amount: 1 }],
  built: ['Something is built', { kind: 'built', thing: 'crusher', amount: 1 }],
  after: ['Another rule is done', { kind: 'after', rule: '' }],
};

export const FIRST_TRIGGER = KINDS.time[1];

const VISITORS = [
  ['anyone', 'Anyone'],
  ['truck', 'A truck'],
  ['machine', 'Any machine'],
  ['person', 'Someone on foot'],
] as const;
const { params } = addRule;

interface Props {
  play: Play;
  draft: RuleDraft;
  /** Opens the panel again, after the map has been pointed at. */
  back: () => void;
}

function Details({ play, draft, back }: Props): VNode {
  const { mine } = play;
  const { areas, rules } = mine.world.brief;
  const { when } = draft;
  const set = (change: object): void => play.update(() => Object.assign(when, change));
  const onSet = (amount: number): void => set({ amount });
  switch (when.kind) {
    case 'time':
      return <Duration label="Time" value={when.amount} most={MOST_IN_STORY.time} onSet={onSet} />;
    case 'sold':
      return (
        <Amount label="Tonnes sold" unit="t" value={when.amount} limits={params.sold.limits} onSet={onSet} />
      );
    case 'depth':
      return (
        <Amount label="Depth" unit="m down" value={when.amount} limits={params.depth.limits} onSet={onSet} />
      );
    case 'slips':
      return (
        <Amount label="Slips" unit="in all" value={when.amount} limits={params.slips.limits} onSet={onSet} />
      );
    case 'goal':
    case 'contract': {
      const options = askedOf(mine, when.kind).map((text, n): [string, string] => [`${n + 1}`, text]);
      if (options.length === 0)
        return <small class="warn">The level has no {when.kind} yet. Add one under Level.</small>;
      return (
        <Choose
          label={`Which ${when.kind}`}
          value={`${when.amount}`}
          options={options}
          onSet={(n) => onSet(Number(n))}
        />
      );
    }
    case 'built':
      return (
        <>
          <Choose
            label="What is built"
            value={when.thing}
            options={[...thingsIn(mine.content)]}
            onSet={(thing) => set({ thing })}
          />
          <Amount
            label="How many"
            unit="of them"
            value={when.amount}
            limits={params.count.limits}
            onSet={onSet}
          />
        </>
      );
    case 'after': {
      const others = rules.filter(({ name }) => name !== draft.name);
      const options = others.map(({ name }): [string, string] => [name, ruleName(name)]);
      return (
        <Choose
          label="Which rule"
          value={when.rule}
          options={options}
          blank={others.length > 0 ? undefined : 'There is no other rule yet'}
          onSet={(rule) => set({ rule })}
        />
      );
    }
    case 'enters':
      return (
        <>
          <Choose label="Who" value={when.who} options={VISITORS} onSet={(who) => set({ who })} />
          <Choose
            label="Which area"
            value={when.area}
            options={areas.map(({ name }) => [name, name])}
            blank={areas.length > 0 ? undefined : 'No area yet'}
            onSet={(area) => set({ area })}
          />
          <button
            type="button"
            onClick={() => lendTool(play, new AreaTool(mine, (area) => set({ area })), back)}
          >
            <SquareDashed size={18} /> Draw an area
          </button>
        </>
      );
  }
}

export function TriggerFields(props: Props): VNode {
  const { play, draft } = props;
  return (
    <fieldset class="row">
      <legend>When</legend>
      <div class="whole">
        <Choose
          label="When"
          value={draft.when.kind}
          options={Object.values(KINDS).map(([name, { kind }]) => [kind, name])}
          onSet={(kind) => play.update(() => Object.assign(draft, { when: { ...KINDS[kind][1] } }))}
        />
      </div>
      <Details key={draft.when.kind} {...props} />
    </fieldset>
  );
}
