import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { quoted } from '../../core/base/wording.ts';
import type { Reply } from '../../core/game/game.ts';
import { type App, command } from '../app.ts';
import { askToPersistOnce } from '../browser/persistence.ts';
import { fieldsOf } from '../controls/controls.tsx';
import { NameField } from './record-list.tsx';
import { freeName } from './record-store.ts';

/** Makes a named save, and asks before it replaces one. */
export function SaveForm({ app, onReply }: { app: App; onReply: (reply: Reply) => void }): VNode {
  const { games } = app;
  const [taken, setTaken] = useState<string>();
  const save = async (name: string): Promise<void> => {
    setTaken(undefined);
    askToPersistOnce();
    onReply(await command(app, 'save', { file: name }));
  };
  const submit = async (event: Event): Promise<void> => {
    const name = fieldsOf(event).name.trim();

    if (games.withRole('named').some((entry) => entry.name === name)) setTaken(name);
    else await save(name);
  };
  return (
    <form class="save-form" onSubmit={submit} onInput={() => setTaken(undefined)}>
      <div class="row">
        <NameField label="Save name" name={games.autosave.name} />
        <button type="submit" class="primary">
          Save
        </button>
      </div>
      {taken !== undefined && (
        <div class="question" role="alert">
          <p>There is already a save named {quoted(taken)}.</p>
          <div class="row even">
            <button type="button" onClick={() => save(freeName(taken, games.entries))}>
              Keep both
            </button>
            <button type="button" class="bad" onClick={() => save(taken)}>
              Replace it
            </button>
            <button type="button" onClick={() => setTaken(undefined)}>
              Cancel
            </button>
          </div>
        </div>
      )}
    </form>
  );
}
