import Phaser from 'phaser';
import type { Play } from '../src/tools/play/play.ts';
import type { GuardedGame } from './guarded-game.ts';
import { bindCameraKeys } from './input/camera-keys.ts';
import type { View } from './view.ts';

/** Milliseconds for which dust goes on moving after one of the effects. */
const SETTLING_MS = 3000;
const EFFECTS = ['blast', 'slip', 'dug', 'drilled', 'tipped', 'built', 'sold'];

/**
 * Runs the camera keys and planning every frame, but while the game is paused, draws only when something changes.
 * Without a WebGL context, the game waits. Returns a function that asks for one more frame.
 */
export function paceFrames(game: GuardedGame, play: Play, view: View): () => void {
  const renderer = game.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  const moveCamera = bindCameraKeys(view);
  let drawUntil = 0;
  let isDue = true;
  let lastFrame = performance.now();
  let lastView = '';
  const again = (): void => {
    isDue = true;
  };
  play.listen(({ kind }) => {
    again();
    if (EFFECTS.includes(kind)) drawUntil = performance.now() + SETTLING_MS;
  });
  // Phaser makes its own textures again, but not what a layer has drawn into them.
  renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => play.emit({ kind: 'remade' }));
  game.events.on(Phaser.Core.Events.PRE_STEP, () => {
    isDue = false;
  });
  const frame = (now: number): void => {
    askForFrame();
    view.fit(game.canvas);
    moveCamera(Math.max(0, now - lastFrame));
    lastFrame = now;
    play.guarded(() => play.workSlice());
    const seen = [view.centre, view.scale, view.size, devicePixelRatio].join();
    if (seen !== lastView) again();
    lastView = seen;
    game.isPaused =
      renderer.contextLost || ((play.backdrop ?? play).clock.paused && !isDue && now > drawUntil);
  };
  const askForFrame = (): number => requestAnimationFrame((now) => game.guard(() => frame(now)));
  askForFrame();
  return again;
}
