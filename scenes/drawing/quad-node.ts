import Phaser from 'phaser';
import FRAGMENT from './quads.frag?raw';
import { QUAD_WORDS, type Quads } from './quads.ts';
import VERTEX from './quads.vert?raw';
import { UNIT } from './units.ts';

type Context = Phaser.Renderer.WebGL.DrawingContext;
type Texture = Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;

export const QUAD_NODE = 'Quads';
/** The corners of a quad's two triangles. */
const TRIANGLES = [0, 1, 2, 2, 1, 3];
const BYTES = { size: 4, type: 'UNSIGNED_BYTE', normalized: true };

/** A render node that copies lists of quads into one buffer, and draws it when something else is to be drawn. */
export class QuadNode extends Phaser.Renderer.WebGL.RenderNodes.BatchHandler {
  private readonly words: Int32Array;
  private atlas?: Texture;

  constructor(manager: Phaser.Renderer.WebGL.RenderNodes.RenderNodeManager) {
    super(manager, {
      name: QUAD_NODE,
      shaderName: QUAD_NODE,
      vertexSource: VERTEX,
      fragmentSource: FRAGMENT,
      verticesPerInstance: 4,
      indicesPerInstance: TRIANGLES.length,
      topology: manager.renderer.gl.TRIANGLES,
      vertexBufferLayout: {
        usage: 'DYNAMIC_DRAW',
        layout: [
          { name: 'inPosition', size: 2 },
          { name: 'inTexCoord', size: 2 },
          { name: 'inTint', ...BYTES },
          { name: 'inStyle', ...BYTES },
        ],
      },
    } as Phaser.Types.Renderer.WebGL.RenderNodes.BatchHandlerConfig);
    this.words = new Int32Array(this.vertexBufferLayout.buffer.dataBuffer);
  }

  /** Phaser calls this as the node is made. */
  _generateElementIndices(quads: number): ArrayBuffer {
    const indices = new Uint16Array(quads * TRIANGLES.length);
    for (let n = 0; n < indices.length; n++)
      indices[n] = 4 * Math.floor(n / TRIANGLES.length) + TRIANGLES[n % TRIANGLES.length];
    return indices.buffer;
  }

  add(context: Context, atlas: Texture, { words, count }: Quads): void {
    this.atlas = atlas;
    for (let done = 0; done < count; ) {
      this.manager.setCurrentBatchNode(this, context);
      const taken = Math.min(count - done, this.instancesPerBatch - this.instanceCount);
      this.words.set(
        words.subarray(done * QUAD_WORDS, (done + taken) * QUAD_WORDS),
        this.instanceCount * QUAD_WORDS,
      );
      this.instanceCount += taken;
      done += taken;
      if (this.instanceCount === this.instancesPerBatch) this.manager.finishBatch();
    }
  }

  override run(context: Context): void {
    const { programManager, instanceCount } = this;
    const { renderer } = this.manager;
    const suite = programManager.getCurrentProgramSuite() as {
      program: Phaser.Renderer.WebGL.Wrappers.WebGLProgramWrapper;
      vao: Phaser.Renderer.WebGL.Wrappers.WebGLVAOWrapper;
    } | null;
    this.instanceCount = 0;
    if (instanceCount === 0 || !suite || !this.atlas) return;
    const { a, tx, ty } = (context.camera as Phaser.Cameras.Scene2D.Camera).getViewMatrix(!context.useCanvas);
    this.vertexBufferLayout.buffer.update(instanceCount * this.bytesPerInstance);
    renderer.setProjectionMatrixFromDrawingContext(context);
    programManager.setUniform('uProjectionMatrix', renderer.projectionMatrix.val);
    programManager.setUniform('uView', [tx, ty, a * UNIT]);
    programManager.setUniform('uAtlas', 0);
    programManager.applyUniforms(suite.program);
    const indices = instanceCount * TRIANGLES.length;
    renderer.drawElements(context, [this.atlas], suite.program, suite.vao, indices, 0, this.topology);
  }
}
