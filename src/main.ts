import { startScenes } from '../scenes/start.ts';
import { View } from '../scenes/view.ts';
import { Session } from './console/session.ts';
import { Refusal } from './core/base/refusal.ts';
import type { Reply } from './core/game/game.ts';
import type { Plan } from './core/geometry/plane.ts';
import { type App, openLink } from './hud/app.ts';
import { keepSaving } from './hud/browser/autosave.ts';
import { showBanner } from './hud/browser/banner.tsx';
import { keepBlueprints } from './hud/browser/blueprint-library.ts';
import { watchContext } from './hud/browser/context-loss.ts';
import { BrowserFiles } from './hud/browser/files.ts';
import { indexedTable } from './hud/browser/indexed-table.ts';
import { LiveFolder } from './hud/browser/live-folder.ts';
import { localStore } from './hud/browser/local-store.ts';
import { keepOffline } from './hud/browser/offline.ts';
import { keepProgress } from './hud/browser/progress.ts';
import { keepSettings } from './hud/browser/stored-settings.ts';
import { thisTab } from './hud/browser/tab.ts';
import { keepWorker } from './hud/browser/worker.ts';
import { Recorder } from './hud/features/timelapse/recorder.ts';
import { startHud } from './hud/hud.tsx';
import { scenery } from './hud/saves/actions.ts';
import { Games } from './hud/saves/games.ts';
import { lastGame } from './hud/saves/reading.ts';
import { RecordStore } from './hud/saves/record-store.ts';
import { FrontScreen } from './hud/screen/front-screen.ts';
import { Sound } from './hud/sound/sound.ts';
import { LevelPreviews } from './hud/title/level-previews.ts';
import { Play } from './tools/play/play.ts';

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
const store = new RecordStore(indexedTable);
const folder = new LiveFolder();
const view = new View();
const hud = document.getElementById('hud') as HTMLElement;

async function start(): Promise<App> {
  await folder.ready;
  const resumed = await lastGame(indexedTable, store, localStore, folder.pack).catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
  const failed = resumed instanceof Refusal;
  const play = new Play(resumed && !failed ? resumed : scenery(folder.pack));
  const games = new Games(play, store, localStore, thisTab());
  const session = new Session(files, folder.pack, (mine) => mine === play.mine || play.open(mine), games);
  session.open(play.mine);
  const recorder = new Recorder(play, games, indexedTable);
  session.askAside = (name, args) => play.jobs.ask('query', { name, args });
  folder.play = play;
  await games.refresh();
  keepBlueprints(play);
  keepSettings(play);
  keepProgress(play);
  await startScenes(document.getElementById('game') as HTMLElement, play, view);
  const front = new FrontScreen(play, resumed !== undefined && !failed);
  const app = {
    play,
    session,
    files,
    games,
    folder,
    front,
    camera: view,
    sound: new Sound(play, view),
    importing: {},
    recorder,
    previews: new LevelPreviews(),
  };
  keepWorker(app);
  startHud(hud, app);
  const saveNow = keepSaving(app);
  watchContext(saveNow);
  void keepOffline(saveNow);
  if (failed) showBanner('unread', resumed.message);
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
