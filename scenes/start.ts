import Phaser from 'phaser';
import { DUSK } from '../src/look/light.ts';
import type { Play } from '../src/tools/play/play.ts';
import { loadArt } from './drawing/art.ts';
import { drawFigures } from './drawing/figures.ts';
import { FONT } from './drawing/label.ts';
import { GuardedGame, inPlainWords } from './guarded-game.ts';
import { MineScene } from './mine-scene.ts';
import { TILE_NODE, TileNode } from './terrain/tile-node.ts';
import type { View } from './view.ts';

const NO_WEBGL = 'Switchback needs WebGL, which this browser lacks or has switched off.';
const TAKEN_AWAY = 'The browser took WebGL away as Switchback started. Reload the page to try again.';

async function makeGame(parent: HTMLElement, play: Play, view: View): Promise<GuardedGame> {
  const [drawings] = await Promise.all([loadArt(), document.fonts.load(`600 16px ${FONT}`)]);
  const art = new Map([...drawings, ...drawFigures()]);
  return new GuardedGame({
    type: Phaser.WEBGL,
    parent,
    banner: false,
    backgroundColor: DUSK,
    // The scene gives the canvas its size.
    scale: { mode: Phaser.Scale.NONE, width: 1, height: 1 },
    // Pictures, lines and plain rects smooth their own edges, and nothing is masked.
    render: {
      mipmapFilter: 'LINEAR_MIPMAP_LINEAR',
      antialiasGL: false,
      stencil: false,
      renderNodes: { [TILE_NODE]: TileNode },
    },
    // Smoothing caps the time between frames, which would slow the game on a slow screen.
    fps: { smoothStep: false },
    // Sound goes through howler, and input through the DOM, where it does not wait for a frame.
    audio: { noAudio: true },
    input: { keyboard: false, mouse: false, touch: false },
    scene: new MineScene(play, view, art),
  });
}

async function firstFrame(game: GuardedGame): Promise<void> {
  const starting = new AbortController();
  const { signal } = starting;
  // Phaser goes on starting from event handlers of its own, whose errors reach only the window.
  window.addEventListener('error', ({ error }) => error && game.fail(inPlainWords(error)), { signal });
  game.canvas.addEventListener('webglcontextlost', () => game.fail(new Error(TAKEN_AWAY)), { signal });
  const drawn = new Promise((resolve) => game.renderer.once(Phaser.Renderer.Events.POST_RENDER, resolve));
  await Promise.race([drawn, game.failure]);
  starting.abort();
  if (game.hasFailed) throw await game.failure;
}

/**
 * Resolves once the first frame is drawn, and rejects in the player's words if it cannot be.
 * If drawing fails later, the canvas sends an `error` event with such words.
 */
export async function startScenes(parent: HTMLElement, play: Play, view: View): Promise<void> {
  if (!document.createElement('canvas').getContext('webgl')) throw new Error(NO_WEBGL);
  const game = await makeGame(parent, play, view).catch((error) => Promise.reject(inPlainWords(error)));
  await firstFrame(game);
  void game.failure.then(({ message }) => game.canvas.dispatchEvent(new ErrorEvent('error', { message })));
}
