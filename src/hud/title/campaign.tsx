import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { clockText } from '../../core/base/wording.ts';
import { chaptersOf, levelIdsOf } from '../../core/game/campaign.ts';
import { readLevel } from '../../core/levels/text.ts';
import { type App, startGame } from '../app.ts';
import { bestStars, nextLevel } from '../browser/progress.ts';
import { Stars } from '../features/economy/stars.tsx';
import { SitePicture } from '../map/site-picture.ts';
import { openRecord } from '../saves/actions.ts';

interface LevelProps {
  app: App;
  id: string;
  text: string;
}

function LevelButton({ app, id, text }: LevelProps): VNode {
  const { pack } = app.play.mine;
  const { pictures } = app.previews;
  const [next, n] = [nextLevel(pack), levelIdsOf(pack).indexOf(id)];
  const { name, about, stars = [] } = app.previews.briefOf(text);
  const attempt = app.games.attemptAt(id);
  return (
    <li>
      <button
        type="button"
        aria-current={id === next ? 'step' : undefined}
        onClick={() => (attempt ? openRecord(app, attempt.id) : startGame(app, { level: id }))}
      >
        <span
          class="plan"
          style={pictures.has(text) ? { backgroundImage: `url(${pictures.get(text)})` } : undefined}
        >
          <b>{n + 1}</b>
        </span>
        <span class="words">
          <strong>{name || id}</strong>
          <small>{about}</small>
          <span class="row">
            <Stars won={bestStars(id)} of={1 + stars.length} />
            {attempt ? (
              <mark>Go on from {clockText(attempt.summary?.tick ?? 0)}</mark>
            ) : (
              id === next && <mark>Next</mark>
            )}
          </span>
        </span>
      </button>
    </li>
  );
}

export function Campaign({ app }: { app: App }): VNode {
  const { pack } = app.play.mine;
  const { pictures } = app.previews;
  const [shipped, setShipped] = useState(app.session.shippedLevels);
  const [problem, setProblem] = useState('');
  const [drawn, setDrawn] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  const textOf = (id: string): string => pack.levels.get(id) ?? shipped?.get(id) ?? '';
  useEffect(() => {
    app.session.fetchLevels().then(setShipped, ({ message }) => setProblem(message));
  }, []);
  useEffect(
    () => list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }),
    [shipped],
  );
  // Reading a level builds its whole site, so the pictures come one at a time, after the list.
  useEffect(() => {
    const text =
      shipped &&
      levelIdsOf(pack)
        .map(textOf)
        .find((each) => !pictures.has(each));
    if (!text) return undefined;
    const timer = setTimeout(async () => {
      pictures.set(text, await new SitePicture(readLevel(text, pack.base), pack.base).toUrl());
      setDrawn(drawn + 1);
    });
    return () => clearTimeout(timer);
  }, [drawn, shipped]);
  if (!shipped) return <p role="status">{problem || 'Fetching the levels…'}</p>;
  return (
    <div ref={list} class="scroll">
      {chaptersOf(pack).map(({ name, levels }) => (
        <section key={name} class="chapter" aria-label={name}>
          <h3>
            {name}{' '}
            <small>
              {levels.filter((id) => bestStars(id) > 0).length} of {levels.length} won
            </small>
          </h3>
          <ol class="levels">
            {levels.map((id) => (
              <LevelButton key={id} app={app} id={id} text={textOf(id)} />
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
