import type { App } from '../../app.ts';

const UNFETCHED = 'The playtest could not be fetched. Check the connection, and reload the page.';

/** Has the bots play the level, unless they have played it as it is. Returns whether there is a panel to show. */
export async function beginPlaytest(app: App): Promise<boolean> {
  const { play } = app;
  const views = await import('./views.ts').catch(() => undefined);
  if (!views) {
    play.emit({ kind: 'replied', reply: { ok: false, code: 'cannot_read', message: UNFETCHED } });
    return false;
  }
  app.playtest ??= views.playtestFor(play);
  app.playtest.testing.refresh();
  return true;
}
