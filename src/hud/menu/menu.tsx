import { House, RotateCcw, Settings, Undo2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import logo from '../../../assets/art/icon.svg?url';
import type { Reply } from '../../core/game/game.ts';
import { type App, canRestart, command, makeLevel, restart } from '../app.ts';
import { IconButton } from '../controls/controls.tsx';
import { tip } from '../controls/tooltips.ts';
import { savePicture } from '../features/timelapse/picture.ts';
import { ImportButton } from '../files/import-button.tsx';
import { exportOpenGame, openRecord } from '../saves/actions.ts';
import { BackupPanel } from '../saves/backup-panel.tsx';
import { RecordList } from '../saves/record-list.tsx';
import { SaveForm } from '../saves/save-form.tsx';
import { SettingsForm } from './settings-form.tsx';

/** Pauses the game. Returns what resumes it, unless the menu has led away from that game or begun it again. */
function pauseWhileOpen({ play, front }: App): () => void {
  const { clock, mine } = play;
  const { nav } = mine;
  const wasRunning = !clock.paused;
  play.update(() => Object.assign(clock, { paused: true }));
  return () => {
    if (wasRunning && play.mine.nav === nav && !front.showsTitle)
      play.update(() => Object.assign(clock, { paused: false }));
  };
}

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
  const [note, setNote] = useState<Pick<Reply, 'ok' | 'message'>>();
  const { original } = app.games;
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => pauseWhileOpen(app), []);

  const leaveIfOk = (reply: Reply): void => (reply.ok ? onClose() : setNote(reply));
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
      {original && (
        <button type="button" class="back" onClick={() => openRecord(app, original.id).then(leaveIfOk)}>
          <Undo2 size={18} /> Back to {original.name}
        </button>
      )}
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
      <small>This game saves itself, and the title screen lists it. A named save keeps this moment.</small>
      <SaveForm app={app} onReply={setNote} />
      <RecordList app={app} entries={app.games.withRole('named')} onOpen={leaveIfOk} onReply={setNote} />
      <h3>Files</h3>
      <div class="row">
        <ImportButton app={app} onReply={leaveIfOk} />
        <button type="button" onClick={() => exportOpenGame(app).then(setNote)}>
          Export save
        </button>
        <button type="button" onClick={() => savePicture(app).then(setNote)}>
          Save a picture
        </button>
        <button
          type="button"
          onClick={() => command(app, 'export', { file: 'switchback-play.sb' }).then(setNote)}
        >
          Export play as script
        </button>
      </div>
      <small>
        A level, a save, a backup, a Moving AI map, a Tiled map with its tilesets or as a zip, or heights as
        .asc, .png, .csv or .tif. You can also drop files on the game.
      </small>
      <h3>Backup</h3>
      <BackupPanel app={app} />
      <h3>Workbench</h3>
      <div class="row even">
        <button type="button" onClick={() => makeLevel(app).then(onClose)}>
          Make a level
        </button>
        {!app.play.isEditing && (
          <button
            type="button"
            {...tip('Open a copy of this site in the editor', 'F2')}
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
