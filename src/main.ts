import { startScenes } from '../scenes/start.ts';
import { View } from '../scenes/view.ts';
import { opened } from './console/opening.ts';
import { Session } from './console/session.ts';
import type { Reply } from './core/game/game.ts';
import { newMine } from './core/game/new-game.ts';
import type { Plan } from './core/geometry/plane.ts';
import { Refusal } from './core/state/refusal.ts';
import { type App, openLink } from './hud/app.ts';
import { keepSaving, resume } from './hud/browser/autosave.ts';
import { keepBlueprints } from './hud/browser/blueprint-library.ts';
import { keepSettings } from './hud/browser/kept-settings.ts';
import { LiveFolder } from './hud/browser/live-folder.ts';
import { watchPicture } from './hud/browser/lost-picture.ts';
import { keepOffline } from './hud/browser/offline.ts';
import { keepProgress } from './hud/browser/progress.ts';
import { BrowserFiles } from './hud/browser/storage.ts';
import { Front } from './hud/front.ts';
import { startHud } from './hud/hud.tsx';
import { Sound } from './hud/sound/sound.ts';
import { Play } from './tools/play.ts';

declare global {
  interface Window {
    switchback: {
      /** Runs one console line. */
      run(line: string): Promise<Reply>;
      /** Where a place on the map is in the window, in CSS pixels. */
      locate(x: number, y: number): Plan;
    };
  }
}

const files = new BrowserFiles();
const folder = new LiveFolder();
const view = new View();
const hud = document.getElementById('hud') as HTMLElement;

async function start(): Promise<App> {
  await folder.ready;
  const resumed = await resume(files).catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
  const failed = resumed instanceof Refusal;
  const play = new Play(resumed && !failed ? resumed : newMine({ site: 'generated' }));
  const session = new Session(files, (mine) => play.open(mine));
  opened(session, play.mine, '');
  folder.play = play;
  const saveNow = keepSaving(play, files);
  keepBlueprints(play);
  keepSettings(play);
  keepProgress(play);
  await startScenes(document.getElementById('game') as HTMLElement, play, view);
  const front = new Front(play, resumed !== undefined && !failed);
  const app = { play, session, files, folder, front, camera: view, sound: new Sound(play, view) };
  startHud(hud, app);
  watchPicture(saveNow);
  void keepOffline(saveNow);
  if (failed)
    play.emit({ kind: 'replied', reply: { ok: false, code: resumed.code, message: resumed.message } });
  window.addEventListener('hashchange', () => openLink(app));
  await openLink(app);
  return app;
}

const started = start();
started.catch((error: Error) => {
  (hud.firstElementChild as HTMLElement).textContent = error.message;
});

window.switchback = {
  async run(line) {
    const { play, session, front } = await started;
    const reply = await session.run(String(line));
    front.giveWayTo(String(line));
    play.update();
    return reply;
  },
  locate: (x, y) => view.toScreen([x, y]),
};
