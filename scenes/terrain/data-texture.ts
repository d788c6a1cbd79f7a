import type Phaser from 'phaser';
import { type Rect, sizeOf } from '../../src/core/geometry/plane.ts';
import { type GlTexture, putTexels, rendererOf } from './gpu-texture.ts';

/** Four bytes a texel that a shader reads as data: not premultiplied, not flipped. */
export class DataTexture {
  readonly bytes: Uint8Array;
  private readonly scene: Phaser.Scene;
  private readonly width: number;
  readonly texture: GlTexture;

  /** `tiling` is smooth, mipmapped and repeats; it needs sides that are powers of two. */
  constructor(scene: Phaser.Scene, width: number, bytes: Uint8Array, mode: 'exact' | 'smooth' | 'tiling') {
    const renderer = rendererOf(scene);
    const { gl } = renderer;
    const magnify = mode === 'exact' ? gl.NEAREST : gl.LINEAR;
    const minify = mode === 'tiling' ? gl.LINEAR_MIPMAP_NEAREST : magnify;
    const wrap = mode === 'tiling' ? gl.REPEAT : gl.CLAMP_TO_EDGE;
    const height = bytes.length / 4 / width;
    this.scene = scene;
    this.width = width;
    this.bytes = bytes;
    this.texture = renderer.createTexture2D(
      0,
      minify,
      magnify,
      wrap,
      wrap,
      gl.RGBA,
      bytes,
      width,
      height,
      false,
      false,
      false,
    );
  }

  set(texel: number, r: number, g: number, b: number, a: number): void {
    const { bytes } = this;
    bytes[texel * 4] = r;
    bytes[texel * 4 + 1] = g;
    bytes[texel * 4 + 2] = b;
    bytes[texel * 4 + 3] = a;
  }

  /** Sends only these rows. */
  upload(from: number, to: number): void {
    const rows = this.bytes.subarray(from * this.width * 4, to * this.width * 4);
    putTexels(this.scene, this.texture, { x0: 0, y0: from, x1: this.width, y1: to }, rows);
  }

  uploadRect(rect: Rect): void {
    const [width, height] = sizeOf(rect);
    const texels = new Uint8Array(4 * width * height);
    for (let row = 0; row < height; row++) {
      const first = 4 * ((rect.y0 + row) * this.width + rect.x0);
      texels.set(this.bytes.subarray(first, first + 4 * width), 4 * row * width);
    }
    putTexels(this.scene, this.texture, rect, texels);
  }

  destroy(): void {
    rendererOf(this.scene).deleteTexture(this.texture);
  }
}
