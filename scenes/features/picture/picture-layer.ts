import Phaser from 'phaser';
import { centreOf, clip, type Rect, sizeOf } from '../../../src/core/geometry/plane.ts';
import type { Layer, Stage } from '../../layer.ts';

/** Milliseconds for which the ground may go on being painted before the picture is taken all the same. */
const LONGEST_WAIT = 5000;

function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}

/** The part of the canvas that shows the site, without the land beyond. */
function siteAsPng({ scene, play, view }: Stage): Promise<Blob | null> {
  const { canvas } = scene.game;
  const ratio = canvas.width / view.size[0];
  const shown = clip(play.decks.seen, play.mine.world.terrain.box);
  const [left, top] = view.toScreen([shown.x0, shown.y0]).map((pixels) => Math.round(pixels * ratio));
  const [width, height] = sizeOf(shown).map((metres) => Math.max(1, Math.floor(metres * view.scale * ratio)));
  const copy = Object.assign(document.createElement('canvas'), { width, height });
  copy.getContext('2d')?.drawImage(canvas, -left, -top);
  return new Promise((take) => copy.toBlob(take));
}

/** Pauses the game, turns the camera to a rect and takes the canvas as a PNG. Then it puts all back. */
async function takePicture(stage: Stage, rect: Rect): Promise<Blob | null> {
  const { play, view } = stage;
  const { game } = stage.scene;
  const { clock, decks, mine } = play;
  const before = { centre: view.centre, scale: view.scale, paused: clock.paused, shown: decks.shown };
  const [width, height] = sizeOf(rect);
  view.scale = Math.min(view.size[0] / width, view.size[1] / height);
  view.centre = centreOf(rect);
  decks.shown = 'roofs';
  clock.paused = true;
  play.update(() => Object.assign(play, { showsMarks: false }));
  const drawn = <T>(read: () => T | Promise<T>): Promise<T> =>
    new Promise((resolve) => {
      game.events.once(Phaser.Core.Events.POST_RENDER, () => resolve(read()));
      play.update();
    });
  // A paused game stops drawing once every layer has caught up with the camera.
  const until = await drawn(() => performance.now() + LONGEST_WAIT);
  while (!game.isPaused && performance.now() < until) await nextFrame();
  // The canvas holds its picture only until the end of the task that drew it.
  const picture = await drawn(() => siteAsPng(stage));
  if (play.mine === mine) {
    Object.assign(view, { centre: before.centre, scale: before.scale });
    decks.shown = before.shown;
    clock.paused &&= before.paused;
  }
  play.update(() => Object.assign(play, { showsMarks: true }));
  return play.mine === mine ? picture : null;
}

/** Takes the pictures that are asked for. */
export function pictureLayer(stage: Stage): Layer {
  const { play } = stage;
  return {
    hear(event) {
      if (event.kind !== 'picture') return;
      if (play.showsMarks) void takePicture(stage, event.rect).then(event.take);
      else event.take(null);
    },
  };
}
