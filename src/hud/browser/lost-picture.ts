import type { SaveNow } from './autosave.ts';
import { hideBanner, showBanner } from './banner.tsx';

/** Saves when the browser takes the WebGL context away, and says so until it is given back. */
export function watchPicture(saveNow: SaveNow): void {
  const canvas = document.querySelector('#game canvas') as HTMLCanvasElement;
  const reload = async (): Promise<void> => {
    if (await saveNow()) location.reload();
  };
  canvas.addEventListener('webglcontextlost', () => {
    void saveNow();
    showBanner('picture', 'The browser has taken the picture away. The game waits until it is back.', {
      label: 'Save and reload',
      run: reload,
    });
  });
  canvas.addEventListener('webglcontextrestored', () => hideBanner('picture'));
}
