import { Playtesting } from '../../../tools/features/playtest/playtesting.ts';
import type { Play } from '../../../tools/play/play.ts';
import { PlaytestPanel } from './playtest-panel.tsx';
import { ReplayBar } from './replay-bar.tsx';
import '../../styles/playtest.css';

/** The playtest's state and its views, which are fetched when it is first asked for. */
export interface LoadedPlaytest {
  testing: Playtesting;
  PlaytestPanel: typeof PlaytestPanel;
  ReplayBar: typeof ReplayBar;
}

export function playtestFor(play: Play): LoadedPlaytest {
  return { testing: new Playtesting(play), PlaytestPanel, ReplayBar };
}
