import Phaser from 'phaser';
import type { Play } from '../src/tools/play.ts';
import { loadArt } from './art.ts';
import { MineScene } from './mine-scene.ts';
import type { View } from './view.ts';

/** Resolves once the first frame is drawn, and rejects if the browser cannot draw one. */
export async function startScenes(parent: HTMLElement, play: Play, view: View): Promise<void> {
  if (!document.createElement('canvas').getContext('webgl')) {
    throw new Error('Switchback needs WebGL, which this browser lacks or has switched off.');
  }
  const [art] = await Promise.all([loadArt(), document.fonts.load('600 16px "Barlow Semi Condensed"')]);
  const game = new Phaser.Game({
    type: Phaser.WEBGL,
    parent,
    banner: false,
    backgroundColor: '#202526',
    scale: { mode: Phaser.Scale.NONE, width: innerWidth, height: innerHeight },
    render: { mipmapFilter: 'LINEAR_MIPMAP_LINEAR' },
    // Smoothing caps the time between frames, which would slow the game on a slow screen.
    fps: { smoothStep: false },
    // Sound goes through howler, and input through the DOM, where it does not wait for a frame.
    audio: { noAudio: true },
    input: { keyboard: false, mouse: false, touch: false },
    scene: new MineScene(play, view, art),
  });
  await new Promise((resolve) => game.events.once(Phaser.Core.Events.POST_RENDER, resolve));
}
