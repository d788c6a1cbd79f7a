import {
  ArrowLeft,
  Briefcase,
  Flag,
  GraduationCap,
  type LucideIcon,
  Mountain,
  PencilRuler,
  Play,
  Settings,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted, dollars } from '../../core/base/wording.ts';
import { levelIdsOf } from '../../core/game/campaign.ts';
import { nameOf } from '../../tools/input/keys.ts';
import { TUTORIAL } from '../../tools/tutorial/steps.ts';
import { type App, makeLevel, startGame } from '../app.ts';
import { bestStars, nextLevel } from '../browser/progress.ts';
import { IconButton } from '../controls/controls.tsx';
import { SettingsForm } from '../menu/settings-form.tsx';
import { continueGame, gameToContinue } from '../saves/actions.ts';
import { Campaign } from './campaign.tsx';
import { Emblem } from './emblem.tsx';
import { LoadPage, RecentGames } from './load.tsx';
import { NewSite } from './new-site.tsx';
import { useBackdrop } from './use-backdrop.ts';

type Page = 'Campaign' | 'Career' | 'Sandbox' | 'Load' | 'Settings';

function Home({ app, onTurn }: { app: App; onTurn: (page: Page) => void }): VNode {
  const { front, play } = app;
  const last = gameToContinue(app);
  const ids = levelIdsOf(play.mine.pack);
  const stars = ids.reduce((sum, id) => sum + bestStars(id), 0);
  const isLearning = front.canContinue && play.mine.world.campaign === TUTORIAL;
  const entries: (false | [label: string, note: string, icon: LucideIcon, run: () => void])[] = [
    last !== undefined && [
      'Continue',
      last.summary ? `${last.name}, ${dollars(last.summary.cash)}` : last.name,
      Play,
      () => continueGame(app),
    ],
    nextLevel(play.mine.pack) === TUTORIAL &&
      !isLearning && [
        'Learn to play',
        'Your first blast, in a minute',
        GraduationCap,
        () => startGame(app, { level: TUTORIAL }),
      ],
    [
      'Campaign',
      `${counted(ids.length, 'level')}${stars > 0 ? `, ${counted(stars, 'star')} won` : ''}`,
      Flag,
      () => onTurn('Campaign'),
    ],
    ['Career', 'One mine, for a score', Briefcase, () => onTurn('Career')],
    ['Sandbox', 'Free play', Mountain, () => onTurn('Sandbox')],
    ['Editor', 'Make a level', PencilRuler, () => makeLevel(app)],
    ['Settings', 'Sound, motion and size', Settings, () => onTurn('Settings')],
  ];
  return (
    <div class="home">
      <hgroup>
        <Emblem />
        <h1>Switchback</h1>
        <p>Blast the pit. Cut the ramps. Keep the trucks moving.</p>
      </hgroup>
      <nav class="start-list" aria-label="Start">
        {entries
          .filter((entry) => entry !== false)
          .map(([label, note, Icon, run], n) => (
            <button
              key={label}
              type="button"
              class={n === 0 ? 'primary' : undefined}
              aria-label={label}
              onClick={run}
            >
              <Icon size={24} />
              {label}
              <small>{note}</small>
            </button>
          ))}
      </nav>
      <RecentGames app={app} onLoad={() => onTurn('Load')} />
    </div>
  );
}

export function Title({ app }: { app: App }): VNode {
  const [page, setPage] = useState<Page>();
  const hasBackdrop = useBackdrop(app.play, page !== undefined);
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => void app.games.catchUp(), []);
  useLayoutEffect(
    () => root.current?.querySelector('button')?.focus({ focusVisible: false } as FocusOptions),
    [page],
  );
  return (
    <main
      ref={root}
      class={hasBackdrop ? 'title' : 'title waiting'}
      onKeyDown={(event) => nameOf(event) === 'Escape' && setPage(undefined)}
    >
      {page ? (
        <section class={`panel page ${page.toLowerCase()}`} aria-label={page}>
          <header>
            <IconButton icon={ArrowLeft} label="Back" onClick={() => setPage(undefined)} />
            <h1>{page}</h1>
          </header>
          {page === 'Campaign' && <Campaign app={app} />}
          {(page === 'Career' || page === 'Sandbox') && <NewSite app={app} isCareer={page === 'Career'} />}
          {page === 'Load' && <LoadPage app={app} />}
          {page === 'Settings' && <SettingsForm play={app.play} />}
        </section>
      ) : (
        <Home app={app} onTurn={setPage} />
      )}
    </main>
  );
}
