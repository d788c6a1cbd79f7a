import { Link, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { goalText } from '../core/mine/goals.ts';
import { allow, goal, hint, level } from '../core/orders/briefing.ts';
import type { Order } from '../core/orders/order.ts';
import { TOOL_NAMES } from '../core/orders/permission.ts';
import { MOST_IN_BRIEF, TOOLS } from '../core/state/brief.ts';
import { MAX_NAME } from '../core/state/limits.ts';
import { ReachGoalTool } from '../tools/spot-tools.ts';
import { type App, command } from './app.ts';
import { Card, fieldsOf, IconButton } from './controls.tsx';

const TABS = ['Goals', 'Rules', 'Share'] as const;
const EXPORTS = {
  Level: 'level.json',
  'Tiled .tmj': 'tmj',
  'Tiled .tmx': 'tmx',
  'Plan .svg': 'svg',
  'Plan .png': 'png',
  'Heights .asc': 'asc',
};

function Removable({ text, label, onRemove }: { text: string; label: string; onRemove: () => void }): VNode {
  return (
    <div class="line">
      <span>{text}</span>
      <IconButton icon={Trash2} label={label} onClick={onRemove} />
    </div>
  );
}

function Goals({ app: { play } }: { app: App }): VNode {
  const { mine } = play;
  const { goals, hints } = mine.world.brief;
  const [kind, setKind] = useState('ore');
  const addGoal = (event: Event): void => {
    const { amount } = fieldsOf(event);
    if (kind === 'reach') play.use(new ReachGoalTool(play.decks));
    else play.give(goal, { [kind]: Number(amount) });
  };
  const addHint = (event: Event): void => {
    if (play.give(hint, fieldsOf(event)).ok) (event.target as HTMLFormElement).reset();
  };
  return (
    <>
      {goals.map((each, n) => (
        <Removable
          key={`${n} ${each.kind}`}
          text={goalText(mine, each)}
          label={`Remove goal ${n + 1}`}
          onRemove={() => play.give(goal, { remove: n + 1 })}
        />
      ))}
      <form class="row tight" onSubmit={addGoal}>
        <select
          aria-label="Kind of goal"
          value={kind}
          onChange={({ currentTarget }) => setKind(currentTarget.value)}
        >
          <option value="ore">Tonnes of ore</option>
          <option value="cash">Cash</option>
          <option value="reach">A way to a place</option>
        </select>
        {kind !== 'reach' && (
          <input name="amount" aria-label="Amount" type="number" min={1} defaultValue={300} required />
        )}
        <button type="submit">Add goal</button>
      </form>
      {hints.map((text, n) => (
        <Removable
          key={`${n} ${text}`}
          text={text}
          label={`Remove hint ${n + 1}`}
          onRemove={() => play.give(hint, { remove: n + 1 })}
        />
      ))}
      <form class="row tight" onSubmit={addHint}>
        <input
          name="text"
          aria-label="Hint"
          placeholder="Advice for the player"
          maxLength={MOST_IN_BRIEF.characters}
          required
        />
        <button type="submit">Add hint</button>
      </form>
    </>
  );
}

function Rules({ app: { play } }: { app: App }): VNode {
  const { brief, cash, options, terrain } = play.mine.world;
  const toggle = (
    label: string,
    isOn: boolean,
    order: Order,
    args: (on: boolean) => Record<string, unknown>,
  ): VNode => (
    <button key={label} type="button" aria-pressed={isOn} onClick={() => play.give(order, args(!isOn))}>
      {label}
    </button>
  );
  const amount = (label: string, key: string, value: number): VNode => (
    <label class="number">
      {label}
      <input
        type="number"
        min={0}
        key={value}
        defaultValue={value}
        onChange={({ currentTarget }) => play.give(level, { [key]: Number(currentTarget.value) })}
      />
    </label>
  );
  return (
    <>
      <div class="row">
        {amount('Budget, $', 'budget', cash)}
        {amount('Deadline, s (0 for none)', 'deadline', brief.deadline ?? 0)}
      </div>
      <div class="row choices">
        {toggle('Tier slope limits', options.progression, level, (on) => ({
          progression: on ? 'on' : 'off',
        }))}
        {toggle('Instant building', options.build === 'instant', level, (on) => ({
          build: on ? 'instant' : 'crew',
        }))}
        {toggle('Painted ore only', terrain.ore === 'painted', level, (on) => ({
          ore: on ? 'painted' : 'seeded',
        }))}
      </div>
      <small>The player may use</small>
      <div class="row choices">
        {TOOLS.map((tool) =>
          toggle(TOOL_NAMES[tool], brief.tools.includes(tool), allow, (on) => ({
            tool,
            state: on ? 'on' : 'off',
          })),
        )}
      </div>
    </>
  );
}

function Share({ app }: { app: App }): VNode {
  const [note, setNote] = useState<{ text: string; link?: string; isBad?: boolean }>();
  const stem =
    app.play.mine.world.brief.name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '') || 'level';
  const copy = async (): Promise<void> => {
    const reply = await app.session.call('link', {});
    if (!reply.ok)
      return setNote({
        text: 'This level is too large for a link. Share it as a file: press Level, below.',
        isBad: true,
      });
    const link = new URL(String(reply.fragment), location.href).href;
    const isCopied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    setNote({
      link,
      text: isCopied
        ? 'Copied. The link holds the whole level, and needs no server.'
        : 'Copy this. It holds the whole level, and needs no server.',
    });
  };
  return (
    <>
      <button type="button" class="primary" onClick={copy}>
        <Link size={18} /> Copy link
      </button>
      <p role="status" class={note?.isBad ? 'bad' : 'good'}>
        {note?.text}
      </p>
      {note?.link && (
        <input
          aria-label="Link"
          readOnly
          value={note.link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      <small>Or as a file</small>
      <div class="row choices">
        {Object.entries(EXPORTS).map(([label, ending]) => (
          <button
            key={ending}
            type="button"
            onClick={() => command(app, 'export', { file: `${stem}.${ending}` })}
          >
            {label}
          </button>
        ))}
      </div>
    </>
  );
}

/** A level's name, what it asks and allows, and the ways to share it. */
export function LevelPanel({ app, onClose }: { app: App; onClose: () => void }): VNode {
  const { play } = app;
  const { name } = play.mine.world.brief;
  const [tab, setTab] = useState<(typeof TABS)[number]>('Goals');
  const Page = { Goals, Rules, Share }[tab];
  return (
    <Card title="Level" kind="palette" onClose={onClose}>
      <div class="scroll form">
        <input
          key={name}
          aria-label="Level name"
          placeholder="Name the level"
          defaultValue={name}
          maxLength={MAX_NAME}
          onChange={({ currentTarget }) => play.give(level, { name: currentTarget.value || ' ' })}
        />
        <div class="row even">
          {TABS.map((each) => (
            <button key={each} type="button" aria-pressed={each === tab} onClick={() => setTab(each)}>
              {each}
            </button>
          ))}
        </div>
        <Page app={app} />
      </div>
    </Card>
  );
}
