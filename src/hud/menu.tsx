import { Trash2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import logo from '../../assets/art/icon.svg?url';
import type { Reply } from '../core/game/game.ts';
import { LEVELS } from '../core/game/levels.ts';
import { type App, command, openFile } from './app.ts';
import { fieldsOf, IconButton } from './controls.tsx';
import type { SlotInfo } from './storage.ts';

const SIZES = [96, 128, 256, 512];

/** Saves, new games and files. */
export function Menu({ app, onClose }: { app: App; onClose: () => void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [slots, setSlots] = useState<SlotInfo[]>([]);
  const [note, setNote] = useState<Pick<Reply, 'ok' | 'message'>>();
  const [doomed, setDoomed] = useState<string>();
  const [seed] = useState(() => 1 + Math.floor(Math.random() * 9999));
  const fail = ({ message }: Error): void => setNote({ ok: false, message });
  const list = (): void => void app.files.list().then(setSlots, fail);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(list, []);

  const leaveIfOk = (reply: Reply): void => (reply.ok ? onClose() : setNote(reply));
  const save = (event: Event): void =>
    void command(app, 'save', { file: fieldsOf(event).name.trim() })
      .then(setNote)
      .then(list);
  const start = (event: Event): void => {
    const { site, size, seed: typed, progression = 'off' } = fieldsOf(event);
    void command(app, 'new', { site, size: Number(size), seed: Number(typed), progression }).then(leaveIfOk);
  };
  const design = async (site?: Record<string, unknown>): Promise<void> => {
    if (site) await app.session.call('new', site);
    app.play.switchMode();
    onClose();
  };
  const pick = (): void => {
    const field = picker.current as HTMLInputElement;
    const file = field.files?.[0];
    if (file) void openFile(app, file).then(leaveIfOk);
    field.value = '';
  };

  return (
    <dialog ref={dialog} class="panel menu" aria-label="Menu" onClose={onClose}>
      <header>
        <img src={logo} alt="" />
        <h2>Switchback</h2>
        <button type="button" onClick={() => app.play.update(() => app.sound.toggle())}>
          Sound {app.sound.muted ? 'off' : 'on'}
        </button>
        <IconButton icon={X} label="Close" shortcut="Esc" onClick={onClose} />
      </header>
      <p role="status" class={note?.ok ? 'good' : 'bad'}>
        {note?.message}
      </p>
      <h3>Saves</h3>
      <form class="row" onSubmit={save}>
        <input name="name" aria-label="Save name" defaultValue="My mine" required maxLength={60} />
        <button type="submit" class="primary">
          Save
        </button>
      </form>
      {slots.map(({ name, savedAt }) => (
        <div key={name} class="line">
          <span>
            {name}
            <small>{new Date(savedAt).toLocaleString()}</small>
          </span>
          <button
            type="button"
            aria-label={`Load ${name}`}
            onClick={() => command(app, 'load', { file: name }).then(leaveIfOk)}
          >
            Load
          </button>
          {doomed === name ? (
            <button type="button" class="bad" onClick={() => app.files.remove(name).then(list, fail)}>
              Delete for good
            </button>
          ) : (
            <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => setDoomed(name)} />
          )}
        </div>
      ))}
      <h3>Files</h3>
      <div class="row">
        <button type="button" onClick={() => picker.current?.click()}>
          Import a file
        </button>
        <button
          type="button"
          onClick={() => command(app, 'export', { file: 'switchback-save.json' }).then(setNote)}
        >
          Export save
        </button>
        <button
          type="button"
          onClick={() => command(app, 'export', { file: 'switchback-play.sb' }).then(setNote)}
        >
          Export play as script
        </button>
        <input ref={picker} type="file" hidden onChange={pick} />
      </div>
      <small>
        A level, a save, a Tiled or Moving AI map, or heights as .asc, .png, .csv or .tif. You can also drop a
        file on the game.
      </small>
      <h3>Levels</h3>
      <div class="row">
        {[...LEVELS.keys()].map((id) => (
          <button key={id} type="button" onClick={() => command(app, 'new', { level: id }).then(leaveIfOk)}>
            Play {id}
          </button>
        ))}
        <button type="button" onClick={() => design({ site: 'flat', size: 96 })}>
          Make a level
        </button>
        {!app.play.isEditing && (
          <button type="button" title="F2" onClick={() => design()}>
            Edit this one
          </button>
        )}
      </div>
      <h3>New game</h3>
      <form class="row" onSubmit={start}>
        <select name="site" aria-label="Ground">
          <option value="generated">Hills</option>
          <option value="flat">Flat</option>
        </select>
        <select name="size" aria-label="Size">
          {SIZES.map((size) => (
            <option key={size} value={size} selected={size === 128}>
              {size} m
            </option>
          ))}
        </select>
        <label>
          Seed <input name="seed" type="number" defaultValue={seed} required />
        </label>
        <label>
          <input name="progression" type="checkbox" /> Tier slope limits, and a foreman
        </label>
        <button type="submit" class="primary">
          Start
        </button>
      </form>
    </dialog>
  );
}
