import Phaser from 'phaser';
import { type Context, Program, type Renderer, viewOf } from './program.ts';
import VERTEX from './rect.vert?raw';

/** A fragment shader that fills a rect. The rect is a uniform, so no vertices are sent in a frame. */
export class RectProgram extends Program {
  constructor(renderer: Renderer, fragmentSource: string) {
    const { gl, genericQuadIndexBuffer } = renderer;
    const corners = new Phaser.Renderer.WebGL.Wrappers.WebGLVertexBufferLayoutWrapper(
      renderer,
      { count: 4, layout: [{ name: 'inCorner', size: 2, type: 'FLOAT' }] } as never,
      renderer.createVertexBuffer(Float32Array.of(0, 1, 0, 0, 1, 1, 1, 0).buffer, gl.STATIC_DRAW) as never,
    );
    super(renderer, VERTEX, fragmentSource, corners, genericQuadIndexBuffer);
  }

  /** In world units, after `use`. */
  fill(context: Context, x: number, y: number, width: number, height: number): void {
    const { gl } = context.renderer;
    const { a, tx, ty } = viewOf(context);
    const across = 2 / context.width;
    const down = -2 / context.height;
    this.set('uPlace', [
      (tx + a * x) * across - 1,
      (ty + a * y) * down + 1,
      a * width * across,
      a * height * down,
    ]);
    gl.drawElements(gl.TRIANGLE_STRIP, 4, gl.UNSIGNED_SHORT, 0);
  }
}
