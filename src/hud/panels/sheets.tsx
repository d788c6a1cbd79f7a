import type { VNode } from 'preact';
import { subjectOf } from '../../tools/selection.ts';
import type { App } from '../app.ts';
import { Palette } from '../camp/palette.tsx';
import { CastPanel } from '../editor/cast-panel.tsx';
import { LayerPanel } from '../editor/layer-panel.tsx';
import { LevelPanel } from '../editor/level-panel.tsx';
import { TunePanel } from '../editor/tune-panel.tsx';
import { ImportCard } from '../files/import-card.tsx';
import { Inspector } from '../inspector/inspector.tsx';
import { AlertsPanel } from '../news/alerts.tsx';
import { BooksPanel } from './books-panel.tsx';
import { CheckPanel } from './check-panel.tsx';
import { ConsolePanel } from './console-panel.tsx';
import { CrewPanel } from './crew-panel.tsx';
import { RoutePanel } from './route-panel.tsx';
import { TrafficPanel } from './traffic-panel.tsx';

/** Whichever cards are open: at the foot of a narrow screen, and at the right of any other. */
export function Sheets({ app, panel, onClose }: { app: App; panel?: string; onClose: () => void }): VNode {
  const { play } = app;
  const subject = subjectOf(play.mine, play.selection);
  return (
    <>
      <ConsolePanel app={app} open={panel === 'console'} onClose={onClose} />
      <LayerPanel app={app} />
      <ImportCard app={app} />
      <Palette app={app} open={panel === 'build' && !play.tool} onClose={onClose} />
      {subject && <Inspector play={play} subject={subject} />}
      {play.probe && <RoutePanel play={play} probe={play.probe} />}
      {play.showsTraffic && !subject && <TrafficPanel play={play} />}
      {play.showsChecks && !subject && <CheckPanel app={app} checkup={play.checkup} />}
      {panel === 'crew' && <CrewPanel play={play} onClose={onClose} />}
      {panel === 'books' && <BooksPanel play={play} onClose={onClose} />}
      {panel === 'alerts' && <AlertsPanel play={play} onClose={onClose} />}
      {panel === 'cast' && <CastPanel play={play} onClose={onClose} />}
      {panel === 'level' && <LevelPanel app={app} onClose={onClose} />}
      {panel === 'tune' && <TunePanel play={play} onClose={onClose} />}
    </>
  );
}
