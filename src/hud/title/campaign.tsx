import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { clockText } from '../../core/base/refusal.ts';
import { readLevel } from '../../core/levels/text.ts';
import { type App, startGame } from '../app.ts';
import { bestStars, nextLevel } from '../browser/progress.ts';
import { Stars } from '../features/economy/stars.tsx';
import { SitePicture } from '../map/site-picture.ts';
import { openRecord } from '../saves/actions.ts';

export function Campaign({ app }: { app: App }): VNode {
  const { pack } = app.play.mine;
  const { pictures } = app.previews;
  const [drawn, setDrawn] = useState(0);
  // Reading a level builds its whole site, so the pictures come one at a time, after the list.
  useEffect(() => {
    const text = [...pack.levels.values()].find((each) => !pictures.has(each));
    if (!text) return undefined;
    const timer = setTimeout(async () => {
      pictures.set(text, await new SitePicture(readLevel(text, pack), pack).toUrl());
      setDrawn(drawn + 1);
    });
    return () => clearTimeout(timer);
  }, [drawn]);
  const next = nextLevel(pack);
  return (
    <ol class="scroll levels">
      {[...pack.levels].map(([id, text], n) => {
        const { name, about, stars = [] } = app.previews.briefOf(text);
        const attempt = app.games.attemptAt(id);
        return (
          <li key={id}>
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
      })}
    </ol>
  );
}
