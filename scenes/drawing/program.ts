import type Phaser from 'phaser';
import type { GlTexture } from '../terrain/gpu-texture.ts';

export type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;
export type Context = Phaser.Renderer.WebGL.DrawingContext;
export type Uniform = number | readonly number[];
type Wrapper = Phaser.Renderer.WebGL.Wrappers.WebGLProgramWrapper;

/**
 * A shader with its vertices. It is made of Phaser's wrappers, which make it again after a reset of the GPU, but
 * leaves out Phaser's render nodes, which take several times as long to set up a draw call.
 */
export class Program {
  private readonly renderer: Renderer;
  private readonly program: Wrapper & { _processUniformRequest(name: string, value: Uniform): void };
  private readonly vao: Phaser.Renderer.WebGL.Wrappers.WebGLVAOWrapper;

  constructor(
    renderer: Renderer,
    vertexSource: string,
    fragmentSource: string,
    vertices: Phaser.Renderer.WebGL.Wrappers.WebGLVertexBufferLayoutWrapper,
    indices: Phaser.Renderer.WebGL.Wrappers.WebGLBufferWrapper,
  ) {
    this.renderer = renderer;
    this.program = renderer.createProgram(vertexSource, fragmentSource) as Program['program'];
    this.vao = renderer.createVAO(this.program, indices, [vertices as never]);
  }

  /** Draws whatever Phaser has waiting, and then takes over. */
  use(context: Context): void {
    this.renderer.renderNodes.finishBatch();
    context.beginDraw();
    this.program.bind();
    this.vao.bind();
  }

  /** Sends a uniform, if it has changed. */
  set(name: string, value: Uniform): void {
    this.program._processUniformRequest(name, value);
  }

  /** A texture that has a unit to itself stays bound from one frame to the next. */
  sample(name: string, texture: GlTexture, unit: number): void {
    this.set(name, unit);
    this.renderer.glTextureUnits.bind(texture, unit, false, false);
  }
}

/** The pixel at which the world's origin lies (`tx`, `ty`), and the pixels to a world unit (`a`). */
export function viewOf({ camera, useCanvas }: Context): Phaser.GameObjects.Components.TransformMatrix {
  return (camera as Phaser.Cameras.Scene2D.Camera).getViewMatrix(!useCanvas);
}
