import { History } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { COMMANDS, completions } from '../../console/commands.ts';
import type { Reply } from '../../core/game/game.ts';
import { usageOf } from '../../core/game/help.ts';
import { nameOf, withoutAccent } from '../../tools/input/keys.ts';
import type { App } from '../app.ts';
import { Card, IconButton } from '../controls/controls.tsx';

const KEPT_LINES = 200;
const OFFERED = 24;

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
  const [typed, setTyped] = useState('');
  const recalled = useRef(0);
  useLayoutEffect(() => input.current?.focus(), [open]);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [open, entries]);
  if (!open) return null;

  const put = (line: string): void => {
    const field = input.current as HTMLInputElement;
    field.value = line;
    field.focus();
    setTyped(line);
  };
  const complete = (match: string): void =>
    put(`${input.current?.value.replace(/\S*$/, '')}${match}${match.endsWith(':') ? '' : ' '}`);
  const recall = (by: number): void => {
    recalled.current = Math.max(0, Math.min(entries.length, recalled.current + by));
    put(entries[entries.length - recalled.current]?.line ?? '');
  };
  const named = COMMANDS.find(({ name }) => name === typed.trim().toLowerCase().split(/\s/)[0]);

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const field = input.current as HTMLInputElement;
    const line = field.value.trim();
    put('');
    recalled.current = 0;
    if (line === '') return;
    const reply = await app.session.run(line);
    setEntries((old) => [...old.slice(1 - KEPT_LINES), { id: (old.at(-1)?.id ?? 0) + 1, line, reply }]);
    app.play.update();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { value } = event.target as HTMLInputElement;
    const name = nameOf(event);
    const [match] =
      name === 'Tab' && !event.shiftKey && /\S$/.test(value) ? completions(value, app.session.pack) : [];
    // On some layouts the console's key types a letter or an accent, which a line may need once it is begun.
    const isConsoleKey = name === '`' && (event.key === '`' || value === '');
    if (match) {
      complete(match);
    } else if (name === 'ArrowUp' || name === 'ArrowDown') {
      recall(name === 'ArrowUp' ? 1 : -1);
    } else if (name === 'Escape' || isConsoleKey) {
      if (!event.repeat) onClose();
    } else {
      return;
    }
    event.preventDefault();
  };
  const onTyped = (event: Event): void => {
    const { value } = event.target as HTMLInputElement;
    if ((event as InputEvent).isComposing || withoutAccent(value) === value) setTyped(value);
    else put(withoutAccent(value));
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
      {named && <small class="usage">{usageOf(named, app.session.pack)}</small>}
      {typed.trim() !== '' && (
        <div class="row completions">
          {completions(typed, app.session.pack)
            .slice(0, OFFERED)
            .map((match) => (
              <button key={match} type="button" onClick={() => complete(match)}>
                {match}
              </button>
            ))}
        </div>
      )}
      <form class="row" onSubmit={submit}>
        <IconButton
          icon={History}
          label="Earlier command"
          shortcut="Up"
          disabled={entries.length === 0}
          onClick={() => recall(1)}
        />
        <input
          ref={input}
          aria-label="Command"
          placeholder="Try help"
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          onKeyDown={onKeyDown}
          onInput={onTyped}
          onCompositionEnd={onTyped}
        />
        <button type="submit">Run</button>
      </form>
    </Card>
  );
}
