import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { App } from '../app.ts';
import { Card } from '../controls/controls.tsx';
import { adjust } from './importing.ts';

/** Says how a file of heights was read, until the player turns to something else. */
export function ImportCard({ app }: { app: App }): VNode | null {
  const { play } = app;
  const forget = (): void => {
    app.importing.last = undefined;
  };
  useLayoutEffect(
    () =>
      play.listen(({ kind }) => {
        if (kind === 'opened' || play.hand.tool || play.inspection.selection !== undefined) forget();
      }),
    [play],
  );
  const { answers, reading } = app.importing.last ?? {};
  if (!answers || !reading) return null;
  return (
    <Card title="How it was read" kind="reading" onClose={() => play.update(forget)}>
      <p class="scroll" role="status">
        {reading.notes.join(' ')}
      </p>
      <button type="button" onClick={() => adjust(app, answers, reading)}>
        Read it another way
      </button>
    </Card>
  );
}
