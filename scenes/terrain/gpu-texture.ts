import type Phaser from 'phaser';
import { type Rect, sizeOf } from '../../src/core/geometry/plane.ts';

export type GlTexture = Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;

export function rendererOf(scene: Phaser.Scene): Phaser.Renderer.WebGL.WebGLRenderer {
  return scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
}

/** A texture of zeros, of which no copy is kept: after a reset of the GPU it has to be filled again. */
export function blankTexture(scene: Phaser.Scene, width: number, height: number, isSmooth = true): GlTexture {
  const renderer = rendererOf(scene);
  const { LINEAR, NEAREST, CLAMP_TO_EDGE: EDGE, RGBA } = renderer.gl;
  const filter = isSmooth ? LINEAR : NEAREST;
  return renderer.createTexture2D(
    0,
    filter,
    filter,
    EDGE,
    EDGE,
    RGBA,
    null as never,
    width,
    height,
    false,
    false,
    false,
  );
}

/**
 * Sends a rect of texels as they are.
 * Phaser has no call for that, so its state is set through its own wrappers first.
 */
export function putTexels(scene: Phaser.Scene, texture: GlTexture, rect: Rect, bytes: ArrayBufferView): void {
  const { gl, glTextureUnits, glWrapper } = rendererOf(scene);
  glTextureUnits.bind(texture, 0, true, true);
  glWrapper.updateTexturing({ texturing: { flipY: false, premultiplyAlpha: false } });
  const texels = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  gl.texSubImage2D(gl.TEXTURE_2D, 0, rect.x0, rect.y0, ...sizeOf(rect), gl.RGBA, gl.UNSIGNED_BYTE, texels);
}
