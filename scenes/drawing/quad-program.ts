import Phaser from 'phaser';
import { type GlTexture, rendererOf } from '../terrain/gpu-texture.ts';
import { type Context, Program, type Renderer, viewOf } from './program.ts';
import FRAGMENT from './quads.frag?raw';
import { QUAD_WORDS } from './quads.ts';
import VERTEX from './quads.vert?raw';
import { UNIT } from './units.ts';

/** The corners of a quad's two triangles. */
const TRIANGLES = [0, 1, 2, 2, 1, 3];
/** The quads that indices of 16 bits can reach. More are sent a page at a time. */
const PAGE = 0x10000 / 4;
/** The last texture unit that every device has, which little else uses. */
const ATLAS_UNIT = 7;
const FLOATS = { size: 2, type: 'FLOAT' };
const BYTES = { size: 4, type: 'UNSIGNED_BYTE', normalized: true };

/** Sends a list of quads to the GPU once, and draws stretches of it. */
export class QuadProgram extends Program {
  private readonly buffer: Phaser.Renderer.WebGL.Wrappers.WebGLBufferWrapper;
  private words: Int32Array = new Int32Array();
  /** The first quad of the page that the GPU has. */
  private sent = -1;

  constructor(renderer: Renderer) {
    const layout = [
      { name: 'inPosition', ...FLOATS },
      { name: 'inTexCoord', ...FLOATS },
      { name: 'inTint', ...BYTES },
      { name: 'inStyle', ...BYTES },
    ];
    const indices = new Uint16Array(PAGE * TRIANGLES.length).map(
      (_, n) => 4 * Math.floor(n / TRIANGLES.length) + TRIANGLES[n % TRIANGLES.length],
    );
    // A new index buffer would take the place of the bound vertex array's own.
    renderer.glWrapper.updateVAO({ vao: null } as never);
    const vertices = new Phaser.Renderer.WebGL.Wrappers.WebGLVertexBufferLayoutWrapper(
      renderer,
      { usage: 'DYNAMIC_DRAW', count: 4, layout } as never,
      null as never,
    );
    const triangles = renderer.createIndexBuffer(indices.buffer, renderer.gl.STATIC_DRAW);
    super(renderer, VERTEX, FRAGMENT, vertices, triangles);
    this.buffer = vertices.buffer;
  }

  /** Takes the quads that `draw` counts in. */
  load(words: Int32Array): void {
    this.words = words;
    this.sent = -1;
  }

  draw(context: Context, atlas: GlTexture, from: number, to: number): void {
    if (from >= to) return;
    const { gl } = context.renderer;
    const { a, tx, ty } = viewOf(context);
    this.use(context);
    this.set('uView', [tx, ty, a * UNIT]);
    this.set('uPixel', [2 / context.width, -2 / context.height]);
    this.sample('uAtlas', atlas, ATLAS_UNIT);
    for (let page = from - (from % PAGE); page < to; page += PAGE) {
      if (page !== this.sent) {
        const words = this.words.subarray(page * QUAD_WORDS, (page + PAGE) * QUAD_WORDS);
        this.buffer.bind();
        gl.bufferData(gl.ARRAY_BUFFER, words, gl.DYNAMIC_DRAW);
        this.sent = page;
      }
      const first = Math.max(from - page, 0) * TRIANGLES.length;
      const end = Math.min(to - page, PAGE) * TRIANGLES.length;
      gl.drawElements(gl.TRIANGLES, end - first, gl.UNSIGNED_SHORT, first * Uint16Array.BYTES_PER_ELEMENT);
    }
  }
}

export function quadProgramOf(scene: Phaser.Scene): QuadProgram {
  if (!scene.registry.has('quads')) scene.registry.set('quads', new QuadProgram(rendererOf(scene)));
  return scene.registry.get('quads');
}
