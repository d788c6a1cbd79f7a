import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { centreOf, grow, type Rect, rectAt, sizeOf } from '../../core/geometry/plane.ts';
import { revisionOf } from '../../tools/play/memo.ts';
import { outdatesPicture } from '../../tools/play/open-game.ts';
import type { Play } from '../../tools/play/play.ts';
import type { App } from '../app.ts';
import { placeWithin } from '../controls/measure.ts';
import { useCamera } from './follow-camera.ts';
import { SitePicture } from './site-picture.ts';

/** The canvas's side in pixels: twice what is shown, for sharp screens. */
const SIDE = 320;
/** Milliseconds: of painting the ground at a time, of rest after that, and between two looks at what has changed in a running game. */
const PAINTING = { budget: 4, pause: 12, period: 1000 };
/** After painting, it waits this many times as long as that took, up to so many milliseconds. */
const REST = { times: 400, most: 15_000 };

/** The square that holds the site. */
function squareOf(box: Rect): Rect {
  return grow(rectAt(centreOf(box), 0), Math.max(...sizeOf(box)) / 2);
}

function draw(pen: CanvasRenderingContext2D, picture: SitePicture, play: Play): void {
  const square = squareOf(picture.box);
  const metre = SIDE / (square.x1 - square.x0);
  pen.setTransform(metre, 0, 0, metre, -square.x0 * metre, -square.y0 * metre);
  pen.clearRect(square.x0, square.y0, ...sizeOf(square));
  picture.draw(pen);
  Object.assign(pen, {
    lineWidth: 2 / metre,
    strokeStyle: '#2a221c',
    fillStyle: '#ffc23d',
    lineJoin: 'miter',
  });
  pen.beginPath();
  for (const { at, person } of play.mine.world.agents) {
    const half = (person ? 2.5 : 4.5) / metre;
    if (!person?.berth) pen.rect(at[0] / 1000 - half, at[1] / 1000 - half, 2 * half, 2 * half);
  }
  pen.stroke();
  pen.fill();
  Object.assign(pen, { lineWidth: 5 / metre, strokeStyle: '#fff', fillStyle: '#e5341f', lineJoin: 'round' });
  pen.beginPath();
  for (const {
    at: [x, y],
  } of play.notices.filter(({ isMinor }) => !isMinor)) {
    const reach = 11 / metre;
    pen.moveTo(x, y - reach);
    pen.lineTo(x + reach, y + reach * 0.75);
    pen.lineTo(x - reach, y + reach * 0.75);
    pen.closePath();
  }
  pen.stroke();
  pen.fill();
}

/** The whole site, with the crew as squares, alerts as triangles and the camera as a frame. */
export function Minimap({ app: { play, camera } }: { app: App }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLElement>(null);
  const held = useRef<{ picture?: SitePicture; drawn?: string; dueAt: number; timer?: number }>({
    dueAt: 0,
  }).current;
  const square = squareOf(play.mine.world.terrain.box);
  const side = square.x1 - square.x0;

  useLayoutEffect(
    () =>
      play.listen((event) => {
        if (event.kind === 'changed') held.picture?.touch(event.rect);
        if (outdatesPicture(event)) held.picture = undefined;
      }),
    [play],
  );
  // A reset of the GPU leaves a canvas blank, and it comes back in its own time.
  useLayoutEffect(
    () =>
      canvas.current?.addEventListener('contextrestored', () =>
        play.update(() => Object.assign(held, { picture: undefined })),
      ),
    [play],
  );
  /** Takes the milliseconds that the painting has had so far, or nothing if it is done. */
  const paintLater = (spent?: number): void => {
    held.timer = spent === undefined ? undefined : window.setTimeout(() => paint(spent), PAINTING.pause);
    canvas.current?.setAttribute('aria-busy', `${held.timer !== undefined}`);
  };
  const paint = (spent: number): void => {
    const start = performance.now();
    const { mine } = play;
    held.picture ??= new SitePicture(mine.world, mine.pack);
    const isDone = held.picture.paint(PAINTING.budget);
    const ms = spent + performance.now() - start;
    paintLater(isDone ? undefined : ms);
    held.dueAt = start + Math.max(PAINTING.period, Math.min(REST.most, REST.times * ms));
    show(held.picture);
  };
  const show = (picture: SitePicture): void => {
    const pen = canvas.current?.getContext('2d');
    if (pen) draw(pen, picture, play);
  };
  useLayoutEffect(() => {
    const moment = `${revisionOf(play.mine)} ${play.clock.paused}`;
    if (held.timer || (held.picture && held.drawn === moment)) return;
    held.drawn = moment;
    if (held.picture && !play.clock.paused && performance.now() < held.dueAt) show(held.picture);
    // Painting begins with a look over the whole site, which is not added to the frame or the order that called for it.
    else paintLater(0);
  });
  useCamera(camera, () => {
    const [[x0, y0], [x1, y1]] = [camera.toWorld([0, 0]), camera.toWorld(camera.size)];
    const insets = [y0 - square.y0, square.x1 - x1, square.y1 - y1, x0 - square.x0];
    frame.current?.style.setProperty(
      'inset',
      insets.map((metres) => `${Math.max(0, (100 * metres) / side)}%`).join(' '),
    );
  }, [square.x0, square.y0, side]);

  const go = (event: PointerEvent): void => {
    if (event.buttons === 0) return;
    const map = event.currentTarget as HTMLElement;
    if (event.type === 'pointerdown') map.setPointerCapture(event.pointerId);
    else if (!map.hasPointerCapture(event.pointerId)) return;
    const [across, down] = placeWithin(canvas.current as HTMLCanvasElement, event);
    camera.lookAt([square.x0 + side * across, square.y0 + side * down]);
  };
  return (
    <div class="panel minimap" role="img" aria-label="Minimap" onPointerDown={go} onPointerMove={go}>
      <canvas ref={canvas} width={SIDE} height={SIDE} />
      <i ref={frame} />
    </div>
  );
}
