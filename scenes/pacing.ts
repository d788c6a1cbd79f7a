import Phaser from 'phaser';
import { RateCap } from '../src/tools/play/frame-rate.ts';
import type { Play } from '../src/tools/play/play.ts';
import { fullRatio, Resolution } from '../src/tools/play/resolution.ts';
import type { GuardedGame } from './guarded-game.ts';
import { bindCameraKeys } from './input/camera-keys.ts';
import type { View } from './view.ts';

/** Milliseconds for which dust goes on moving after one of the effects. */
const SETTLING_MS = 3000;
const EFFECTS = ['blast', 'slip', 'dug', 'drilled', 'tipped', 'built', 'sold'];
/** Milliseconds after the camera stops at which a paused game is drawn at the full resolution. */
const STILL_AFTER_MS = 300;

export interface Pacing {
  /** Asks for one more frame. */
  again(): void;
  /** Canvas pixels to a CSS pixel. */
  pixelRatio(): number;
}

/**
 * Runs the camera keys and planning up to 60 times a second, but while the game is paused, draws only when something changes.
 * Without a WebGL context, the game waits. A picture that moves is drawn at a lower resolution if it runs late.
 */
export function paceFrames(game: GuardedGame, play: Play, view: View): Pacing {
  const renderer = game.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  const moveCamera = bindCameraKeys(view);
  const cap = new RateCap();
  const resolution = new Resolution();
  let ratio = fullRatio(devicePixelRatio);
  let movesUntil = 0;
  /** When the last frame's scripts began, and how long they took, if it was drawn in motion. */
  let began = 0;
  let scriptMs: number | undefined;
  let drawUntil = 0;
  let isDue = true;
  let lastFrame = performance.now();
  let lastView = 0;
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
  game.events.on(Phaser.Core.Events.POST_RENDER, () => {
    const ms = performance.now() - began;
    scriptMs = lastFrame < movesUntil ? ms : undefined;
    (play.backdrop ?? play).clock.noteFrame(ms);
  });
  const chooseRatio = (now: number): void => {
    const isAdapted = now < movesUntil && !play.settings.alwaysSharp;
    const wanted = isAdapted ? resolution.ratioFor(devicePixelRatio) : fullRatio(devicePixelRatio);
    if (wanted !== ratio || wanted < fullRatio(devicePixelRatio)) again();
    ratio = wanted;
  };
  const frame = (now: number): void => {
    askForFrame();
    game.isSkipping = !cap.allows(now);
    if (game.isSkipping) return;
    if (scriptMs !== undefined) resolution.note(now - lastFrame, scriptMs);
    [began, scriptMs] = [performance.now(), undefined];
    moveCamera(Math.max(0, now - lastFrame));
    lastFrame = now;
    play.guarded(() => play.workSlice());
    const seen = view.revision;
    if (seen !== lastView) again();
    if (seen !== lastView || !play.clock.paused) movesUntil = now + STILL_AFTER_MS;
    chooseRatio(now);
    lastView = seen;
    game.isPaused =
      renderer.contextLost || ((play.backdrop ?? play).clock.paused && !isDue && now > drawUntil);
  };
  const askForFrame = (): number => requestAnimationFrame((now) => game.guard(() => frame(now)));
  askForFrame();
  return { again, pixelRatio: () => ratio };
}
