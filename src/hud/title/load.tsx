import type { VNode } from 'preact';
import type { App } from '../app.ts';
import { ImportButton } from '../files/import-button.tsx';
import { BackupPanel } from '../saves/backup-panel.tsx';
import { RecordList } from '../saves/record-list.tsx';

/** How many games the title itself lists. A small window shows fewer. */
const RECENT = 5;

/** The games played last, beside the ways to all the others. */
export function RecentGames({ app, onLoad }: { app: App; onLoad: () => void }): VNode {
  const games = app.games.withRole('game');
  return (
    <section class={games.length > 0 ? 'recent filled' : 'recent'} aria-label="Your games">
      {games.length > 0 && <h2>Your games</h2>}
      <RecordList app={app} entries={games.slice(0, RECENT)} />
      <div class="row even">
        <button type="button" onClick={onLoad}>
          Load
        </button>
        <ImportButton app={app} onReply={() => app.play.update()} />
      </div>
    </section>
  );
}

/** Every game and named save, and the backup. */
export function LoadPage({ app }: { app: App }): VNode {
  const [games, named] = [app.games.withRole('game'), app.games.withRole('named')];
  return (
    <div class="scroll">
      <h2>Your games</h2>
      {games.length === 0 && <p>None yet. Each game that you play is kept here by itself.</p>}
      <RecordList app={app} entries={games} />
      {named.length > 0 && <h2>Named saves</h2>}
      <RecordList app={app} entries={named} />
      <h2>Backup</h2>
      <BackupPanel app={app} />
    </div>
  );
}
