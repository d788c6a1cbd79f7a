import { CircleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { entryText } from '../../core/features/story/queries.ts';
import { endText, MESSAGE_TEXT } from '../../core/game/attention.ts';
import type { PlayEvent } from '../../tools/play/open-game.ts';
import type { Play } from '../../tools/play/play.ts';

interface Toast {
  text: string;
  bad: boolean;
  isVerbatim?: boolean;
}

const MOST_SHOWN = 2;
/** Any other event with a message is bad news. */
const GOOD_NEWS: readonly PlayEvent['kind'][] = [
  'ramp_finished',
  'pit_finished',
  'foreman',
  'contract',
  'offer',
  'rank',
  'news',
  'stopped',
];
const FAILED =
  'Switchback ran into a fault of its own. The game is paused just before it, and nothing is lost.';

function toastFor(event: PlayEvent, { mine }: Play): Toast | undefined {
  // A player can do nothing about a rule that fails, so only its designer is told.
  if (event.kind === 'rule' && event.entry.outcome !== 'fired' && (mine.draft?.isOwn ?? true))
    return { text: entryText(event.entry), bad: true };
  // These have cards of their own.
  if (event.kind === 'stopped' && [MESSAGE_TEXT, endText(mine.world)].includes(event.message))
    return undefined;
  if (event.kind === 'failed') return { text: FAILED, bad: true };
  if (event.kind !== 'replied')
    return 'message' in event ? { text: event.message, bad: !GOOD_NEWS.includes(event.kind) } : undefined;
  const { reply } = event;
  const warnings = reply.ok ? ((reply.warnings ?? []) as string[]) : [];
  return { text: [reply.message, ...warnings].join(' '), bad: !reply.ok, isVerbatim: event.isVerbatim };
}

/** Replies and news, each shown for about as long as it takes to read. What the line of `advice` says is not said twice. */
export function Toasts({ play, advice }: { play: Play; advice?: string }): VNode {
  const [toasts, setToasts] = useState<Toast[]>([]);
  useLayoutEffect(
    () =>
      play.listen((event) => {
        if (event.kind === 'opened') setToasts([]);
        // On a phone, old news would lie over the plan.
        if (event.kind === 'placed' || event.kind === 'lost')
          setToasts((old) => old.filter(({ bad }) => bad));
        const toast = toastFor(event, play);
        if (!toast) return;
        const readingMs = (toast.bad ? 5000 : 2000) + 45 * toast.text.length;
        // Good news gives way to the next, and only bad news waits its time out.
        setToasts((old) =>
          [...old.filter(({ text, bad }) => bad && text !== toast.text), toast].slice(-MOST_SHOWN),
        );
        setTimeout(() => setToasts((old) => old.filter((each) => each !== toast)), readingMs);
      }),
    [play],
  );
  return (
    <div class="toasts" role="status">
      {toasts
        .filter(({ text }) => text !== advice)
        .map(({ text, bad, isVerbatim }) => (
          <p key={text} class={bad ? 'panel bad' : 'panel'}>
            {bad && <CircleAlert size={18} />}
            {isVerbatim ? text : play.plain(text)}
          </p>
        ))}
    </div>
  );
}
