import type Phaser from 'phaser';
import type { Stage } from '../layer.ts';
import { Depth, UNIT } from './units.ts';

/** A shader over the whole site, which reads one texture. */
export function siteQuad(
  { scene, play }: Stage,
  texture: string,
  fragmentSource: string,
  uniforms: () => Record<string, unknown>,
): Phaser.GameObjects.Shader {
  const { x0, y0, x1, y1 } = play.mine.nav.graph.box;
  const setupUniforms = (set: (name: string, value: unknown) => void): void => {
    for (const [name, value] of Object.entries(uniforms())) set(name, value);
  };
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
