import type { SaveNow } from './autosave.ts';
import { hideBanner, showBanner } from './banner.tsx';

/** Saves when the browser takes the WebGL context away, and says so until it is given back. Says so too if drawing fails for good. */
export function watchContext(saveNow: SaveNow): void {
  const canvas = document.querySelector('#game canvas') as HTMLCanvasElement;
  const reload = async (): Promise<void> => {
    if (await saveNow()) location.reload();
  };
  const action = { label: 'Save and reload', run: reload };
  canvas.addEventListener('error', ({ message }) => showBanner('drawing', message, action));
  canvas.addEventListener('webglcontextlost', () => {
    void saveNow();
    showBanner('picture', 'The browser has taken the picture away. The game waits until it is back.', action);
  });
  canvas.addEventListener('webglcontextrestored', () => hideBanner('picture'));
}
