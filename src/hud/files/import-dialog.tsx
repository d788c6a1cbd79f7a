import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { App } from '../app.ts';
import { IconButton } from '../controls/controls.tsx';
import { answersOf, OptionFields, PreviewTable, textsOf } from './import-fields.tsx';
import type { Prompt } from './import-state.ts';
import '../styles/import.css';

function Form({ prompt, onCancel }: { prompt: Prompt; onCancel: () => void }): VNode {
  const { problem, isRefusal, asks, preview } = prompt;
  const [texts, setTexts] = useState(() => textsOf(prompt));
  const [isBusy, setBusy] = useState(false);
  const change = (name: string, text: string): void => setTexts((old) => ({ ...old, [name]: text }));
  const submit = (event: Event): void => {
    event.preventDefault();
    setBusy(true);
    prompt.settle(answersOf(prompt, texts));
  };
  return (
    <form onSubmit={submit}>
      <div class="scroll">
        <p role={isRefusal ? 'alert' : undefined} class={isRefusal ? 'warn' : undefined}>
          {problem}
        </p>
        {preview && <PreviewTable preview={preview} texts={texts} />}
        {asks.map((option) => (
          <OptionFields key={option} option={option} question={prompt} texts={texts} onChange={change} />
        ))}
      </div>
      <div class="row even">
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
        <button type="submit" class="primary" disabled={isBusy}>
          Import
        </button>
      </div>
    </form>
  );
}

/** Asks what a file does not say. The game behind it is untouched until an answer works. */
export function ImportDialog({ app, prompt }: { app: App; prompt: Prompt }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const cancel = (): void => {
    prompt.settle();
    app.play.update(() => Object.assign(app.importing, { prompt: undefined }));
  };
  return (
    <dialog ref={dialog} class="panel import" aria-label="Import" onClose={cancel}>
      <header>
        <h2>Import</h2>
        <IconButton icon={X} label="Close" shortcut="Esc" onClick={cancel} />
      </header>
      <Form key={prompt} prompt={prompt} onCancel={cancel} />
    </dialog>
  );
}
