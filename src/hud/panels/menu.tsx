import { House, RotateCcw, Settings, Trash2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import logo from '../../../assets/art/icon.svg?url';
import type { Reply } from '../../core/game/game.ts';
import { type App, canRestart, command, makeLevel, restart } from '../app.ts';
import type { SlotInfo } from '../browser/storage.ts';
import { fieldsOf, IconButton } from '../controls.tsx';
import { ImportButton } from '../files/import-button.tsx';
import { tip } from '../tooltips.ts';
import { SettingsForm } from './settings-form.tsx';

/** The way out of a game, its settings, saves and files. */
export function Menu({
  app,
  onConsole,
  onClose,
}: {
  app: App;
  onConsole: () => void;
  onClose: () => void;
}): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [slots, setSlots] = useState<SlotInfo[]>([]);
  const [note, setNote] = useState<Pick<Reply, 'ok' | 'message'>>();
  const [doomed, setDoomed] = useState<string>();
  const fail = ({ message }: Error): void => setNote({ ok: false, message });
  const list = (): void => void app.files.list().then(setSlots, fail);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(list, []);

  const leaveIfOk = (reply: Reply): void => (reply.ok ? onClose() : setNote(reply));
  const save = (event: Event): void =>
    void command(app, 'save', { file: fieldsOf(event).name.trim() })
      .then(setNote)
      .then(list);
  const andClose = (run: () => unknown) => (): void => {
    run();
    onClose();
  };

  return (
    <dialog ref={dialog} class="panel menu" aria-label="Menu" onClose={onClose}>
      <header>
        <img src={logo} alt="" />
        <h2>Switchback</h2>
        <IconButton icon={X} label="Close" shortcut="Esc" onClick={onClose} />
      </header>
      <div class="row even">
        <button type="button" onClick={andClose(() => app.front.toTitle())}>
          <House size={18} /> Title screen
        </button>
        {canRestart(app.play) && (
          <button type="button" onClick={andClose(() => restart(app))}>
            <RotateCcw size={18} /> Restart level
          </button>
        )}
      </div>
      <details>
        <summary>
          <Settings size={18} /> Settings
        </summary>
        <SettingsForm play={app.play} />
      </details>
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
        <ImportButton app={app} onReply={leaveIfOk} />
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
      </div>
      <small>
        A level, a save, a Tiled or Moving AI map, or heights as .asc, .png, .csv or .tif. You can also drop a
        file on the game.
      </small>
      <h3>Workbench</h3>
      <div class="row even">
        <button type="button" onClick={() => makeLevel(app).then(onClose)}>
          Make a level
        </button>
        {!app.play.isEditing && (
          <button
            type="button"
            {...tip('Open this site in the editor', 'F2')}
            onClick={andClose(() => app.play.switchMode())}
          >
            Edit this one
          </button>
        )}
        <button type="button" aria-label="Open the console" onClick={onConsole}>
          Console
        </button>
      </div>
    </dialog>
  );
}
