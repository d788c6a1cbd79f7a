import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { completions } from '../console/commands.ts';
import type { Reply } from '../core/game/game.ts';
import type { App } from './app.ts';
import { Card } from './controls.tsx';

const KEPT_LINES = 200;

interface Entry {
  id: number;
  line: string;
  reply: Reply;
}

/** The message, and then the fields that `expect` can check. */
function textOf({ ok, message, ...fields }: Reply): string {
  const shown = Object.entries(fields).map(
    ([key, value]) => `${key}: ${JSON.stringify(value).slice(0, 160)}`,
  );
  return ok && shown.length > 0 ? `${message}\n${shown.join(' · ')}` : message;
}

/** Stays mounted while shut, so that its history lasts. */
export function ConsolePanel({
  app,
  open,
  onClose,
}: {
  app: App;
  open: boolean;
  onClose: () => void;
}): VNode | null {
  const [entries, setEntries] = useState<Entry[]>([]);
  const input = useRef<HTMLInputElement>(null);
  const log = useRef<HTMLDivElement>(null);
  const recalled = useRef(0);
  useLayoutEffect(() => input.current?.focus(), [open]);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [open, entries]);
  if (!open) return null;

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const field = input.current as HTMLInputElement;
    const line = field.value.trim();
    field.value = '';
    recalled.current = 0;
    if (line === '') return;
    const reply = await app.session.run(line);
    setEntries((old) => [...old.slice(1 - KEPT_LINES), { id: (old.at(-1)?.id ?? 0) + 1, line, reply }]);
    app.play.update();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const field = event.target as HTMLInputElement;
    const [match] =
      event.key === 'Tab' && !event.shiftKey && /\S$/.test(field.value) ? completions(field.value) : [];
    if (match) {
      field.value = field.value.replace(/\S+$/, match.endsWith(':') ? match : `${match} `);
    } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      recalled.current = Math.max(
        0,
        Math.min(entries.length, recalled.current + (event.key === 'ArrowUp' ? 1 : -1)),
      );
      field.value = entries[entries.length - recalled.current]?.line ?? '';
    } else if (event.key === 'Escape' || event.key === '`') {
      onClose();
    } else {
      return;
    }
    event.preventDefault();
  };

  return (
    <Card title="Console" kind="console" onClose={onClose}>
      <div class="scroll" role="log" ref={log}>
        {entries.map(({ id, line, reply }) => (
          <pre key={id} class={reply.ok ? undefined : 'bad'}>
            <b>{line}</b>
            {textOf(reply)}
          </pre>
        ))}
      </div>
      <form class="row" onSubmit={submit}>
        <input
          ref={input}
          aria-label="Command"
          placeholder="Try help"
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          onKeyDown={onKeyDown}
        />
        <button type="submit">Run</button>
      </form>
    </Card>
  );
}
