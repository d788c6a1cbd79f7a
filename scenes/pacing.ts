import Phaser from 'phaser';
import type { Play } from '../src/tools/play.ts';
import { bindCameraKeys } from './camera-keys.ts';
import type { View } from './view.ts';

/** Milliseconds for which the picture goes on moving after a change: a fade, or dust settling. */
const SETTLING = { fade: 300, effect: 3000 };
const EFFECTS = ['blast', 'dug', 'drilled', 'tipped', 'built', 'sold'];

/** Runs the camera keys and planning every frame, but while the game is paused, draws only when something changes. Without a WebGL context, the game waits. */
export function paceFrames(game: Phaser.Game, play: Play, view: View): void {
  const renderer = game.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  const moveCamera = bindCameraKeys(view);
  let drawUntil = 0;
  let drawnAt = 0;
  let lastFrame = performance.now();
  let lastView = '';
  const drawFor = (ms: number): void => {
    drawUntil = Math.max(drawUntil, performance.now() + ms);
  };
  play.listen(({ kind }) => drawFor(EFFECTS.includes(kind) ? SETTLING.effect : SETTLING.fade));
  // Phaser makes its own textures again, but not what a layer has drawn into them.
  renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => play.emit({ kind: 'remade' }));
  game.events.on(Phaser.Core.Events.PRE_STEP, () => {
    drawnAt = performance.now();
  });
  const frame = (now: number): void => {
    moveCamera(Math.max(0, now - lastFrame));
    lastFrame = now;
    play.think();
    const seen = [view.centre, view.scale, innerWidth, innerHeight, devicePixelRatio].join();
    if (seen !== lastView) drawFor(0);
    lastView = seen;
    game.isPaused = renderer.contextLost || (play.clock.paused && drawnAt > drawUntil);
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}
