import Phaser from 'phaser';
import type { Rect } from '../../src/core/geometry/plane.ts';
import { type GlTexture, rendererOf } from '../terrain/gpu-texture.ts';
import { ATLAS } from './art.ts';
import type { Context, Uniform } from './program.ts';
import { RectProgram } from './rect-program.ts';
import { UNIT } from './units.ts';

export type Uniforms = Record<string, Uniform>;

/** Tile layers have the texture units before this one. */
const FIRST_UNIT = 2;

/** A rect of the map that a fragment shader fills. It is an image only to have a depth, and to be hidden. */
export class ShaderRect extends Phaser.GameObjects.Image {
  /** In metres. */
  rect: Rect;
  private readonly source: string;
  private readonly samplers: Record<string, GlTexture>;
  private readonly uniforms: () => Uniforms;
  private program?: RectProgram;

  /** `samplers` go by the names of their uniforms. `uniforms` gives the others, each time that it is drawn. */
  constructor(
    scene: Phaser.Scene,
    rect: Rect,
    source: string,
    samplers: Record<string, GlTexture>,
    uniforms: () => Uniforms,
  ) {
    super(scene, 0, 0, ATLAS);
    this.rect = rect;
    this.source = source;
    this.samplers = samplers;
    this.uniforms = uniforms;
    scene.add.existing(this);
  }

  /** Phaser calls this without a `this`. */
  renderWebGL(_renderer: unknown, self: ShaderRect, context: Context): void {
    self.draw(context);
  }

  private draw(context: Context): void {
    this.program ??= this.compile();
    const { program, rect, samplers } = this;
    const uniforms = this.uniforms();
    let unit = FIRST_UNIT;
    program.use(context);
    for (const name in samplers) program.sample(name, samplers[name], unit++);
    for (const name in uniforms) program.set(name, uniforms[name]);
    const { x0, y0, x1, y1 } = rect;
    program.fill(context, x0 * UNIT, y0 * UNIT, (x1 - x0) * UNIT, (y1 - y0) * UNIT);
  }

  /** Each shader is compiled once for all games, when it is first drawn. */
  private compile(): RectProgram {
    const { scene, source } = this;
    if (!scene.registry.has(source)) scene.registry.set(source, new RectProgram(rendererOf(scene), source));
    return scene.registry.get(source);
  }
}
