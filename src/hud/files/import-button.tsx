import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Reply } from '../../core/game/game.ts';
import type { App } from '../app.ts';
import { openFiles } from './open-files.ts';

export function ImportButton({ app, onReply }: { app: App; onReply: (reply: Reply) => void }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const pick = (): void => {
    const field = picker.current as HTMLInputElement;
    const files = [...(field.files ?? [])];
    if (files.length > 0) void openFiles(app, files).then(onReply);
    field.value = '';
  };
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        Import a file
      </button>
      <input ref={picker} type="file" multiple hidden onChange={pick} />
    </>
  );
}
