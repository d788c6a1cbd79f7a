import { MapPin } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { clockText } from '../../../core/base/wording.ts';
import { openingMessages } from '../../../core/features/story/opening.ts';
import { grow, rectAt } from '../../../core/geometry/plane.ts';
import type { Message } from '../../../core/state/story.ts';
import type { Play } from '../../../tools/play/play.ts';
import type { App } from '../../app.ts';
import { IconButton } from '../../controls/controls.tsx';
import { Marker } from '../../map/marker.tsx';

const MOST_SHOWN = 3;
/** Metres around the place that a message points at. */
const RING = 2;

/** The level's latest messages that the player has not put away, and the way to do that. */
export function useUnread(play: Play): [readonly Message[], () => void] {
  const [unread, setUnread] = useState<Message[]>([]);
  useLayoutEffect(() => {
    let shownEarly: Message[] = [];
    const begin = (messages: Message[]): void => {
      shownEarly = messages;
      setUnread(messages.slice(-MOST_SHOWN));
    };
    begin(openingMessages(play.mine));
    return play.listen((event) => {
      if (event.kind === 'opened') begin(openingMessages(play.mine));
      if (event.kind === 'leaving') begin([]);
      if (event.kind !== 'said' || play.isEditing) return;
      const { said } = event;
      if (!shownEarly.some(({ tick, text }) => tick === said.tick && text === said.text))
        setUnread((old) => [...old.filter(({ text }) => text !== said.text), said].slice(-MOST_SHOWN));
    });
  }, [play]);
  return [unread, () => setUnread([])];
}

export function MessageLine({ play, message: { tick, text, at } }: { play: Play; message: Message }): VNode {
  return (
    <div class="said">
      {at && <IconButton icon={MapPin} label="Show me" onClick={() => play.emit({ kind: 'look', at })} />}
      <p>
        <small>{clockText(tick)}</small> {text}
      </p>
    </div>
  );
}

export function MessageCard({
  play,
  unread,
  onRead,
}: {
  play: Play;
  unread: readonly Message[];
  onRead: () => void;
}): VNode {
  return (
    <section class="panel message" aria-label="Message">
      <div class="scroll" role="status">
        {unread.toReversed().map((message) => (
          <MessageLine key={message} play={play} message={message} />
        ))}
      </div>
      <button type="button" onClick={onRead}>
        OK
      </button>
    </section>
  );
}

export function MessagePlaces({ app, unread }: { app: App; unread: readonly Message[] }): VNode {
  return (
    <>
      {unread.map(
        ({ text, at }) =>
          at && <Marker key={text} camera={app.camera} rect={grow(rectAt(at), RING)} kind="target round" />,
      )}
    </>
  );
}
