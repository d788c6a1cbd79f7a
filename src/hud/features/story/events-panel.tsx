import { Plus, SquareDashed, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { clockText } from '../../../core/base/wording.ts';
import { callsOf } from '../../../core/features/story/lines.ts';
import { area, when } from '../../../core/features/story/orders.ts';
import { actionText, placeOfCall, timingText } from '../../../core/features/story/wording.ts';
import { centreOf, sizeOf } from '../../../core/geometry/plane.ts';
import { rectOf } from '../../../core/levels/ground.ts';
import { type Area, type Rule, ruleName } from '../../../core/state/story.ts';
import { AreaTool, lendTool } from '../../../tools/features/story/pointing.ts';
import type { Play } from '../../../tools/play/play.ts';
import type { App } from '../../app.ts';
import { Card, IconButton } from '../../controls/controls.tsx';
import { Marker } from '../../map/marker.tsx';
import { RuleForm } from './rule-form.tsx';
import { Timeline } from './timeline.tsx';
import { FIRST_TRIGGER } from './trigger-fields.tsx';

/** How a rule did when the level was last played. */
function LastRun({ play, rule }: { play: Play; rule: Rule }): VNode | null {
  const own = play.rules.lastRun.filter((entry) => entry.rule === rule.name);
  const entry = own.findLast(({ outcome }) => outcome !== 'fired') ?? own[0];
  if (!entry) return null;
  return entry.outcome === 'fired' ? (
    <small class="good">Last play: fired at {clockText(entry.tick)}.</small>
  ) : (
    <small class="bad">
      Last play, at {clockText(entry.tick)}: {play.plain(entry.note)}
    </small>
  );
}

function RuleLine({ play, rule }: { play: Play; rule: Rule }): VNode {
  const { mine } = play;
  const calls = callsOf(mine.pack, rule);
  const change = (): void =>
    play.update(() => Object.assign(play.rules, { draft: { ...rule, when: { ...rule.when }, calls } }));
  return (
    <li class="line">
      <button type="button" class="rule" aria-label={`Change ${ruleName(rule.name)}`} onClick={change}>
        <small>{ruleName(rule.name)}</small>
        <b>{timingText(mine, rule)}</b>
        {calls.map((call, n) => (
          <span key={n}>{actionText(mine, call)}</span>
        ))}
        <LastRun play={play} rule={rule} />
      </button>
      <IconButton
        icon={Trash2}
        label={`Remove ${ruleName(rule.name)}`}
        onClick={() => play.give(when, { remove: rule.name })}
      />
    </li>
  );
}

function Lists({ play, back }: { play: Play; back: () => void }): VNode {
  const { areas, rules } = play.mine.world.brief;
  const add = (): void =>
    play.update(() =>
      Object.assign(play.rules, { draft: { when: { ...FIRST_TRIGGER }, wait: 0, times: 1, calls: [] } }),
    );
  const draw = (old?: Area): void => {
    const rect = old && rectOf(old.box);
    if (rect) play.emit({ kind: 'look', at: centreOf(rect) });
    lendTool(play, new AreaTool(play.mine, () => undefined, old?.name, rect && sizeOf(rect)), back);
  };
  return (
    <>
      <div class="scroll form">
        {rules.length === 0 && (
          <p>
            A rule makes something happen in play: when a time comes, ore is sold or a truck arrives, it says
            something, sets a new goal or changes the site.
          </p>
        )}
        <ul aria-label="Rules">
          {rules.map((rule) => (
            <RuleLine key={rule.name} play={play} rule={rule} />
          ))}
        </ul>
        <ul aria-label="Areas">
          {areas.map((each) => (
            <li key={each.name} class="line">
              <button type="button" onClick={() => draw(each)}>
                {each.name} <small>Draw again</small>
              </button>
              <IconButton
                icon={Trash2}
                label={`Remove ${each.name}`}
                onClick={() => play.give(area, { name: each.name, remove: true })}
              />
            </li>
          ))}
        </ul>
      </div>
      <div class="row even">
        <button type="button" onClick={() => draw()}>
          <SquareDashed size={18} /> Add area
        </button>
        <button type="button" class="primary" onClick={add}>
          <Plus size={18} /> Add rule
        </button>
      </div>
    </>
  );
}

export interface EventsProps {
  app: App;
  onOpen: (panel: 'events') => void;
  onClose: () => void;
}

/** In the editor, a level's rules and areas. In play, the timeline of what they have done. */
export function EventsPanel({ app: { play }, onOpen, onClose }: EventsProps): VNode {
  const { draft } = play.rules;
  const back = (): void => onOpen('events');
  if (!play.isEditing) return <Timeline play={play} onClose={onClose} />;
  const title = !draft ? 'Events' : draft.name ? ruleName(draft.name) : 'New rule';
  return (
    <Card title={title} kind="palette events" onClose={onClose}>
      {draft ? (
        <RuleForm key={draft} play={play} draft={draft} away={onClose} back={back} />
      ) : (
        <Lists play={play} back={back} />
      )}
    </Card>
  );
}

/** The places that the rule in hand is about. */
export function RulePlaces({ app: { play, camera } }: { app: App }): VNode {
  const calls = play.isEditing ? (play.rules.draft?.calls ?? []) : [];
  return (
    <>
      {calls.map((call, n) => {
        const rect = placeOfCall(call);
        return rect && <Marker key={n} camera={camera} rect={rect} kind="target" />;
      })}
    </>
  );
}
