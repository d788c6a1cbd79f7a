import type { VNode } from 'preact';
import { SectionTool } from '../../tools/features/section/section-tool.ts';
import { subjectOf } from '../../tools/play/selection.ts';
import { lessonOf } from '../../tools/tutorial/lesson.ts';
import { adviceFor } from '../alerts/advice.ts';
import { AdviceLine } from '../alerts/alerts.tsx';
import { Toasts } from '../alerts/toasts.tsx';
import type { App } from '../app.ts';
import { isPalette } from '../bars/actions.ts';
import { BuildBar } from '../bars/build-bar.tsx';
import { SideRail } from '../bars/side-rail.tsx';
import { ToolStrip } from '../bars/tool-strip.tsx';
import { TopBar, togglePause } from '../bars/top-bar.tsx';
import { ViewBar } from '../bars/view-bar.tsx';
import { hasSkippedTutorial } from '../browser/progress.ts';
import { late } from '../controls/late.tsx';
import { JobProgress } from '../features/doctor/job-progress.tsx';
import { Brief } from '../features/economy/brief.tsx';
import { CashPanel } from '../features/economy/cash-panel.tsx';
import { LevelCard } from '../features/economy/level-card.tsx';
import { SlicePanel } from '../features/land/slice-panel.tsx';
import { SectionCard } from '../features/section/section-card.tsx';
import { SectionLine } from '../features/section/section-line.tsx';
import { CaptureNote } from '../features/story/capture-note.tsx';
import { MessageCard, MessagePlaces, useUnread } from '../features/story/messages.tsx';
import { LimitMarker } from '../features/traffic/traffic-panel.tsx';
import { WallsPanel } from '../features/walls/walls-panel.tsx';
import { Minimap } from '../map/minimap.tsx';
import { Crosshair, Target } from '../map/pointers.tsx';
import { Menu } from '../menu/menu.tsx';
import { LessonCard } from '../tutorial/lesson-card.tsx';
import { Sheets } from './sheets.tsx';
import { usePanels } from './use-panels.ts';
import { useReveal } from './use-reveal.ts';

const CareerBrief = late(async () => (await import('../features/career/views.ts')).CareerBrief);
const CareerCard = late(async () => (await import('../features/career/views.ts')).CareerCard);
const ReplayBar = late(async () => (await import('../features/playtest/views.ts')).ReplayBar);
const RulePlaces = late(async () => (await import('../features/story/events-panel.tsx')).RulePlaces);

/** All that lies over a game. It stays mounted behind the title, to hear what a dropped file has to say. */
export function Screen({ app }: { app: App }): VNode {
  const { play, front, folder, playtesting } = app;
  const watching = playtesting?.watching;
  const { mine, clock } = play;
  const isCareer = mine.world.options.career;
  const { tool } = play.hand;
  const { panel, showsMap, panels } = usePanels(app);
  const [waiting, markRead] = useUnread(play);
  const screen = useReveal(app);
  const hasSheet = Boolean(
    tool ||
      panel ||
      play.inspection.probe ||
      play.inspection.showsTraffic ||
      play.inspection.showsChecks ||
      subjectOf(mine, play.inspection.selection),
  );
  const isEndBesideConsole = panel === 'console' && front.card !== 'playing' && !tool;
  const hasCard =
    !front.showsTitle && front.card !== undefined && (!hasSheet || panel === 'menu' || isEndBesideConsole);
  const isPlaying = !front.showsTitle && !hasCard && !play.isEditing;
  const unread = hasCard && front.card === 'playing' ? [] : waiting;
  const lesson = isPlaying && !hasSkippedTutorial() ? lessonOf(play) : undefined;
  const advice =
    isPlaying && !lesson && play.watch.hasLooked ? adviceFor(mine, play.notices, play.verdicts) : undefined;
  const isToldByTraffic = play.inspection.showsTraffic && advice?.verdict?.notice.code === 'haulers_held';
  const shownAdvice = !tool && panel !== 'alerts' && !isToldByTraffic ? advice : undefined;
  return (
    <div ref={screen} class={front.showsTitle || watching ? 'screen behind' : 'screen'}>
      {watching && <ReplayBar play={play} testing={playtesting} watching={watching} />}
      {lesson?.place && <Target app={app} rect={lesson.place} />}
      {tool instanceof SectionTool && <SectionLine camera={app.camera} ends={tool.ends} />}
      <MessagePlaces app={app} unread={unread} />
      {panel === 'events' && <RulePlaces app={app} />}
      <Crosshair app={app} />
      {play.inspection.showsTraffic && !play.isEditing && <LimitMarker app={app} />}
      <CashPanel play={play} />
      <TopBar
        play={play}
        cue={lesson?.cue}
        onConsole={panels.openConsole}
        onMenu={panels.openMenu}
        onPlaytest={panels.openPlaytest}
      />
      {shownAdvice && <AdviceLine play={play} advice={shownAdvice} onOpen={panels.open} />}
      <div class="left">
        {lesson ? <LessonCard app={app} lesson={lesson} /> : isPlaying && !isCareer && <Brief play={play} />}
        {isPlaying && isCareer && <CareerBrief app={app} onOffice={() => panels.open('office')} />}
        {unread.length > 0 && <MessageCard play={play} unread={unread} onRead={markRead} />}
        <CaptureNote play={play} />
        {play.slice !== undefined && <SlicePanel play={play} bench={play.slice} />}
        {play.showsWalls && <WallsPanel play={play} />}
        <SideRail play={play} building={isPalette(panel) || tool?.onDecks === true} />
      </div>
      {showsMap && !front.showsTitle && <Minimap app={app} />}
      <div class="notes">
        {folder.mistake && (
          <p class="panel bad mistake" role="alert">
            {folder.mistake} The last good version is still in use.
          </p>
        )}
        <Toasts play={play} advice={shownAdvice?.text} />
        <JobProgress play={play} />
        {!clock.paused && clock.slowedTo !== undefined && (
          <small class="panel slowed">
            This device cannot keep up: running at {clock.slowedTo.toFixed(1)}x.
          </small>
        )}
        {clock.paused && isPlaying && !hasSheet && (
          <button type="button" class="panel paused" onClick={() => togglePause(play)}>
            Paused. <b>Resume</b>
          </button>
        )}
      </div>
      {hasCard && (isCareer ? <CareerCard key={mine} app={app} /> : <LevelCard key={mine} app={app} />)}
      <div class="sheets">
        <Sheets app={app} panel={panel} onOpen={panels.open} onClose={panels.close} />
        {tool instanceof SectionTool ? (
          <SectionCard play={play} tool={tool} />
        ) : (
          tool && <ToolStrip play={play} tool={tool} cue={lesson?.cue} />
        )}
      </div>
      <BuildBar play={play} next={advice?.action} cue={lesson?.cue} open={panel} onOpen={panels.open} />
      {(!hasSheet || panel === 'menu') && !hasCard && (
        <ViewBar play={play} panels={panels} showsMap={showsMap} />
      )}
      {panel === 'menu' && <Menu app={app} onConsole={panels.openConsole} onClose={panels.close} />}
    </div>
  );
}
