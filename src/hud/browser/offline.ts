import type { SaveNow } from './autosave.ts';
import { showBanner } from './banner.tsx';

const UNSAVED = 'The game could not be saved, so it was not reloaded. Export it as a file first.';

/** Has a service worker keep the built game for offline play, and offers each new version that it fetches. */
export async function keepOffline(saveNow: SaveNow): Promise<void> {
  const isLive = import.meta.env.DEV || document.querySelector('meta[name="switchback-folder"]');
  if (isLive || !('serviceWorker' in navigator)) return;
  const workers = navigator.serviceWorker;
  let isAccepted = false;

  const reload = async (): Promise<void> => {
    if (await saveNow()) location.reload();
    else offer(UNSAVED);
  };
  const accept = async (): Promise<void> => {
    const waiting = (await workers.getRegistration())?.waiting;
    if (!waiting) return reload();
    if (!(await saveNow())) return offer(UNSAVED);
    isAccepted = true;
    waiting.postMessage({ type: 'SKIP_WAITING' });
  };
  const offer = (text = 'A new version of Switchback is ready.'): void =>
    showBanner('update', text, { label: 'Save and update', run: accept });

  let { controller } = workers;
  workers.addEventListener('controllerchange', () => {
    // When it is another tab that has accepted, this one's player is still asked.
    if (isAccepted) void reload();
    else if (controller) offer();
    controller = workers.controller;
  });
  // The server now has a designer's folder, which the cached page knows nothing of.
  workers.addEventListener('message', ({ data }) => data === 'retired' && reload());
  workers.startMessages();

  // Where workers are forbidden, the game is played online.
  const registration = await workers.register('./sw.js').catch(() => undefined);
  if (!registration) return;
  const offerIfWaiting = (): void => {
    if (registration.waiting && registration.active) offer();
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', offerIfWaiting);
  // An installed game may go for weeks without a reload. Offline, there is nothing to find.
  const look = (): void => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
  };
  registration.addEventListener('updatefound', follow);
  document.addEventListener('visibilitychange', look);
  follow();
  offerIfWaiting();
  look();
}
