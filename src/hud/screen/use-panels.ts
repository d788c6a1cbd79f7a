import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Play } from '../../tools/play/play.ts';
import type { App } from '../app.ts';
import { isPalette, type Sheet } from '../bars/actions.ts';
import { isRoomy } from '../controls/controls.tsx';
import { followLayout } from '../controls/key-labels.ts';
import { onShortcut, type Panels } from './shortcuts.ts';

type Panel = Sheet | 'console' | 'menu';

/** Whether a panel stays open beside a tool, a probe or a selection. */
function stays(panel: Panel | undefined, play: Play): boolean {
  return panel === 'console' || panel === 'menu' || (isPalette(panel) && play.hand.tool?.onDecks === true);
}

/** Which panel is open, and the means to change that, which the keyboard is given too. */
export function usePanels(app: App): { panel?: Panel; showsMap: boolean; panels: Panels } {
  const { play, front } = app;
  const [panel, setPanel] = useState<Panel>();
  const [showsMap, setShowsMap] = useState(isRoomy);
  const panels = useMemo((): Panels => {
    const toggle = (which: Panel): void => setPanel((open) => (open === which ? undefined : which));
    return {
      open: (which) => {
        // From one of its own tools, the button leads back to the palette.
        const isBack = isPalette(which) && play.hand.tool !== undefined;
        play.hand.use(undefined);
        if (isBack) setPanel(which);
        else toggle(which);
      },
      close: () => setPanel(undefined),
      openPlaytest: () => {
        play.hand.use(undefined);
        play.update(() => app.playtesting?.refresh());
        setPanel('playtest');
      },
      openConsole: () => toggle('console'),
      openMenu: () => toggle('menu'),
      toggleMap: () => setShowsMap((shows) => !shows),
      dismiss: () => {
        const isBack = play.hand.tool?.onDecks;
        if (!play.hand.tool) play.cursor.hide();
        play.hand.use(undefined);
        if (front.card) front.putCardAway();
        setPanel((open) => (isBack && isPalette(open) ? open : undefined));
      },
    };
  }, [app]);
  const tidy = (): void => setPanel((open) => (stays(open, play) ? open : undefined));

  useLayoutEffect(() => {
    play.listen(({ kind }) => {
      const isBusy =
        play.hand.tool ||
        play.inspection.probe ||
        play.inspection.showsChecks ||
        play.inspection.selection !== undefined;
      if (kind === 'won' || kind === 'lost') play.hand.use(undefined);
      if (kind === 'updated' ? isBusy : ['opened', 'won', 'lost'].includes(kind)) tidy();
    });
    followLayout(() => play.update());
    window.addEventListener(
      'keydown',
      (event) => front.showsTitle || play.backdrop || onShortcut(event, play, panels),
    );
  }, [app]);
  useLayoutEffect(tidy, [play.isEditing]);
  return { panel, showsMap, panels };
}
