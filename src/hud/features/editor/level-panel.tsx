import { Link } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME } from '../../../core/base/limits.ts';
import type { Order } from '../../../core/commands/order.ts';
import { TOOL_NAMES } from '../../../core/commands/permission.ts';
import { allow, level, UNWINNABLE } from '../../../core/features/editor/briefing.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { ALLOWANCES, allows, canBeWon, TOOLS } from '../../../core/state/brief.ts';
import { ORE_SOURCES } from '../../../core/state/terrain.ts';
import { type App, command } from '../../app.ts';
import { Card } from '../../controls/controls.tsx';
import { Contracts, Goals, Stars, Words } from './brief-forms.tsx';
import { giveFigures } from './figures.ts';
import { SettingField } from './setting-field.tsx';

const TABS = ['Goals', 'Contracts', 'Stars', 'Words', 'Rules', 'Share'] as const;
const ORE_NAMES = {
  seeded: 'Seeded bodies',
  graded: 'Seeded, with rich cores and lean fringes',
  deep: 'The same, and more ore under the first body',
  painted: 'Only what is painted',
};
const EXPORTS = {
  Level: 'level.json',
  'Tiled .tmj': 'tmj',
  'Tiled .tmx': 'tmx',
  'Plan .svg': 'svg',
  'Plan .png': 'png',
  'Heights .asc': 'asc',
};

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
    <SettingField
      caption={label}
      type="number"
      min={0}
      value={value}
      onSet={(text) => text !== '' && giveFigures(play, level, [[key, `The ${key}`, text]])}
    />
  );
  return (
    <>
      <div class="row">
        {amount('Budget, $', 'budget', cash)}
        {amount('Deadline, s (0 for none)', 'deadline', brief.deadline ?? 0)}
      </div>
      {brief.deadline !== null && !canBeWon(brief) && brief.rules.length === 0 && (
        <small class="warn">{UNWINNABLE}</small>
      )}
      <div class="row choices">
        {toggle('Tier slope limits', options.progression, level, (on) => ({
          progression: on ? 'on' : 'off',
        }))}
        {toggle('Instant building', options.build === 'instant', level, (on) => ({
          build: on ? 'instant' : 'crew',
        }))}
        {toggle('Wages and fuel', options.economy, level, (on) => ({ economy: on ? 'on' : 'off' }))}
        {toggle('Full mining rules', options.mining === 'full', level, (on) => ({
          mining: on ? 'full' : 'simple',
        }))}
        {toggle('Hidden ore', play.mine.world.prospect.hidden, level, (on) => ({
          hidden: on ? 'on' : 'off',
        }))}
      </div>
      <label class="number">
        Ore
        <select
          value={terrain.ore}
          onChange={({ currentTarget }) => play.give(level, { ore: currentTarget.value })}
        >
          {ORE_SOURCES.map((source) => (
            <option key={source} value={source}>
              {ORE_NAMES[source]}
            </option>
          ))}
        </select>
      </label>
      <small>The player may use</small>
      <div class="row choices">
        {(options.mining === 'full' ? ALLOWANCES : TOOLS).map((tool) =>
          toggle(TOOL_NAMES[tool], allows(brief, tool), allow, (on) => ({
            tool,
            state: on ? 'on' : 'off',
          })),
        )}
      </div>
    </>
  );
}

interface Note {
  text: string;
  link?: string;
  isBad?: boolean;
}

const OUTDATED: Note = {
  text: 'The level has changed since that link was made. Copy a new one.',
  isBad: true,
};

function Share({ app }: { app: App }): VNode {
  const { mine } = app.play;
  const [copied, setCopied] = useState<Note & { mine: Mine; entries: number }>();
  const setNote = (note: Note): void => setCopied({ ...note, mine, entries: mine.journal.all.length });
  const isCurrent = copied?.mine === mine && copied.entries === mine.journal.all.length;
  const note: Note | undefined = isCurrent || !copied?.link ? copied : OUTDATED;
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
  const Page = { Goals, Contracts, Stars, Words, Rules, Share }[tab];
  return (
    <Card title="Level" kind="palette" onClose={onClose}>
      <div class="scroll form">
        <SettingField
          aria-label="Level name"
          placeholder="Name the level"
          value={name}
          maxLength={MAX_NAME}
          onSet={(text) => play.give(level, { name: text || ' ' })}
        />
        <div class="row even tabs">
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
