import { Download, Ellipsis, Pencil, Trash2, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clockText, dollars, quoted } from '../../core/base/wording.ts';
import type { Reply } from '../../core/game/game.ts';
import type { App } from '../app.ts';
import { fieldsOf, IconButton } from '../controls/controls.tsx';
import { SitePicture, worksOf } from '../map/site-picture.ts';
import { deleteRecord, exportRecord, openRecord, renameRecord } from './actions.ts';
import { ignoreRefusal } from './reading.ts';
import { type Entry, KIND_NAMES } from './record.ts';

const LONGEST_NAME = 60;

interface ListProps {
  app: App;
  entries: readonly Entry[];
  /** The reply to opening one, and to anything else. Both are also shown as toasts, which a dialog hides. */
  onOpen?: (reply: Reply) => void;
  onReply?: (reply: Reply) => void;
}

export function NameField({ label, name }: { label: string; name: string }): VNode {
  // The field is the player's from here on, whatever the game comes to be called.
  const [offered] = useState(name);
  return (
    <input
      name="name"
      aria-label={label}
      defaultValue={offered}
      required
      pattern=".*\S.*"
      maxLength={LONGEST_NAME}
      autoComplete="off"
    />
  );
}

function dateText(time: number): string {
  const date = new Date(time);
  const clock = date.toLocaleTimeString([], { timeStyle: 'short' });
  const isToday = date.toDateString() === new Date().toDateString();
  return `${isToday ? 'Today' : date.toLocaleDateString([], { dateStyle: 'medium' })}, ${clock}`;
}

function Facts({ entry: { summary, problem, name } }: { entry: Entry }): VNode {
  if (problem) return <small class="bad">It {problem}. It is kept as it is.</small>;
  if (!summary) return <small>Reading…</small>;
  const { kind, cash, tick, outcome } = summary;
  const state = {
    playing: kind !== 'design' && `${clockText(tick)} played`,
    won: 'Won',
    lost: kind === 'career' ? 'Over' : 'Lost',
  }[outcome];
  const rest = [name !== KIND_NAMES[kind] && KIND_NAMES[kind], state].filter(Boolean);
  return (
    <small>
      <b>{dollars(cash)}</b>
      {rest.map((part) => ` · ${part}`)}
    </small>
  );
}

function Options({
  app,
  entry,
  onReply,
  onDone,
}: Omit<ListProps, 'entries'> & { entry: Entry; onDone: () => void }): VNode {
  const [asking, setAsking] = useState<'name' | 'delete'>();
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    root.current?.scrollIntoView({ block: 'nearest' });
    root.current?.querySelector<HTMLElement>('input, .safe')?.focus();
    root.current?.querySelector('input')?.select();
  }, [asking]);
  const finish = (reply: Reply): void => {
    onReply?.(reply);
    if (reply.ok) onDone();
  };
  const isOpen = entry.id === app.games.autosave.id;
  return (
    <div ref={root} class="options">
      {asking === undefined && (
        <div class="row even">
          <button type="button" onClick={() => setAsking('name')}>
            <Pencil size={18} /> Rename
          </button>
          <button type="button" onClick={() => exportRecord(app, entry).then(finish)}>
            <Download size={18} /> Export
          </button>
          <button type="button" onClick={() => setAsking('delete')}>
            <Trash2 size={18} /> Delete
          </button>
        </div>
      )}
      {asking === 'name' && (
        <form
          class="row"
          onSubmit={(event) => renameRecord(app, entry, fieldsOf(event).name.trim()).then(finish)}
        >
          <NameField label="New name" name={entry.name} />
          <button type="submit" class="primary">
            Rename
          </button>
        </form>
      )}
      {asking === 'delete' && (
        <div role="alert">
          <p>
            Delete {quoted(entry.name)}? {isOpen && 'It is the game that is open, and it will be closed. '}
            This cannot be undone.
          </p>
          <div class="row even">
            <button type="button" class="safe" onClick={onDone}>
              Keep it
            </button>
            <button type="button" class="bad" onClick={() => deleteRecord(app, entry).then(finish)}>
              Delete for good
            </button>
          </div>
        </div>
      )}
    </div>
  );
}

/** Stored games, each with its picture, name, cash and date. */
export function RecordList({ app, entries, onOpen, onReply }: ListProps): VNode {
  const [expanded, setExpanded] = useState<string>();
  // Reading a record builds its whole site, so the pictures come one at a time, after the list.
  const next = app.games.nextToDescribe(entries);
  useEffect(() => {
    if (next)
      app.games
        .describe(next, (world) => new SitePicture(world, app.play.mine.pack, worksOf(world)).toUrl())
        .catch(ignoreRefusal);
  }, [next?.id, next?.savedAt]);
  return (
    <ul class="records">
      {entries.map((entry) => (
        <li key={entry.id}>
          <button
            type="button"
            class="record"
            aria-label={`Load ${entry.name}`}
            aria-describedby={`record-${entry.id}`}
            onClick={() => openRecord(app, entry.id).then(onOpen)}
          >
            <span class="picture">
              {entry.picture ? <img src={entry.picture.url} alt="" /> : entry.problem && <TriangleAlert />}
            </span>
            <span class="words" id={`record-${entry.id}`}>
              <strong>{entry.name}</strong>
              <Facts entry={entry} />
              <small>{dateText(entry.savedAt)}</small>
            </span>
          </button>
          <IconButton
            icon={Ellipsis}
            label={`Options for ${entry.name}`}
            about="Rename, export or delete"
            pressed={expanded === entry.id}
            onClick={() => setExpanded(expanded === entry.id ? undefined : entry.id)}
          />
          {expanded === entry.id && (
            <Options app={app} entry={entry} onReply={onReply} onDone={() => setExpanded(undefined)} />
          )}
        </li>
      ))}
    </ul>
  );
}
