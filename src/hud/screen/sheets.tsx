import type { VNode } from 'preact';
import { subjectOf } from '../../tools/play/selection.ts';
import { AlertsPanel } from '../alerts/alerts.tsx';
import type { App } from '../app.ts';
import type { Sheet } from '../bars/actions.ts';
import { late } from '../controls/late.tsx';
import { Palette } from '../features/camp/palette.tsx';
import { CrewPanel } from '../features/crew/crew-panel.tsx';
import { CheckPanel } from '../features/doctor/check-panel.tsx';
import { BooksPanel } from '../features/economy/books-panel.tsx';
import { LayerPanel } from '../features/editor/layer-panel.tsx';
import { LevelPanel } from '../features/editor/level-panel.tsx';
import { PlacePanel } from '../features/editor/place-panel.tsx';
import { PlantPalette } from '../features/plant/palette.tsx';
import { RoutePanel } from '../features/routes/route-panel.tsx';
import { TimelapseCard } from '../features/timelapse/timelapse-card.tsx';
import { TrafficPanel } from '../features/traffic/traffic-panel.tsx';
import { ImportCard } from '../files/import-card.tsx';
import { Inspector } from '../inspector/inspector.tsx';
import { ConsolePanel } from '../menu/console-panel.tsx';

const Office = late(async () => (await import('../features/career/views.ts')).Office);
const TunePanel = late(async () => (await import('../features/editor/tune-panel.tsx')).TunePanel);
const PlaytestPanel = late(async () => (await import('../features/playtest/views.ts')).PlaytestPanel);
const EventsPanel = late(async () => (await import('../features/story/events-panel.tsx')).EventsPanel);

/** Whichever cards are open: at the foot of a narrow screen, and at the right of any other. */
export function Sheets({
  app,
  panel,
  onOpen,
  onClose,
}: {
  app: App;
  panel?: string;
  onOpen: (panel: Sheet) => void;
  onClose: () => void;
}): VNode {
  const { play } = app;
  const subject = subjectOf(play.mine, play.inspection.selection);
  return (
    <>
      <ConsolePanel app={app} open={panel === 'console'} onClose={onClose} />
      <LayerPanel app={app} />
      <ImportCard app={app} />
      <Palette app={app} open={panel === 'build' && !play.hand.tool} onClose={onClose} />
      <PlantPalette play={play} open={panel === 'plant' && !play.hand.tool} onClose={onClose} />
      {subject && <Inspector play={play} subject={subject} />}
      {play.inspection.probe && <RoutePanel play={play} probe={play.inspection.probe} />}
      {play.inspection.showsTraffic && !subject && <TrafficPanel play={play} />}
      {play.inspection.showsChecks && !subject && (
        <CheckPanel app={app} levelChecks={play.inspection.checks} />
      )}
      {panel === 'crew' && <CrewPanel play={play} onClose={onClose} />}
      {panel === 'office' && <Office play={play} onClose={onClose} />}
      {panel === 'books' && <BooksPanel play={play} onClose={onClose} />}
      {panel === 'timelapse' && <TimelapseCard app={app} onClose={onClose} />}
      {panel === 'alerts' && <AlertsPanel play={play} onOpen={onOpen} onClose={onClose} />}
      {panel === 'place' && <PlacePanel play={play} onOpen={onOpen} onClose={onClose} />}
      {panel === 'level' && <LevelPanel app={app} onClose={onClose} />}
      {panel === 'playtest' && <PlaytestPanel app={app} onClose={onClose} />}
      {panel === 'events' && <EventsPanel app={app} onOpen={onOpen} onClose={onClose} />}
      {panel === 'tune' && <TunePanel play={play} onClose={onClose} />}
    </>
  );
}
