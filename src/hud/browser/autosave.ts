import { quoted } from '../../core/base/wording.ts';
import type { App } from '../app.ts';
import { exportOpenGame, openRecord } from '../saves/actions.ts';
import { hideBanner, showBanner } from './banner.tsx';
import { askToPersistOnce } from './persistence.ts';

const POLL_MS = 500;

/** Saves at once, and resolves to whether the game is safely stored. */
export type SaveNow = () => Promise<boolean>;

function showNotices(app: App): void {
  let failure: string | undefined;
  app.games.autosave.listeners.add((notice) => {
    if (notice.kind === 'failed') {
      // The same failure is told only once, until saving works again.
      if (failure !== notice.message)
        showBanner('unsaved', notice.message, { label: 'Export', run: () => exportOpenGame(app) });
      failure = notice.message;
      return;
    }
    failure = undefined;
    hideBanner('unsaved');
    if (notice.entry.role === 'game') askToPersistOnce();
    if (notice.kind === 'forked')
      showBanner(
        'tabs',
        `This game was also played in another tab. This tab's is now ${quoted(notice.entry.name)}.`,
      );
  });
}

/** Says so when the editor has opened on a copy, until the player goes on with it. */
function showCopying(app: App): void {
  const { play, games, front } = app;
  let copied: { id?: string; orders: number } = { orders: 0 };
  play.listen(({ kind }) => {
    if (kind !== 'updated') return;
    const { original } = games;
    const { orders } = play.mine.journal;
    // A copy is stored only once the player has changed it, and then needs no banner.
    if (original && !games.current && copied.id !== games.autosave.id) {
      copied = { id: games.autosave.id, orders };
      showBanner('copy', `This is a copy. ${quoted(original.name)} is kept as it was.`, {
        label: 'Back to the game',
        refusal: 'Stay',
        run: () => openRecord(app, original.id),
      });
    } else if (!original || front.showsTitle || play.hand.tool || orders !== copied.orders)
      hideBanner('copy');
  });
}

/** Ties the autosave to the page: its clock, its closing, its other tabs and its banners. */
export function keepSaving(app: App): SaveNow {
  const { games } = app;
  const { autosave } = games;
  const otherTabs = new BroadcastChannel('switchback-records');
  games.store.listeners.add(() => otherTabs.postMessage('changed'));
  otherTabs.addEventListener('message', () => games.refresh());
  setInterval(() => autosave.poll(), POLL_MS);
  document.addEventListener('visibilitychange', () =>
    document.hidden ? autosave.saveBeforeClosing() : games.catchUp(),
  );
  window.addEventListener('pagehide', () => autosave.saveBeforeClosing());
  showNotices(app);
  showCopying(app);
  return () => autosave.save();
}
