import type { Stage } from '../layer.ts';
import { DataTexture } from '../terrain/data-texture.ts';
import type { GlTexture } from '../terrain/gpu-texture.ts';
import { ShaderRect, type Uniforms } from './shader-rect.ts';
import { Depth } from './units.ts';

/** A shader over the whole site. */
export function siteQuad(
  { scene, play }: Stage,
  source: string,
  samplers: Record<string, GlTexture>,
  uniforms = (): Uniforms => ({}),
): ShaderRect {
  return new ShaderRect(scene, play.mine.nav.graph.box, source, samplers, uniforms).setDepth(Depth.marks);
}

/** A blank texture with one texel for each cell of the site. */
export function siteTexture({ scene, play }: Stage, mode: 'exact' | 'smooth'): DataTexture {
  const { box, heights } = play.mine.world.terrain;
  return new DataTexture(scene, box.x1 - box.x0, new Uint8Array(4 * heights.length), mode);
}
