import type Phaser from 'phaser';
import type { Stage } from '../layer.ts';
import { DataTexture } from '../terrain/data-texture.ts';
import { type Uniforms, uniformsFrom } from './uniforms.ts';
import { Depth, UNIT } from './units.ts';

/** A shader over the whole site, which reads one texture. */
export function siteQuad(
  { scene, play }: Stage,
  texture: string,
  fragmentSource: string,
  uniforms: () => Uniforms,
): Phaser.GameObjects.Shader {
  const { x0, y0, x1, y1 } = play.mine.nav.graph.box;
  const setupUniforms = uniformsFrom(uniforms);
  return scene.add
    .shader(
      { name: texture, fragmentSource, setupUniforms },
      x0 * UNIT,
      y0 * UNIT,
      (x1 - x0) * UNIT,
      (y1 - y0) * UNIT,
      [texture],
    )
    .setOrigin(0)
    .setDepth(Depth.marks);
}

/** A blank texture with one texel for each cell of the site. */
export function siteTexture({ scene, play }: Stage, key: string, mode: 'exact' | 'smooth'): DataTexture {
  const { box, heights } = play.mine.world.terrain;
  return new DataTexture(scene, key, box.x1 - box.x0, new Uint8Array(4 * heights.length), mode);
}
