import Phaser from 'phaser';
import { rendererOf } from '../terrain/gpu-texture.ts';
import { ATLAS } from './art.ts';
import { batchesOf } from './batches.ts';
import { quadProgramOf } from './quad-program.ts';
import { isMark } from './units.ts';

type Drawn = Phaser.GameObjects.Image & Partial<Pick<Phaser.GameObjects.Graphics, 'commandBuffer'>>;

/**
 * Draws a scene in the place of Phaser's cameras: its game objects in order, and between them the quads of its batches.
 * At one depth, the quads lie over the game objects. A clean picture has no marks.
 */
export function paint(scene: Phaser.Scene, isClean: boolean): void {
  const renderer = rendererOf(scene);
  if (renderer.contextLost) return;
  const context = renderer.baseDrawingContext;
  const camera = scene.cameras.main;
  const batches = batchesOf(scene);
  const program = quadProgramOf(scene);
  const atlas = scene.textures.getFrame(ATLAS).glTexture;
  camera.preRender();
  context.setCamera(camera);
  program.load(batches.pack());

  let done = 0;
  const hidden = isClean ? batches.listed.filter(({ depth }) => isMark(depth)) : [];
  const drawQuadsUnder = (depth: number): void => {
    const end = batches.countUnder(depth);
    for (const { start, room } of hidden) {
      if (start < done || start >= end) continue;
      program.draw(context, atlas, done, start);
      done = start + room;
    }
    program.draw(context, atlas, done, end);
    done = end;
  };

  const compositor = renderer.renderNodes.getNode('ListCompositor');
  for (const object of scene.children.list as Drawn[]) {
    if (object.renderFlags !== Phaser.GameObjects.GameObject.RENDER_MASK) continue;
    if (object.commandBuffer?.length === 0 || (isClean && isMark(object.depth))) continue;
    drawQuadsUnder(object.depth);
    (compositor as Phaser.Renderer.WebGL.RenderNodes.ListCompositor).run(context, [object]);
  }
  drawQuadsUnder(Number.POSITIVE_INFINITY);
}
