import { Crosshair } from 'lucide-preact';
import { render, type VNode } from 'preact';
import { useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { complaintOf } from '../core/doctor/complaints.ts';
import { cellOf } from '../core/geometry/plane.ts';
import type { Play } from '../tools/play.ts';
import { pick, subjectOf } from '../tools/selection.ts';
import type { Sheet } from './actions.ts';
import { type App, openFile } from './app.ts';
import { Brief } from './brief.tsx';
import { BuildBar } from './build-bar.tsx';
import { CastPanel } from './cast-panel.tsx';
import { CheckPanel } from './check-panel.tsx';
import { type Advice, adviceFor } from './coach.ts';
import { ConsolePanel } from './console-panel.tsx';
import { CrewPanel } from './crew-panel.tsx';
import { Inspector } from './inspector.tsx';
import { LayerPanel } from './layer-panel.tsx';
import { LevelPanel } from './level-panel.tsx';
import { Menu } from './menu.tsx';
import { Palette } from './palette.tsx';
import { RoutePanel } from './route-panel.tsx';
import { onShortcut, type Panels } from './shortcuts.ts';
import { SideRail } from './side-rail.tsx';
import { Toasts } from './toasts.tsx';
import { ToolStrip } from './tool-strip.tsx';
import { TopBar, togglePause } from './top-bar.tsx';
import { TrafficPanel } from './traffic-panel.tsx';
import { TunePanel } from './tune-panel.tsx';
import { ViewBar } from './view-bar.tsx';
import '@fontsource/barlow-semi-condensed/latin-400.css';
import '@fontsource/barlow-semi-condensed/latin-600.css';
import './hud.css';

const REFRESH_MS = 250;

type Panel = Sheet | 'console' | 'menu';

/** Whether a panel stays open beside a tool, a probe or a selection. */
function stays(panel: Panel | undefined, play: Play): boolean {
  return panel === 'console' || panel === 'menu' || (panel === 'build' && play.tool?.onDecks === true);
}

/** Goes to the place, and if work is held up there, asks the doctor. */
function follow(play: Play, { at, notice }: Advice): void {
  if (!at) return;
  play.emit({ kind: 'look', at });
  const complaint = notice && complaintOf(play.mine, notice);
  if (!complaint) return;
  play.use(undefined);
  play.select(pick(play.decks, at, 0) ?? cellOf(at), complaint);
}

function Hud({ app }: { app: App }): VNode {
  const { play } = app;
  const { mine, tool } = play;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [panel, setPanel] = useState<Panel>();
  const close = (): void => setPanel(undefined);
  const toggle = (which: Panel): void => setPanel((open) => (open === which ? undefined : which));
  const panels: Panels = {
    open: (which) => {
      // From one of its own tools, the button leads back to the palette.
      const isBack = which === 'build' && play.tool !== undefined;
      play.use(undefined);
      if (isBack) setPanel(which);
      else toggle(which);
    },
    openConsole: () => toggle('console'),
    dismiss: () => {
      const isBack = play.tool?.onDecks;
      play.use(undefined);
      setPanel((open) => (isBack && open === 'build' ? open : undefined));
    },
  };

  useLayoutEffect(() => {
    play.listen((event) => {
      if (event.kind !== 'updated') return;
      if (play.tool || play.probe || play.showsChecks || play.selection !== undefined)
        setPanel((open) => (stays(open, play) ? open : undefined));
      redraw(undefined);
    });
    setInterval(() => play.clock.paused || play.update(), REFRESH_MS);
    window.addEventListener('keydown', (event) => onShortcut(event, play, panels));
  }, [play]);

  useLayoutEffect(() => setPanel((open) => (stays(open, play) ? open : undefined)), [play.isEditing]);

  const advice = play.isEditing ? undefined : adviceFor(mine, play.notices);
  const subject = subjectOf(mine, play.selection);
  return (
    <>
      <div class="top">
        <TopBar play={play} onConsole={panels.openConsole} onMenu={() => toggle('menu')} />
        {advice && !tool && (
          <button type="button" class="panel advice" title="Show me" onClick={() => follow(play, advice)}>
            <Crosshair size={18} />
            {advice.text}
          </button>
        )}
        {!play.isEditing && !tool && <Brief play={play} />}
        {app.folder.mistake && (
          <p class="panel bad mistake" role="alert">
            {app.folder.mistake} The last good version is still in use.
          </p>
        )}
        {play.clock.paused && !tool && !play.isEditing && (
          <button type="button" class="panel paused" onClick={() => togglePause(play)}>
            Paused. <b>Resume</b>
          </button>
        )}
        {!play.clock.paused && play.clock.slowedTo !== undefined && (
          <small class="panel slowed">
            This device cannot keep up: running at {play.clock.slowedTo.toFixed(1)}x.
          </small>
        )}
        <Toasts play={play} />
      </div>
      <SideRail play={play} building={panel === 'build' || tool?.onDecks === true} />
      <div class="bottom">
        <ConsolePanel app={app} open={panel === 'console'} onClose={close} />
        <LayerPanel app={app} />
        {panel === 'crew' && <CrewPanel play={play} onClose={close} />}
        <Palette app={app} open={panel === 'build' && !tool} onClose={close} />
        {subject && <Inspector play={play} subject={subject} />}
        {play.probe && <RoutePanel play={play} probe={play.probe} />}
        {play.showsTraffic && !subject && panel !== 'crew' && <TrafficPanel play={play} />}
        {play.showsChecks && !subject && panel !== 'crew' && <CheckPanel app={app} checkup={play.checkup} />}
        {panel === 'cast' && <CastPanel play={play} onClose={close} />}
        {panel === 'level' && <LevelPanel app={app} onClose={close} />}
        {panel === 'tune' && <TunePanel play={play} onClose={close} />}
        {!(tool || subject || panel || play.probe || play.showsTraffic || play.showsChecks) && (
          <ViewBar play={play} onTune={() => panels.open('tune')} />
        )}
        {tool && <ToolStrip play={play} tool={tool} />}
        <BuildBar play={play} next={advice?.action} open={panel} onOpen={panels.open} />
      </div>
      {panel === 'menu' && <Menu app={app} onClose={close} />}
    </>
  );
}

export function startHud(root: HTMLElement, app: App): void {
  root.addEventListener('click', (event) => {
    const button = (event.target as Element).closest('button');
    if (button) app.sound.play('click');
    // A clicked button would otherwise keep the focus, and swallow Space and Enter.
    if (event.detail > 0 && !button?.closest('dialog')) button?.blur();
  });
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) void openFile(app, file);
  });
  root.replaceChildren();
  render(<Hud app={app} />, root);
}
