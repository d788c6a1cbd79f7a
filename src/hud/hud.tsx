import { render, type VNode } from 'preact';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { App } from './app.ts';
import { showTooltips } from './controls/tooltips.ts';
import { ImportDialog } from './files/import-dialog.tsx';
import { openFiles } from './files/open-files.ts';
import { Screen } from './screen/screen.tsx';
import { shieldDoubleTaps } from './screen/tap-shield.ts';
import { Title } from './title/title.tsx';
import '@fontsource/barlow-semi-condensed/latin-400.css';
import '@fontsource/barlow-semi-condensed/latin-600.css';
import './hud.css';

const REFRESH_MS = 250;

function Hud({ app }: { app: App }): VNode {
  const { play, front } = app;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    play.listen(({ kind }) => kind === 'updated' && redraw(undefined));
    const refresh = (): void => {
      setTimeout(refresh, REFRESH_MS * play.clock.patience);
      if (!play.clock.paused) play.update();
    };
    setTimeout(refresh, REFRESH_MS);
  }, [play]);
  return (
    <>
      {front.showsTitle && <Title app={app} />}
      <Screen app={app} />
      {app.importing.prompt && <ImportDialog app={app} prompt={app.importing.prompt} />}
    </>
  );
}

export function startHud(root: HTMLElement, app: App): void {
  const { play } = app;
  root.addEventListener('click', (event) => {
    const button = (event.target as Element).closest('button');
    if (button) app.sound.play('click');
    // A clicked button would otherwise keep the focus, and swallow Space and Enter.
    if (event.detail > 0 && !button?.closest('dialog')) button?.blur();
  });
  // Hints are worded for the last pointer, which may not have touched the map yet.
  play.pointer.touch = matchMedia('(pointer: coarse)').matches;
  window.addEventListener('pointerdown', ({ pointerType }) => {
    play.pointer.touch = pointerType !== 'mouse';
    if (play.cursor.at) play.update(() => play.cursor.hide());
  });
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) void openFiles(app, files);
  });
  showTooltips(root);
  shieldDoubleTaps(root);
  root.replaceChildren();
  render(<Hud app={app} />, root);
}
